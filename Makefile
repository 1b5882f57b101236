PYTHON ?= python3
BIN := .venv/bin
FLOORS := .venv/floors
# Container images set it, and then each process that a test starts compiles all its imports anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test slow floors soak lint bench screenshot lock clean

run: .venv/installed  ## Serve the quickstart jobs, with a local NATS server if there is one
	@if sh scripts/need.sh nats-server; then nats="--nats local"; \
	else echo "Running without NATS: events wait in the log." >&2; fi; \
	exec $(BIN)/kalends serve --home .kalends --apply examples/quickstart.sql $$nats

test: lint  ## Run the checks and the tests, but for the slowest
	@sh scripts/need.sh nats-server postgresql pg_cron curl jq zstd sqlite3 || \
		echo "Tests of a missing program will skip." >&2
	$(BIN)/pytest -n 3

slow: .venv/installed  ## Run the slowest tests: the browser, several nodes, kills, recovery and guides
	@sh scripts/need.sh nats-server postgresql pgbouncer curl jq zstd sqlite3 chromium
	$(BIN)/pytest -n 2 -m slow

floors:  ## Run the main job on the lowest versions that pyproject.toml allows
	$(PYTHON) -m venv --clear $(FLOORS)
	$(FLOORS)/bin/pip install --quiet --constraint requirements.lock uv pytest pytest-timeout
	$(FLOORS)/bin/uv pip install --quiet --python $(FLOORS) --resolution lowest-direct \
		--requirements pyproject.toml --editable .
	$(FLOORS)/bin/python -m pytest --noconftest -p tests.support.harness \
		tests/acceptance/test_main_job.py

soak: .venv/installed  ## The long runs of docs/guarantees.md, and a released version against today's
	@sh scripts/need.sh nats-server postgresql pgbouncer golang-go golang-golang-x-mod-dev
	$(BIN)/pytest -m soak
	$(BIN)/python -m tests.simulation.long_run
	KALENDS_KILL_SECONDS=150 $(BIN)/pytest -s -m slow tests/acceptance/test_kills.py
	$(BIN)/python -m tests.cluster.fault_run --faults 1000

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed  ## Print the figures of docs/performance.md. It takes over two hours
	@sh scripts/need.sh nats-server postgresql pg_cron
	$(BIN)/pip install --quiet --constraint requirements.lock --editable '.[bench]'
	$(BIN)/python -m benchmarks
	for each in scheduling console replay upgrade failover growth pipelines incoming agents evidence; do $(BIN)/python -m benchmarks.$$each || exit; done

screenshot: .venv/installed  ## Take the README's picture of the console anew
	@sh scripts/need.sh chromium
	$(BIN)/python -m scripts.screenshots

lock:  ## Pin the dependencies anew. Needs uv
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet -o requirements.lock

clean:
	rm -rf .venv .kalends dist

.venv/installed: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Kalends needs Python 3.11 or later: make PYTHON=python3.11" >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh scripts/need.sh python3-venv
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --constraint requirements.lock --editable '.[dev]'
	@touch $@
