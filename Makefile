PYTHON ?= python3
BIN := .venv/bin
APP := .venv/app-installed
DEV := .venv/tests-installed
RELAY := build/nostr-relay/bin/nostr-relay
NODE := static/node_modules/.package-lock.json

# Or each test worker, and each command that a test runs, would compile the project afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play site app install check test bench room-games real-parts other-browsers install-check pictures lint browser format clean

play: app  ## Install, build and serve the page
	$(BIN)/roundhouse serve

site: app  ## Write the site to build/site, for any static host
	$(BIN)/roundhouse build build/site $(if $(ADDRESS),--address '$(ADDRESS)')

app:  ## Install what playing needs, with pip and npm side by side
	@$(MAKE) --no-print-directory --silent --jobs=2 $(APP) $(NODE)

install: $(DEV) $(NODE)  ## Install all that the tests need, except the browser

check: install lint  ## Run the linters, and every test that needs no browser
	$(BIN)/pytest -n auto --dist worksteal --ignore tests/browser

test: install browser lint  ## Run everything
	$(BIN)/pytest -n auto --dist worksteal

bench: install browser  ## Measure the built site; this takes about 40 minutes
	$(BIN)/python -m roundhouse.tools.bench

room-games: $(APP)  ## Play 1,000 games in simulated rooms, over a bad network
	$(BIN)/python -m tests.web.rooms.simulation 1000

real-parts: install browser $(RELAY)  ## Play over nostr-relay, and ring a real ntfy server: on PATH, or NTFY=/path/to/ntfy
	NOSTR_RELAY=$(RELAY) $(BIN)/pytest tests/browser/check_real_parts.py

other-browsers: $(APP) $(NODE)  ## Play a few moves in Firefox and in WebKit
	$(BIN)/python -m roundhouse.tools.other_browsers

install-check: install browser  ## Install from a wheel and from git, outside the checkout, and play offline
	$(BIN)/pytest tests/browser/check_install.py

pictures: $(APP)  ## Draw the pictures in the rules afresh
	$(BIN)/python -m roundhouse.tools.illustrations

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

browser: $(DEV)
	@$(BIN)/python -m roundhouse.tools.chromium

format: $(DEV)
	$(BIN)/ruff check --fix --quiet --exit-zero .
	$(BIN)/ruff format .

clean:
	rm -rf .venv build static/node_modules

$(APP): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Roundhouse needs Python 3.11 or later: make PYTHON=/path/to/python")'
	@echo "Installing the Python packages..."
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(DEV): $(APP)
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@

# It has many dependencies, so it is kept apart from the project's.
$(RELAY):
	$(PYTHON) -m venv build/nostr-relay
	build/nostr-relay/bin/pip install --quiet --disable-pip-version-check nostr-relay==1.14

$(NODE): static/package-lock.json
	@command -v npm >/dev/null || { echo "Roundhouse needs Node.js 18 or later, with npm."; exit 1; }
	@echo "Installing the JavaScript packages..."
	cd static && npm ci --ignore-scripts --no-audit --no-fund
