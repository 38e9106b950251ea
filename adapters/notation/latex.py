"""LaTeX, respelled in Unicode. A command that isn't known stays as it is, so that no grammar accepts it."""

import re

from prooftrail.adapters.notation.rewriting import Rewriting

_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho"
_SPELLINGS = {
    "·": "cdot times ast",
    "/": "div",
    "±": "pm",
    "≈": "approx",
    "≠": "ne neq",
    "≤": "le leq leqslant",
    "≥": "ge geq geqslant",
    "<": "lt",
    ">": "gt",
    "°": "circ degree textdegree",
    "∠": "angle measuredangle",
    "△": "triangle bigtriangleup Delta vartriangle",
    "⊙": "odot bigodot",
    "⌒": "frown",
    "∥": "parallel",
    "⊥": "perp bot",
    "≅": "cong",
    "≡": "equiv",
    "∼": "sim backsim",
    "∴": "therefore",
    "∵": "because",
    "⇒": "Rightarrow implies Longrightarrow rightarrow to",
    "⇔": "Leftrightarrow iff Longleftrightarrow",
    "∈": "in",
    "∀": "forall",
    "∃": "exists",
    "∤": "nmid",
    "≃": "simeq",
    "⊕": "oplus",
    "∑": "sum",
    "⌊": "lfloor",
    "⌋": "rfloor",
    "⌈": "lceil",
    "⌉": "rceil",
    "∎": "blacksquare qed",
    "□": "square Box",
    "▱": "parallelogram",
    "…": "dots ldots cdots",
    "|": "vert lvert rvert mid",
    "'": "prime",
    "σ": "sigma",
    "τ": "tau",
    "φ": "phi varphi",
    "χ": "chi",
    "ψ": "psi",
    "ω": "omega",
    " ": "quad qquad",
    "": "left right big Big bigl bigr Bigl Bigr displaystyle limits",
}
_FUNCTIONS = "sin cos tan cot sec csc arcsin arccos arctan ln log exp min max gcd lcm"
_SYMBOLS = (
    {name: symbol for symbol, names in _SPELLINGS.items() for name in names.split()}
    | {name: chr(ord("α") + index) for index, name in enumerate(_GREEK.split())}
    | {name: f" {name} " for name in _FUNCTIONS.split()}
)

# Innermost braces go first. Each rule writes round brackets, which uncovers the braces around it.
_GROUP = r"\s*\{([^{}]*)\}"
_ARGUMENT = r"\s*(\{[^{}]*\}|\w)"
_RULES = Rewriting(
    [
        (r"\\not\s*≡", "≢"),
        (r"\\not\s*\|", "∤"),
        (r"\\(?:math(?:bb|frak|cal|sf)|rm)\s*(?:\{(\w+)\}|(\w+))", r"\1\2"),
        (r"\^\s*(?:\{\s*°\s*\}|°)", "°"),
        (rf"\\(?:text(?:rm|bf|it)?|math(?:rm|bf|it)|operatorname|mbox|boxed){_GROUP}", r"\1"),
        (r"\\(?:overline|bar|overleftrightarrow)\s*\{\s*([A-Z] ?[A-Z])\s*\}", r" \1"),
        (r"([A-Z])\s*\\(?:wide)?hat\s*(?:\{([A-Z])\}|([A-Z]))\s*([A-Z])", r"∠\1\2\3\4"),
        (r"\\(?:wide)?hat\s*(?:\{\s*([A-Z]|[A-Z]{3})\s*\}|([A-Z]))", r"∠\1\2"),
        (rf"\\(?:widehat|overarc|wideparen|overparen|arc|(?:overset|stackrel)\s*\{{\s*⌒\s*\}}){_GROUP}", r"⌒\1"),
        (r"(?<![\w.^])(\d+)\s*\\[dt]?frac\s*(?:\{(\d+)\}|(\d))\s*(?:\{(\d+)\}|(\d))", r"\1 \2\3/\4\5"),
        (rf"\\[dt]?frac{_ARGUMENT}{_ARGUMENT}", r"(⟨\1⟩/⟨\2⟩)"),
        (rf"\\sqrt\s*\[(\d+)\]{_ARGUMENT}", r"(⟨\2⟩^(1/\1))"),
        (rf"\\sqrt{_GROUP}", r"√(\1)"),
        (r"\\sqrt(?=\s*[\w(])", "√"),
        (r"⟨\{?\s*([\d.]+|\w|[A-Z]+)\s*\}?⟩", r"\1"),
        (r"⟨\{([^{}]*)\}⟩", r"(\1)"),
        (r"([\^_])\s*\{\s*(\w)\s*\}(?!\d)", r"\1\2"),
        (rf"([\^_]){_GROUP}", r"\1(\2)"),
    ]
)
_MAX_ROUNDS = 12


def from_latex(text: str) -> str:
    if "\\" not in text and "{" not in text and "$" not in text:
        return text
    text = re.sub(r"(?<!\\)\$([^$]*)\$", r"\1", text.replace("$$", "$"))
    text = re.sub(r"\\[()\[\]!]|&(?=\s*=)|\\\\\s*$", "", text).replace("{,}", ",").replace("\\%", "%")
    text = re.sub(r"\\(?:begin|end)\{(?:align|aligned|equation|gather|split)\*?\}", "", text)
    text = re.sub(r"\\[,;: ]", " ", text).replace("\\|", "∥")
    text = re.sub(r"\\([A-Za-z]+)", lambda command: _SYMBOLS.get(command[1], command[0]), text)
    for _ in range(_MAX_ROUNDS):
        before = text
        text = _RULES(text)
        if text == before:
            break
    return text.replace("{", "(").replace("}", ")")
