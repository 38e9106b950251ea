"""A host with no `__main__` guard, run as a script. It prints the global settings that using Prooftrail changed."""

import decimal
import gc
import json
import locale
import logging
import os
import random
import signal
import sqlite3
import sys
import threading
import warnings

if "numerical" in sys.argv:
    import gmpy2
    import numpy as np


def settings():
    found = {
        "logging": (logging.root.level, logging.root.handlers, logging.root.manager.disable, logging.getLoggerClass()),
        "warnings": (warnings.filters, warnings.showwarning),
        "signals": [signal.getsignal(number) for number in signal.valid_signals()],
        "environment": dict(os.environ),
        "path": (sys.path, os.getcwd()),
        "random": random.getstate(),
        "decimal": decimal.getcontext(),
        "limits": (sys.getrecursionlimit(), sys.get_int_max_str_digits(), sys.getswitchinterval()),
        "hooks": (sys.excepthook, threading.excepthook, sys.stdout, sys.stderr),
        "collector": (gc.isenabled(), gc.get_threshold()),
        "locale": locale.setlocale(locale.LC_ALL),
        "sqlite": (sqlite3.adapters, sqlite3.converters),
    }
    if "numerical" in sys.argv:
        _, keys, *rest = np.random.get_state()
        found |= {"numpy": (keys.tolist(), rest, np.geterr(), np.get_printoptions()), "gmpy": gmpy2.get_context()}
    return {name: repr(value) for name, value in found.items()}


before, changed = settings(), {}


def compare(stage):
    for name, value in settings().items():
        if value != before[name]:
            changed.setdefault(name, (stage, value[:1500]))


import prooftrail  # noqa: E402

problem = {
    "construction_cdl": ["Shape(AB,BC,CA)"],
    "text_cdl": ["Equal(LengthOfLine(AB),1)", "Equal(LengthOfLine(BC),2)", "PerpendicularBetweenLine(AB,CB)"],
    "goal_cdl": "Value(LengthOfLine(AC))",
}
with prooftrail.open("trail.db") as trail:
    compare("open")
    points = trail.grade("a", problem, ["AC² = AB² + BC²", "AC = √5"]).total_points
    compare("grade")
    value = trail.solve(problem).value
    compare("solve")
    ok = trail.audit(recheck=True).ok
    compare("audit")
compare("close")
print(json.dumps({"changed": changed, "points": points, "value": value, "ok": ok}))
