# Each target does all of its own set-up. `make run ARGS="--port 9000"` passes ARGS on; so do test, test-full, benchmark and fuzz.

RUN_PACKAGES := dnsmasq-base ethtool frr iproute2 nftables openvswitch-switch python3-venv redis-server util-linux
# WeasyPrint sets the PDF handouts with these.
RUN_PACKAGES += fonts-dejavu-core libharfbuzz-subset0 libpango-1.0-0 libpangoft2-1.0-0
TEST_PACKAGES := chromium-headless-shell curl docker-compose git jq openssh-client postgresql sqlite3 tcpdump
BENCHMARK_PACKAGES := iputils-ping procps
MUNET := munet==0.17.3
# Two benchmarks read outside files, and are skipped without them.
BENCHMARK_DATA ?= $(wildcard ../shared/data)

ATHERIS := atheris==3.0.0
FUZZERS ?= console lab_file cml containerlab

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --dist loadfile --no-loadscope-reorder
NPM_INSTALL := npm ci --ignore-scripts --loglevel error
AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo)
BUNDLE := vector_app/static/dist/site.js

.PHONY: setup setup-dev packages test-packages node run test test-full lint benchmark fuzz docs examples requirements

setup: .venv/.run-installed $(BUNDLE)

setup-dev: .venv/.dev-installed node_modules/.dev-installed test-packages

run: setup
	exec $(BIN)/vector-labs up $(ARGS)

# Most tests wait on a lab's timers, so there are more workers than a small machine has cores.
# A file stays with one worker, so that its server starts once.
# They start many processes, each of which would compile the source afresh where PYTHONDONTWRITEBYTECODE is set.
test: export PYTHONDONTWRITEBYTECODE :=
test: setup-dev $(BUNDLE)
	$(PYTEST) --numprocesses 5 $(ARGS)
	$(if $(ARGS),,TEST_DATABASE=postgresql $(PYTEST) --numprocesses 2 -m "database and not full_size")

# The exhaustive matrices and the limits at their real size, which CI has no time for.
test-full: export PYTHONDONTWRITEBYTECODE :=
test-full: setup-dev $(BUNDLE)
	$(BIN)/pytest --numprocesses 3 -m "full or full_size" $(ARGS)

# mypy loads the settings, which would otherwise make a data folder in the developer's home.
lint: export VECTOR_DATA_DIR := $(CURDIR)/.mypy_cache/data
lint: .venv/.dev-installed node_modules/.dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	npm run --silent lint
	npm run --silent types

# munet needs root.
benchmark: setup-dev .venv/munet/bin/munet
	@scripts/debian-packages $(BENCHMARK_PACKAGES)
	@$(BIN)/python -m compileall -q vector_app internal_apps
	$(AS_ROOT) $(BIN)/python -B -m benchmarks --munet .venv/munet/bin/munet $(BENCHMARK_DATA:%=--data %) $(ARGS)

# An input that fails is left in the current folder, as crash-* or timeout-*.
fuzz: setup
	@$(PIP) $(ATHERIS)
	for each in $(FUZZERS); do $(BIN)/python -m fuzz.$$each -max_total_time=180 $(ARGS) || exit 1; done

# Rewrites the pages that are generated from the code.
docs: setup
	$(BIN)/python -m vector_app.network.lab.schema > docs/lab.schema.json
	$(BIN)/python -m vector_app.network.formats.supported > docs/supported.md

# Writes and proves the labs in examples/ again.
examples: setup
	examples/regenerate

# Pins what pyproject.toml asks for. It needs uv.
requirements:
	uv pip compile --quiet --no-header --no-annotate --python-version 3.11 pyproject.toml -o requirements.txt
	uv pip compile --quiet --no-header --no-annotate --python-version 3.11 pyproject.toml -o requirements-dev.txt \
		--extra dev --constraint requirements.txt

packages:
	@scripts/debian-packages $(RUN_PACKAGES)

# The prerequisites keep two runs of apt from meeting under `make --jobs`.
test-packages: node
	@scripts/debian-packages $(TEST_PACKAGES)

node: packages
	@command -v npm >/dev/null || scripts/debian-packages nodejs npm

# Folders are listed too, so that a removed source counts as a change.
$(BUNDLE): $(shell find frontend) vector_app/static/vector_app/logo.svg node_modules/.run-installed
	@echo "Bundling the web pages"
	@npm run --silent build
	@touch $@

node_modules/.run-installed: package-lock.json | node
	@echo "Installing the npm packages in package-lock.json that the web pages are built from"
	@$(NPM_INSTALL) --omit=dev
	@touch $@

node_modules/.dev-installed: package-lock.json | node
	@echo "Installing all the npm packages in package-lock.json"
	@$(NPM_INSTALL) --include=dev
	@touch $@ node_modules/.run-installed

.venv/.run-installed: requirements.txt pyproject.toml | packages
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Vector Labs needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	@echo "Installing Vector Labs and the Python packages in requirements.txt into .venv"
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(PIP) --requirement requirements.txt --editable .
	@touch $@

.venv/.dev-installed: requirements-dev.txt .venv/.run-installed
	@echo "Installing the Python packages in requirements-dev.txt into .venv"
	@$(PIP) --requirement requirements-dev.txt
	@touch $@

.venv/munet/bin/munet: | setup
	@echo "Installing $(MUNET) into an environment of its own, .venv/munet"
	@$(PYTHON) -m venv .venv/munet
	@.venv/munet/bin/pip install --quiet --disable-pip-version-check $(MUNET)
