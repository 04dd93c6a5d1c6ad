PYTHON ?= python3
BIN := .venv/bin
WEB := plugins/web
BUNDLE := plugins/glprimer/bundle/.built
WEB_SOURCES := $(shell find $(WEB) -name node_modules -prune -o -print)

.PHONY: site serve check test test-fast bytecode unit-tests lint format bench setup test-setup system
.NOTPARALLEL:

site: setup
	$(BIN)/mkdocs build --strict

serve: setup
	$(BIN)/mkdocs serve

check: setup
	$(BIN)/glprimer check

test: test-setup unit-tests
	$(BIN)/pytest -n 2 --dist loadgroup --no-loadscope-reorder

# The browser named here does not exist, so a test that starts one fails.
test-fast: .venv/.dev $(BUNDLE) unit-tests
	GLPRIMER_CHROMIUM=/no/browser $(BIN)/pytest -n 2 --dist loadgroup --no-loadscope-reorder -m "not browser and not slow"

# As pip does for an installed copy. Python may have been told to keep no bytecode itself.
bytecode: .venv/.installed
	@$(BIN)/python -m compileall -q -x starter_site plugins/glprimer

unit-tests: .venv/.dev $(BUNDLE) bytecode
	cd $(WEB) && npm run --silent test

lint: setup .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --platform linux
	$(BIN)/mypy --platform darwin --cache-dir .mypy_cache/darwin
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports --no-logo
	$(BIN)/python scripts/unused_exports.py
	$(BIN)/python scripts/protocol_types.py --check
	cd $(WEB) && npm run --silent lint

format: setup .venv/.dev
	$(BIN)/ruff format .
	$(BIN)/python scripts/protocol_types.py
	PYTHONPATH=tests $(BIN)/python -m rules.generate
	cd $(WEB) && npx biome check --write .

bench: setup .venv/.dev
	$(BIN)/python tests/benchmarks/bench.py $(ROWS)

setup: system bytecode $(BUNDLE)
	@scripts/install-browser.sh $(BIN)/python

test-setup: setup .venv/.dev
	@scripts/install-test-browsers.sh

system:
	@scripts/install-system.sh $(PYTHON)

.venv/.installed: pyproject.toml
	@echo "Installing glprimer and its Python packages into .venv"
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: .venv/.installed
	@echo "Installing the test and lint tools into .venv"
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@

$(WEB)/node_modules/.package-lock.json: $(WEB)/package-lock.json
	@echo "Installing the browser libraries into $(WEB)/node_modules"
	cd $(WEB) && npm ci --loglevel=error

$(BUNDLE): $(WEB)/node_modules/.package-lock.json $(WEB_SOURCES)
	@echo "Bundling the browser code"
	@rm -rf $(@D)
	cd $(WEB) && npm run --silent build
	@touch $@
