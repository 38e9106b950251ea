# prooftrail sketch examples/theorem.yaml --library examples/library
theorem_label: thm-product-of-limits
title_hint: The limit of a product
theorem_statement: >-
  If the real sequences $(a_n)$ and $(b_n)$ converge to $a$ and $b$, then $(a_n b_n)$ converges to $ab$.
operator_notes: Argue from the definition, with an explicit $\varepsilon$.
