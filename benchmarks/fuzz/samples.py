"""The texts of the tests and examples, and mutations of them."""

import ast
import json
import re
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOKEN = re.compile(r"\d+|\\?[A-Za-z]+|.", re.DOTALL)
NUMBERS = ["0", "1", "-1", "0.0", "1/0", "007", "1e999", "9^9^9", "99!", "10^99", "9" * 19, "9" * 400, "9" * 5000]
MARKS = [*"()[]{}|^!/\\$%°√∠△π=<≈.,:;'\"-_ \t\n\0\x1b²½①٣ßİ\u0301\u2028😀", r"\frac{", r"\ud800", "null", "[]", "{}"]
VALUES = [None, True, 0, -1, 2, 6, 1.5, 10**30, "", " ", "1", "\ud800", [], [[]], [None], [0], {}, {"": 0}]


def literals(*patterns):
    paths = [path for pattern in patterns for path in sorted(ROOT.glob(pattern))]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    texts = (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    # Many tests keep their cases in a table of text.
    found = (cell.strip() for text in texts for cell in re.split(r"\n|\s\|\s", text))
    # Half a surrogate pair is not text, and is refused before any of these parsers.
    return sorted({text.encode(errors="replace").decode() for text in found if len(text) > 4})


def example_lines(pattern):
    return [line for path in sorted(ROOT.glob(pattern)) for line in path.read_text("utf-8").splitlines() if line]


def mutated(random, text, samples):
    """Most changes to the tokens of JSON only break it, so half of them are made to one of its values."""
    if text.startswith("{") and random.random() < 0.5:
        with suppress(ValueError, RecursionError):
            return json.dumps(with_another_value(random, json.loads(text), samples))
    return with_other_tokens(random, text, samples)


def with_another_value(random, value, samples):
    if value and isinstance(value, dict | list) and random.random() < 0.9:
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if random.random() < 0.1:
            del value[key]
        else:
            value[key] = with_another_value(random, value[key], samples)
        return value
    if isinstance(value, str) and random.random() < 0.6:
        return with_other_tokens(random, value, samples)
    return random.choice(VALUES)


def with_other_tokens(random, text, samples):
    tokens = TOKEN.findall(text)
    for _ in range(random.choice((1, 1, 1, 2, 2, 4))):
        start = random.randint(0, len(tokens))
        end = start + random.randint(0, 3)
        other = TOKEN.findall(random.choice(samples))
        numbers = [n for n, token in enumerate(tokens) if token.isdecimal()]
        match random.randrange(8):
            case 0:
                del tokens[start:end]
            case 1:
                tokens[start : start + random.randint(0, 1)] = [random.choice(MARKS)]
            case 2:
                tokens[start:end] = other[random.randrange(len(other)) :][: random.randint(1, 8)]
            case 3:
                tokens[start:] = other[random.randrange(len(other)) :]
            case 4:
                tokens[start:end] *= random.choice((2, 2, 3, 30, 300, 3000))
            case 5:
                left, right = random.choice(("()", "{}", "[]", "||", ("√(", ")"), ("-", ""), ("", "^2")))
                depth = random.choice((1, 1, 1, 30, 300))
                tokens[start:end] = [left * depth, *tokens[start:end], right * depth]
            case 6 if numbers:
                tokens[random.choice(numbers)] = random.choice(NUMBERS)
            case _ if tokens:
                tokens[random.randrange(len(tokens))] = random.choice(tokens + other)
    return "".join(tokens)[: max(20_000, 2 * len(text))]
