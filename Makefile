PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
NPM := node_modules/.bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
# Wheels for the Python inside the pinned Pyodide.
FOR_PYODIDE := --python-version 3.14 --platform pyemscripten_2026_0_wasm32 --only-binary :all:
WIRE_TYPES := PYTHONPATH=web $(BIN)/python web/build/wire_types.py | $(NPM)/biome format --stdin-file-path=wire.ts
SOURCES := $(shell find pycore web -not -path '*/__pycache__*') pyproject.toml README.md

.PHONY: run dist test lint test-core test-pyodide test-browser test-browsers test-gestures bench pictures format clean
.DELETE_ON_ERROR:

run: dist
	@$(BIN)/python web/serve.py $(PORT)

dist: build/site.stamp
	@test -f dist/index.html || { rm build/site.stamp; $(MAKE) --no-print-directory build/site.stamp; }

test:
	@$(MAKE) --no-print-directory --jobs=2 test-core test-pyodide lint test-browser

lint: .venv/dev.stamp build/check-netlify.mjs
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=web $(BIN)/lint-imports
	$(WIRE_TYPES) | diff web/src/wire.ts -
	$(NPM)/biome ci --error-on-warnings
	$(NPM)/tsc
	$(NPM)/tsc --project web/worker
	node build/check-netlify.mjs

test-core: .venv/dev.stamp
	$(BIN)/pytest -q

# The page's Python meets Pyodide in the browser tests.
test-pyodide: dist build/run.mjs build/pyodide-tools/.stamp
	node build/run.mjs pytest -q tests --ignore=tests/page --capture=sys -p no:cacheprovider -p no:faulthandler --hypothesis-profile=brief

test-browser: dist .venv/browser.stamp
	$(BIN)/pytest -q -n 2 --dist worksteal e2e

test-browsers: dist .venv/dev.stamp
	$(PIP) install --editable '.[browsers]'
	SE_OFFLINE=true xvfb-run --auto-servernum $(BIN)/pytest -q e2e/other_browsers.py

test-gestures: dist .venv/browser.stamp
	$(BIN)/pytest -q e2e/random_gestures.py

bench: dist .venv/browser.stamp
	$(PIP) install --editable '.[bench]'
	$(BIN)/python -m e2e.bench $(ONLY)

pictures: dist .venv/browser.stamp
	$(BIN)/python -m e2e.pictures

format: .venv/dev.stamp node_modules/.stamp
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(WIRE_TYPES) > web/src/wire.ts
	$(NPM)/biome check --write

clean:
	rm -rf build dist .venv node_modules

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/dev.stamp: pyproject.toml | $(BIN)/python
	$(PIP) install --editable '.[dev]'
	touch $@

.venv/browser.stamp: .venv/dev.stamp
	sh e2e/install-browser.sh
	touch $@

node_modules/.stamp: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

build/%.mjs: web/build/%.ts $(wildcard web/build/*.ts web/build/*.json) web/browsers.json node_modules/.stamp
	$(NPM)/esbuild $< --bundle --platform=node --format=esm --packages=external --log-level=warning --outfile=$@

build/micropip.stamp: Makefile | $(BIN)/python
	rm -f build/wheels/micropip-*
	$(PIP) download --no-deps $(FOR_PYODIDE) --dest build/wheels micropip==0.11.1
	touch $@

build/pyodide-tools/.stamp: pyproject.toml | $(BIN)/python
	rm -rf $(@D)
	$(PIP) install --no-compile $(FOR_PYODIDE) --target $(@D) $$(grep -oE '(pytest|hypothesis)==[0-9.]+' $<)
	touch $@

build/site.stamp: $(SOURCES) build/site.mjs build/micropip.stamp
	rm -f build/wheels/elbowroom-*
	$(PIP) wheel --no-deps --wheel-dir build/wheels .
	node build/site.mjs
	touch $@
