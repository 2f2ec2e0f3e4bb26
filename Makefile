PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
CREWAI := pypi:crewai==1.15.28,crewai-cli==1.15.28

.PHONY: install report test lint lock

install: $(INSTALLED)

# uv is much faster, but only pip reads a private index from pip's own settings.
$(INSTALLED): requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info[:2] <= (3, 13) else "Python 3.11 to 3.13 is needed. Name one: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet $$(grep '^uv==' requirements.lock)
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements.lock -e . \
		|| $(BIN)/pip install --quiet -r requirements.lock -e .
	touch $@

report: install
	$(BIN)/auditor audit $(CREWAI) --replay cassettes/crewai-1.15.28 --out out/crewai-1.15.28

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(BIN)/pytest -n auto

# uv.lock holds download addresses, so only names and versions are kept.
lock:
	$(BIN)/uv lock --quiet
	$(BIN)/uv export --quiet --all-extras --no-hashes --no-annotate --no-header --no-emit-project -o requirements.lock
	rm uv.lock
