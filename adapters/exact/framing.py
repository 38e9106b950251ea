"""Whether a sentence asserts what it contains, and whether its numbers have their ordinary meaning."""

import re
from typing import NamedTuple

from prooftrail.adapters.language.expressions import SIGN
from prooftrail.adapters.notation.numerals import IN_WORDS


class Frame(NamedTuple):
    reason: str
    ordinary: bool = True
    """Numbers and operations mean what they usually do, so that a true calculation is still true."""


SUPPOSED = Frame("It is supposed, or rests on a supposition.")
CONDITIONAL = Frame("It is part of a conditional or of an alternative.")
REPORTED = Frame("It is quoted, denied or doubted, not asserted.")
ASKED = Frame("It is a question or a task.")
DEFINED = Frame("It is a definition.")
QUALIFIED = Frame("The rest of the sentence may change its meaning.")
EXCLAIMED = Frame("The last mark may be an exclamation, not a factorial.")
CYCLIC = Frame("The text counts on a clock, by a modulus or in a ring, and this may too.")
NARROWED = Frame("The text may narrow its range, or make an exception.", ordinary=False)
DERIVED = Frame("It may be derived to show that something is impossible.")
OTHER_SYSTEM = Frame("It may use another base, a modulus or another number system.", ordinary=False)


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})(?!\w)", re.IGNORECASE)


