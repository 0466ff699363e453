"""However a table was saved, it is read right, or the advice that it gets works."""

import csv
import re

import pytest

from coursekit.tables import read_table
from tests.tables.files import (
    CLEAN,
    EUROPEAN,
    HEADER,
    ROWS,
    advice,
    assert_same,
    by_pandas,
    lines,
)

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

TABS = CLEAN.replace(",", "\t")
QUOTED = by_pandas().to_csv(index=False, quoting=csv.QUOTE_ALL, lineterminator="\n")
HARMLESS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": EUROPEAN,
    "tabs": TABS,
    "bars": CLEAN.replace(",", "|"),
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16 from Excel": TABS.replace("\n", "\r\n").encode("utf-16"),
    "sep line": "sep=;\n" + EUROPEAN,
    "quotes": QUOTED,
    "padded quotes": QUOTED.replace(",", " , "),
    "single quotes": QUOTED.replace('"', "'"),
    "titles": "Penguins\nBy species, 2009\n\n" + CLEAN,
    "title with commas": "Penguins, Palmer, 2009\n" + EUROPEAN,
    "padded title": "species,,,,,,,\n" + CLEAN,
    "empty rows": lines("", HEADER, "", *ROWS[:9], ",,,,,,,", " ", *ROWS[9:], ",,"),
    "padding": CLEAN.replace(",", " ,  "),
    "capitals": lines(HEADER.upper(), *ROWS),
    "all lines end in a comma": CLEAN.replace("\n", ",\n"),
    "rows end in a comma": lines(HEADER, *(row + "," for row in ROWS)),
    "header ends in a comma": lines(HEADER + ",", *ROWS),
    "repeated header": lines(HEADER, *ROWS[:9], "\ufeff" + HEADER, *ROWS[9:]),
    "index from pandas": by_pandas().to_csv(),
    "unused name twice": CLEAN.replace("\n", ",x,x\n"),
    **{
        f"gap {mark}": CLEAN.replace("NA", mark)
        for mark in ["", "?", "n/a", "#N/A", "NULL"]
    },
}


@pytest.mark.parametrize("case", HARMLESS)
def test_needs_no_option(read, case):
    assert_same(read(HARMLESS[case]), by_pandas())


@pytest.mark.parametrize("case", ["sep line", "titles", "padded title", "empty rows"])
def test_with_no_names_every_column_is_text(read, case):
    table = read(HARMLESS[case], (), ())
    assert list(table) == HEADER.split(",") and len(table) == len(ROWS)
    assert list(table.iloc[0]) == ["Adelie", "Torgersen", *["NA"] * 5, "2007"]


# The file, words in the message, and the option that it offers.
MENDABLE = {
    "UTF-16 with no BOM": (CLEAN.encode("utf-16-le"), "is not text", "encoding"),
    "blanks": (CLEAN.replace(",", "   "), "no column 'bill_length_mm'", "sep"),
    "own gap": (CLEAN.replace("NA", "lost"), "holds 'lost' on line 2", "na_values"),
    "infinity": (CLEAN.replace("NA", "inf"), "holds 'inf' on line 2", "na_values"),
    "units row": (
        lines("Title", "", HEADER, ",,mm,mm,mm,g,,", *ROWS),
        "'bill_length_mm' holds 'mm' on line 4",
        "skip_lines",
    ),
    "one long row": (
        lines(HEADER, "a,b,1,2,3,4,5,6,7", *ROWS),
        "Line 2 has 9 fields",
        "skip_lines",
    ),
    "row names from R": (
        lines(HEADER, *(f"r{i},{row}" for i, row in enumerate(ROWS))),
        "Line 2 has 9 fields",
        "names",
    ),
    "used name twice": (
        CLEAN.replace("year", "Sex ").replace("sex", "SEX"),
        "Columns 7 and 8 are both called 'sex'",
        "names",
    ),
    "a note": (CLEAN + "Source: Gorman, Fraser", "Line 45 has 2 fields", "skip_lines"),
    "two notes": (CLEAN + "a\n\nb", "Line 45 has 1 fields", "skip_lines"),
    "a padded note": (CLEAN + "n = 43,,,,,,,", "From line 45", "skip_lines"),
    "notes in two cells": (CLEAN + "a,,,,,,,\n,b,c,,,,,", "From line 45", "skip_lines"),
    "open quote": (CLEAN.replace(",2008", ',"2008', 1), "opens a quote", "quotechar"),
    "two open quotes": (
        CLEAN.replace(",2008", ',"20', 2),
        "opens a quote",
        "quotechar",
    ),
}


