"""Judges one claim after another, keeping the true ones apart from the wrong ones."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget
from prooftrail.adapters.geometry.deduction.questions import Quantity, Question
from prooftrail.adapters.geometry.figures import loci
from prooftrail.adapters.geometry.figures.figure import FAILS, Figure
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.figures.writing import listed
from prooftrail.adapters.geometry.marking import counter_figures, explanations, rounding, table_values, two_values
from prooftrail.adapters.geometry.marking.beliefs import Beliefs
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.follow_through import FollowThrough, Truths
from prooftrail.adapters.geometry.marking.judgement import Judgement, offers_a_choice, only_comparison
from prooftrail.adapters.geometry.marking.justification import Justification, Justifier
from prooftrail.adapters.geometry.marking.names import Names
from prooftrail.adapters.geometry.marking.outlook import Outlook
from prooftrail.adapters.geometry.marking.quadratics import Quadratics
from prooftrail.adapters.geometry.marking.workbench import WORK, Workbench
from prooftrail.adapters.geometry.problem.propositions import Statement, points_in
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.maths.expressions import Comparison, Expr, Num, Var, leaves
from prooftrail.adapters.maths.surds import Number


class Judge:
    def __init__(self, bench: Workbench, limit: int, outlook: Outlook) -> None:
        self.bench, self.limit, self.outlook = bench, limit, outlook
        self.knowledge = bench.start()
        self._is_supposing = any(fact.by == "assumption" for fact in self.knowledge.said)
        self.names = Names(bench.scene.variables, bench.setting.unknowns)
        self._beliefs = Beliefs(rounded=[self.knowledge.fact(given) for given in bench.scene.rounded])
        self._truths: Truths = {}

    @property
    def _quadratics(self) -> Quadratics:
        return Quadratics(self.bench.setting.unknowns, self.knowledge.said)

    def judge(self, claim: Claim, n: int, cited: Collection[str], head: Expr | None, *, trace: bool) -> Judgement:
        """`head` begins the run of equal terms that the claim continues. `trace` asks what a false one follows from."""
        self.knowledge.system.budget = Budget(WORK)
        judgement = self._judge(claim, n, cited, trace)
        judgement.head = head
        if judgement.truth == "true" and self._drifts(judgement):
            return Judgement(claim, "unknown", f"{claim.text} turns a rounded value into a different one.", head=head)
        if judgement.truth == "false" and not judgement.follows_from and (error := self._unstated_rounding(claim)):
            why = f"{claim.text} is not exact, and doesn't say how it is rounded."
            return Judgement(claim, "unknown", why, head=head, rough=error)
        if judgement.truth == "false" and not judgement.follows_from and (error := self._rounded_term(claim)):
            why = f"{claim.text} is not exact, but may only carry earlier rounding."
            return Judgement(claim, "unknown", why, head=head, rough=error)
        by_algebra = judgement.truth == "true" and judgement.justification.cited != "fits"
        if by_algebra and (step := self._quadratics.departs_from(claim)):
            why = f"{claim.text} holds at the answer, but doesn't have the roots of the equation in step {step}."
            return Judgement(claim, "unknown", why, head=head)
        return judgement

    def within(self, scene: Scene, assumed: Mapping[Statement, Fact]) -> "Judge":
        """One for a scene that has `assumed` among its givens. It starts with what this one knows and holds there."""
        other = Judge(self.bench.supposing(scene, assumed), self.limit, self.outlook)
        other.names, other._beliefs = copy(self.names), self._beliefs.copy()
        other.learn([fact for fact in self.knowledge.said if fact.by not in ("given", "assumption")])
        return other

    def allows(self, claim: Claim) -> bool:
        """Whether none of its figures tells against the claim."""
        return all(
            any(not self._fails(r, figure) for r in claim.readings) for figure in self._figures() or [Figure({})]
        )

    def denies(self, statement: Statement) -> bool:
        return all(self._fails((statement,), figure) for figure in self._figures())

    def knows(self, claim: Claim) -> bool:
        """With no theorem."""
        self.knowledge.system.budget = Budget(WORK)
        return bool(Question(claim.readings, self.bench.setting.unknowns).affirmed()(self.knowledge))

    def as_said(self, judgement: Judgement, n: int) -> dict[Fact, Fact]:
        """Only what was derived joins the knowledge base, so a rounded value is kept as the exact one."""
        kept = {}
        for fact in judgement.facts if judgement.truth == "true" else ():
            said = Fact("step", statement_of(fact, self.bench.setting), fact.equation, step=n)
            said.supposes, kept[said] = fact.supposes, fact
        return kept

    def learn(self, facts: Sequence[Fact]) -> None:
        """Under a supposition that has no figure, a fact may be true of one picture and not of another."""
        self.knowledge.system.budget = Budget(WORK)
        figures = self._figures() if self._is_supposing else ()
        for fact in facts:
            if not any(figure.holds(statement_of(fact, self.bench.setting)) is False for figure in figures):
                self.knowledge.say(fact)
        if facts:
            self._truths = {}
            self.bench.prover.close(self.knowledge)

    def keep(self, judgement: Judgement, said: Sequence[Fact], n: int) -> None:
        if judgement.truth == "true" and self._is_supposing and (strangers := self.names.strangers(judgement.claim)):
            self.names.introduce(judgement.claim, strangers[0])
        self.learn(said)
        self._beliefs.note(judgement, n, self.knowledge, chain_is_true=judgement.chain_is_true)
        self._beliefs.note_values(judgement, self._figure())

    def _judge(self, claim: Claim, n: int, cited: Collection[str], trace: bool) -> Judgement:
        if strangers := self.names.strangers(claim):
            return self._introduce(claim, n, strangers)
        question = Question(claim.readings, self.bench.setting.unknowns, self._slack)
        only = only_comparison(claim)
        if only and rounding.is_number(only.left) and rounding.is_number(only.right):
            return self._arithmetic(claim, only, question)
        if only and self._is_a_rounded_given(only):
            return Judgement(claim, "true", "This is given.")
        if listing := two_values.judge_values(self.bench, self.knowledge, claim, cited, self.limit, self._slack):
            return listing
        figure = self.bench.scene.figure
        if figure:
            figure = self.names.added_to(figure)
            possible = tuple(reading for reading in claim.readings if not self._fails(reading, figure))
            if not possible:
                return self._refute(claim, question, self._plainest(claim, figure), cited, trace)
            if thin := counter_figures.at_a_glance(claim, self.bench, self.names):
                return self._refute(claim, question, thin, cited, trace)
            question = Question(possible, self.bench.setting.unknowns, self._slack)
        # A choice of scale fixes every value, and the first derivation found is then seldom the student's.
        enough = min(self.limit, 1) if self._is_supposing else self.limit
        justification = Justifier(self.bench, self.knowledge, question, enough).justify(cited)
        found = justification.facts
        if found is not None and not question.holds(found) and not figure:
            return self._refute(claim, question, None, cited, trace, found)
        # The first figure may have been a lucky one, and some theorems read the configuration from it.
        for other in self._figures():
            if all(self._fails(reading, other) for reading in claim.readings):
                return self._refute(claim, question, other, cited, trace)
        if thin := counter_figures.in_earnest(claim, self.bench, self.names, is_derived=found is not None):
            return self._refute(claim, question, thin, cited, trace)
        if found is not None and question.holds(found) and self._depends_on_drawing(claim, holds=True):
            return Judgement(
                claim, "unknown", f"{claim.text} holds as we drew it, but the added points may fall otherwise."
            )
        if found is not None and question.holds(found):
            # Whatever is taken from a true claim is taken from its first reading, so that must be the one that holds.
            others = claim.readings if offers_a_choice(claim) else ()
            shown = replace(claim, readings=tuple(dict.fromkeys((question.reading(found), *others))))
            return Judgement(shown, "true", justification=justification)
        if found is not None and figure:
            return self._near_miss(claim, question, figure, cited, trace, found)
        holds = figure and all(any(all(map(f.holds, each)) for each in claim.readings) for f in self._figures())
        agrees = " It holds in the figures that we drew, but that proves nothing." if holds else ""
        return Judgement(claim, "unknown", f"We found no derivation of {claim.text}.{agrees}")

    def _near_miss(
        self, claim: Claim, question: Question, figure: Figure, cited: Collection[str], trace: bool, found: list[Fact]
    ) -> Judgement:
        """For a claim that is too close for the figures to tell, and that the derivation `found` contradicts."""
        only = only_comparison(claim)
        sides = rounding.subject_and_number(only) if only else None
        if only and sides and rounding.is_plainly_off(only, figure.value(sides[0]) or 0.0):
            return self._refute(claim, question, figure, cited, trace, found)
        why = f"{claim.text} is close but not exact, and rounding may be why."
        return Judgement(claim, "unknown", why, rough=FAILS)

    def _unstated_rounding(self, claim: Claim) -> float:
        only = only_comparison(claim)
        values = [figure.value(only.left) for figure in self._figures() or [Figure({})]] if only else []
        return min(rounding.unstated(only, value or 0.0) for value in values) if only else 0.0

    def _rounded_term(self, claim: Claim) -> float:
        """The relative error of an equation that holds once its rounded terms are exact again. 0 for any other."""
        only, figure = only_comparison(claim), self._figure()
        if not only or only.sign not in "=≈" or (exact := self._beliefs.unrounded(only)) == only:
            return 0.0
        left, right = figure.value(only.left), figure.value(only.right)
        if not left or not right or any(self._fails((exact,), each) for each in self._figures() or [figure]):
            return 0.0
        return abs(left - right) / max(abs(left), abs(right))

    def _figure(self) -> Figure:
        """The first figure, or an empty one, in which only numbers have a value."""
        figure = self.bench.scene.figure
        return self.names.added_to(figure) if figure else Figure({})

    def _drifts(self, judgement: Judgement) -> bool:
        """Whether a chain such as AC ≈ 8 ≈ 8.4 passes through a rounding to a value that its head doesn't have."""
        if len(judgement.equations) < 2:
            return False
        link, whole = judgement.equations
        if not rounding.undoes_rounding(link):
            return False
        figure = self.bench.scene.figure
        return figure is None or self._fails((whole,), self.names.added_to(figure))

    def _figures(self) -> list[Figure]:
        return [self.names.added_to(figure) for figure in self.bench.scene.figures()]

    def _plainest(self, claim: Claim, first: Figure) -> Figure:
        """Of the figures in which the claim fails, the one where that is easiest to see."""
        only = only_comparison(claim)
        if only is None:
            return first

        def miss(figure: Figure) -> float:
            left, right = figure.value(only.left) or 0.0, figure.value(only.right) or 0.0
            return round(abs(left - right) / (abs(left) + abs(right) or 1.0), 3)

        return max(
            (f for f in self._figures() if all(self._fails(r, f) for r in claim.readings)), key=miss, default=first
        )

    def _slack(self, comparison: Comparison, difference: float) -> float:
        return rounding.slack(comparison, difference, self._beliefs.roundings)

    def _introduce(self, claim: Claim, n: int, strangers: list[str]) -> Judgement:
        meaning = self.names.introduce(claim, strangers[0]) if len(strangers) == 1 else None
        if meaning is None:
            return Judgement(claim, "unknown", f"Nothing says what {listed(strangers)} stands for.")
        named = Justification([self.knowledge.fact(meaning, n)])
        return Judgement(claim, "true", f"This only names {strangers[0]}.", named)

    def _arithmetic(self, claim: Claim, comparison: Comparison, question: Question) -> Judgement:
        found = question(self.knowledge.blank())
        value = rounding.exact(comparison.left)
        either_way = (comparison, Comparison(comparison.right, comparison.sign, comparison.left))
        rough = any(rounding.takes_pi_roughly(each, rounding.exact(each.left)) for each in either_way)
        if (found is not None and question.holds(found)) or rough:
            return Judgement(claim, "true", "The arithmetic is right.")
        scene = self.bench.scene
        if comparison.sign not in "=≈" or rounding.literal(comparison.left):
            return Judgement(claim, "false", f"{claim.text} is false.", slip=True)
        if rounding.is_cut_short(comparison):
            error = abs(float(rounding.exact(comparison.right)) / float(value) - 1)
            return Judgement(claim, "unknown", f"{claim.text} is cut short instead of rounded.", rough=error)
        claimed = explanations.amount(comparison.left, comparison.right, scene)
        actual = explanations.exactly(comparison.left, value, scene)
        why = explanations.wrong_value(comparison.left, actual, claimed, [], scene)
        return Judgement(claim, "false", why, slip=True, claimed=claimed, actual=actual)

    def _fails(self, reading: tuple[Statement, ...], figure: Figure) -> bool:
        for statement in reading:
            if isinstance(statement, Comparison) and statement.sign in "=≈":
                left, right = figure.value(statement.left), figure.value(statement.right)
                if left is None or right is None:
                    continue
                miss = abs(left - right) - self._slack(statement, left - right)
                if miss <= FAILS * max(abs(left), abs(right), 1e-2) or _is_loose(statement, left, right):
                    continue
                # Where large terms cancel, as in a² - b² - c² = 0, the figure's own error is larger than either side.
                if figure.holds(statement._replace(sign="=")) is False:
                    return True
            elif figure.holds(statement) is False:
                return True
        return False

    def _refute(
        self,
        claim: Claim,
        question: Question,
        figure: Figure | None,
        cited: Collection[str],
        trace: bool,
        disproof: list[Fact] | None = None,
    ) -> Judgement:
        if self._quadratics.is_other_root(claim, self.outlook):
            return Judgement(claim, "unknown", f"{claim.text} solves an earlier equation, but doesn't fit the figure.")
        scene, only = self.bench.scene, only_comparison(claim)
        sides = rounding.subject_and_number(only) if only and only.sign in "=≈" else None
        margin = self._slack(only, 0.0) if only else 0.0
        carried = bool(only and only.sign in "=≈" and self._follows(self._beliefs.rounded, question, margin, cited))
        followed = self._follows(self._beliefs.wrong, question, margin, cited) if trace and not carried else []
        sources = [fact for fact in self._beliefs.wrong if fact in followed]
        right = self._right_value(sides[0], cited) if sides and not sources else None
        if only and (excused := self._as_rounding(claim, only, right, carried=carried)):
            return excused
        if only and figure and not sources and (excused := self._as_table_value(claim, only, right)):
            return excused
        right = right if trace else None
        if figure and self._depends_on_drawing(claim, holds=False):
            return Judgement(claim, "unknown", f"{claim.text} depends on where the added points fall.")
        if figure and not right and self.bench.lacks_a_given and self._could_hold(claim):
            return Judgement(claim, "unknown", f"{claim.text} holds in some figures only: the problem lacks a given.")
        if figure and not right and self._is_one_case(claim):
            return Judgement(
                claim, "unknown", f"{claim.text} holds in just one of the two figures that the givens allow."
            )
        judgement = Judgement(claim, "false", f"{claim.text} contradicts what the givens imply.", figure=figure)
        judgement.justification = right[1] if right else Justification(disproof)
        judgement.follows_from, judgement.carried = tuple(fact.step for fact in sources if fact.step), followed
        if only and figure and not sources:
            mended = self._beliefs.mended(only)
            judgement.follows_from = tuple(step for step, other in mended if not self._fails((other,), figure))[-1:]
        if sides and right and not judgement.follows_from and not rounding.terminates(float(right[0])):
            values = float(right[0]), float(rounding.exact(sides[1]))
            judgement.follows_from = tuple(self._beliefs.misread_constants(*values, margin)[-1:])
        if sides and trace and not judgement.follows_from:
            claimed = float(rounding.exact(sides[1]))
            judgement.follows_from = tuple(self._beliefs.solved_by(sides[0], claimed, margin)[-1:])
        judgement.slip = bool(claim.continues and only and _is_algebra(only) and not sources)
        if sides and right:
            judgement.claimed = explanations.amount(*sides, scene)
            judgement.actual = explanations.exactly(sides[0], right[0], scene)
            facts = right[1].facts or []
            judgement.why = explanations.wrong_value(sides[0], judgement.actual, judgement.claimed, facts, scene)
        elif sides and figure and (value := self._fixed_value(sides[0])) is not None:
            judgement.claimed = explanations.amount(*sides, scene)
            judgement.actual = explanations.nearly(sides[0], value, scene)
            judgement.why = explanations.wrong_value(sides[0], judgement.actual, judgement.claimed, [], scene)
        elif figure:
            judgement.why = explanations.fails_in(claim, figure, scene)
        return judgement

    def _depends_on_drawing(self, claim: Claim, *, holds: bool) -> bool:
        """Whether it would come out the other way with the added points in another place that is open to them."""
        added = self.bench.scene.additions
        spoken_of = points_in(*map(self.names.spelt_out, claim.readings[0]))
        if spoken_of.isdisjoint(added.points):
            return False
        if not holds and not spoken_of.isdisjoint(added.guessed):
            return True
        for figure in map(self.names.added_to, added.rearranged):
            if all(self._fails(tuple(_as_in(figure, reading)), figure) for reading in claim.readings) == holds:
                is_of_sizes = all(isinstance(each, Comparison) for each in claim.readings[0])
                if holds or is_of_sizes:
                    return True
        # Where a point may be anywhere on a line, what fails for that reason alone was never meant.
        readings = (tuple(map(self.names.spelt_out, reading)) for reading in claim.readings)
        return not holds and not spoken_of.isdisjoint(added.loose) and any(map(self.bench.scene.figure_with, readings))

    def _as_rounding(
        self, claim: Claim, only: Comparison, right: tuple[Number, Justification] | None, *, carried: bool
    ) -> Judgement | None:
        """The judgement of a claim that fails, if rounding may be why. `carried` says that it follows from some."""
        if right and (sides := rounding.subject_and_number(only)):
            size = abs(float(right[0]))
            miss = abs(float(rounding.exact(sides[1]) - right[0])) - self._slack(only, 0.0)
            if (carried and miss <= rounding.MOST_CARRIED * size) or rounding.takes_pi_roughly(only, right[0]):
                return Judgement(claim, "true", "This is right, allowing for the rounding in it.", right[1])
            # A rounded constant is in no equation, so nothing can be traced to it. Squaring doubles its error.
            if error := min(2 * self._beliefs.rough_constants, rounding.MOST_CARRIED):
                carried |= miss <= error * size
        doubt = f"{claim.text} is not exact, but may only carry earlier rounding."
        return Judgement(claim, "unknown", doubt) if carried else None

    def _as_table_value(
        self, claim: Claim, only: Comparison, right: tuple[Number, Justification] | None
    ) -> Judgement | None:
        """The judgement of an equation that fails, if a rounded constant beside its unknown may be why."""
        if only.sign not in "=≈":
            return None
        proof = proof_of(right[1].facts or ()) if right else []
        grounds = [statement_of(fact, self.bench.setting) for fact in proof if fact.by in ("given", "theorem")]
        grounds += self.bench.scene.givens
        found = [table_values.allowance(only, figure, grounds, self._slack(only, 0.0)) for figure in self._figures()]
        if not all(found) or not (allowed := found[0]):
            return None
        if right and allowed.is_sure:
            return Judgement(claim, "true", "This is right, allowing for the rounding in it.", right[1])
        why = f"{claim.text} is not exact, but a decimal in it may be rounded."
        return Judgement(claim, "unknown", why, rough=allowed.error)

    def _follows(self, wrong: list[Fact], question: Question, margin: float, cited: Collection[str]) -> list[Fact]:
        return FollowThrough(self.bench, self.knowledge, wrong, self.limit, cited, self._truths).proof(question, margin)

    def _fixed_value(self, subject: Expr) -> float | None:
        """Its value in the figures, if they agree on one."""
        values = [figure.value(subject) or 0.0 for figure in self._figures()]
        return values[0] if max(values) - min(values) <= FAILS * max(map(abs, values)) + 1e-9 else None

    def _right_value(self, subject: Expr, cited: Collection[str]) -> tuple[Number, Justification] | None:
        quantity = Quantity(subject, self.bench.setting.unknowns)
        if self.bench.scene.figure and self._fixed_value(subject) is None:
            return None
        found, complete = self.bench.prover.shortest(self.knowledge, quantity, self.limit, cited)
        if found is None:
            return None
        fits = not theorems_of(found).isdisjoint(cited)
        return quantity.values[found[0]], Justification(found, "fits" if fits else "idle", complete)

    def _is_a_rounded_given(self, said: Comparison) -> bool:
        equation = self.bench.setting.unknowns.equation
        return said.sign in "=≈" and any(equation(said) == equation(given) for given in self.bench.scene.rounded)

    def _is_one_case(self, claim: Claim) -> bool:
        scene, only = self.bench.scene, only_comparison(claim)
        if not self.bench.has_two_answers:
            # The search keeps near the sketch, and may have missed the other figure.
            is_an_answer = only and only.left in scene.goal.sought and rounding.is_number(only.right)
            return bool(only and is_an_answer and scene.construction.sketch and scene.figure_with([only]))
        met = [any(not self._fails(reading, figure) for figure in self._figures()) for reading in claim.readings]
        return all(met) if offers_a_choice(claim) else any(met)

    def _could_hold(self, claim: Claim) -> bool:
        scene = self.bench.scene
        figures = [] if scene.goal.prove else self._figures()
        if any(not self._fails(reading, figure) for figure in figures for reading in claim.readings):
            return True
        readings = ([*map(self.names.spelt_out, reading), *scene.goal.prove] for reading in claim.readings)
        return any(scene.figure_with(tuple(reading)) for reading in readings)


def _as_in(figure: Figure, reading: tuple[Statement, ...]) -> Iterator[Statement]:
    """What a reading says of a figure that is arranged otherwise. A relation has an orientation, and is left out."""
    return (loci.unoriented(each, figure) for each in reading if isinstance(each, Comparison))


def _is_loose(comparison: Comparison, left: float, right: float) -> bool:
    """A near miss whose precision we can't tell, as in AB = 0.577 × BC or 22/7 × OA², is never an accusation."""
    if rounding.subject_and_number(comparison):
        return False
    share = 0.05 if comparison.sign == "≈" else 0.005 if rounding.has_decimals(comparison) else 0.0005
    return abs(left - right) <= share * max(abs(left), abs(right))


def _is_algebra(comparison: Comparison) -> bool:
    """Whether one side just rewrites the other, in the same letters."""
    left, right = ({leaf for leaf in leaves(side) if not isinstance(leaf, Num)} for side in comparison[::2])
    return left == right and all(isinstance(leaf, Var) for leaf in left)