_RELATION = re.compile(r"[=≈≠<>≤≥≡≅∣∈∀∃⊂⊆]|\\(?:[lgn]eq?|[lg]t|equiv|approx|cong|mid|in|forall|exists)\b")
_TERMS = _words(
    r"primes?|composite|coprime|divisible|divides|divisors?|multiple of|factors? of|factorials?|gcd|lcm|congruent"
    r"|(?:ir)?rational|transcendental|integers?|(?:even|odd|real|natural|perfect|complex|whole) numbers?"
    r"|(?:is|are) (?:not )?(?:even|odd)|(?:square|cube) roots?|perfect (?:square|cube)|polynomials?|theorem|conjecture"
    r"|(?:iso|auto|homo|homeo)morphi\w+|(?:non-?)?abelian|cyclic|subgroups?|(?:has|have|of) order|bipartite|planar"
    r"|(?:simple|finite|symmetric|alternating|dihedral|monster|lie|every|quaternion) groups?|vertices|vertex|edges"
    r"|(?:fano|projective|affine) planes?|graphs?|\w+hedr(?:on|a)|converges?|diverges?|continuous|differentiable"
    r"|derivative|integral of|matri(?:x|ces)|eigen\w+|determinant|(?:un)?countabl[ey]|infinitely many|manifolds?"
    r"|hypotenuse|(?:every|any|all|a) triangles?|logarithm|log|ln|sin|cos|tan|fibonacci|hypothesis|vector spaces?"
    r"|lattices?|dimension(?:al)?|genus|knots?|topolog\w+|algebras?|polygons?|polytopes?|radius|circumference|diagonals?"
    r"|angles|equations?|inequality|solutions? (?:of|to)|roots? of|functions?|sequences?|series|limit of|subsets?"
    r"|permutations?|probability|cardinality|chromatic|symmetr(?:y|ies)|(?:prime|square|triangular|catalan) numbers?"
    r"|(?:it|they) (?:has|have|contains?) (?:exactly )?\d+ (?:points|lines|elements|faces|sides)"
    r"|digits?|circle|sphere|torus|(?:pent|hex|oct)agons?|cubes? (?:has|have)|pi is|infinite|quaternions?|octonions?"
    r"|compact|bijecti\w+|(?-i:P?[SG]L|S[OU]) ?\(\d+|(?-i:[ASDCZK])_?\d+ (?:is|has)"
)
_SPELT_OUT = re.compile(
    r"(?i)[\d%)] (?:is|are|equals|plus|minus|times|squared|cubed|divided by|exceeds)\b.*\d"
    r"|\b\w+ (?:plus|minus|times|divided by) [\w-]+ (?:is|equals|makes) [\w-]+$"
    r"|\b(?:sum|product|quotient|difference|square|cube|mean|average) of .*\d.* (?:is|equals)\b|^\d+ (?:is|has) "
    r"|\b(?:for (?:all|every|any|some)|there (?:exists?|is an?)) (?:\w+ )?[b-z]\b|\b(?:every|all|no) numbers?\b"
)
_SYSTEM = _words(
    r"binary|ternary|octal|hex(?:adecimal)?|duodecimal|radix|base[- ](?:\d+|two|three|four|five|six|seven|eight|nine"
    r"|twelve|sixteen|sixty|[bn])(?<![- ]10)|(?:other|another|different) base|modular|modulus|residues?"
    r"|(?:on|with|of|like) (?:a|an|the) (?:[\w-]+ )?(?:clock|dial)|clock (?:arithmetic|face|math)|\d+-hour clock"
    r"|boolean|xor|bitwise|tropical|nim|floating[- ]point|floats?|overflows?|\d+-bit|(?:\d+|p)-adic|gaussian|eisenstein"
    r"|characteristic (?:\d+|two|three|five|seven|p)"
    r"|(?:finite|galois) field|(?:field|ring) (?:with|of) \w+ elements|wraps? around"
    r"|(?:zero|trivial|quotient) ring|in (?:the|a|this) ring|concatenat\w+|roman numerals|integer division"
    r"|(?:my|our|this|new|its own) (?:notation|arithmetic|operation|number system)|redefin\w+|python|javascript"
)
_MODULUS = re.compile(r"(?i)(?<![a-z])[pb]?mod(?:ulo)?(?![a-z])")
_TIME_OF_DAY = re.compile(r"(?i)clock|\b(?:noon|midnight|dial)\b|\d ?[ap]\.?m\b")
_RING = re.compile(
    r"\b(?:[Ii]n|[Oo]ver) (?:the (?:field|ring|group) )?\$?(?:\\mathbb ?\{?)?(?:GF|[ZFℤ𝔽])\}? ?[_/(\[\d₀-₉]"
)
_NAMED_RING = re.compile(
    r"(?<![A-Za-z])(?:[Zℤ]\}?(?:\^?[*×])?(?:_?\{?\d|[₀-₉ₙₚ]|_\{?[a-z]| ?[/\[])"
    r"|[FC𝔽]\}?(?:_\{?[\dpq]|[₀-₉ₚ])|[F𝔽][2357]\b|GF ?\(|U\(\d)"
    r"|(?i:\b(?:zero[- ]divisors?|integral domain|(?:cyclic|quotient|multiplicative|additive) group|group of units"
    r"|is (?:not )?a field|nilpotent|idempotent|(?:congruence|equivalence) class\w*|primitive root"
    r"|additively|th(?:e|is) ring (?:has|is|of))\b)"
)
_NEW_OPERATION = re.compile(
    r"(?i)\b(?:defin\w+|let|write)\b.*\b[a-z] ?[-+*×·^/] ?[a-z]\b ?(?::=|=|to be|as|be|means?|denotes?|for)"
    r"|(?:^|[\s\"'“])[-+*×·^/=][\"'”]? (?:to )?(?:means?|denotes?|stands? for|be|as|is defined)\b"
)
_SUPPOSING = _words(r"suppos\w+|assum\w+|imagine|pretend\w*|hypothetical\w*|(?:let's|let us) say|^say|^case \w+")
_ABSURD = _words(
    r"contradict\w+|absurd\w*|impossible|contrary|otherwise|paradox\w*|fallac\w+"
    r"|inconsisten\w+|extraneous|spurious|no (?:real |such |\w+ )?(?:solutions?|roots?)|no such|not a (?:solution|root)"
    r"|(?:does not|doesn['’]t|cannot|can['’]t) (?:exist|happen|occur|be so)"
)
_TO_BE_TESTED = _words(
    r"(?:to|must|should) (?:\w+ )?(?:check|verify|test|show|prove|confirm|establish|ensure|satisfy)(?: that| is)? "
    r"[^a-z=<>≤≥]{1,200}[=<>≤≥].*|(?:must|should|ha(?:s|ve) to|needs? to) (?:hold|be true)"
    r"|(?:we|it) (?:\w+ )?(?:needs?|wants?|requires?|must have) [^a-z$=]{1,200}= ?-?[\d.]+$"
)
_DEMANDS = _words(
    r"must|should|ha(?:s|ve) to|need\w*|wants?|requir\w+|demands?|check\w*|verify|test\w*|condition|criterion|goal"
    r"|asks? for|hope|expect\w*|compar\w+"
)
# An inequality, or an equation with work still to do on its right.
_CONDITION = re.compile(r"(?:[<>≤≥] ?-?\d|= ?-?[\d.]+ ?(?:[²³]|[-+×·*^] ?\d))[^a-z=]*(?:$|,| (?:for|to|in order)\b)")
_IF = _words(
    r"if|unless|provided|whenever|(?:only|precisely|exactly|just) when"
    r"|implies|imply|iff|would (?:mean|give|force|follow|have|get)"
)
_OR = _words(r"or(?! (?:more|less|fewer|equal|below|above|so)\b)|either|neither|nor")
_MISTAKE = _words(
    r"mistak\w+|errors?|erroneous\w*|wrong\w*|incorrect\w*|false\w*|untrue|invalid|myth|misconception|typo|nonsense"
    r"|silly|foolish|ridiculous|a lie|lied|slip|oops|careless\w*|lost (?:\w+ )?marks?"
    r"|mis(?:calc|comp|read|count)\w+"
    r"|bogus|flaw\w*|faulty?|blunder|misprint|joke|(?:not|n['’]t) (?:true|correct|right|the case|hold|follow|valid)"
    r"|fails?"
)
# An error that is a quantity in the problem, and no comment on the working.
_MEASURED_ERROR = _words(
    r"(?:percent(?:age)?|relative|absolute|standard|margin of|measurement|squared) errors?"
    r"|(?:each|every) (?:incorrect|wrong) \w+(?= (?:loses|costs|deducts|scores|is worth) \W?\d)"
    r"|(?:points?|marks?) (?:for each|for every|per) (?:incorrect|wrong) \w+"
)
CORRECT_AS_A_VERB = r"correct(?! (?:answers?|solution|working|calculation|version|result|method)(?::|$))"
_SPEECH = _words(
    r"claim(?:s|ed|ing)|(?<!we )(?<!i )(?<!^)claim|says?|said|saying|wr[io]tes?|writing|thinks?|thought|believ\w+"
    r"|insist\w*|argu(?:es?|ed)|assert\w*|alleg\w+|according to|den(?:y|ies|ied)|doubt\w*|told|tells?|guess\w*"
    r"|calculator|spreadsheet|chatbot|(?:student|pupil|people|child|beginner)\w* (?:often |sometimes )?"
    r"(?:compute|calculate|get|got|put|conclude|find|found|add)\w*|(?:computed|calculated|obtained)(?= that| [\d(])"
    r"|answered|states|stated|slogan|tempt\w+|naive\w*|reported|maybe|perhaps|might|whether|wonder\w*|dream\w*"
    r"|(?:statement|equation|idea|notion|belief) that"
    r"|(?:concluded|reads|showed|printed|taught)(?= that|:| [\d ]+[-+*=])"
)
# In "the number of students" they are what is counted, and not whose work it is.
_COUNTED = re.compile(
    r"(?i)\b(?:number of|count the|how many|how (?:many|much) (?:\w+ ){0,3}(?:each|every|per)) "
    r"(?:student|pupil|child(?:ren)?|classmate|candidate|learner)s?\b(?!['’])"
)
_QUOTED = re.compile(r"[\"“][^\"“”]*[=<>≠≈][^\"“”]*[\"”]|(?<!\w)['‘][^'‘’]*=[^'‘’]*['’](?!\w)|[\"“][^\"“”]* is ")
_TASK = re.compile(
    r"(?i)^(?:\w+: )?(?:please )?(?:prove|disprove|show|solve|verify|check|decide|explain|test|consider|fix"
    rf"|{CORRECT_AS_A_VERB}|refute|do not|don['’]t|never|try|true or false|exercise|is it)\b"
)
_DEFINITION = re.compile(
    r"(?i)^(?:let(?!['’]s| us| me)|set|put|denote)\b|\bdefin(?:e|ed|ition)\b|:=|\bconvention\b"
    r"|\b(?:take|taking|use|using) \W*(?:π|pi)\W* [=≈]"
)
_COARSE_PI = re.compile(r"(?i)\b(?:tak|us|let|set)\w* \W*(?:π|pi)\W* (?:[=≈]|as|to be) 3(?:\.1)?(?![.\d])")
_DISOWNING = re.compile(r"(?i)(?:no|not so|wrong|false|incorrect|that|this|which|it|he|she|they)\b")
_TAKES_BACK = re.compile(r"(?i)(?:wait|sorry|oops|correction|scratch that|actually,? no|i meant?)\b|no$")
_DENIAL = re.compile(
    r"(?i)(?:it(?: is|['’]s) (?:false|untrue|not (?:true|the case))|it isn['’]t (?:true|the case)) that (.+)"
    r"|(?:the (?:claim|statement|equation) (?:that )?)?[\"“]?([^,;:]+?)[\"”]? is (?:false|not true|untrue)"
)
_NEGATED = re.compile(r"(?i)(?:\b(?:not|never|no|nobody|cannot|instead of|rather than)\b|n['’]t\b)[^=]*[=<>≈]")
_SUBJECT = re.compile(
    r"(?i)(?:that )?[^a-z]*[=<>≈][^a-z]*(?:is|was|never|does|would|can|could|holds|means|seems|only|when|for large)"
)
_GOES_ON = _words(
    rf"\d\S*|(?!one\b|zero){IN_WORDS}|hundred|thousand|million"
    r"|^(?:so |nor |neither )?(?:is|are|does|do)|likewise|the same|^(?:one|zero)$"
)
_FOREIGN = re.compile(
    r"(?i)[.,]\d*\s*(?:\\(?:overline|bar|dot|ddot|overset)\b|\(\d+\)|\d[\u0304\u0305\u0307])|recurring|repeating"
    # The integer part [2.5] and the fractional part {2.5}.
    r"|(?<![\w}\]^_])(?<![a-z}] )[\[{]-?(?:\d+[./]\d+|√\d+|π)\\?[\]}]"
    r"|\b(?:legendre|jacobi|kronecker) symbol"
)


