"""The words around the mathematics: remarks, suppositions, hedges, references and reasons."""

import re


def _words(pattern: str) -> re.Pattern[str]:
    """Matches words in either case. Point names stay capitals, inside `(?-i:...)`."""
    return re.compile(pattern, re.IGNORECASE)


_NUMBERING = re.compile(
    r"(?:[•●▪◦‣·>#] ?|-(?= (?![\da-z(√].*= ?-))|[①-⑳]|(?i:step|line|statement) ?\d+(?!\d| ?(?:,|and|gives|shows)) ?[-—.:)]?"
    r"|\d{1,3}(?:\.(?!\d)|\)|:(?= [^:]*$)|(?=\t| \| ))|[(\[](?:\d{1,3}|[a-h]|[ivx]+)[)\]](?=\s(?![-+·/=]|and|&))|(?:[a-h]|[ivx]+)[.)](?=\s)"
    r")(?:\s*\|(?= ))?\s*"
)
HEDGE = _words(
    r"\?|\b(?:maybe|perhaps|possibly|probably|might|may|could|would|should|guess\w*|think|believe|hope\w*|seems?|"
    r"appears?|looks?|unsure|sure|likely|idk|dunno|whether|unless|wrong|false|incorrect|mistake|oops|ignore)\b"
)
NEGATION = _words(
    r"\b(?:not|no|never|neither|nor|cannot|impossible)\b(?<!does not)(?! equal\b)|n't\b(?! equal\b)|does not(?! equal)"
)
SUPPOSITION = _words(
    r"(?:(?:now|first|next|then|so|we|let's|let us|i|can|will),? )*"
    r"(?:suppos|assum|case\b|in (?:the )?(?:first|second|other) case|w\.?l\.?o\.?g|without loss|otherwise|if\b|say\b"
    r"|for (?:the sake of )?(?:a )?contradiction|draw|construct|extend|produce|drop|choose|pick|place|reflect|rotate|mark"
    r"|take (?:a |any |the )?point)"
)
JOIN = _words(
    r"(?:(?:now|first|next|then|we|construction:),? )*(?:join|connect|draw)(?: (?:the |in )?(?:line|segment|radi(?:us|i)|diagonal|chord)s?)?"
    r"(?-i:((?:,? (?:and |to |with )?[A-Z]{1,2}\b)+))\.?"
)
_WE = r"(?:(?:we|i)(?:'ll| will| shall| must| now| first| still| just| are going to| (?:need|want|have|are asked|aim) to)*|let's|let us)"
PLAN = _words(
    rf"(?:(?:now|first|next|then|so|finally),? )*(?:(?:{_WE} |(?:it (?:remains|suffices|is enough) |need |want |required )?to )?"
    r"(?:find|calculate|compute|determine|work out|solve for|look for|prove|show(?! that .* (?:so|therefore)))\b"
    r"|(?:goal|aim|plan|rtp|r\.t\.p\.?|required|wts|claim)\b|(?:we|i) (?:need|want)\b)"
)
CLOSING = _words(
    r"[,. ]*\(?(?:q\.? ?e\.? ?d\.?|[∎□■✓✔]|(?:and )?(?:hence |thus )?proved|as (?:required|desired|claimed|needed)"
    r"|which (?:was to be (?:proved|shown)|completes the proof|is what we (?:wanted|needed))|ans\.?(?=\)))\)?[.! ]*$"
)
REMARK = _words(
    r"(?:proof|solution|working|given|answer|statements?(?:\W+reasons?)?|done|(?:and )?we are done|the end|end of proof"
    r"|(?:this|that) (?:completes|ends|proves) (?:the proof|it|the claim)|see (?:the )?(?:figure|diagram)"
    r"|(?:now,? |first,? |next,? |then,? )?(?:"
    + _WE
    + r" )?(?:consider|look(?:ing)? at|use|using|apply(?:ing)?|recall|start|begin"
    r"|solv(?:e|ing)|substitut(?:e|ing)|simplify(?:ing)?|rearrang(?:e|ing)|by|from|in)\b.*)?\W*"
)
ANSWER = _words(r"(?:(?:the|my|our|final) )*(?:answer|ans\.?|result)(?: is\b ?:?| ?[:=]| (?=[\d≈]))\s*")
LET = _words(r"(?:let|set|put|denote|define|write|call)\b(?!'s| us) ?")
FILLER = _words(
    r"(?:(?:(?:we|i|you|one)(?: can| now| also| then| must)* (?:get|got|have|obtain|find|see|know|conclude|deduce|note|observe)s?"
    r"|it follows|(?:note|notice|observe|recall)|(?:this|that|which|it) (?:gives(?: us)?|means|implies|shows|yields)"
    r"|giv(?:es|ing)(?: us)?|yields|implies)(?: that)?"
    r"|also|now|next|first(?:ly)?|second(?:ly)?|finally|but|again|clearly|obviously|moreover|furthermore|similarly|likewise"
    r"|here|indeed|in particular|that is|i\.e\.?|proof|solution|solving(?: for [a-z])?|simplifying|rearranging|substituting"
    r")(?![a-z])[,: ]*"
)
GIVEN = _words(r"(?:(?:we are|we're|it is|it's) (?:given|told)|given)(?: that)?[: ]+")
CONTEXT = _words(
    r"(?:in|for|consider|on) (?:the )?(?:(?:right|right-angled|isosceles|rt\.?) ?)?"
    r"(?:(?:[△⊙]s?|triangles?|circle|quadrilateral|parallelogram|rectangle|rhombus|square|kite|trapez\w+) ?(?-i:[A-Z ]*)"
    r"(?:(?:and|&|,) (?:△|triangle )?(?-i:[A-Z]{3}))?|figure|diagram)"
)
PRECISION = _words(
    r"(?:rounded |correct )?(?:to )?(?:(?:\d|one|two|three|four) ?(?:d\.? ?p\.?|s\.? ?f\.?|decimal places?|sig\w*\.? fig\w*\.?)"
    r"|(?:the )?nearest \w+(?: number)?)|rounded|approx(?:imately|\.)?"
)
_NUMBER = r"\(?#?\d{1,3}\)?(?![\d°]|\.\d)"
_REFERENCE = _words(
    rf"(?:\b(?:steps?|lines?|statements?|equations?|eqn?s?\.?) ?{_NUMBER}|\(\d{{1,3}}\)|^{_NUMBER}(?=$|,| and| &))"
    rf"(?:(?:,? and |, ?| ?[&+–-] ?| to | into | in ){_NUMBER})*"
)
_PREVIOUS = _words(r"(?:the )?(?:previous|last|preceding) (?:step|line|equation)")
_NO_REASON = _words(r"(?:\W|\b(?:by|from|using|see|and|in|into|with|the|above|this|that|these|it|cf)\b)*")
_TERMS = _words(
    r"\b(?:angles?|sides?|triangles?|theorem|rule|law|property|postulate|definition|def|radi(?:us|i)|given|common|pythag\w*"
    r"|tangents?|chords?|diagonals?|parallel\w*|pair|substitut\w+|algebra|reflexive|transitiv\w+|addition|subtraction"
    r"|(?:divid|multiply|add|subtract|squar|solv|simplify|combin|equat|expand)\w*)\b|∠s|(?-i:\b(?:[SA]{2,3}|HL|RHS|CPCTC?)\b)"
)
ACRONYM = re.compile(r"\b(?:[SA]{2,3}|HL|RHS|CPCTC?|CSSTP|CASTC)\b")
_NAMED = re.compile(r"[∠△⌒]\s?(?:[A-Z]|\d)|(?<![A-Za-z])[A-Z]{2,}(?![a-z])|(?<![A-Za-z'])[B-Z](?![A-Za-z])")
_RELATION = re.compile(r"[=≈≠<≤>≥≅∼∥⊥]|\|\||//")
_VERB = _words(r"\b(?:is|are|was|has|have|equals?|bisects?|lies?|must|forms?|makes?)\b")
_ANGLE_PAIR = _words(
    r"\b(?:alternate|corresponding|co-?interior|same-side|base|opposite|inscribed|subtend\w*|common|shared)\b"
)


