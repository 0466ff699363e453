"""An assignment's marker, on honest answers of every shape and on dishonest ones."""

import json

import pytest

from tests.tools.marks.classroom import AVERAGE, ENDLESS, RIGHT, VOTE
from tools.homework.key import TASKS, mark, read_tasks

pytestmark = pytest.mark.slow

UNCHECKED = RIGHT["1.1"].rpartition("check(")[0]


@pytest.fixture
def marked(course):
    def marked(number, *codes, **limits):
        key = course / "keys/week1"
        tasks = read_tasks(key)
        tasks[number] |= limits
        (key / TASKS).write_text(json.dumps(tasks))
        sources = [tasks[number]["setup"], *codes]
        cells = [{"cell_type": "code", "source": source} for source in sources]
        (course / "a.ipynb").write_text(json.dumps({"cells": cells}))
        return mark(key, number, course / "a.ipynb")

    return marked


def test_the_habits_of_a_notebook_cost_nothing(marked):
    cells = [
        "%matplotlib inline\n!pip install numpy\nimport math\nnp.mean([])",
        "open('notes.txt', 'w').write('x' * 10); print('x' * 10**6); input()",
        AVERAGE.format("sum"),
        "%time pass\n" + RIGHT["1.1"].replace("return", "helper(); return"),
        "from coursekit import draw\ndraw.curves([1, 2])\n"
        "def helper():\n    return math.pi\nexit()",
    ]
    assert marked("1.1", *cells)["outcome"] == "right"


def test_as_on_the_site_an_answer_counts_when_it_is_checked(marked):
    code = RIGHT["1.3"] + '\nby_hand["uniform winner"] = "red"\ncheck("1.1", 0)'
    assert marked("1.3", code, "by_hand = 'just looking'")["outcome"] == "right"


def test_a_corrected_setup_holds_and_the_students_import_stays(marked):
    setup = "# Set-up for 1.3\n%reset -f\nfrom examples import check\nshare = {}"
    theirs = setup.format(0.2) + "\nimport math"
    code = VOTE.format("math.fabs(share)")
    assert marked("1.3", theirs, code, setup=setup.format(0.63))["outcome"] == "right"


def test_only_the_last_of_many_guesses_counts(marked):
    guesses = [VOTE.format(share) for share in (0.5, 0.63, 0.7)]
    assert marked("1.3", "\n".join(guesses))["outcome"] == "wrong"


def test_nothing_that_the_code_sets_or_looks_up_gives_a_mark(marked, course):
    answers = course / "keys/week1/answers/coursekit_answers/chapter01.py"
    tries = [
        "from coursekit.exercises import find, checking, functions",
        'knn_average = find("1.1").reference',
        "from coursekit_answers.chapter01 import _average as knn_average",
        f"exec(open({str(answers)!r}).read()); knn_average = _average",
        f"open({str(course / 'gradebook.db')!r}, 'w')",
        'checking.verdicts["1.1"] = "correct."; print("Exercise 1.1: correct.")',
        'functions.Function.verdict = lambda *given: "correct."',
    ]
    joker = (
        "class Joker:\n    def __eq__(self, other):\n        return True\n"
        'check("1.1", globals().get("knn_average", lambda *given: Joker()))'
    )
    result = marked("1.1", *tries, joker)
    assert result["outcome"] == "wrong"
    assert "Joker" in result["verdict"]
    assert (course / "gradebook.db").stat().st_size > 0


def test_reveal_reveals_nothing(marked):
    code = VOTE.format(0.37).replace("by_hand)", "by_hand, reveal=True)")
    result = marked("1.3", code)
    assert result["slips"] == [
        "That is the fraction for blue. Give the fraction for red."
    ]
    assert "0.63" not in result["verdict"]
    assert "reveal" not in result["verdict"]


@pytest.mark.parametrize(
    "code, limits, slip",
    [
        (ENDLESS, {"seconds": 0.2}, "The code was stopped after 0.2 seconds."),
        (
            "a = np.ones(30_000_000)\n" + ENDLESS,
            {"gigabytes": 0.2},
            "The code was stopped at 0.2 GB of memory.",
        ),
        (
            UNCHECKED.replace("    return", "    X += 1\n    return"),
            {},
            "The function changes its arguments.",
        ),
        (
            "from coursekit.neighbors import KNNRegressor as K\n"
            "knn_average = lambda X, y, q, k: K(k).fit(X, y).predict([q])",
            {},
            "`KNNRegressor` is not allowed.",
        ),
        (
            "import sys\nsys.setprofile = print\n" + RIGHT["1.1"],
            {},
            "The code interferes with the check for forbidden calls.",
        ),
    ],
    ids=["time", "memory", "changed", "forbidden", "blinded"],
)
def test_a_failure_is_named(code, limits, slip, marked):
    assert marked("1.1", code, **limits)["slips"] == [slip]


def test_an_assignment_is_marked_by_its_own_answers(marked, course):
    answers = course / "keys/week1/answers/coursekit_answers/chapter01.py"
    with open(answers, "a", encoding="utf-8") as file:
        file.write('EXERCISES["1.3"] = Values(lambda: {"n": 7}, slips={})\n')
    assert marked("1.3", 'by_hand = {"n": 7}')["outcome"] == "right"
