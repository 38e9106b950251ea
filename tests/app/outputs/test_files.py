import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from prooftrail.outputs.files import PRIVATE, write_file, writing
from tests.disks import full_disk


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture
def old(tmp_path):
    (tmp_path / "marks.csv").write_bytes(b"old")
    return tmp_path / "marks.csv"


def test_a_full_disk_leaves_the_old_file_and_nothing_else(old):
    for path in (old, old.with_name("new.csv")):
        with full_disk(10), pytest.raises(OSError, match="too large"):
            write_file(path, b"x" * 11)
    assert [(path, path.read_bytes()) for path in old.parent.iterdir()] == [(old, b"old")]


def test_a_reader_sees_the_old_file_until_the_new_one_is_whole(old):
    with writing(old) as file:
        file.write(b"new")
        file.flush()
        assert old.read_bytes() == b"old"
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"new"]


def test_a_file_keeps_its_mode_and_a_new_one_gets_the_one_asked_for(old):
    write_file(usual := old.with_name("usual"), b"")
    write_file(secret := old.with_name("secret"), b"", mode=PRIVATE)
    assert (mode(usual), mode(secret)) == (mode(old), 0o600)
    old.chmod(0o664)
    write_file(old, b"new", mode=PRIVATE)
    assert mode(old) == 0o664


def test_a_link_stays_and_its_file_is_replaced(old):
    (link := old.with_name("link")).symlink_to(old.name)
    write_file(link, b"new")
    assert (link.is_symlink(), old.read_bytes()) == (True, b"new")


@pytest.mark.parametrize("has_links", [True, False])
def test_a_new_file_never_replaces_one_even_if_it_came_meanwhile(old, has_links, monkeypatch):
    def refuse(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    with pytest.raises(FileExistsError):
        write_file(old, b"new", new=True)
    late = old.with_name("late")
    with pytest.raises(FileExistsError), writing(late, new=True):
        late.write_bytes(b"theirs")
    write_file(old.with_name("free"), b"ours", new=True)
    assert [path.read_bytes() for path in sorted(old.parent.iterdir())] == [b"ours", b"theirs", b"old"]


def test_an_error_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        write_file(path := tmp_path / "missing" / "marks.csv", b"")
    assert raised.value.filename == str(path)


def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor() as pool:
        read = pool.submit(pipe.read_bytes)
        write_file(pipe, b"marks", new=True)
        assert (read.result(), pipe.is_fifo()) == (b"marks", True)


def test_standard_output_is_written_to_even_if_it_is_a_file(old):
    program = "from prooftrail.outputs.files import *; write_file(Path('/dev/stdout'), b' and new', new=True)"
    with old.open("ab") as out:
        subprocess.run([sys.executable, "-c", program], stdout=out, check=True)
    assert old.read_bytes() == b"old and new"
