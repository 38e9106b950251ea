"""The words around the mathematics: remarks, suppositions, hedges, references and reasons."""

import re


def _words(pattern: str) -> re.Pattern[str]:
    """Matches words in either case. Point names stay capitals, inside `(?-i:...)`."""
    return re.compile(pattern, re.IGNORECASE)


_MARK = "\u2060"
_ALSO_A_WORD = re.compile(
    r"\b(?:AS|BY|IF|IN|IS|IT|NO|ON|SO|TO|WE|AIM|AND|ANS|ARE|BUT|FOR|HAS|IDK|LET|LIE|MAY|NOR|NOT|NOW|PUT|RTP|SAY|SET"
    r"|USE|VIA|WAS|WTS|ALSO|CASE|DRAW|DROP|FIND|FROM|GOAL|HOPE|INTO|JOIN|MARK|PICK|PLAN|SHOW|SURE|THEN|THUS|WITH)\b"
    r"|(?:(?<=[∠△])|(?<=[∠△=] )|(?<=angle ))QED\b"
)
_NUMBERING = re.compile(
    r"(?:[•●▪◦‣·>#] ?|-(?= (?![\da-z(√].*= ?-))|[①-⑳]"
    r"|(?i:step|line|statement) ?\d+(?!\d| ?(?:,|and|gives|shows))(?:-| -(?![\d.(√]|[a-z]\b)| ?[—.:)])?"
    r"|\d{1,3}(?:\.(?!\d)|\)|:(?= [^:]*$)|(?=\t| \| ))"
    r"|[(\[](?:\d{1,3}|[a-h]|[ivx]+)[)\]](?=\s(?![-+·/=⇒]|and|&|gives))|(?:[a-h]|[ivx]+)[.)](?=\s)"
    r")(?:\s*\|(?= ))?\s*"
)
_DOUBT = _words(
    r"\?|\b(?:maybe|perhaps|possibly|probably|might|may|could|would|should|guess\w*|think|believe|hope\w*|seems?"
    r"|appears?|looks?(?! at)|unsure|sure|likely|idk|dunno|whether|unless|wrong|false|untrue|incorrect|mistake|oops"
    r"|ignore\w*|reject\w*|discard\w*|invalid|extraneous|absurd|contradict\w*|ruled out|crossed out|estimate\w*"
    r"|not|no|never|neither|nor|cannot|impossible|assum(?:e|ed|ing)|suppos\w+)\b|n't\b|[✗✘❌]|\bthan \S+ by \d"
)
_HARMLESS_NEGATION = _words(
    r"(?:\bnot|n't) equal\b|(?:\bcannot|n't|\bnot|\bnever) (?:be )?(?:negative|zero|adjacent)\b"
)
SUPPOSITION = _words(
    r"(?:(?:now|first|next|then|so|we|let's|let us|i|can|may|will),? )*"
    r"(?:suppos|assum|case\b|in (?:the )?(?:first|second|other) case|w\.?l\.?o\.?g|without loss|otherwise"
    r"|if\b|say\b|for (?:the sake of )?(?:a )?contradiction|draw|construct|extend|produce|drop|choose|pick|place"
    r"|reflect|rotate|mark|join|connect|take (?:a |any |the )?point)"
)
JOIN = _words(
    r"(?:(?:now|first|next|then|we|construction:),? )*(?:join|connect|draw)"
    r"(?: (?:the |in )?(?:line|segment|radi(?:us|i)|diagonal|chord)s?)?"
    r"(?-i:((?:,? (?:and |to |with )?[A-Z]{1,2}\b)+))(?:$|[.;] |, (?=then|so))"
)
_WE = (
    r"(?:(?:we|i)(?:'ll| will| shall| must| now| first| still| just| are going to"
    r"| (?:need|want|have|are asked|aim) to)*|let's|let us)"
)
_NOW = r"(?:(?:now|first|next|then|so|finally),? )*"
PROOF_PLAN = _words(
    rf"{_NOW}(?:(?:{_WE} |(?:it (?:remains|suffices|is enough) |need |want |required )?to )?(?:prove|show)\b"
    r"|(?:goal|aim|rtp|r\.t\.p|t\.p|wts|claim)\b\.?)(?: that)?:?"
)
PLAN = _words(
    rf"{_NOW}(?:(?:{_WE} |(?:it remains |need |want |required )?to )?"
    r"(?P<find>find(?! that)|calculate|compute|determine|work out|solve for|look for)\b"
    r"|plan\b|(?:we|i) (?:need|want)\b)"
)
QUESTION = _words(r"(?:what is|what's|how (?:long|big|large) is) [^=,.?:⇒]*\??|[^=,.]*= ?\?")
_THE_END = (
    r"\bq\.? ?e\.? ?d\.?|[∎□■✓✔]|\b(?:and )?(?:hence|thus) proved|\bas (?:required|desired|claimed)"
    r"|which (?:was to be (?:proved|shown)|completes the proof|is what we (?:wanted|needed))"
)
CLOSING = _words(
    rf"(?:[,. ]*(?:{_THE_END}|[(\[](?:{_THE_END}|proved|ans\.?|answer)[)\]])"
    r"|(?:^|\. )proved|(?:(?<=[\d°²] )|(?<=m ))ans)[.! ]*$"
)
REMARK = _words(
    r"(?:soh ?cah ?toa|soh|cah|toa|sol(?:n|'n)?|h\.p|check|hence,? the result|comparing\b.*"
    r"|proof|solution|working|given|answer|statements?(?:\W+reasons?)?|reasons?|done|(?:and )?we are done|end of proof"
    r"|(?:this|that) (?:completes|ends|proves) (?:the proof|it|the claim)|see (?:the )?(?:figure|diagram)"
    rf"|{_NOW}(?:{_WE} )?(?:consider|look(?:ing)? at|use|using|apply(?:ing)?|recall|start|begin"
    r"|solv(?:e|ing)|substitut(?:e|ing)|simplify(?:ing)?|rearrang(?:e|ing)|by|from|in)\b.*)?[.:,!\s]*"
)
# What is so of every figure, or only points at this one.
COMMONPLACE = _words(
    r"(?:(?:but|now|and|as|since|we know(?: that)?),? )*(?:"
    r"(?:the )?(?:sum of (?:all )?(?:the )?)?(?:three |interior )?angles "
    r"(?:(?:(?:in|of) (?:a|any) (?:triangle|△)|on a (?:straight )?line){adds}180"
    r"|(?:(?:in|of) a quadrilateral|(?:at|a?round) a point){adds}360)(?:°| degrees)?"
    r"|(?:these|they) (?:are|form) (?:a pair of )?(?:alternate|corresponding|co-?interior)(?: interior)? angles"
    r")".replace("{adds}", " (?:add(?: up)? to|sum to|total|is|=) ")
)
INSTRUCTION = _words(
    rf"{_NOW}(?:on |by |we )?(?:subtract|add|divid|multiply|cross[- ]multiply|squar(?=ing|e (?:both|each|root))|expand"
    r"|collect|combin|mov|tak(?=(?:e|ing) (?:the )?(?:square )?root)|factori[sz])(?:e|ing)?\b"
    r"(?P<what>(?:(?!\b(?:is|are|get|gives?|yields|obtain|have|makes?|leaves|so|equals?)\b)[^=≈≠<≤>≥≅∼∥⊥,:;\t])*?)"
    r"(?:[,:]?$|(?P<then>[,:]? (?:gives(?: us)?|yields|to get|we (?:get|obtain|have)):? |[,:] ))"
)
EACH = _words(r"(?:each|both)(?: (?:is|are|equals?|equal to|angle|of|being))* ?=? ?(\d+) ?(?:°|degrees)?(?: each)?")
ANSWER = _words(r"(?:(?:the|my|our|final) )*(?:answer|ans\.?|result)(?: is\b ?:?| ?[:=]| (?=[\d≈]))\s*")
LET = _words(r"(?:(?:let's|let us|we) (?=set|put|denote|define|call))?(?:let(?!'s| us)|set|put|denote|define|call)\b ?")
FILLER = _words(
    r"(?:(?:(?:we|i|you|one)(?: can| now| also| then| must)* "
    r"(?:get|got|have shown|have|obtain|find|found|see|know|conclude|deduce|note|observe|say)s?"
    r"|it follows|(?:note|notice|observe|recall)|(?:this|that|which|it) (?:gives(?: us)?|means|implies|shows|proves)"
    r"|giv(?:es|ing)(?: us)?|yields|implies)(?: that)?"
    r"|also|now|next|first(?:ly)?|second(?:ly)?|finally|but|again|clearly|obviously|moreover|furthermore"
    r"|similarly|likewise|here|indeed|in particular|that is|i\.e\.?|proof|solution"
    r"|check(?:ing)?|verif(?:y|ication)|to find \S+(?=[,:]|$)"
    r"|(?-i:[LR]HS) ?=(?=.*=)|solving(?: for [a-z])?|simplifying|rearranging|substituting|plugging in"
    r")(?![a-z])[,: ]*"
)
GIVEN = _words(r"^(?:(?:we are|we're|it is|it's) (?:given|told)|given)(?: that)?[: ]+| (?:is|are) given$")
CONTEXT = _words(
    r"(?:in|for|consider|on) (?:the )?(?:(?:right|right-angled|isosceles|rt\.?) ?)?"
    r"(?:(?:[△⊙]s?|triangles?|circle|quadrilateral|parallelogram|rectangle|rhombus|square|kite|trapez\w+)"
    r" ?(?-i:[A-Z ]*)|figure|diagram)"
)
_MISSING_COMMA = _words(
    r"\b((?:by|using|from) (?:[\w']+ )*?(?:pythagoras'?|theorem|rule|law|property|symmetry|(?:co)?sines|definition"
    r"|step \d+|\(\d+\)|(?-i:[SA]{3}|CPCTC))|^in (?:right )?(?:triangle |△)(?-i:[A-Z]{3}))"
    r" (?=(?-i:[∠△]|[A-Z]{2}(?![A-Za-z])|[a-z] ?=)|(?:angle|sin|cos|tan)\b)"
)
_NUMBER = r"\(?#?\d{1,3}\)?(?![\d°]|\.\d)"
_REFERENCE = _words(
    rf"(?:\b(?:steps?|lines?|statements?|equations?|eqn?s?\.?) ?{_NUMBER}|\(\d{{1,3}}\)|^{_NUMBER}(?=$|,| and| &))"
    rf"(?:(?:,? and |, ?| ?[&+–-] ?| to | into | in ){_NUMBER})*"
)
_PREVIOUS = _words(r"(?:the )?(?:previous|last|preceding) (?:step|line|equation)")
_NO_REASON = _words(
    r"(?:\W|\b(?:by|from|using|see|and|in|into|with|the|above|this|that|these|it|cf"
    r"|as|already|shown|proved|found|earlier|before|steps?|[ivx]+)\b)*"
)
_TERMS = _words(
    r"\b(?:angles?|sides?|triangles?|theorem|rule|law|property|postulate|definition|def|radi(?:us|i)|given|common|pythag\w*"
    r"|tangents?|chords?|diagonals?|parallel\w*|pair|substitut\w+|algebra|reflexive|transitiv\w+|addition|subtraction"
    r"|(?:divid|multiply|add|subtract|squar|solv|simplify|combin|equat|expand)\w*)\b|∠s|(?-i:\b(?:[SA]{2,3}|HL|RHS|CPCTC?)\b)"
)
ACRONYM = re.compile(r"\b(?:[SA]{2,3}|HL|RHS|CPCTC?|CSSTP|CASTC|BPT|VOA)\b")
_NAMED = re.compile(r"[∠△⌒]\s?(?:[A-Z]|\d)|(?<![A-Za-z])[A-Z]{2,}(?![a-z])|(?<![A-Za-z'])[B-Z](?![A-Za-z])")
_WHERE = re.compile(r"\b(?:of|in|to|on) (?:the )?(?:[a-z]+ ){0,2}[△⊙]?(?:[A-Z]{3,4}|[A-Z])\b")
_RELATION = re.compile(r"[=≈≠<≤>≥≅∼∥⊥]|\|\||//")
_VERB = _words(r"\b(?:is|are|was|has|have|equals?|bisects?|lies?|must|forms?|makes?)\b")
_ANGLE_PAIR = _words(
    r"\b(?:alternate|corresponding|co-?interior|same-side|base|opposite|inscribed|subtend\w*|common|shared)\b"
)


