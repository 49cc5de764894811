PYTHON ?= python3
VENV := .venv
JUDGE := $(PYTHON) -m judge
REFUSE_OLD_PYTHON := @$(JUDGE) --version > /dev/null

TARGETS := judge debug verify bench answer test lint cases overhead help

# The kit's variables that each target reads.
judge_reads := SOLUTION CASES INPUT STRICT
debug_reads := SOLUTION INPUT STRICT
verify_reads := SOLUTION ALL JOBS STRICT
bench_reads := SOLUTION STRICT
answer_reads := INPUT BOARD
known := $(sort $(foreach target,$(TARGETS),$($(target)_reads)))

# Left alone, make would pass over a file that is named in the wrong way, and judge the kit.
goals := $(or $(MAKECMDGOALS),judge)
strays := $(filter-out $(TARGETS) $(VENV)/installed,$(goals))
given := $(foreach name,$(.VARIABLES),$(if $(findstring command line,$(origin $(name))),$(name)))
unknown := $(filter-out $(known) VENV SHELL TMPDIR HOME %PATH PYTHON% PIP_% MAKE% .%,$(given))
ignored := $(filter-out $(foreach goal,$(goals),$($(goal)_reads)),$(filter $(known),$(given)))
misplaced := $(foreach name,$(unknown),$(if $(wildcard $(value $(name))),$(name))) \
  $(foreach name,$(unknown) FILE ALL JOBS STRICT BOARD,$(if $(filter %.py,$(value $(name))),$(name)))
# Of a variable that is given twice, make keeps the last. Only its own command line still tells.
typed := $(if $(filter SOLUTION CASES,$(given)),$(shell \
  (tr '\0' ' ' < /proc/$$PPID/cmdline || ps -ww -o args= -p $$PPID) 2> /dev/null))
twice := $(foreach name,SOLUTION CASES,$(if $(word 2,$(sort $(filter $(name)=%,$(typed)))),$(name)))
spelling := Write: make $(firstword $(filter debug verify bench,$(goals)) judge) SOLUTION=mine.py
ifneq ($(strip $(strays)),)
  $(error $(firstword $(strays)) is not a target. $(spelling) (one file or folder; \
    quote a value with spaces, as in INPUT="3 2 0 0"))
else ifneq ($(strip $(misplaced)),)
  $(error $(firstword $(misplaced))= does not name what to judge. $(spelling))
else ifneq ($(strip $(twice)),)
  $(error $(firstword $(twice))= is given twice. $(spelling) (one file or folder))
endif
$(foreach name,$(ignored),$(warning make $(goals) ignores $(name)=))
$(foreach name,$(unknown),$(warning the kit has no variable $(name)=; see make help))

# These reach the shell as variables, unexpanded, so that quotes, spaces and $ in them survive.
override SOLUTION := $(value SOLUTION)
override CASES := $(value CASES)
override INPUT := $(value INPUT)
override JOBS := $(value JOBS)
export SOLUTION CASES INPUT JOBS
# It would keep Python from finding judge/ in this folder.
unexport PYTHONSAFEPATH

is_on = $(filter-out 0 no false off,$(1))
override solution = $(if $(SOLUTION),-- "$$SOLUTION")
override strict = $(if $(call is_on,$(STRICT)),--strict)
override input = $(if $(INPUT),--input="$$INPUT")
override jobs = $(if $(JOBS),--jobs="$$JOBS")
own_cases = $(if $(CASES),--cases="$$CASES") $(input)

.PHONY: $(TARGETS)

judge: ## judge the kit, or yours: [SOLUTION=] [CASES=] [INPUT=] [STRICT=1]
	@$(JUDGE) run $(if $(SOLUTION)$(STRICT),$(strict),--strict) $(own_cases) $(solution)

debug: ## run on the terminal, with no limits: SOLUTION= INPUT="3 2 0 0"
	@$(JUDGE) debug $(strict) $(input) $(solution)

verify: ## hunt for a failing input: [SOLUTION=] [ALL=1] [JOBS=] [STRICT=1]
	@$(JUDGE) verify $(strict) $(if $(call is_on,$(ALL)),--all) $(jobs) $(solution)

bench: ## rank by speed, beside the kit's: [SOLUTION=] [STRICT=1]
	@$(JUDGE) bench $(strict) $(solution)

answer: ## print the exact answer: INPUT="3 2 0 0" [BOARD=1]
	@$(JUDGE) answer $(if $(call is_on,$(BOARD)),--board) $(if $(INPUT),-- "$$INPUT")

test: $(VENV)/installed ## run the tests
	PYTHONDONTWRITEBYTECODE= $(VENV)/bin/python -m pytest --numprocesses=4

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
