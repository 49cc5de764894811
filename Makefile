PYTHON ?= python3
VENV := .venv
JUDGE := $(PYTHON) -m judge
REFUSE_OLD_PYTHON := @$(JUDGE) --version > /dev/null

# These reach the shell as variables, unexpanded, so that quotes, spaces and $ in them survive.
override SOLUTION := $(value SOLUTION)
override CASES := $(value CASES)
override INPUT := $(value INPUT)
export SOLUTION CASES INPUT

is_on = $(filter-out 0 no false off,$(1))
solution = $(if $(SOLUTION),-- "$$SOLUTION")
strict = $(if $(call is_on,$(STRICT)),--strict)
own_cases = $(if $(CASES),--cases="$$CASES") $(if $(INPUT),--input="$$INPUT")

.PHONY: judge verify bench answer test lint cases overhead help

judge: ## judge the kit, or yours: [SOLUTION=f.py] [CASES=path] [INPUT="8 30 6 4"] [STRICT=1]
	@$(JUDGE) run $(if $(SOLUTION)$(STRICT),$(strict),--strict) $(own_cases) $(solution)

verify: ## hunt through the legal inputs: [SOLUTION=f.py] [ALL=1] [STRICT=1]
	@$(JUDGE) verify $(strict) $(if $(call is_on,$(ALL)),--all) $(solution)

bench: ## rank by speed, beside the kit's solutions: [SOLUTION=f.py]
	@$(JUDGE) bench $(strict) $(solution)

answer: ## print the exact answer: INPUT="3 2 0 0" [BOARD=1]
	@$(JUDGE) answer $(if $(call is_on,$(BOARD)),--board) $(if $(INPUT),-- "$$INPUT")

test: $(VENV)/installed ## run the tests
	$(VENV)/bin/python -m pytest --numprocesses=auto --maxprocesses=4

lint: $(VENV)/installed ## run ruff and mypy
	$(VENV)/bin/python -m ruff check .
	$(VENV)/bin/python -m ruff format --check .
	$(VENV)/bin/python -m mypy

cases: ## regenerate the generated files in cases/
	$(REFUSE_OLD_PYTHON)
	$(PYTHON) -m judge.generate

overhead: ## measure what the judge itself costs
	$(REFUSE_OLD_PYTHON)
	@$(PYTHON) -m judge.overhead

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## /make \1|/p' Makefile | awk -F'|' '{printf "%-15s%s\n", $$1, $$2}'

$(VENV)/installed: judge/tests/requirements.txt
	$(REFUSE_OLD_PYTHON)
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check --no-compile -r $<
	@touch $@
