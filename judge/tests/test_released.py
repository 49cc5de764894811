"""What programs may rely on: JSON keys, and the import path and call form of each public name."""

import importlib
import inspect
import json
import re
from functools import reduce

import pytest

from judge import kit
from judge.tests.support import BURN, cli, copy_of_kit, solution

OUTCOME = {"file", "verdict", "method", "failure", "notes"}
TALLY = {"passed", "checked", "total", "cpu_seconds", "peak_memory_mb", "memory_capped"}
JUDGED = OUTCOME | TALLY | {"worst_error"}
BENCHED = OUTCOME | {"timings", "submission_seconds"}
TIMING = {"input", "cpu_seconds", "load_seconds", "peak_memory_mb", "speedup"}
FAILURE = {"name", "input", "expected", "output", "message", "prints"}
FAILURE |= {"smallest_input", "passes_alone", "mistake"}


@pytest.mark.parametrize("words", [["run"], ["verify", "--seconds", "0.1"]], ids=["run", "verify"])
@pytest.mark.parametrize(("flags", "standard"), [([], "leetcode"), (["--strict"], "strict")])
def test_keys_of_run_and_verify(write, words, flags, standard):
    files = "solutions/packed.py", write(solution("return 0.5"))
    finished = cli(*words, *files, *flags, "--json")
    report = json.loads(finished.stdout)
    right, wrong = report["solutions"]
    assert (finished.returncode, finished.stderr) == (1, "")
    assert (set(report), report["standard"]) == ({"standard", "solutions"}, standard)
    assert set(right) == set(wrong) == JUDGED
    assert (right["failure"], set(wrong["failure"])) == (None, FAILURE)


def test_each_key_holds_what_it_names(write):
    body = "print('at', n); burn(0.03); held = b'x' * (40 << 20)\nif n == 1: return 0.75"
    path = write(solution(body, BURN))
    cases = '[[3, 2, 0, 0], {"name": "tiny", "n": 1, "k": 0, "row": 0, "column": 0}, [8, 1, 0, 0]]'
    finished = cli("run", path, "--input", cases, "--time-limit", "30", "--json")
    (report,) = json.loads(finished.stdout)["solutions"]
    assert 0.06 <= report["cpu_seconds"] < 30 and 40 < report["peak_memory_mb"] < 512
    tally = {"passed": 1, "checked": 2, "total": 3, "memory_capped": True, "worst_error": 0.25}
    assert {"file": path, "method": "knightProbability", **tally}.items() <= report.items()
    case = {"name": "tiny", "input": [1, 0, 0, 0], "expected": 1.0, "output": 0.75}
    found = {"prints": "at 1\n", "smallest_input": [1, 0, 0, 0], "passes_alone": False}
    assert (case | found).items() <= report["failure"].items()
    assert report["failure"]["message"].startswith("Off by 0.25")


@pytest.mark.timeout(180)
def test_keys_and_ranking_of_bench(write, tmp_path):
    hurried = copy_of_kit(tmp_path, **{"BUDGET_SECONDS = 13.0": "BUDGET_SECONDS = 0"})
    for slow in ("top_down", "path_count"):
        (hurried / f"solutions/{slow}.py").unlink()
    slow_to_load = write(f"{BURN}burn(0.05)\n{kit.solution('packed.py').source}", "slow.py")
    wrong = write(solution("if k == 0: return 0"), "wrong.py")
    finished = cli("bench", slow_to_load, wrong, "--time-limit", "30", "--json", cwd=hurried)
    report = json.loads(finished.stdout)
    *timed, failed = report["solutions"]
    assert (finished.returncode, set(report)) == (1, {"standard", "rounds", "solutions"})
    assert 3 <= report["rounds"] <= 9
    assert all(set(each) == BENCHED for each in report["solutions"])
    assert (failed["file"], failed["timings"], set(failed["failure"])) == (wrong, [], FAILURE)

    assert failed["submission_seconds"] is None
    assert all(each["submission_seconds"] > 0 for each in timed)

    timings = {each["file"]: each["timings"] for each in timed}
    assert len(timings) == 3
    for row in timings.values():
        for timing, yardstick in zip(row, timings["solutions/bottom_up.py"], strict=True):
            assert set(timing) == TIMING
            assert timing["speedup"] == yardstick["cpu_seconds"] / timing["cpu_seconds"]
    assert all(0.05 <= each["load_seconds"] < each["cpu_seconds"] for each in timings[slow_to_load])
    on_the_last_input = [row[-1]["cpu_seconds"] for row in timings.values()]
    assert on_the_last_input == sorted(on_the_last_input)


