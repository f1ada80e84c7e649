PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
INPUTS := pyproject.toml constraints.txt

.PHONY: run demo test test-slow lint bench screenshots translations

run: .venv/.run
	$(BIN)/crazy-eights run

demo: .venv/.demo
	$(BIN)/crazy-eights demo

test: .venv/.dev
	$(BIN)/python -m pytest -n auto --dist worksteal -m "not slow"

test-slow: .venv/.dev
	$(BIN)/python -m pytest -n auto --dist worksteal -m slow

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m benchmarks.tables
	$(BIN)/python -m benchmarks.tables --cpu
	$(BIN)/python -m benchmarks.tables --live --tables 1000 --up-to 1400 --step 200 --seconds 30
	$(BIN)/python -m benchmarks.tables --live --seconds 40 --tables 100 --players 10
	$(BIN)/python -m benchmarks.tables --live --seconds 40 --rules classic --rules makao
	$(BIN)/python -m benchmarks.stalls
	$(BIN)/python -m benchmarks.memory
	$(BIN)/python -m benchmarks.servers
	$(BIN)/python -m benchmarks.processes --tables 100
	$(BIN)/python -m benchmarks.night
	$(BIN)/python -m benchmarks.league
	$(BIN)/python -m benchmarks.upkeep
	$(BIN)/python -m benchmarks.ratings
	$(BIN)/python -m benchmarks.farming
	$(BIN)/python -m benchmarks.thinking
	$(BIN)/python -m benchmarks.review

screenshots: .venv/.dev
	$(BIN)/python -m scripts.screenshots

translations: .venv/.dev
	$(BIN)/python -m scripts.translations

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.run: $(INPUTS) | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/.demo .venv/.dev: .venv/.%: $(INPUTS) | $(BIN)/python
	$(INSTALL) -e '.[$*]'
	@touch $@