def shield(text: str, points: str) -> str:
    """Keeps the segment BY or the triangle NOT from being taken for a word, with a mark between its letters."""

    def marked(name: re.Match[str]) -> str:
        return _MARK.join(name[0]) if set(name[0]) <= set(points) else name[0]

    return _ALSO_A_WORD.sub(marked, text)


def unshield(text: str) -> str:
    return text.replace(_MARK, "")


def without_numbering(text: str) -> str:
    for _ in range(2):
        if (numbering := _NUMBERING.match(text)) and text[numbering.end() :].strip(". "):
            text = text[numbering.end() :]
    return text


def after_dash(text: str) -> str | None:
    """What follows a dash that `without_numbering` takes for a bullet."""
    for _ in range(2):
        if numbering := _NUMBERING.match(text):
            text = text[numbering.end() :]
            if numbering[0].startswith("-"):
                return text
    return None


def punctuated(text: str) -> str:
    """With the comma that "By Pythagoras AC = 5" lacks, and no stop, comma or colon inside a name or a ratio."""

    def undotted(letters: re.Match[str]) -> str:
        acronym = letters[0].replace(".", "").upper()
        return acronym if ACRONYM.fullmatch(acronym) or acronym == "LHS" else letters[0]

    text = re.sub(r"(?i)\b(hyp|rt)\. ", r"\1 ", text)
    text = re.sub(r"(?i)(?:^|(?<=: ))(?:an? )?(?:triangle |△)(?-i:[A-Z]{3}),? in which ", "", text)
    text = re.sub(r" (?:in which|such that) ", " with ", text)
    text = re.sub(r"\b[Ii]n (△[A-Z]{3}),? (right[- ]angled at [A-Z]),", r"since \1 is \2,", text)
    text = re.sub(r"\b(\d+), ?(\d+), ?(\d+)(?= (?:is|are|tri|right|Pyth))", r"\1-\2-\3", text)
    text = re.sub(r"(?<![A-Z△])([A-Z]{2}): (?=[A-Z]{2}\b)|(?<!tep )\b(\d+): (?=\d+(?:$|:| [=(]))", r"\1\2:", text)
    return _MISSING_COMMA.sub(r"\1, ", re.sub(r"\b(?:[A-Za-z]\.)+[A-Za-z]\b\.?", undotted, text))


