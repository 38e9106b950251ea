import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
@pytest.mark.parametrize("words", [["--help"], ["check", "1 + 1 = 2"], ["check", "1 + 1 = 2", "--json"]])
def test_output_to_a_full_disk_is_one_line_of_error(words, tmp_path):
    command = [Path(sys.executable).with_name("prooftrail"), *words]
    with open("/dev/full", "w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (1, "error: the output can't be written: No space left on device\n")
