PYTHON ?= python3
BIN := .venv/bin
# The folder with photos/, crops/, art/, hands/, unseen/ and cases/.
DATA ?= ../shared
WORK ?= ../tilescore-training

.PHONY: run site test test-long lint bench accuracy train

run: .venv/has-product
	$(BIN)/tilescore photo service/web/sample.jpg --riichi --discarder west
	$(BIN)/tilescore serve

site: .venv/has-product node_modules/.installed
	$(BIN)/python -m service.device.site site

test: .venv/has-test
	$(BIN)/pytest -n 2 --dist loadfile -m 'not long'

test-long: .venv/has-test site
	$(BIN)/pytest -n 2 -m long

lint: .venv/has-test .venv/has-lint .venv/has-train node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	PATH="$(CURDIR)/$(BIN):$$PATH" npm run --silent lint

bench: .venv/has-test .venv/has-bench .venv/yolo node_modules/.installed
	$(BIN)/python -m tests.benchmarks --data $(DATA) --yolo .venv/yolo/bin/python

accuracy: .venv/has-test
	$(BIN)/python -m datasets.evaluate $(DATA)

train: .venv/has-train
	PATH="$(CURDIR)/$(BIN):$$PATH" models/recipe.sh $(DATA) $(WORK)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "tilescore needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

node_modules/.installed: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@

.venv/has-product: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@

# Its weights are AGPL, so it is only timed, and from an environment of its own.
.venv/yolo: | $(BIN)/pip
	$(PYTHON) -m venv $@
	$@/bin/pip install --quiet mahjong-detector==0.0.6
