from importlib import import_module

import pytest

from prooftrail.adapters import prepared as module
from prooftrail.adapters.prepared import prepared


@pytest.fixture
def made(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_FOLDER", tmp_path / "kept")
    calls = []

    def split(text):
        calls.append(text)
        return text.split()

    return lambda text: (prepared("words", split, text), len(calls))


def test_it_is_made_once_for_each_source(made):
    assert [made("a b"), made("a b"), made("a c")] == [(["a", "b"], 1), (["a", "b"], 1), (["a", "c"], 2)]


@pytest.mark.parametrize("damage", [lambda data: data.replace(b'"b"', b'"x"'), lambda data: data[:-3], lambda _: b""])
def test_a_damaged_copy_is_made_again(made, tmp_path, damage):
    made("a b")
    [file] = (tmp_path / "kept").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [made("a b"), made("a b")] == [(["a", "b"], 2)] * 2


@pytest.mark.parametrize("library", ["lark", "yaml"])
def test_another_version_of_a_library_makes_it_again(made, tmp_path, monkeypatch, library):
    monkeypatch.setattr(module, "_libraries", module._libraries.__wrapped__)
    made("a")
    (tmp_path / "later.py").write_text("__version__ = '99'")
    monkeypatch.setattr(import_module(library).__spec__, "origin", str(tmp_path / "later.py"))
    assert [made("a"), made("a")] == [(["a"], 2)] * 2


def test_a_folder_that_cannot_be_written_only_costs_time(made, tmp_path):
    (tmp_path / "kept").touch()
    assert [made("a"), made("a")] == [(["a"], 1), (["a"], 2)]


def test_what_json_would_change_is_not_kept(made):
    assert [prepared("numbered", lambda text: {1: text}, "a") for _ in range(2)] == [{1: "a"}] * 2
