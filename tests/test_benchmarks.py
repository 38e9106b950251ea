import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
LOAD = "import runpy, sys; sys.path[:0] = ['.', 'benchmarks']; [runpy.run_path(each) for each in sys.argv[1:]]"


def test_every_benchmark_still_finds_what_it_imports():
    # The peer's script runs in Newclid's environment.
    scripts = [each for each in ROOT.glob("benchmarks/**/*.py") if each.name != "classical_peer.py"]
    done = subprocess.run([sys.executable, "-c", LOAD, *scripts], cwd=ROOT, capture_output=True, text=True)
    assert scripts
    assert done.returncode == 0, done.stderr
