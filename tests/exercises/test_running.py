"""How the site runs an answer. tests/site has the same in a browser."""

import json

import pytest

from coursekit.exercises.running import run_answer, run_lab

SETUP = "import numpy as np\nfrom coursekit.exercises import check"
RIGHT = 'check("1.1", lambda X, y, q, k: y[((X - q) ** 2).sum(1).argsort()[:k]].mean())'


def run(code, number="1.1"):
    sent = []
    solved = run_answer(number, SETUP, code, sent.append)
    return "".join(sent), solved


def test_output_comes_in_order_with_the_last_lines_value():
    code = f"import sys\nprint(1, end='')\nprint(2, file=sys.stderr)\n{RIGHT}\n'a' * 2"
    assert run(code) == ("12\nExercise 1.1: correct.\n'aa'\n", True)


def test_only_this_runs_check_of_this_exercise_solves_it():
    assert run(RIGHT)[1] and not run(RIGHT, "1.2")[1]
    assert run("print('Exercise 1.1: correct.', end='')") == (
        "Exercise 1.1: correct.\n"
        'There is no verdict, because check("1.1", …) did not run.\n',
        False,
    )
    assert not run(f"{RIGHT}\ncheck('1.1', ...)")[1]


def test_no_name_is_left_for_the_next_run():
    run("mine = 1")
    assert run("mine")[0].endswith(
        "NameError: name 'mine' is not defined\n"
        "A box does not know the names from the rest of its page.\n"
    )


def test_no_change_to_numpy_is_left_for_the_next_run():
    run(
        "np.seterr(all='raise')\nnp.set_printoptions(1)\nnp.random.seed = np.e = 0\n1/0"
    )
    shown = run("np.array([np.e, np.exp(-999)]), callable(np.random.seed)")[0]
    assert shown.startswith("(array([2.71828183, 0.        ]), True)")


def test_a_traceback_has_the_readers_lines_alone():
    code = "from coursekit.neighbors import KDTree\ndef f():\n    KDTree([])\nf()"
    lines = run(code)[0].splitlines()
    assert [line for line in lines if "File" in line] == [
        '  File "your answer", line 4, in <module>',
        '  File "your answer", line 3, in f',
    ]
    assert "    KDTree([])" in lines and lines[-1].startswith("ValueError: ")


@pytest.mark.parametrize(
    "code, words",
    [
        ("x = 1\ny = (", 'File "your answer", line 2\n    y = (\n'),
        ("x = (1，2)", "Line 1: replace ， with ,"),
        ("def f(): g()\ndef g(): f()\nf()", "calls itself too many times"),
        ("import no_such_package", "only NumPy and the kit"),
        ("raise SystemExit", "SystemExit"),
        ("check('1.1', lambda X, y, q, k: X[9])", "at line 1: check('1.1', lambda"),
        ("", "There is no verdict"),
    ],
)
def test_each_failure_gets_a_short_message(code, words):
    output, solved = run(code)
    assert words in output and len(output) < 1000 and not solved
    assert "coursekit" not in output


def test_no_line_of_a_long_output_is_held_back():
    lines = "".join(f"{i}\n" for i in range(5000))
    assert run("for i in range(5000): print(i)")[0].startswith(lines)


@pytest.mark.parametrize(
    "code",
    [
        "plt.plot([1, 2])",
        "%matplotlib inline",
        "draw.curves([1, 2])",
        "from coursekit import draw\ndraw.plot([1, 2])",
        "from coursekit import draw\ndraw.curves([1], [2], label='a')",
        "raise ModuleNotFoundError(\"No module named 'matplotlib'\")",
    ],
)
def test_a_wish_to_draw_is_told_how(code):
    assert "write `from coursekit import draw`" in run(code)[0]


def test_a_lab_has_pictures_and_no_verdict():
    sent, shown = [], []
    code = "from coursekit import draw\nprint(1)\ndraw.bars([2], title='Two')"
    assert run_lab(code, sent.append, shown.append)
    assert "".join(sent) == "1\n"
    assert [json.loads(picture)["title"] for picture in shown] == ["Two"]


def test_each_run_may_draw_twenty_pictures():
    code = "from coursekit import draw\nfor i in range(1000): draw.bars([i])"
    for _ in range(2):
        sent, shown = [], []
        assert not run_lab(code, sent.append, shown.append)
        assert len(shown) == 20 and "draw them once, after it" in "".join(sent)
