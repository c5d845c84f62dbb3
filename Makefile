# Each target sets up what it needs: a virtual environment, the packages and, where it uses one, a browser.
PYTHON ?= python3
BIN := .venv/bin
WORK ?= .venv/recipes
LOWEST := .venv/lowest
APPS := .venv/apps
EXAMPLE := examples/ticket-app

.PHONY: serve demo test test-slow test-lowest fingerprints lint sweep recipes browser example-app test-apps

serve: .venv/installed
	$(BIN)/probesite serve $(ARGS)

demo: browser
	$(BIN)/probesite demo

example-app: browser $(EXAMPLE)/dist
	$(BIN)/python $(EXAMPLE)/run.py

test: .venv/installed-dev browser
	$(BIN)/python -m compileall -q probesite
	$(BIN)/pytest -n 2 --dist worksteal --ignore tests/slow $(ARGS)

test-slow: .venv/installed-dev browser
	$(BIN)/pytest -n 2 --dist worksteal tests/slow $(ARGS)

# Shows that the lower bounds in pyproject.toml are true.
test-lowest: $(LOWEST)/installed
	$(LOWEST)/bin/probesite doctor --install-browser
	$(LOWEST)/bin/probesite run --agent reference --suite smoke --min-pass-rate 1

# Checks verdicts on three apps behind the proxy against their own databases.
test-apps: .venv/installed-dev browser $(APPS)/installed $(EXAMPLE)/dist
	$(BIN)/pytest -m real_apps tests/slow/test_real_apps.py $(ARGS)

# After a change to a task, a page, a script or a style sheet that is meant.
fingerprints: .venv/installed-dev browser
	$(BIN)/python -m tools.fingerprints $(ARGS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict probesite
	$(BIN)/lint-imports
	node_modules/.bin/eslint .

# What is too long for `make test`: the reference on many seeds of everything, and every obstacle in every app.
sweep: .venv/installed-dev browser
	$(BIN)/probesite run --agent reference --suite probes --seeds 1-50 --time-scale 0.02 --min-pass-rate 1
	$(BIN)/probesite run --agent reference --suite variants --seeds 1-50 --min-pass-rate 1
	$(BIN)/probesite run --agent reference --suite auth --seeds 1-50 --min-pass-rate 1
	$(BIN)/probesite run --agent reference --suite field --seeds 1-50 --time-scale 0.05 --min-pass-rate 1
	$(BIN)/probesite run --agent reference --suite gauntlet --seeds 1-200 --twins --time-scale 0.05 --min-pass-rate 1
	$(BIN)/probesite run --agent trace --suite hidden --seeds 1-80 --min-pass-rate 1
	$(BIN)/probesite run --agent trace --suite all --seeds 1-5 --min-pass-rate 1
	$(BIN)/pytest -n 2 -m sweep
	$(BIN)/python -m tools.fuzz
	$(BIN)/python -m tools.kills
	$(BIN)/python -m tools.replay_sweep .venv/browser-use

# Runs each recipe in examples/ with its real tool, which it installs under WORK. It is too heavy for CI.
recipes: .venv/installed-dev
	$(BIN)/python -m tools.stacks.recipes $(WORK) $(ARGS)

browser: .venv/installed
	$(BIN)/probesite doctor --install-browser

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "probesite needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	touch $@

$(LOWEST)/installed: pyproject.toml tools/lowest_versions.py | $(BIN)/pip
	$(BIN)/python -m venv --clear $(LOWEST)
	$(BIN)/python tools/lowest_versions.py > $(LOWEST)/lowest.txt
	$(LOWEST)/bin/pip install --quiet --disable-pip-version-check --constraint $(LOWEST)/lowest.txt --editable .
	touch $@

$(APPS)/installed: | $(BIN)/pip
	$(BIN)/python -m venv --clear $(APPS)
	$(APPS)/bin/pip install --quiet --disable-pip-version-check 'django==5.2.*' 'optuna-dashboard==0.19.*'
	touch $@

$(EXAMPLE)/dist: $(EXAMPLE)/package.json $(wildcard $(EXAMPLE)/src/*)
	npm --prefix $(EXAMPLE) install --no-package-lock --no-audit --no-fund
	npm --prefix $(EXAMPLE) run build

node_modules/installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
