"""What a paper's lines earn: three milestones of method, and the answer."""

from collections.abc import Sequence

from prooftrail.adapters.algebra.judgement import Judgement
from prooftrail.adapters.maths.lines.terms import letters
from prooftrail.domain.solution.findings import Coverage, Milestone

ROUTE = (
    Milestone(text="A start on a method", weight=20),
    Milestone(text="The method carried on", weight=20),
    Milestone(text="The method carried through", weight=25),
    Milestone(text="The answer, in the form asked for", kind="answer", weight=35),
)


def measure(lines: Sequence[Sequence[Judgement]], task: str, *, needs_working: bool) -> Coverage:
    found = [(n, each) for n, line in enumerate(lines, 1) for each in line]
    moves = [(n, each) for n, each in found if each.advances or each.answers]
    if not moves:
        doubt = (
            "Its lines are beside the main working."
            if any(each.truth == "true" and not each.advances and lines[1:] for _, each in found)
            else None
        )
        return Coverage(route=ROUTE, measured=not doubt, doubt=doubt)
    answers = [(n, each) for n, each in moves if each.answers]
    end, last = (
        answers[-1] if answers and all(each.truth == "true" for n, each in moves if n > answers[-1][0]) else moves[-1]
    )
    errors = [(n, each) for n, each in found if each.truth == "false" and not each.follows]
    is_right = (
        last.answers
        and last.truth == "true"
        and not any(n >= end and each.claim and letters(each.claim) for n, each in errors)
    )
    earned, why, doubt = (
        3 if last.answers else 2,
        None if last.answers else "The working stops before the form asked for.",
        None,
    )
    if is_right:
        if needs_working and len({each.claim for _, each in moves}) < 2:
            earned, why = 0, "The question asks for working."
        elif any(not each.slip for _, each in errors):
            doubt = "The answer is right, but a line before it is wrong: does a method support it?"
    else:
        for n, error in errors:
            keeps = error.misconception.keeps if error.misconception else "most" if error.slip else "part"
            sound = sum(step < n and each.truth == "true" for step, each in moves)
            kept = {"most": 3, "part": 2, "nothing": min(sound, 1)}[keeps]
            if not found[1:] and not error.misconception:
                # A wrong answer alone shows no method, unless one slip explains it.
                kept = 2 * error.slip
            elif not (error.misconception or error.slip or sound) and error.advances:
                kept = 1
            if kept < earned:
                earned, why = (
                    kept,
                    f"Step {n}: {error.misconception.name if error.misconception else 'the method goes wrong'}.",
                )
        if not errors and task == "prove":
            doubt = "Every line is true, but we can't see that the two sides meet."
    steps = (moves[0][0], moves[len(moves) // 2][0], end)
    route = [
        each.model_copy(
            update={"step": step}
            if place < earned
            else {"step": step, "standing": "unearned", "why": why}
            if errors
            else {"why": why}
        )
        for place, (each, step) in enumerate(zip(ROUTE, steps, strict=False))
    ]
    standing = "unearned" if not is_right else "likely" if doubt else "sound"
    update = (
        {"step": end, "standing": standing, "why": doubt if is_right else "It is wrong."}
        if last.answers
        else {"why": why}
    )
    return Coverage(
        route=(*route, ROUTE[-1].model_copy(update=update)),
        reaches_goal=(end,) * last.answers,
        measured=is_right or not doubt,
        doubt=None if is_right else doubt,
        hint=None if last.answers else "The last line is not yet in the form that the question asks for.",
    )
