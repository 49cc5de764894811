PYTHON ?= python3
VENV := .venv
# With exec, no shell is left in between, to die of a signal and leave the program running.
RUN_PYTHON := exec env $(PYTHON)
JUDGE := $(RUN_PYTHON) -m judge
REFUSE_OLD_PYTHON := @$(JUDGE) --version > /dev/null
WHICH_PYTHON := -c 'import sys; print(sys.base_prefix, sys.version)'
SAY_IF_PYTHON_IS_NOT_USED = @[ '$(origin PYTHON)' = file ] \
  || [ "$$($(PYTHON) $(WHICH_PYTHON))" = "$$($(VENV)/bin/python $(WHICH_PYTHON))" ] \
  || echo "PYTHON is not used: $(VENV) was made with another. Delete it, or add VENV=a-new-folder" >&2

TARGETS := judge debug verify bench answer test lint cases overhead help

# Left alone, make would pass over a file that is named in the wrong way, and judge the kit.
stray_goals := $(filter-out $(TARGETS) $(VENV)/installed,$(MAKECMDGOALS))
typed := $(foreach name,$(.VARIABLES),$(if $(findstring command line,$(origin $(name))),$(name)))
py_names := $(foreach name,$(typed),$(if $(filter %.py %.PY,$(value $(name))),$(name)))
wrong_names := $(if $(value SOLUTION),,$(filter-out PYTHON CASES,$(py_names)))
judging_goal := $(firstword $(filter judge debug verify bench,$(or $(MAKECMDGOALS),judge)))
spelling := Write: make $(or $(judging_goal),judge) SOLUTION=mine.py
ifneq ($(stray_goals),)
  $(error $(firstword $(stray_goals)) is not a target. $(spelling) (one file or folder; \
    quote a value with spaces, as in INPUT="3 2 0 0"))
else ifneq ($(and $(judging_goal),$(wrong_names)),)
  $(error $(firstword $(wrong_names))= does not name what to judge. $(spelling))
endif

# Other tools use JOBS too. From the environment or a parent make, only 1 to 64 is meant for us.
typed_here = $(if $(filter 0,$(MAKELEVEL)),$(typed))
jobs_is_ours = $(or $(filter JOBS,$(typed_here)),$(filter $(shell seq 64),$(JOBS)))

# These reach the shell as variables, unexpanded, so that quotes, spaces and $ in them survive.
override SOLUTION := $(value SOLUTION)
override CASES := $(value CASES)
override INPUT := $(value INPUT)
override JOBS := $(value JOBS)
export SOLUTION CASES INPUT JOBS
# It would keep Python from finding judge/ in this folder.
unexport PYTHONSAFEPATH
# Under make -C the user stands elsewhere, so a report must say where its commands are to be run.
# Not every make then has w among its flags, and not every caller keeps PWD up to date.
elsewhere := $(findstring w,$(firstword -$(MAKEFLAGS)))$(filter-out $(CURDIR),$(realpath $(PWD)))

is_on = $(filter-out 0 no false off,$(1))
override solution = $(if $(SOLUTION),-- "$$SOLUTION")
override strict = $(if $(call is_on,$(STRICT)),--strict)
override brief = $(if $(call is_on,$(BRIEF)),--brief)
override input = $(if $(INPUT),--input="$$INPUT")
override jobs = $(if $(and $(JOBS),$(jobs_is_ours)),--jobs="$$JOBS")
own_cases = $(if $(CASES),--cases="$$CASES") $(input)

.PHONY: $(TARGETS)
judge debug verify bench: export KNIGHT_JUDGE_ELSEWHERE := $(elsewhere)

judge: ## judge a file: [SOLUTION=] [CASES=] [INPUT=] [STRICT=1] [BRIEF=1]
	@$(JUDGE) run $(if $(SOLUTION)$(STRICT),$(strict),--strict) $(brief) $(own_cases) $(solution)

debug: ## run on the terminal, with no limits: SOLUTION= INPUT="3 2 0 0"
	@$(JUDGE) debug $(strict) $(input) $(solution)

verify: ## hunt for a bug: [SOLUTION=] [ALL=1] [JOBS=] [STRICT=1] [BRIEF=1]
	@$(JUDGE) verify $(strict) $(brief) $(if $(call is_on,$(ALL)),--all) $(jobs) $(solution)

bench: ## rank by speed, beside the kit's: [SOLUTION=] [STRICT=1]
	@$(JUDGE) bench $(strict) $(solution)

answer: ## print the exact answer: INPUT="3 2 0 0" [BOARD=1]
	@$(JUDGE) answer $(if $(call is_on,$(BOARD)),--board) $(if $(INPUT),-- "$$INPUT")

test: $(VENV)/installed ## run the tests
	$(SAY_IF_PYTHON_IS_NOT_USED)
	exec env PYTHONDONTWRITEBYTECODE= $(VENV)/bin/python -m pytest --numprocesses=4

lint: $(VENV)/installed ## run ruff and mypy
	$(SAY_IF_PYTHON_IS_NOT_USED)
	$(VENV)/bin/python -m ruff check .
	$(VENV)/bin/python -m ruff format --check .
	$(VENV)/bin/python -m mypy

cases: ## regenerate the generated files in cases/
	$(REFUSE_OLD_PYTHON)
	$(RUN_PYTHON) -m judge.tools.generate

overhead: ## measure what the judge itself costs
	$(REFUSE_OLD_PYTHON)
	@$(RUN_PYTHON) -m judge.tools.overhead

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## /make \1|/p' Makefile | awk -F'|' '{printf "%-15s%s\n", $$1, $$2}'

$(VENV)/installed: judge/tests/requirements.txt
	$(REFUSE_OLD_PYTHON)
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check --no-compile -r $<
	@touch $@