def is_mathematical(clause: str) -> bool:
    return bool(_RELATION.search(clause) or _TERMS.search(clause) or _SPELT_OUT.search(clause))


def has_relation(clause: str) -> bool:
    return bool(_RELATION.search(clause))


def may_go_on(clause: str) -> bool:
    """Whether a clause that is no claim by itself may be one after a calculation: "so is 9", or a bare "48"."""
    if not re.search(r"[A-Za-z]", clause):
        return bool(re.search(r"[\dπ½¼¾]", clause))
    return bool(_GOES_ON.search(clause) or (_DISOWNING.match(_without_but(clause)) and names_mistake(clause)))


def has_foreign_notation(sentence: str) -> bool:
    """Notation that looks like ordinary arithmetic once its marks are gone."""
    return bool(_FOREIGN.search(sentence))


def has_terms(clause: str) -> bool:
    return bool(_TERMS.search(clause))


def denied(clause: str) -> str | None:
    """What "it is false that …" says is false."""
    match = _DENIAL.fullmatch(clause)
    return match and (match[1] or match[2])


def comments_on_calculation(clause: str) -> bool:
    """As in "nobody gets 2 + 2 = 5", and wherever a calculation is the subject: "2 + 2 = 5 never happens"."""
    return bool(_NEGATED.search(clause) or _SUBJECT.match(clause))


