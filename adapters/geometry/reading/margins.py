"""What stands around a statement on its line: bullets, labels, notes in the margin and the marks of a chat's markup."""

import re

from prooftrail.adapters.notation.normalising import without_markdown
from prooftrail.adapters.notation.rewriting import Rewriting

DASH = "[-−–‐‑‒]"
_TERM = r"(?:\d+(?:\.\d+)?[a-z°]?|[a-z])"
_ENDS_A_VALUE = r"(?<=[\w°)²³])"
_MARKS = Rewriting(
    [
        # Markdown's other kinds of emphasis, and LaTeX's labels
        (r"(?<![\w)*])(__|\*)(?=[^\s*_])([^*_]*[^\s*_])\1(?![\w(*])", r"\2"),
        (r"\\tag\{\w{1,3}\}", ""),
        # Word's bullets, Markdown's task lists and headings, and lists that are lettered
        (rf"^(?:[-+*] \[[ xX]\] |(?:{DASH}|[—+o§Øü]) *\t|[\ue000-\uf8ff➢➤►▶✓✔✅👉❖■◆]|#{{1,6}} |>+ )\s*(?=\S)", ""),
        (r"^(?:\+ (?=[∠△]|[A-Z][A-Za-z])|(?:[A-Z]|[IVX]{2,4}|Q ?\d{1,2})[.)]\s+(?=\S))", ""),
        (r"^\|(?=[^|]*\|[^|]*[=∥⊥≅∼])(.*[A-Za-z]{3}[^|]*)\|$", lambda row: row[1].replace("|", " | ").strip()),
        # "Given:- AB = AC"
        (rf"(?<=[A-Za-z.]) ?: ?{DASH}(?=\s|[A-Z∠△])|(?<=[A-Za-z.]) ?:{DASH}", ": "),
        # "AB = AD (S)" counts a side towards a congruence.
        (r"(?:(?<=[A-Z°])|(?<=common)) \([SAHRL]\)(?=$| [(\[])", ""),
        # What is to be done to both sides: "2x = 32     ÷2" and "10 = 2x - 22 /+22"
        (rf"^([^=]*=.*\S)(?:\s{{3,}}(?:{DASH}|[+×*·÷/:])|\s+/ ?(?:{DASH}|[+×*·÷:])) ?{_TERM}$", r"\1"),
        # Statements side by side
        (rf"{_ENDS_A_VALUE} {{3,}}(?=[∠△A-Z\da-z][^=]*=)", lambda gap: ", " if _parts_two(gap) else gap[0]),
    ]
)
_LABEL = re.compile(rf"(?<=\S)\s*{DASH} ?\((?:(\d{{1,2}})|i{{1,3}}|iv|vi{{0,3}})\)$")


def without_margins(text: str, n: int) -> str:
    """The statement of step `n`. Some of these marks can be arithmetic, so the text as written is another meaning."""
    text = _MARKS(without_markdown(text.strip()))
    label = _LABEL.search(text)
    is_label = label and int(label[1] or 0) <= n and re.search("[=≅∼~∥⊥]", text)
    return text[: label.start()] if label and is_label else text


def _parts_two(gap: re.Match[str]) -> bool:
    before, after = gap.string[: gap.start()], gap.string[gap.end() :]
    return "=" in before and not re.match("[A-Za-z][a-z]{2}", after)
