import json
from pathlib import Path

from typer.testing import CliRunner

from prooftrail.cli import app

ROOT = Path(__file__).parents[3]


def init(folder, *options):
    return CliRunner().invoke(app, ["init", str(folder), *options])


def contents(root, folder="."):
    paths = (path for path in (root / folder).rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {str(path.relative_to(root)): path.read_bytes() for path in paths if not path.name.startswith(".")}


def test_it_writes_the_repositorys_examples_and_settings(tmp_path):
    folder = tmp_path / "new" / "[b]my class"
    result = init(folder)
    expected = contents(ROOT, "examples") | {"config.yaml": (ROOT / "config.yaml").read_bytes()}
    assert result.exit_code == 0
    assert contents(folder) == expected
    assert f"Wrote {len(expected)} files in {folder}." in result.stdout
    assert not any(path.is_symlink() for path in folder.rglob("*"))


def test_a_second_run_keeps_what_is_there_and_restores_what_is_missing(tmp_path):
    init(tmp_path)
    (tmp_path / "config.yaml").write_text("mine")
    (tmp_path / "examples/thales.yaml").unlink()
    lines = [json.loads(line) for line in init(tmp_path, "--json").stdout.splitlines()]
    assert [line["path"] for line in lines if line["written"]] == [str(tmp_path / "examples/thales.yaml")]
    assert (tmp_path / "config.yaml").read_text() == "mine"


def test_it_does_not_write_through_a_dangling_link(tmp_path):
    (tmp_path / "config.yaml").symlink_to(tmp_path / "elsewhere")
    assert f"Kept {tmp_path / 'config.yaml'}" in init(tmp_path).stdout
    assert not (tmp_path / "elsewhere").exists()


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "notes").write_text("mine")
    result = init(tmp_path / "notes")
    assert result.exit_code == 2
    assert f"{tmp_path / 'notes'} is not a folder" in result.stderr
    assert (tmp_path / "notes").read_text() == "mine"