def names_mistake(sentence: str) -> bool:
    return bool(_MISTAKE.search(sentence) and _MISTAKE.search(_MEASURED_ERROR.sub("", sentence)))


def without_counted(sentence: str) -> str:
    return _COUNTED.sub("", sentence)


def names_ring(sentence: str) -> bool:
    return bool(_NAMED_RING.search(sentence))


def names_modulus(clause: str) -> bool:
    return bool(_MODULUS.search(clause))


def names_time_of_day(sentence: str) -> bool:
    return bool(_TIME_OF_DAY.search(sentence))


def frame_of(sentence: str) -> Frame | None:
    """What keeps the parts of a sentence from being taken as assertions of ordinary mathematics."""
    if _changes_system(sentence) or names_modulus(sentence):
        return OTHER_SYSTEM
    if sentence.rstrip('"”’)').endswith("?") or _TASK.match(sentence) or _sets_a_test(sentence):
        return ASKED
    if names_mistake(sentence) or _names_speech(sentence) or _QUOTED.search(sentence):
        return REPORTED
    if _SUPPOSING.search(sentence) or _ABSURD.search(sentence):
        return SUPPOSED
    if _DEFINITION.search(sentence):
        return DEFINED
    if _OR.search(sentence) or "⇒" in sentence or (_IF.search(sentence) and not _tells_a_story(sentence)):
        return CONDITIONAL
    return None


