PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
CREWAI := pypi:crewai==1.15.28,crewai-cli==1.15.28
NEWER := pypi:crewai==1.15.30,crewai-cli==1.15.30
REPORT := cassettes/crewai-1.15.28/report.json

.PHONY: install report refresh probe test lint evaluate benchmark generate lock

install: $(INSTALLED)

# uv is much faster, but only pip reads a private index from pip's own settings.
$(INSTALLED): requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info[:2] <= (3, 13) else "Python 3.11 to 3.13 is needed. Name one: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet $$(grep '^uv==' requirements.lock)
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements.lock -e . \
		|| $(BIN)/pip install --quiet -r requirements.lock -e .
	$(BIN)/python -m compileall -q auditor
	touch $@

report: install
	$(BIN)/auditor audit $(CREWAI) --replay cassettes/crewai-1.15.28 --jobs 8 --out out/crewai-1.15.28
	@$(BIN)/auditor evaluate --brief --report crewai=out/crewai-1.15.28/report.json

refresh: install
	$(BIN)/auditor refresh $(REPORT) --source $(CREWAI) --to $(NEWER) \
		--replay cassettes/crewai-1.15.30-refresh --out out/crewai-1.15.30

probe: install
	$(BIN)/auditor probe $(REPORT) --source $(CREWAI) \
		--replay cassettes/crewai-1.15.28-probes --out out/crewai-1.15.28-probes

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(BIN)/pytest -n auto --dist worksteal

# SOURCES names local copies of the keyed systems, such as SOURCES="voyager=../Voyager gnosis=../gnosis".
evaluate: install refresh probe
	$(BIN)/python -m evaluations.seeded_faults
	$(BIN)/python -m evaluations.bugs_read
	$(BIN)/python -m evaluations.masking
	$(BIN)/python -m evaluations.quotes
	$(BIN)/python -m evaluations.faults
	$(BIN)/auditor evaluate $(addprefix --source ,$(SOURCES))

benchmark: install
	-$(BIN)/python -m benchmarks.survey
	-$(BIN)/python -m benchmarks.check $(REPORT)
	-$(BIN)/python -m benchmarks.drift $(REPORT)
	-$(BIN)/python -m benchmarks.audit
	-$(BIN)/python -m benchmarks.replay

generate: install
	$(BIN)/python -m docs.commands
	$(BIN)/python -m schemas.generate

# uv.lock holds download addresses, so only names and versions are kept.
lock:
	$(BIN)/uv lock --quiet
	$(BIN)/uv export --quiet --all-extras --no-hashes --no-annotate --no-header --no-emit-project -o requirements.lock
	rm uv.lock
