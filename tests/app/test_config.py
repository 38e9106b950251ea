from pathlib import Path

import pytest
import yaml

from prooftrail.config import Config, load_config
from prooftrail.errors import InputError


def load(tmp_path, text):
    path = tmp_path / "config.yaml"
    path.write_text(text)
    return load_config(path)


def test_the_shipped_file_lists_every_setting_at_its_default_and_pins_no_model():
    path = Path(__file__).parents[2] / "config.yaml"
    defaults = Config().model_dump(mode="json")
    for section in (defaults["math_verification"], *defaults["models"].values()):
        if "model" in section:
            section["model"] = None
    assert yaml.safe_load(path.read_text(encoding="utf-8")) == defaults
    assert load_config(path) == Config()


@pytest.mark.parametrize("text", ["", "# nothing", "rubric:\n  # cascade_cap: 5"])
def test_what_is_left_out_keeps_its_default(tmp_path, text):
    assert load(tmp_path, text) == Config()


def test_a_keyword_may_be_in_any_case_but_a_name_keeps_its_own(tmp_path):
    config = load(tmp_path, "rubric: {cascade_policy: Lenient}\nmodels: {fast: {provider: OpenAI, model: Other}}")
    fast = config.models.fast
    assert (config.rubric.cascade_policy, fast.provider, fast.model) == ("lenient", "openai", "Other")


def test_folders_are_relative_to_the_file(tmp_path):
    (tmp_path / "mine").mkdir()
    assert load(tmp_path, "geometry: {theorem_folders: [mine]}").geometry.theorem_folders == (tmp_path / "mine",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rubrik: {}", "did you mean 'rubric'"),
        ("rubric: {cascade_polcy: harsh}", "'rubric.cascade_polcy'; did you mean 'rubric.cascade_policy'"),
        ("arithmetic_slip: 5", "did you mean 'rubric.deductions.arithmetic_slip'"),
        ("zzz: 1", "the keys are rubric, geometry"),
        ("rubric: {cascade_policy: kind}", "rubric.cascade_policy should be 'balanced', 'harsh' or 'lenient'"),
        ("rubric: {cascade_cap: -1}", "rubric.cascade_cap should be greater than or equal to 0"),
        ("geometry: {theorem_folders: [gone]}", "gone is not a folder"),
        ("words", "should be a mapping"),
    ],
)
def test_a_mistake_is_refused_with_its_remedy(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, text)
