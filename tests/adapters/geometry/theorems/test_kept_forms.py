from prooftrail.adapters import prepared
from prooftrail.adapters.geometry.theorems.gdl import read_forms
from prooftrail.adapters.geometry.theorems.kept_forms import kept_forms
from prooftrail.adapters.geometry.theorems.library import Library


def test_the_kept_forms_are_those_that_would_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr(prepared, "_FOLDER", tmp_path)
    theorems = {each.name: each.branches for each in Library.built_in().theorems}
    read = {name: read_forms(name, branches) for name, branches in theorems.items()}
    # As text, since named tuples of different types can be equal.
    assert repr(kept_forms(theorems)) == repr(kept_forms(theorems)) == repr(read)
    assert (tmp_path / "forms.prepared").exists()
