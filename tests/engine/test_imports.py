import sys
import threading
from types import SimpleNamespace

from prooftrail.engine.imports import preload


def test_preload_waits_for_a_thread_that_is_still_loading_the_module(tmp_path, monkeypatch):
    gate = SimpleNamespace(begun=threading.Event(), go=threading.Event())
    (tmp_path / "slow_module.py").write_text("import gate\ngate.begun.set()\ngate.go.wait(30)\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "gate", gate)
    first, second = (threading.Thread(target=preload, args=("slow_module",)) for _ in range(2))
    first.start()
    gate.begun.wait(30)
    second.start()
    second.join(0.2)
    waited = second.is_alive()
    gate.go.set()
    first.join()
    second.join()
    assert waited