@pytest.mark.parametrize("case", MENDABLE)
def test_the_advice_of_an_error_works(read, case):
    text, words, option = MENDABLE[case]
    with pytest.raises(ValueError, match=re.escape(words)) as error:
        read(text)
    assert_same(read(text, **advice(error.value, option)), by_pandas())


def test_a_last_row_that_looks_like_a_note_can_be_kept(read):
    text = "name,a,b\nAnn,1,2\nBob,,\n"
    with pytest.raises(ValueError, match="From line 3") as error:
        read(text, "a", "name")
    table = read(text, "a", "name", **advice(error.value, "keep_lines"))
    assert list(table.name) == ["Ann", "Bob"]


@pytest.mark.parametrize(
    "text",
    [
        "a,b,c\n1,20,300\n2,400\n",
        "a,b,c,\n1,20,300,\n2,400,\n",
        "a,b,c\n1,20,300,\n2,400,\n",
        "a,b,c\n4,5,6\n1,2,5,\n7,8,9\n",
    ],
)
def test_a_value_that_may_have_moved_is_refused(read, text):
    with pytest.raises(ValueError, match="Line 3 has . fields"):
        read(text, ["a", "b", "c"], ())


def test_short_rows_of_text_are_padded_on_request(read):
    text = lines("pet\tsize\tnote", "cat\tsmall\tshy", *["dog\tbig"] * 40)
    columns = ["pet", "size", "note"]
    with pytest.raises(ValueError, match="Line 3 .*lines: 40.*pad_rows=True"):
        read(text, (), columns)
    assert read(text, (), columns, pad_rows=True).count().tolist() == [41, 41, 1]


@pytest.mark.parametrize(
    "text",
    [
        'item,maker,price\nnut,Acme,1\nbolt,",2\nx,Q,7\ny,R,8\npin,",3\n',
        'item,maker,price\nnut,Acme,1\nbolt,"A,2\nx,Q,\n\ny,R,8\npin,5",3\n',
        'item,price,maker\nnut,low,Acme\nbolt,low,"\nx,low,Q\ny,low,R\npin,low,"\n',
    ],
    ids=["ditto marks", "inches", "all text"],
)
def test_stray_quotes_swallow_no_rows(read, text):
    with pytest.raises(ValueError, match="Line 3 opens a quote") as error:
        read(text, (), "item")
    table = read(text, (), "item", **advice(error.value, "quotechar"))
    assert list(table.item) == ["nut", "bolt", "x", "y", "pin"]
    assert len(read(text, (), "item", quotechar='"')) == 2


def test_a_file_with_no_header_needs_names(read):
    with pytest.raises(ValueError, match="no header, pass names="):
        read(lines(*ROWS))
    assert_same(read(lines(*ROWS), names=HEADER.split(",")), by_pandas())


def test_a_first_row_of_numbers_is_no_header_to_be_repeated(read):
    assert len(read("0,1\n2,3\n0,1\n0,1\n", (), ())) == 3


def test_blanks_tabs_and_quotes_as_in_auto_mpg(read):
    text = lines('18.0   8   130.0\t"chevy impala"', ' 25.0  4   ?    \t"ford pinto"')
    columns = ["mpg", "power"], ["car"]
    names = ["mpg", "cylinders", "power", "car"]
    with pytest.raises(ValueError, match="4 names") as error:
        read(text, *columns, names=names)
    table = read(text, *columns, names=names, **advice(error.value, "sep"))
    assert table.fillna(0).values.tolist() == [
        [18, 130, "chevy impala"],
        [25, 0, "ford pinto"],
    ]


def test_three_fields_under_two_names_are_refused_even_to_look_at(read):
    with pytest.raises(ValueError, match="Line 2 has 3 fields"):
        read("x,y\n1,2,a\n3,4,b\n", (), ())


@pytest.mark.parametrize(
    "values", [["New York", "San Jose"], ["city", "farm"]], ids=str
)
def test_one_column_of_text(read, values):
    assert list(read(lines("city", *values), (), "city").city) == values


def test_one_column_of_numbers(read):
    assert list(read("x\n1.5\n-2\n", "x", ()).x) == [1.5, -2]
    with pytest.raises(ValueError, match="Line 2 has 2 fields") as error:
        read("x\n1,5\n2,25\n", "x", ())
    assert list(read("x\n1,5\n2,25\n", "x", (), **advice(error.value, "sep")).x) == [
        1.5,
        2.25,
    ]


