"""Papers that add to the figure. Each line starts with its status."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.adapters.geometry.reading import read_steps
from prooftrail.adapters.language.geometry.drawings import DRAWING
from prooftrail.adapters.language.lexer import lex
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.marking.test_handwriting import CIRCLES, drawn
from tests.adapters.geometry.papers import as_labelled, mark

# The altitude from A is 12, and meets BC 5 from B.
SCALENE = drawn("A:5,12 B:0,0 C:14,0", "AB BC CA", "AB = 13; BC = 14; AC = 15", "Find the area of △ABC")
TENT = drawn("A:4,3 B:0,0 C:8,0", "AB BC CA", "AB = AC = 5; BC = 8", "Find the area of △ABC")
BLUNT = drawn("A:-3,5 B:0,0 C:6,0", "AB BC CA", "AB = 6; BC = 6; ∠ABC = 120°", "Find AC")
ANY = drawn("A:2,5 B:0,0 C:7,0", "AB BC CA", "∠ABC < 180°", "Prove that ∠ABC + ∠BCA + ∠CAB = 180°")
LEGS_EQUAL = drawn("A:3,6 B:0,0 C:6,0", "AB BC CA", "AB = AC", "Prove that ∠ABC = ∠ACB")
ROOF = drawn(
    "A:0,0 B:14,0 C:11,4 D:3,4", "AB BC CD DA", "AB ∥ DC; AB = 14; DC = 8; AD = 5; BC = 5", "Find the area of ABCD"
)
BENT = drawn("P:-3,3 Q:4,3 R:0,0 S:4,-3 T:-3,-3", "PQ QR RS ST", "PQ ∥ TS; ∠PQR = 28°; ∠TSR = 47°", "Find ∠QRS")
DISC = drawn("O:0,0 A:-4,-3 B:4,-3 C:-1,4.9", "OA OB AC CB AB", "OA = 5; AB = 8", "Find sin ∠ACB", circles=CIRCLES)
SLANT = drawn("A:0,0 B:6,0 C:8,4 D:2,4", "AB BC CD DA", "ABCD is a parallelogram", "Prove that ∠DAB = ∠BCD")

PAPERS = [
    (SCALENE, "n Draw AD ⊥ BC ;; v Let BD = x ;; v 13² − x² = 15² − (14 − x)² ;; v x = 5 ;; v AD = 12 ;; v Area = 84"),
    (SCALENE, "n Let H be the foot of the perpendicular from A to BC. ;; v ∠AHB = 90° ;; r BH = 7"),
    (SCALENE, "n From A, drop a perpendicular onto BC, meeting it at D ;; v AD² + BD² = 169 (Pythagoras)"),
    (SCALENE, "n draw ad perpendicular to bc ;; v angle adb = 90"),
    (SCALENE, "n Draw the height from A and call its foot H ;; v ∠AHC = 90°"),
    (SCALENE, "n Construction: Draw the altitudes AD and BE, meeting at H. ;; v ∠BEC = 90° ;; v ∠HDC = 90°"),
    (SCALENE, "n Draw AD ⊥ BC and BE ⊥ AC ;; v ∠AEB = ∠ADB"),
    (SCALENE, "n Let D and E be the feet of the altitudes from A and B ;; v ∠AEB = 90° ;; v ∠ADC = 90°"),
    (SCALENE, "n AD is the altitude to BC ;; v ∠ADB = 90°"),
    (SCALENE, "n Let M and N be the midpoints of AB and AC respectively ;; v MN = 7 (midpoint theorem) ;; v AN = 7.5"),
    (SCALENE, "n M is the midpoint of BC ;; v BM = 7 ;; r AM ⊥ BC"),
    (SCALENE, "n Bisect BC at M and join AM ;; v MC = 7"),
    (SCALENE, "n Draw the median AM ;; v BM = MC"),
    (SCALENE, "n Draw the bisector of ∠BAC, meeting BC at D ;; v BD/DC = 13/15 (angle bisector theorem)"),
    (SCALENE, "n Let the bisector of angle A cut BC in D. ;; v ∠BAD = ∠DAC"),
    (SCALENE, "n Let AD be the angle bisector of ∠A ;; v BD + DC = 14"),
    (SCALENE, "n The bisectors of ∠B and ∠C meet at I ;; v ∠IBC = ∠ABC/2 ;; v ∠ICA = ∠ICB"),
    (SCALENE, "n Let O be the circumcentre of △ABC ;; v OA = OC"),
    (SCALENE, "n Let G be the centroid ;; r GA = GB"),
    (SCALENE, "n The perpendicular bisector of AC meets BC at P ;; v PA = PC"),
    (SCALENE, "v Take D on BC such that BD = 4 ;; v DC = 10"),
    (SCALENE, "v From AC cut off AD equal to AB ;; v DC = 2 ;; v ∠ABD = ∠ADB (base angles)"),
    (SCALENE, "n Mark P on AB, 3 cm from A ;; v PB = 10"),
    (SCALENE, "v Let P be the point on BC with BP : PC = 3 : 4 ;; v BP = 6"),
    (SCALENE, "n Extend BC by 6 to D ;; v BD = 20"),
    (SCALENE, "v Produce BA to E so that AE = AC ;; v BE = 28"),
    (SCALENE, "n Through C draw a line parallel to AB ;; n Let it meet the bisector of ∠A at E ;; v CE ∥ AB"),
    (
        SCALENE,
        "n Draw AD bisecting ∠BAC ;; n Draw CE ∥ DA to meet BA produced at E ;; v ∠AEC = ∠BAD (corresponding angles)",
    ),
    (SCALENE, "n Complete the parallelogram ABCD ;; v CD = 13"),
    (SCALENE, "n Construct the square BCDE outside the triangle ;; v DE = 14"),
    (SCALENE, "n Reflect A in BC to get D ;; v BD = 13"),
    (SCALENE, "n Draw the circle with centre B and radius BA, cutting BC at D ;; v BD = 13 ;; v DC = 1"),
    (SCALENE, "n Draw the circumcircle of △ABC ;; n Draw the diameter AD ;; v ∠ABD = 90° (angle in a semicircle)"),
    (SCALENE, "n Draw a circle with diameter AB, meeting BC at D ;; v ∠ADB = 90° (angle in a semicircle)"),
    (SCALENE, "n Take any point P on BC ;; v BP + PC = 14 ;; u BP = 7 ;; r BP = 20"),
    (SCALENE, "n Let K denote the foot of the altitude from A ;; v ∠AKB = 90°"),
    (SCALENE, "n Draw the bisector of ∠B and let P be the intersection of this bisector and AC ;; v AP + PC = 15"),
    (SCALENE, "n mark a point m halfway along bc and join it to a ;; v bm = 7"),
    (SCALENE, "n Take M midway between A and C ;; v AM = 7.5"),
    (SCALENE, "n Join A to the midpoint M of BC ;; v BM = 7"),
    (SCALENE, "n draw a line straight down from A to BC at right angles, it meets BC at K ;; v ∠AKC = 90°"),
    (SCALENE, "n Let A' be the reflection of A in BC ;; v BA' = 13 ;; n Let M be the midpoint of BA' ;; v BM = 6.5"),
    (SCALENE, "u In △BAD and △CAD, AD is common"),
    (ANY, "n Draw a line PAQ parallel to BC ;; v ∠PAB + ∠BAC + ∠CAQ = 180°"),
    (ROOF, "n Drop perpendiculars from D and C to AB, with feet P and Q ;; v ∠DPA = 90° ;; v ∠CQB = 90°"),
    (ROOF, "n From D and C draw perpendiculars to AB, meeting it at P and Q ;; v ∠DPA = 90° ;; v ∠CQB = 90°"),
    (ROOF, "n From D and C, draw DP and CQ perpendicular to AB ;; v ∠DPA = 90° ;; v ∠CQB = 90°"),
    (SLANT, "n Join AC and BD, and let them cross at O ;; v OA = OC"),
    (SLANT, "n Draw BD, splitting the parallelogram into two triangles"),
    (SCALENE, "n From the midpoint M of AB drop a perpendicular MN to AC ;; v ∠MNC = 90°"),
    (SCALENE, "n Take P on BC and draw PQ ⊥ AC ;; v ∠PQC = 90°"),
    (SCALENE, "n Draw the bisectors of angles A and C, cutting BC and AB at P and Q ;; v ∠ACQ = ∠QCB"),
    (SCALENE, "n Draw the medians from B and C, and call them BE and CF ;; v AF = 6.5"),
    (SCALENE, "n let m be the middle of bc ;; v bm = mc ;; r bm = ab"),
    (SCALENE, "n m is the midpoint of bc ;; v bm = 7"),
    (SCALENE, "u bm = mc"),
    (DISC, "n let n be where the perpendicular from o meets ab ;; v an = 4"),
    (SCALENE, "n Through A draw a parallel to BC, and take a point P on it ;; v AP ∥ BC"),
    (ANY, "n Let m be the line through A parallel to BC ;; n Take P and Q on m, on either side of A ;; v PA + AQ = PQ"),
    (SCALENE, "n Let P and Q trisect AC ;; v AP = PQ ;; v AQ = 10"),
    (SCALENE, "n Let P and Q be the points of trisection of AC, with P nearer to C ;; v AP = 10 ;; r AQ = 10"),
    (SCALENE, "n The incircle touches BC, CA and AB at D, E and F ;; v BD = BF (equal tangents) ;; r BD = DC"),
    (SCALENE, "n Draw the incircle with centre J, touching AB at P and AC at Q ;; v ∠JPA = 90° ;; v JP = JQ"),
    (SCALENE, "u Let the incircle touch the sides at D, E and F"),
    (SCALENE, "n Draw a circle on AB as diameter, meeting BC at D ;; v ∠ADB = 90°"),
    (
        SCALENE,
        "n Let M be the midpoint of AB ;; n Draw the circle with AB as diameter ;; v M is the centre of the circle",
    ),
    (SCALENE, "n Draw the circle with B as centre and BA as radius, cutting BC at D ;; v BD = 13"),
    (ROOF, r"n Let $P = AC \cap BD$ ;; v AP + PC = AC"),
    (SLANT, "n Let the diagonals meet at O ;; v OA = OC"),
    (SLANT, "n Let O be the intersection of the diagonals of ABCD ;; v OB = OD"),
    (SLANT, "n draw the diagonals and call the point where they meet P ;; v PA = PC"),
    # A second condition is a claim.
    (SLANT, "r Join BD so that it cuts ∠ABC in half ;; c ∠ABD = ∠DBC"),
    (SCALENE, "r Draw the altitude AD, splitting BC into two equal parts ;; c BD = 7"),
    (SCALENE, "u Draw AD ⊥ BC, half of BC"),
    (SCALENE, "r Draw the altitude from A, meeting BC at its midpoint K ;; c BK = 7"),
    (SCALENE, "r Draw AD, the bisector of ∠A, perpendicular to BC ;; v ∠BAD = ∠CAD ;; c ∠ADC = 90°"),
    (SCALENE, "r Draw AD ⊥ BC so that BD = DC ;; c BD = 7"),
    (SCALENE, "r Draw the perpendicular bisector of BC through A"),
    (SCALENE, "r Draw the median AM perpendicular to BC"),
    (SCALENE, "u Drop the altitude AD, which splits the base evenly ;; v ∠ADB = 90°"),
    (TENT, "v Draw AD ⊥ BC, bisecting BC at D ;; v BD = 4"),
    (TENT, "n Draw the altitude AD to split it into two triangles ;; v BD = 4 ;; v AD = 3"),
    (TENT, "v Draw AM ⊥ BC, so BM = 4"),
    (BLUNT, "n Draw AD ⊥ CB produced ;; v ∠ABD = 60° ;; v BD = 3 ;; v DC = 9 ;; r BD + DC = BC"),
    (ANY, "n Draw XY through A parallel to BC ;; v ∠XAB = ∠ABC (alternate angles) ;; v ∠YAC = ∠ACB (alternate angles)"),
    (ANY, "n Draw XY through A parallel to BC ;; v ∠YAB = ∠ABC (alternate angles) ;; v ∠XAC = ∠ACB (alternate angles)"),
    (
        ANY,
        "n Produce BC to D, and draw CE ∥ BA ;; v ∠ACE = ∠BAC (alternate angles) ;; "
        "v ∠ECD = ∠ABC (corresponding angles)",
    ),
    (LEGS_EQUAL, "n Suppose AD drawn to bisect ∠A ;; v △ABD ≅ △ACD (SAS) ;; v ∠ABC = ∠ACB (CPCTC)"),
    (ROOF, "n Drop perpendiculars DE and CF to AB ;; v EF = 8 ;; v ∠DEA = 90°"),
    (ROOF, "n Draw the heights DE and CF ;; v EF = 8 ;; u ∠DEC = 90°"),
    (ROOF, "n Draw DE ⊥ AB and CF ⊥ AB ;; v DE = CF"),
    (ROOF, "n Draw perpendiculars from D and C to AB, meeting it at E and F ;; v ∠CFB = 90° ;; v ∠DEB = 90°"),
    (ROOF, "n Extend AD and BC to meet at P ;; v △PDC ∼ △PAB (AA)"),
    (ROOF, "n Let the diagonals AC and BD intersect at O ;; v AO/OC = 14/8"),
    (ROOF, "n Let O be the point where AC meets BD ;; v ∠AOB = ∠COD (vertically opposite angles)"),
    (ROOF, "n Let X be the intersection of lines AD and BC ;; v ∠XDC = ∠DAB"),
    (ROOF, "u Let AB and DC meet at P ;; u PA = 3"),
    (BENT, "n Draw RU ∥ PQ ;; v ∠QRU = 28° (alternate angles) ;; v ∠URS = 47° ;; v ∠QRS = 75°"),
    (BENT, "n Draw RU ∥ PQ ;; v ∠QRU = 152° (co-interior angles) ;; v ∠URS = 133° ;; v ∠QRS = 75°"),
    (BENT, "n Extend QR to meet TS at V ;; v ∠RVS = 28° (alternate angles) ;; v ∠QRS = 28° + 47° = 75°"),
    (DISC, "n Draw OM ⊥ AB ;; v AM = 4 (perpendicular from the centre bisects the chord) ;; v OM = 3"),
    (DISC, "n Produce AO to meet the circle again at D ;; v ∠ABD = 90° ;; v ∠ADB = ∠ACB (same segment)"),
    (DISC, "n Join CO and extend it to D ;; v ∠AOD = 2∠ACO"),
    (DISC, "n The tangents at A and B meet at T ;; v TA = TB ;; v ∠OAT = 90°"),
    (DISC, "n Take a point P on the minor arc AB ;; v ∠APB + ∠ACB = 180° (cyclic quadrilateral)"),
    (SLANT, "n Join B to D ;; n Join AC. ;; v ∠ABD = ∠CDB (alternate angles)"),
    (SLANT, "u Join AF ;; u AF = 3"),
    (SLANT, "u BE = 5 ;; u ∠ABE = 90°"),
]


@pytest.mark.parametrize(("question", "paper"), PAPERS, ids=[paper for _, paper in PAPERS])
def test_each_line_gets_its_status_and_its_evidence_passes(question, paper):
    found, labelled = as_labelled(question, paper)
    assert found == labelled


def test_the_proof_that_every_triangle_is_isosceles_falls_where_it_misplaces_a_foot():
    question = SCALENE.model_copy(update={"goal": "Prove that AB = AC"})
    found, labelled = as_labelled(
        question,
        "n Let the bisector of ∠A and the perpendicular bisector of BC meet at O ;; n Draw OE ⊥ AB and OF ⊥ AC ;; "
        "v OB = OC ;; v △AEO ≅ △AFO (AAS) ;; v AE = AF and OE = OF (CPCTC) ;; v △OEB ≅ △OFC (RHS) ;; "
        "v EB = FC (CPCTC) ;; v AC = AF + FC ;; r AB = AE + EB ;; c AB = AC",
    )
    assert found == labelled


def test_a_bare_false_line_earns_no_theorems_for_certain_by_following_from_a_false_construction():
    question = drawn("A:2,5 B:0,0 C:8,0 M:4,0", "AB BC CA AM", "M is the midpoint of BC", "Prove that AB + AC > 2·AM")
    marks = mark(question, "Produce AM to P so that MP = AM and BP = BC", "So AC = BC")
    assert marks.statuses == ["refuted", "cascading_error"]
    assert (marks.grade.points, marks.grade.provisional) == (0, True)


def test_a_step_keeps_what_it_draws_apart_from_the_problems_own_lines():
    marks = mark(BLUNT, "Draw AD ⊥ BC", "AC² = AD² + DC²")
    added = marks.steps[0].finding.drawn
    assert (added.points, {"".join(sorted(ends)) for ends in added.segments}) == (("D",), {"AD", "BD"})
    assert marks.steps[1].finding.drawn is None


def test_a_point_that_may_be_anywhere_on_a_line_is_drawn_clear_of_the_others():
    (line,) = read_steps([Step(text="Produce BC to D and through C draw CE parallel to BA")], load_scene(ANY))
    at = line.drawn.figure.at
    assert min(abs(at[new] - at[old]) for new in "DE" for old in "ABC") > abs(at["B"] - at["C"]) / 8


@pytest.mark.parametrize("entry", DRAWING.entries, ids=lambda entry: entry.example)
def test_the_example_of_a_word_of_constructions_is_drawn_with_it(entry):
    assert (entry.role, entry.means or entry.role) in [token[:2] for token in DRAWING.tag(lex(entry.example), "ABCDEO")]
    (line,) = read_steps([Step(text=entry.example)], load_scene(DISC))
    assert line.kind != "unreadable", line.why
    assert line.drawn or line.joined or line.moves


WORDS = "draw let extend join reflect bisect A B D E O AB AD BC DE ABC ABDE ∠ △ ⊥ ∥ = 3 ° , and be the to"
WORDS += " on of at from through midpoint foot bisector altitude median circle tangent"
WORDS += " diameter meets produced with centre radius square arc call it"


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=9))
@settings(max_examples=300, deadline=None, derandomize=True)
def test_any_run_of_drawing_words_gives_a_line(words):
    (line,) = read_steps([Step(text=" ".join(["Draw", *words]))], load_scene(DISC))
    assert bool(line.why) == (line.kind == "unreadable")
