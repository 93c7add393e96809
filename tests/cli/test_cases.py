"""The model-labelled questions and answers in `cases/`.

A file is one test that lists all of its failures, because a test for each case is slow under Pyodide.
"""

import io
import json
from pathlib import Path
from traceback import format_exc

import pytest

from elbowroom.cli import ask

CASE_FILES = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))


def faults_in(case):
    out = io.StringIO()
    try:
        status = ask.run([json.dumps(case["question"]).encode()], out)
    except Exception:
        return [format_exc()]
    answer = json.loads(out.getvalue())
    if status != 0:
        return [answer["error"].removeprefix("line 1: ")]
    faults = []
    for key, expected in case["expect"].items():
        if key not in answer:
            faults.append(f"{key} is missing")
        elif answer[key] != expected:
            faults.append(f"{key} is {answer[key]!r}, not {expected!r}")
    is_hindered = answer.get("fit", "open") != "open" or not answer.get("legal", True)
    if is_hindered and not answer["reasons"]:
        faults.append("no reason is given")
    return faults


def failures_in(lines):
    failures = []
    for number, line in enumerate(lines, 1):
        case = json.loads(line)
        if faults := faults_in(case):
            failures.append(f"line {number}: {'; '.join(faults)}\n    {json.dumps(case['question'])}")
    return failures


@pytest.mark.parametrize("path", CASE_FILES, ids=lambda path: path.stem)
def test_model_labelled_cases(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    assert lines
    if failures := failures_in(lines):
        pytest.fail("\n".join([f"{len(failures)} of {len(lines)} cases in {path.name} fail", *failures]), pytrace=False)


def test_every_failing_case_is_reported():
    survey = {"ask": "survey", "map": ["..#"]}
    cases = [
        {"question": survey, "expect": {"open": 3}},
        {"question": survey, "expect": {"open": 2}},
        {"question": {"ask": "fit"}, "expect": {}},
        {"question": survey, "expect": {"feet": 5}},
    ]
    assert [failure.splitlines()[0] for failure in failures_in(map(json.dumps, cases))] == [
        "line 1: open is 2, not 3",
        "line 3: creature: this is required",
        "line 4: feet is missing",
    ]
