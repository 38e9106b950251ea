"""Working that was pasted from a word processor or a chat."""

import pytest

from prooftrail.inputs.working import steps_of_text

ROWS = ["1. AB = AC | Given", "2. ∠B = ∠C | Base angles"]


@pytest.mark.parametrize("end", ["\v", "\f", "\x85", "\u2028", "\u2029"])
def test_any_line_end_parts_two_steps(end):
    assert steps_of_text(f"AB = AC{end}∠B = ∠C") == ["AB = AC", "∠B = ∠C"]


def test_the_edges_of_a_displayed_formula_are_not_steps():
    assert steps_of_text("$$\nAB = AC\n$$\n\\[\n\\begin{aligned}\nx &= 2\n\\end{aligned}\n\\]") == ["AB = AC", "x &= 2"]


def test_a_table_with_a_cell_on_each_line_has_a_step_for_each_row():
    assert steps_of_text("1\nAB = AC\nGiven\n2\n∠B = ∠C\nBase angles") == ROWS


def test_numbers_among_equations_are_no_table():
    lines = ["1", "x = 1", "y = 2", "2", "z = 3", "w = 4"]
    assert steps_of_text("\n".join(lines)) == lines


def test_a_markdown_table_needs_no_spaces():
    table = "|#|Statement|Reason|\n|---|---|---|\n|1|AB = AC|Given|\n|2|∠B = ∠C|Base angles|"
    assert steps_of_text(table) == ["1 | AB = AC | Given", "2 | ∠B = ∠C | Base angles"]


def test_the_bars_of_lengths_are_no_table():
    assert steps_of_text("|AB| = |AC|") == ["|AB| = |AC|"]
