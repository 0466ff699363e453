"""Characters from a Chinese keyboard, or pasted from the text, are named."""

import subprocess
import sys

import pytest

from coursekit.exercises.keyboard import MOST_FOUND, retyping


def advice(code):
    return [line.strip() for line in retyping(code).splitlines()[1:]]


@pytest.mark.parametrize(
    "line, changes",
    [
        ("x = (1，2)", ["， with ,"]),
        ("x = f（1）", ["（ with (", "） with )"]),
        ("x = f(1）", ["） with )"]),
        ("if x： pass； pass", ["： with :", "； with ;"]),
        ("x ＝ y【0】", ["＝ with =", "【 with [", "】 with ]"]),
        ("x = np。e", ["。 with ."]),
        ("x = １", ["１ with 1"]),
        ("x = a − b × c²", ["− with -", "× with *", "² with **2"]),
        ("x = 3²", ["² with **2"]),
        ("x = “你好，世界”", ['“ with "', '” with "']),
        ("x = ‘a’", ["‘ with '", "’ with '"]),
        ('x = {"a”: 1, "b": 2}', ['” with "']),
        ('x = f"{a，b}"', ["， with ,"]),
        ('x = "（好）"，1  # 是：', ["， with ,"]),
    ],
)
def test_the_line_the_character_and_what_to_type_are_named(line, changes):
    assert advice(f"y = 1\n{line}") == [f"Line 2: replace {c}" for c in changes]


@pytest.mark.parametrize(
    "code, words",
    [
        ("def f():\n\u3000\u3000pass", "(ideographic space) with an ordinary space"),
        ("y = 1\nx =\u00a01", "(no-break space) with an ordinary space"),
        ("y = 1\nx\u200b = 1", "remove the invisible character (zero width space)"),
        ("y = 1\nx = √2", "remove √"),
    ],
)
def test_a_character_that_is_invisible_or_unknown_is_named(code, words):
    (line,) = advice(code)
    assert line.startswith("Line 2: ") and line.endswith(words)


@pytest.mark.parametrize(
    "code", ['x = "“a”，"  # （b）\ny = (', 'x = "it’s', "距离 = σ = 1 +", "x = 1\0"]
)
def test_other_errors_get_no_such_advice(code):
    assert retyping(code) == ""


def test_many_lines_are_named_at_once_up_to_a_limit():
    lines = advice("x = 1，2\n" * 99)
    assert len(lines) == MOST_FOUND and lines[2].startswith("Line 3: ")


IN_JUPYTER = r"""
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
for cell in ["import coursekit.exercises", "x = '，'", "x = (", "x = 1\ny = 1，2"]:
    shell.run_cell(cell)
"""


@pytest.mark.slow
def test_a_cell_in_jupyter_gets_the_advice_too():
    command = [sys.executable, "-X", "utf8", "-c", IN_JUPYTER]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.stdout.count("English keyboard") == 1, done.stderr
    assert done.stdout.endswith("Line 2: replace ， with ,\n")
