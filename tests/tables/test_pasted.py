"""Cells as spreadsheets put them on the clipboard."""

import re
import subprocess
import sys

import numpy as np
import pytest

from coursekit.tables import read_pasted
from tests.tables.clipboards import CLIPBOARDS, excel
from tests.tables.files import CLEAN, EUROPEAN, NOMINAL, NUMERIC, advice, by_pandas


@pytest.mark.parametrize("case", CLIPBOARDS)
def test_a_clipboard_gives_its_table_and_so_does_its_file(read, case):
    text, names, rows = CLIPBOARDS[case]
    table = read_pasted(text, names[:2], names[2])
    assert list(table) == names
    assert list(zip(*table.values())) == rows
    if case != "quotes of its own":  # a spreadsheet saves these in another way
        saved = read(text, names[:2], names[2])
        assert list(saved.itertuples(index=False, name=None)) == rows


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        EUROPEAN,
        EUROPEAN.replace(";", "\t"),
        CLEAN.replace(",", "，"),
        "\nPenguins\n\n" + CLEAN.replace(",", "\t").replace("\n", "\r"),
    ],
    ids=["commas", "semicolons", "tabs", "wide commas", "a title"],
)
def test_the_penguins_are_those_that_pandas_reads(text):
    table, right = read_pasted(text, NUMERIC, NOMINAL), by_pandas()
    for name in NUMERIC:
        np.testing.assert_equal(table[name], right[name].to_numpy())
    for name in NOMINAL:
        assert table[name].tolist() == right[name].fillna("").tolist()


@pytest.mark.parametrize(
    ("cells", "words", "option", "right"),
    [
        (["980", "1,250"], "'1,250' on line 3", "decimal", [980, 1250]),
        (["980 €", "1.200 €"], "is 1200, pass", "decimal", [980, 1.2]),
        (["$1.50", "TBD", "$2.00"], "'TBD' on line 3", "skip_lines", [1.5, 2]),
        (["1.5", "(2.5)", "-"], "'(2.5)' on line 3", "accounting", [1.5, -2.5, 0]),
    ],
)
def test_a_doubt_names_its_line_and_the_advice_works(cells, words, option, right):
    text = "\n" + excel(["x", "t"], *([cell, "a"] for cell in cells))
    with pytest.raises(ValueError, match=re.escape(words)) as error:
        read_pasted(text, "x")
    assert read_pasted(text, "x", **advice(error.value, option))["x"].tolist() == right


def test_two_stray_quotes_swallow_no_rows():
    text = excel(["t", "x"], ['"big', "1"], ["cat", "2"], ['5"', "3"])
    with pytest.raises(ValueError, match="Line 2 opens a quote") as error:
        read_pasted(text, "x")
    table = read_pasted(text, "x", **advice(error.value, "quotechar"))
    assert table["x"].tolist() == [1, 2, 3]


def test_a_header_of_years_is_found_by_its_names():
    table = read_pasted("2019\t2020\tRegion\n5\t7\tEast", ["2019", 2020], "Region")
    assert [column.tolist() for column in table.values()] == [[5], [7], ["East"]]


REFUSED = {
    "is empty": ("\n\t\n", {}),
    "not a bytes": (b"x\n1", {}),
    "no column 'x', only ['a', 'b']": ("a\tb\n1\t2", {}),
    "List some of ['x', 'y']": ("x\ty\n1\t2", {"numeric": ()}),
    "no sheet and no encoding": ("x\n1", {"encoding": "gbk"}),
    "Line 4, ['Total', '3'], looks like": ("t\tx\na\t1\nb\t2\nTotal\t3", {}),
    "Line 3 has 1 fields": ("x\ty\n1\t2\n3\n4\t5", {}),
    "Line 2 has 200,000 characters": ("x\n" + "a" * 200_000, {}),
    "which is not a number": ("x\n1" + "a" * 100_000 + "1", {}),
    "2,000,002 pasted characters": ("x\n" + "1\n" * 10**6, {}),
}


@pytest.mark.parametrize("words", REFUSED)
def test_is_refused(words):
    text, options = REFUSED[words]
    with pytest.raises(ValueError, match=re.escape(words)):
        read_pasted(text, **({"numeric": "x"} | options))


@pytest.mark.slow
def test_it_needs_none_of_the_extra_packages():
    code = r"""
import sys
sys.modules.update(dict.fromkeys(["clevercsv", "openpyxl", "pandas", "webencodings"]))
from coursekit.tables import read_pasted
assert read_pasted("x,t\n1,a", "x", "t")["x"] == 1
"""
    subprocess.run([sys.executable, "-c", code], check=True)
