PYTHON ?= python3
VENV ?= .venv
# Which tests, by their marks. `make test TESTS=` runs all.
TESTS ?= not slow
BIN = $(VENV)/bin

.PHONY: run test lint

run: $(VENV)/installed
	$(BIN)/grader run submissions/

test: $(VENV)/installed-dev
	$(BIN)/pytest -n auto -m '$(TESTS)'

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
