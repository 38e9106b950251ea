"""The unit that each spelling stands for."""

from prooftrail.adapters.language.vocabulary import Vocabulary, alternatives
from prooftrail.adapters.maths.units import BY_NAME

MEASURES = Vocabulary("units")
UNITS = {
    spelling: BY_NAME[entry.means]
    for entry in MEASURES.entries
    if entry.role == "MEASURE"
    for spelling in alternatives(entry.says)
}
