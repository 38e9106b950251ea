"""What an unread clause may do to a claim in the same sentence. It is harmless only if it is seen to be."""

import re

from prooftrail.adapters.exact.hypotheses import has_number, may_restrict
from prooftrail.adapters.exact.sentences import has_verb, without_lead_in

_QUALIFIER = re.compile(
    r"(?i)(?:in|on|over|under|within|among|inside|for|with(?! each| every)|using|where|when|except|apart|as|up to"
    r"|after|ignoring|counting|working|given|at|by|from|to|here|there(?! (?:is|are))|without|excluding|not|only"
    r"|once|minus|besides|\w{4,}ed(?= (?:at|by|to|in|as|with)\b|$))\b"
    r"(?! (?:total|all$|short|sum|summary|other words|conclusion|addition|the end|a result|expected|check))"
)
_HARMLESS = re.compile(
    r"(?i)(?:more |most |rather |quite )?(?:(?:interest|surpris|amaz|strik|fascinat)ingly"
    r"|(?:remarkab|notab|famous|curious|odd|important|crucial|last"
    r"|first|second|third|actual|evident|certain|sure|natural|plain|simp|specifical|explicit|precise|exact|according"
    r"|additional|converse|alternative|unfortunate|fortunate|lucki|sad|beautiful|numerical|amusing|happi)ly"
    r"|sure)(?: enough)?"
    r"|yes|well|ok(?:ay)?|right|good|great|again|second|third|last|altogether|overall|always|meanwhile|likewise|look"
    r"|remember|note|recall|namely|i\.e\.?|e\.g\.?|too|please|qed|(?:as|in) .+"
    r"|(?:add|subtract|multiply|divid|simplify|substitut|evaluat|calculat|comput|combin|expand|summ|squar|putt|solv"
    r"|factori[sz]|factor|rearrang|continu|plugg|doubl|halv|check)ing\b\D*"
)
_SCENE = re.compile(
    r"(?i)(?:on|for) (?:mon|tues|wednes|thurs|fri|satur|sun)days?|(?:from|in|using) step \d+"
    r"|(?:on|in|for) the (?:first|second|third|fourth|next|last) (?:day|week|month|year)"
    r"|(?:by|using) (?:the (?:distributive|commutative|associative) (?:law|property)|addition|subtraction"
    r"|multiplication)"
)
_BY_A_RULE = re.compile(r"(?i)(?:by|using) (?:the )?pythagor\w+(?:['’]s?)?(?: theorem)?")
_OPERATION = re.compile(r"(?i)(?:adding|subtracting|taking away|multiplying by|dividing by) (\d+(?:\.\d+)?)")
_INFERENCE = r"(?:so(?! long| far| that| to)|because|since|hence|thus|therefore|which)\b"
_CONJUNCTION = rf"(?:and|but|while|whereas|then|{_INFERENCE})\b"
_SUBJECT = re.compile(r"(?i)(?:i|we|you|he|she|it|they|this|that|which|the|an?|his|her|their|our|my|let)\b")


def qualifies(clause: str, sentence: str) -> bool:
    """ "Among the quaternions" claims nothing itself, and changes what its neighbours claim."""
    return bool(_QUALIFIER.match(clause)) and not _leads_in(clause, sentence)


def _leads_in(clause: str, sentence: str) -> bool:
    """Whether it only says when or how a calculation is done."""
    rest = sentence.partition(clause)[2]
    if operation := _OPERATION.fullmatch(clause):
        # In "Adding 5, 3 · 4 = 17" the operation is part of the calculation.
        return bool(re.search(rf"[-−+×*·÷/x] ?{re.escape(operation[1])} ?=", rest))
    if _BY_A_RULE.fullmatch(clause):
        # With work left on its right, as in "4² + 5² = 6²", the rule may be on trial.
        return bool(re.search(r"= ?[\d.,]+(?: [a-z]+)?$", rest))
    return bool(_SCENE.fullmatch(clause))


def hedges(sentence: str, span: tuple[int, int]) -> bool:
    """A fragment such as "roughly speaking" or "give or take" can only be about its neighbour."""
    clause = without_lead_in(sentence[slice(*span)])
    if _HARMLESS.fullmatch(clause) or _is_joined(sentence, span, _CONJUNCTION) or not re.search(r"\w", clause):
        return False
    return not (has_verb(clause) or _SUBJECT.match(clause) or _is_label(sentence, span) or _leads_in(clause, sentence))


def narrows(sentence: str, span: tuple[int, int], claim: str) -> bool:
    """Beside a general claim, even a whole clause may be its condition or its exception: "x > 0", "2 is special"."""
    clause = without_lead_in(sentence[slice(*span)])
    if _HARMLESS.fullmatch(clause):
        return False
    if re.match(rf"(?i){_INFERENCE}", sentence[span[0] :]) and not clause.startswith("which"):
        return False
    apart = _is_label(sentence, span) or _is_joined(sentence, span, _INFERENCE)
    if apart or (not has_number(clause) and _is_joined(sentence, span, "and")):
        return may_restrict(clause, claim)
    return True


def _is_label(sentence: str, span: tuple[int, int]) -> bool:
    return sentence[span[1] :].startswith((":", " —"))


def _is_joined(sentence: str, span: tuple[int, int], word: str) -> bool:
    """Whether the word opens this clause, or parts the sentence's first clause from the next."""
    opens_next = span[0] == 0 and re.match(rf"[,;]? {word}", sentence[span[1] :])
    return bool(opens_next or re.match(rf"(?i){word}", sentence[span[0] :]))