def without_numbering(text: str) -> str:
    for _ in range(2):
        if (numbering := _NUMBERING.match(text)) and text[numbering.end() :].strip(". "):
            text = text[numbering.end() :]
    return text


def split_references(reason: str, n: int) -> tuple[str, list[int]]:
    """What is left of a reason without the steps that it cites, and their numbers."""
    cited = [n - 1] if _PREVIOUS.search(reason) else []
    for reference in _REFERENCE.finditer(reason):
        cited += map(int, re.findall(r"\d+", reference[0]))
        for first, last in re.findall(r"(\d+)\)?(?: ?- ?| to )\(?(\d+)", reference[0]):
            cited += range(int(first), int(last))
    rest = _PREVIOUS.sub("", _REFERENCE.sub("", reason))
    if _NO_REASON.fullmatch(rest):
        return "", cited
    return re.sub(r"(?:[ ,]|\b(?:by|from|and|in|into|with|using|on|to)\b)+$", "", rest).strip(
        " ,"
    ) if cited else rest, cited


def asserts(text: str) -> bool:
    """Whether words that we couldn't read say something about this figure or its unknowns, not just cite a rule."""
    text = ACRONYM.sub("", text)
    if _RELATION.search(text):
        return bool(_NAMED.search(text) or re.search(r"(?<![A-Za-z])[xyzα-ορ-ω](?![a-z])|^[^a-z]*$", text))
    if _VERB.search(text) and re.search(r"\b[xyzα-ω]\b", text):
        return True
    return bool(_NAMED.search(text) and _VERB.search(text) and not _ANGLE_PAIR.search(text))


def names_a_rule(text: str) -> bool:
    """Whether words with no "by" or "because" before them are a reason all the same."""
    return bool(_TERMS.search(text)) and not re.search(r"\d", re.sub(r"\b(?:90|180|360)\b|by \d+", "", text))


def has_mathematics(text: str) -> bool:
    return bool(_RELATION.search(text) or _VERB.search(text) or re.search(r"\d", text))