def doubt(text: str) -> str | None:
    """The first word that questions, hedges or denies."""
    match = _DOUBT.search(_HARMLESS_NEGATION.sub("", text))
    return match[0] if match else None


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
    text = re.sub(r"(?<=[a-z]) x (?=[a-z]{4})(?!must|equal)", " ", ACRONYM.sub("", text))
    if names_a_rule(text):
        text = _WHERE.sub("", text)
    unknown = re.search(r"(?<![A-Za-z])[xyzα-ορ-ω](?![a-z])", text)
    if _RELATION.search(text):
        return bool(unknown or _NAMED.search(text) or re.fullmatch(r"[^a-z∠]*\d[^a-z∠]*", text))
    return bool(_VERB.search(text) and (unknown or (_NAMED.search(text) and not _ANGLE_PAIR.search(text))))


def names_a_rule(text: str) -> bool:
    """Whether words with no "by" or "because" before them are a reason all the same."""
    numbers = re.sub(r"\b(?:90|180|360)\b|by \d+|∠\d+", "", _REFERENCE.sub("", text))
    return bool(_TERMS.search(text)) and not re.search(r"\d", numbers)


def has_relation(text: str) -> bool:
    return bool(_RELATION.search(text))


def has_verb(text: str) -> bool:
    return bool(_VERB.search(text))


def has_mathematics(text: str) -> bool:
    return bool(_RELATION.search(text) or _VERB.search(text) or re.search(r"\d", text))
