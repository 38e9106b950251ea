PYTHON ?= python3
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
BIN := .venv/bin
# The install links each file, so it is repeated when a folder gains or loses one.
FOLDERS := $(shell find app engine domain adapters examples -type d ! -name __pycache__)

.PHONY: setup demo test lint format docs pin

setup: .venv/installed

demo: setup
	$(BIN)/prooftrail grade examples/thales.yaml

test: setup
	$(BIN)/pytest -q -rfEs -n auto

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: setup
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

# Run after changing a command, a setting, a table of states or a theorem.
docs: setup
	$(BIN)/python -m tests.docs.generate
	$(BIN)/python -m tests.adapters.geometry.theorems.theorem_page docs/theorems.md

# Run after changing the dependencies in pyproject.toml. Versions that still fit are kept.
pin: | $(UV)
	$(UV) pip compile -q pyproject.toml --group dev --universal --python-version 3.11 --no-header --no-annotate -o requirements.txt

.venv/pinned: requirements.txt | $(UV)
	$(UV) venv -q --allow-existing .venv
	$(UV) pip sync -q --compile-bytecode --python .venv requirements.txt
	@touch $@

.venv/installed: .venv/pinned pyproject.toml $(FOLDERS) | $(UV)
	$(UV) pip install -q --python .venv --no-deps --reinstall-package prooftrail -e .
	@touch $@

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/pip install -q uv