@pytest.mark.parametrize("text", ["`x`", "~5~", "a/", "C:\\d\\", "'90s", '5" pipe'])
def test_punctuation_in_a_text_is_kept(read, text):
    table = read(lines("t,x", *[f"{text},1"] * 5), "x", "t")
    assert table.values.tolist() == [[1, text]] * 5


def test_case_tells_two_columns_apart(read):
    assert read("x,X\n1,2\n", ["X", "x"], ()).values.tolist() == [[2, 1]]


def test_a_late_quoted_line_break_is_kept_and_counted(read):
    text = "x,t\n" + "1,a\n" * 200 + '2,"b, ""c""\nd"\n'
    assert read(text, "x", "t").t.iloc[-1] == 'b, "c"\nd'
    with pytest.raises(ValueError, match="'z' on line 204"):
        read(text + "z,a\n", "x", "t")


CHINESE = "姓名,性别,城市,成绩\n张三,男,南京,90\n李四,女,北京,80\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_option(read, encoding):
    table = read(CHINESE.encode(encoding), "成绩", ["性别", "城市"])
    assert table.values.tolist() == [[90, "男", "南京"], [80, "女", "北京"]]


@pytest.mark.parametrize(
    ("name", "word", "encoding"), [("x", "男", "gbk"), ("°C", "España", "cp1252")]
)
def test_an_older_encoding_is_never_guessed(read, name, word, encoding):
    data = lines(f"{name},g", *[f"31,{word}"] * 20).encode(encoding)
    with pytest.raises(ValueError, match=f"encoding='{encoding}'.*'CSV UTF-8'"):
        read(data, name, "g")
    assert read(data, name, "g", encoding=encoding).values.tolist() == [[31, word]] * 20


@pytest.mark.parametrize("encoding", ["cp936", "GB18030", "utf-8-sig", "utf_16_be"])
def test_an_encoding_has_the_names_that_python_knows(read, encoding):
    table = read(CHINESE.encode(encoding), (), "性别", encoding=encoding)
    assert list(table["性别"]) == ["男", "女"]


def test_a_first_accent_may_come_late(read):
    text = "x,t\n" + f"1,{'a' * 200}\n" * 2000 + "2,Rêve 南京\n"
    assert read(text, "x", "t").t.iloc[-1] == "Rêve 南京"


REFUSED = {
    "has no sheet": (CLEAN, {"sheet": "Data"}),
    "is empty": ("\n", {}),
    "no rows of data": (HEADER, {}),
    "no column 'mass', only ['species', ": (CLEAN, {"numeric": "mass"}),
    "'sex' is named twice": (CLEAN, {"numeric": "sex"}),
    "'SEX' is named twice": (CLEAN, {"numeric": "SEX"}),
    "no option 'skiprows'": (CLEAN, {"skiprows": 1}),
    "cannot be read as utf-8": (CHINESE.encode("gbk"), {"encoding": "utf-8"}),
    "cannot be read as klingon": (CLEAN, {"encoding": "klingon"}),
    "if something else does": (CLEAN.replace(",", ":"), {}),
    "must be one character": (CLEAN, {"sep": "::"}),
    "must be a quote": (CLEAN, {"quotechar": "ab"}),
    "decimal=';'": (CLEAN, {"decimal": ";"}),
    "acts on numeric columns": (CLEAN, {"numeric": (), "decimal": ","}),
    "skip_lines=[45] is past the last line, 44": (CLEAN, {"skip_lines": 45}),
    "skip_lines=0 must be an integer, 1 or more": (CLEAN, {"skip_lines": [0]}),
    "must be one list": (CLEAN, {"na_values": {"sex": "?"}}),
}


@pytest.mark.parametrize("words", REFUSED)
def test_is_refused(read, words):
    content, options = REFUSED[words]
    with pytest.raises(ValueError, match=re.escape(words)):
        read(content, **options)


def test_a_huge_file_is_refused_unread(tmp_path):
    path = tmp_path / "huge.csv"
    with path.open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(ValueError, match="100,000,001 bytes"):
        read_table(path)


def test_padding_to_a_huge_table_is_refused(read):
    names = [f"c{i}" for i in range(5000)]
    text = lines(",".join(names), *["1"] * 5000)
    with pytest.raises(ValueError, match="25,000,000 cells"):
        read(text, "c0", (), pad_rows=True)
