import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prooftrail.adapters.models.replies import json_in

LATEX = [
    r"\theta + \beta = \frac{\pi}{2}",
    r"a \times b \neq \rho, \text{so} \nabla f \to 0",
    r"\(\angle A\) \underline{x} \{1\} \, \triangle",
    r"$\nu \ne 0$",
    r"\alpha \ne \nu",
]


@pytest.mark.parametrize("latex", LATEX)
def test_latex_arrives_intact_with_single_or_double_backslashes(latex):
    assert json.loads(json_in('{"a": "' + latex + '"}')) == {"a": latex}
    assert json.loads(json_in(json.dumps({"a": latex}))) == {"a": latex}


@pytest.mark.parametrize("text", ["Let\nu = 3", "so\ne.g. $x$", "a\nnext\tthen\r\nb", 'é "q" ```json {"b": 1}```'])
def test_real_escapes_keep_their_meaning(text):
    assert json.loads(json_in(json.dumps({"a": text}))) == {"a": text}


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from([*LATEX, "\\", '"', "\n", " ", "{", "}", "∠", "😀", "$", "Then"])).map("".join))
def test_correct_json_is_never_changed(text):
    assert json.loads(json_in(json.dumps({"a": text}))) == {"a": text}


@pytest.mark.parametrize(
    "wrapping", ["```json\n%s\n```", "For {1, 2} and x^{}: %s. Done.", '<think>{"a": 2}?</think>%s', "\ufeff%s"]
)
def test_json_is_found_among_fences_and_prose(wrapping):
    assert json_in(wrapping % '{"a": 1}') == '{"a": 1}'


@pytest.mark.parametrize("thought", ["", "Hm.", 'Say {"a": 2}?', '{"a": 2} is wrong.', 'Not {"a": 2, but'])
def test_thoughts_may_lack_their_opening_tag(thought):
    assert json_in(thought + '\n</think>\n{"a": 1}') == '{"a": 1}'


@pytest.mark.parametrize("wrapping", ["%s", "Here: %s", "<think>Hm.</think>%s"])
def test_a_closing_tag_that_the_answer_quotes_is_text(wrapping):
    answer = json.dumps({"a": 'It says </think> {"a": 2}'})
    assert json_in(wrapping % answer) == answer


@pytest.mark.parametrize(
    "text",
    [
        '{"a": "It says </think> {"a": 2}',
        '{"a": "It says </think> {"a": 2}"}',
        '{"draft": {"a": 1}, "a": ',
        "{'draft': {\"a\": 1}}",
        '{draft: {"a": 1}}',
        '{"a": 1} or rather {"a": 2}',
        '{"a": 1, "a": 2}',
        '{"a": NaN}',
        '{"a": "\\ud800"}',
        '<think>{"a": 1}',
        '{"a":' * 5000,
    ],
    ids=lambda text: text[:30],
)
def test_what_is_broken_or_ambiguous_is_refused(text):
    with pytest.raises(ValueError, match="JSON"):
        json_in(text)
