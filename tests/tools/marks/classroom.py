"""A made-up class whose marks are known, since we write what each student hands in.

The tests use one student of each habit. To mark a class of 80, run:

    make homework EXERCISES="1.1 1.3 1.4 10.4" NAME=week1
    .venv/bin/python -m tests.tools.marks.classroom write handouts/class
    make marks NAME=week1 FROM=handouts/class
    .venv/bin/python -m tests.tools.marks.classroom compare handouts/class
"""

import csv
import json
import os
import sys
from pathlib import Path
from random import Random
from zipfile import ZipFile

import nbformat

from tools.exercises import exercises
from tools.notebooks import ROOT, read

POINTS = {"1.1": 1, "1.3": 1, "1.4": 3, "10.4": 1}
AVERAGE = """def knn_average(X, y, q, k):
    nearest = np.argsort(np.linalg.norm(X - q, axis=1))[:k]
    return y[nearest].{}()

check("1.1", knn_average)"""
VOTE = """by_hand = {{
    "uniform winner": "blue", "weighted winner": "red", "weighted share of red": {}
}}
check("1.3", by_hand)"""
FEATURE = 'def third_feature(x1, x2):\n    return {}\n\ncheck("10.4", third_feature)'
RIGHT = {
    "1.1": AVERAGE.format("mean"),
    "1.3": VOTE.format("12 / 19"),
    "1.4": exercises()["1.4"].solution,
    "10.4": FEATURE.format("x1 * x2"),
}
WRONG = {
    "1.1": [AVERAGE.format("sum"), AVERAGE.format("max"), AVERAGE.format("maen")],
    "1.3": [VOTE.format("7 / 19"), VOTE.format("1 / 3"), VOTE.format(63), "exit()"],
    "1.4": [RIGHT["1.4"].replace("1 / ", "1 * "), "def knn_classify(X, y, Q, k:"],
    "10.4": [FEATURE.format("x1 + x2"), "import os\nos._exit(0)"],
}
ENDLESS = "while True:\n    pass"


def notebook(course, codes):
    """Return the students' notebook of week1, filled in."""
    filled = read(course / "release/week1/week1.ipynb")
    by_cell = {f"answer-{n.replace('.', '-')}": code for n, code in codes.items()}
    for cell in filled.cells:
        cell.source = by_cell.get(cell.id, cell.source)
    return nbformat.writes(filled).encode()


def saved_answers(codes):
    """Return a file as the site saves it. It claims that everything is solved."""
    answers = {n: {"code": codes.get(n), "solved": True} for n in POINTS}
    stored = {"format": "neighbors-and-neurons-answers", "version": 1}
    return json.dumps(stored | {"answers": answers}).encode()


def work(rng):
    """Return some answers, and the points that they deserve."""
    codes = {}
    for number in POINTS:
        choices = [RIGHT[number], rng.choice(WRONG[number]), None]
        [code] = rng.choices(choices, weights=[6, 3, 1])
        if code:
            codes[number] = code
    return codes, {n: POINTS[n] * (codes.get(n) == RIGHT[n]) for n in POINTS}


def put(path, content, hours_ago=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    then = path.stat().st_mtime - 3600 * hours_ago
    os.utime(path, (then, then))


def hand_in(habit, course, place, rng):
    """Write one student's files at `place`. Return the points, or None for a blank."""
    codes, points = work(rng)
    older, _ = work(rng)
    older = {number: older[number] for number in older if number in codes}
    file = place.with_name(place.name + ".ipynb")
    match habit:
        case "notebook":
            put(place / "week1.ipynb", notebook(course, codes))
        case "saved answers":
            put(place / "neighbors-and-neurons-answers.json", saved_answers(codes))
        case "loose notebook":
            put(file, notebook(course, codes))
        case "loose answers":
            put(file.with_suffix(".json"), saved_answers(codes))
        case "misnamed":
            name = rng.choice(
                ["week1 (1).ipynb", "作业.ipynb.txt", "a/b/final", "x.json"]
            )
            put(place / name, notebook(course, codes))
        case "zipped":
            with ZipFile(file.with_suffix(".zip"), "w") as archive:
                archive.writestr("week1/README.md", "# Read me")
                archive.writestr("week1/.ipynb_checkpoints/a.ipynb", b"{")
                archive.writestr("week1/week1.ipynb", notebook(course, codes))
        case "repeated":
            put(place / "week1.ipynb", notebook(course, older))
            put(place / "week1 (1).ipynb", notebook(course, codes))
        case "both forms":
            put(place / "week1.ipynb", notebook(course, older), hours_ago=5)
            put(place / "answers.json", saved_answers(codes))
        case "untouched":
            put(file, notebook(course, {}))
            return dict.fromkeys(POINTS, 0)
        case "endless":
            put(file, notebook(course, codes | {"1.1": ENDLESS}))
            return points | {"1.1": 0}
        case "empty file":
            put(file, b"")
            return None
        case "damaged":
            put(file, notebook(course, codes)[:2000])
            return None
        case "printed":
            put(file.with_suffix(".pdf"), b"%PDF-1.7\n\xff\xfe")
            return None
    return points


USUAL = ["notebook", "saved answers", "loose notebook", "loose answers"]
ODD = ["misnamed", "zipped", "repeated", "both forms", "untouched"]
BLANK = ["empty file", "damaged", "printed"]
EIGHTY = USUAL * 10 + ODD * 6 + BLANK * 2 + ["endless"] * 4


def write_class(course, folder, habits, seed=0):
    """Return each student's expected points."""
    folder.mkdir(parents=True)
    rng = Random(seed)
    expected = {}
    for i, habit in enumerate(habits, 1):
        student = f"{i:03} {habit}"
        expected[student] = hand_in(habit, course, folder / student, rng)
    return expected


def rows_of(course):
    path = course / "marks/week1/marks.csv"
    with open(path, encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def compare(rows, expected):
    assert rows.keys() == expected.keys()
    for student, points in expected.items():
        row = rows[student]
        cells = [row["total"], *[row[f"exercise {number}"] for number in POINTS]]
        if points is None:
            assert set(cells) == {""} and row["remarks"], row
        else:
            wanted = [sum(points.values()), *points.values()]
            assert cells == [str(mark) for mark in wanted], (row, wanted)


if __name__ == "__main__":
    course = ROOT / "handouts/course"
    step, folder = sys.argv[1], Path(sys.argv[2])
    record = folder / ".expected.json"
    if step == "write":
        record.write_text(json.dumps(write_class(course, folder, EIGHTY)))
    else:
        compare(rows_of(course), json.loads(record.read_text()))
        print(f"All {len(EIGHTY)} rows are as expected.")