# A parameter that ends in = has a default. More may be added at the end, if they have one too.
PUBLIC = {
    "__main__": "main(program=)",
    "arguments": "Parser.error(message) parse(words,program)",
    "bench": """Timing(input,cpu_seconds,load_seconds,peak_megabytes,speedup)
        Standing(result,timings) bench(files,rules)""",
    "commands": """run(options,program) verify(options,program) bench(options,program)
        answer(options,program) COMMANDS""",
    "exact": """walk_counts(n) walks_by_square(n,k) walks(question) probabilities(inputs)
        legal_case(question)""",
    "files": """UsageError Submission(name,path,source) read_submission(path,name=)
        read_text(path,kind,max_megabytes) decode(data)""",
    "generate": """corners(n) from_each_edge(n,distance) edges() percents() largest()
        random_cases() invalid() past_limits() render(named) write_all(folder)""",
    "kit": "solution(file_name) solutions() cases(strict)",
    "overhead": "measure(folder) main()",
    "problem": """Input(n,k,row,column) Input.is_valid Input.is_legal Case(input,expected,name=)
        nearest_percents(probability)""",
    "reader": """parse(text,origin) read_file(path) find_files(path) read_all(paths,texts)
        with_exact_answers(stated)""",
    "reader.fields": """CaseError(place,cause) StatedCase(place,input,expected=,name=)
        field_named(key) from_positions(place,values) from_keys(place,pairs)
        whole_number(place,field,value) expected_value(place,value) quoted(value)""",
    "reader.json_form": "parse(text,origin)",
    "reader.text_form": "Line(place,label,colon,text) Line.is_blank parse(text,origin)",
    "report.answer": "show_answer(case) fraction(question)",
    "report.as_json": "show_json(rules,solutions) outcome(result) judged(result)",
    "report.failure": "show_failure(result,rules,program)",
    "report.heat_map": "show_heat_map(question)",
    "report.ranking": "show_ranking(standings,rounds) standing_as_json(standing)",
    "report.table": """Table(submissions,total) Table.show_heading(rules,what)
        Table.show_row(result) show_coverage(results) warn_if_memory_uncapped(results)""",
    "report.terminal": """uses_colour() paint(text,style) clean(text,max_length=) show()
        warn(message) duration(seconds) memory(megabytes) Progress(total)
        Progress.update(done,seconds_left) Progress.clear()""",
    "rules": """Rules(strict=,seconds=,megabytes=,total_seconds=) Rules.tolerance
        Rules.error(output,expected) Rules.for_bundled_cases()
        expected_of(method,probability,output)""",
    "runner": """judge(submission,cases,total,rules,carry_on=) Trial(submission,rules,channel)
        Trial.load() Trial.check(case) Trial.explain(reply)""",
    "shrink": """size(question) investigate(result,rules) Search(result,rules)
        Search.shrink(failure,question)""",
    "verdict": """Verdict Investigation(passes_alone=,smallest=,searched_all=)
        Failure(verdict,cause,cure=,traceback=,case=,expected=,output=,prints=)
        Result(submission,method,passed,total,call_seconds,load_seconds,peak_megabytes,memory_capped,worst_error,failure,investigation=)
        Result.verdict Result.checked""",
    "verify": "verify(submission,rules,seconds,on_progress) legal_inputs()",
}


@pytest.mark.parametrize("module", PUBLIC)
def test_public_names_keep_their_import_path_and_call_form(module):
    for form in PUBLIC[module].split():
        name, *released = re.findall(r"[\w.=]+", form)
        value = reduce(getattr, name.split("."), importlib.import_module(f"judge.{module}"))
        if form.endswith(")"):
            now = [
                each.name + "=" * (each.default is not each.empty)
                for each in inspect.signature(value).parameters.values()
                if each.name != "self" and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
            ]
            assert now[: len(released)] == released, form
            assert all(added.endswith("=") for added in now[len(released) :]), form
