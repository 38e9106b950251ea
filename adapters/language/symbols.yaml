# What the lexer knows. Each key is a symbol's usual spelling.

lookalikes:
  "-": −–‐‑‒
  ·: ×⋅∙∗✕⨯
  /: ⁄∕
  ":": ∶
  °: º˚ᵒ∘
  "'": ′’‘ʹ
  '"': ″“”
  ≤: ⩽≦
  ≥: ⩾≧
  ≈: ≒≐
  ∼: ~∽
  ≅: ≌⩬⩭
  ⊥: ⟂
  ∥: ‖⫽
  ∠: ∡∢⦟
  △: Δ∆▵▲⊿
  ⊙: ⨀◯○☉
  ⌒: "⌢◠⏜\u0361"
  ⇒: ⟹→⟶⇨➔
  ⇔: ⟺↔
  "|": ∣
  …: ⋯
  .: 。
  (: 〖
  ): 〗
  ∑: Σ
  φ: ϕ
  "\n": "\v\f\x85\u2028\u2029"
  " ": "\r"
  "`": "\u200b\u200c\u200d\u2060\ufeff\u00ad\ufe0f"

digraphs: {"<=>": ⇔, "==>": ⇒, "=>": ⇒, "-->": ⇒, "->": ⇒, ">=": ≥, "<=": ≤, "=/=": ≠, "==": "=", "+/-": ±,
  "∼=": ≅, "=∼": ≅, "|||": ∼, "///": ∼, "∥|": ∼, "||": ∥, "//": ∥, "_|_": ⊥, "::": ∷, "<<": ≪, ">>": ≫, "<>": ≶, "···": …}

commands:
  ·: cdot times ast
  ÷: div
  ±: pm
  ≈: approx doteq
  ≠: ne neq
  ≤: le leq leqslant
  ≥: ge geq geqslant
  <: lt
  ">": gt
  °: circ degree textdegree
  ∠: angle measuredangle
  △: triangle bigtriangleup Delta vartriangle
  ⊙: odot bigodot
  ⌒: frown
  ∥: parallel |
  ⊥: perp bot
  ≅: cong
  ≡: equiv
  ∼: sim backsim
  ≃: simeq
  ∴: therefore
  ∵: because
  ⇒: Rightarrow implies Longrightarrow rightarrow longrightarrow to
  ⇔: Leftrightarrow iff Longleftrightarrow
  ∈: in
  ∩: cap
  ∀: forall
  ∃: exists
  ∤: nmid
  ⊕: oplus
  ∑: sum
  ⌊: lfloor
  ⌋: rfloor
  ⌈: lceil
  ⌉: rceil
  ∎: blacksquare qed
  □: square Box
  ▱: parallelogram
  ✓: checkmark
  …: dots ldots cdots
  "|": vert lvert rvert mid
  "'": prime
  "%": "%"
  $: $
  "&": "&"
  "#": "#"
  π: pi
  φ: varphi
  ε: varepsilon

greek: {alpha: α, beta: β, gamma: γ, delta: δ, epsilon: ε, zeta: ζ, eta: η, theta: θ, iota: ι, kappa: κ, lambda: λ,
  mu: μ, nu: ν, xi: ξ, rho: ρ, sigma: σ, tau: τ, phi: φ, chi: χ, psi: ψ, omega: ω}

# Commands that are the word of their name.
words: sin cos tan cot sec csc arcsin arccos arctan ln log exp min max gcd lcm mod
# Commands that only size or space what is beside them.
silent: left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr displaystyle textstyle limits nonumber notag hline rm bf !
spaces: {",": 1, ;: 1, ":": 1, " ": 1, quad: 3, qquad: 3, hfill: 3}
# Commands that only choose a typeface for their argument.
typefaces: text textrm textbf textit textnormal textsf emph mbox operatorname mathrm mathbf mathit mathsf mathbb mathcal
  mathfrak boldsymbol
environments: align aligned alignat equation gather gathered split eqnarray array multline displaymath

# The stop after one of these ends no sentence.
abbreviations: alt int opp def defn ext thm eq eqn eqns corr corresp vert isos hyp rt approx sq fig cor sig dec st str diag
  diags cf pt pts ax prop adj sup supp suppl perp cyc circ resp vs mr mrs ms dr prof tri quad cong
# A lone "a" or "A" before one of these words is a letter. Before any other it is the article.
after_a_letter: is are be was were has have had must will would can cannot may does equals equal and or but nor plus minus
  times over squared cubed divided multiplied divides mod modulo to in on at of by for from with as such so then than if when
  where which that since because hence thus therefore lies lie measures denote denotes represents represent gives satisfies
  we bisects also now into using sin cos tan cm degrees