def lasting_frame(sentence: str) -> Frame | None:
    """What a sentence sets up for the rest of the text."""
    if _changes_system(sentence) or (names_modulus(sentence) and not _states_congruence(sentence)):
        return OTHER_SYSTEM
    if _SUPPOSING.search(sentence) and (is_mathematical(sentence) or not re.search(r"\d", sentence)):
        return SUPPOSED
    if _COARSE_PI.search(sentence):
        return SUPPOSED
    if re.match(r"(?i)if\b.*\b(?:were|would)\b|let \d[^a-z]*=", sentence) and is_mathematical(sentence):
        return SUPPOSED
    if (names_mistake(sentence) or _names_speech(sentence) or _TASK.match(sentence)) and sentence.endswith(":"):
        return REPORTED
    return None


def disowns(sentence: str) -> bool:
    """Whether it takes back the sentence before it, as "That is wrong" does."""
    plain = _without_but(sentence)
    return bool(
        _ABSURD.search(sentence) or _TAKES_BACK.match(plain) or (_DISOWNING.match(plain) and names_mistake(plain))
    )


def introduces_report(sentence: str) -> bool:
    if has_relation(sentence) or _SPELT_OUT.search(sentence):
        return False
    return bool(names_mistake(sentence) or (_names_speech(sentence) and not has_terms(sentence)))


def _names_speech(sentence: str) -> bool:
    return bool(_SPEECH.search(sentence) and _SPEECH.search(without_counted(sentence)))


def _sets_a_test(sentence: str) -> bool:
    """A calculation is a quantity in "he needs 3 · 4 = 12 eggs", and a condition in "we need 3² + 4² = 5²"."""
    demand = _DEMANDS.search(sentence)
    condition = demand and _CONDITION.match(sentence, demand.end() + len(SIGN.split(sentence[demand.end() :])[0]))
    return bool(condition or _TO_BE_TESTED.search(sentence))


def _without_but(sentence: str) -> str:
    return re.sub(r"(?i)^(?:but|however|of course|obviously|clearly),? ", "", sentence)


def _changes_system(sentence: str) -> bool:
    return bool(_SYSTEM.search(sentence) or _RING.search(sentence) or _NEW_OPERATION.search(sentence))


def _states_congruence(sentence: str) -> bool:
    setting_up = re.search(r"(?i)\b(?:work\w*|everything|all (?!integers|[a-z]\b)|throughout|arithmetic)", sentence)
    return not setting_up and bool(re.search(r"[≡=]|equiv|congruent|\d is -?\d", sentence))


def _tells_a_story(sentence: str) -> bool:
    """ "If she has 6 cups, she needs …" gives the data of a word problem, on which no calculation depends."""
    condition = re.match(r"(?i)(?:\w+,? )?if ([^,]+),", sentence)
    return bool(condition and re.search(r"\d [a-z]{3}|\$\d", condition[1]) and not is_mathematical(condition[1]))
