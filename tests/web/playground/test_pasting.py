import json
import random

import pytest

from coursekit.datasets import load_penguins, penguins_csv
from tests.tables.clipboards import CLIPBOARDS, excel, sheets
from tests.web.playground.states import errors_in, shown
from web.playground.computing import links
from web.playground.computing.page_state import from_page
from web.playground.computing.pasting import preview
from web.playground.computing.state import State

CLEAN = "mass\tspeed\tkind\n1.5\t20\tcat\n-2.25\t1030\tdog\n3\t40\tcat\n"
POINTS = [(1.5, 20, 0), (-2.25, 1030, 1), (3, 40, 0)]
PLAIN = State()


def look(text, *choices, state=PLAIN):
    """Return the preview, after picking each choice, given as "label: choice"."""
    answers = {}
    for wanted in choices:
        [answer] = [
            (question["label"], i)
            for question in preview(state, text, answers)["questions"]
            for i, choice in enumerate(question["choices"])
            if wanted in f"{question['label']}: {choice}"
        ]
        answers.update([answer])
    return json.loads(json.dumps(preview(state, text, answers), allow_nan=False))


def pasted(text, *choices, state=PLAIN):
    return from_page(look(text, *choices, state=state)["state"])


def points(text, *choices):
    return [point[:3] for point in pasted(text, *choices).added]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN.replace("\t", ","),
        CLEAN.replace("\t", ", "),
        CLEAN.replace("\t", "，"),
        CLEAN.replace("\t", "   "),
        CLEAN.replace("\t", ";").replace(".", ","),
        CLEAN.replace("-", "−"),
        CLEAN.replace("\n", "\t\n\n"),
        CLEAN.replace("cat", '"cat"').replace("20", "２０"),
        CLEAN.replace("40\tcat", "40\tCat"),
        "My animals\t\t\n" + CLEAN,
        "Animals;pets\n" + CLEAN.replace("\t", ","),
        CLEAN.replace("0\t", "0 km/h\t"),
        "kind\tmass\tspeed\ncat\t1.5\t20\ndog\t-2.25\t1030\ncat\t3\t40",
    ],
)
def test_cells_as_people_copy_them_give_the_clean_result(text):
    assert points(text) == POINTS
    assert pasted(text).names == ("mass", "speed", "cat", "dog", "Green")


@pytest.mark.parametrize("case", CLIPBOARDS)
def test_a_spreadsheet_s_clipboard_gives_its_values(case):
    text, _, rows = CLIPBOARDS[case]
    state = pasted(text)
    found = [(x, y, state.names[2 + group]) for x, y, group, _ in state.added]
    assert found == [(x, y, label.replace("\n", " ")) for x, y, label in rows]


def test_the_preview_shows_the_points_that_will_be_used():
    seen = look(CLEAN)
    parts = [("training", "held out")[point[3]] for point in seen["state"]["added"]]
    assert seen["table"] == [
        ["Line", "Across: mass", "Up: speed", "Class: kind", "Part"],
        ["2", "1.5", "20", "cat", parts[0]],
        ["3", "-2.25", "1030", "dog", parts[1]],
        ["4", "3", "40", "cat", parts[2]],
    ]
    assert parts.count("held out") == 2
    assert seen["summary"] == "3 points: 2 “cat”, 1 “dog”. Held out at random: 2."


YEARS = "2019\t2020\tRegion\n5\t7\tEast\n6\t8\tWest"
TOTAL = "k\tx\ty\na\t1\t5\nb\t2\t7\nTotal\t3\t12"
MARKED = "x\ty\n-999\t0\n" + "".join(f"{i}\t{i % 2}\n" for i in range(6))
# A text, and for each choice the first number of each point.
TWO_WAYS = {
    "years": (YEARS, {"names": [5, 6], "A point": [2019, 5, 6]}),
    "1,250": ("x\ty\n1,250\t2\n3\t4", {"Point:": [1250, 3], "Comma:": [1.25, 3]}),
    "1.200 €": ("x,y\n1.200 €,2\n3 €,4", {"Point:": [1.2, 3], "Comma:": [1200, 3]}),
    "both marks": ("x\ty\n1.5\t2\n3,5\t4", {"Point:": [1.5], "Comma:": [3.5]}),
    "accounts": (
        "x\ty\n 1.50 \t1\n (3.00)\t2\n -   \t5",
        {"Read them so": [1.5, -3, 0], "Leave such": [1.5]},
    ),
    "a total": (TOTAL, {"is not data": [1, 2], "It is data": [1, 2, 3]}),
    "-999": (MARKED, {"marks a gap": [*range(6)], "real value": [-999, *range(6)]}),
    "quotes": (
        'x\ty\tt\n1\t2\t"a\n3\t4\tb"\n5\t6\tc',
        {"Each line is a row": [1, 3, 5], "one row": [1, 5]},
    ),
}


@pytest.mark.parametrize("case", TWO_WAYS)
def test_a_text_with_two_readings_waits_for_the_reader(case):
    text, readings = TWO_WAYS[case]
    seen = look(text)
    assert seen["state"] is None
    assert [question["chosen"] for question in seen["questions"]].count(None) == 1
    for choice, across in readings.items():
        assert [point[0] for point in points(text, choice)] == across


def test_one_column_is_not_cut_at_its_commas_unasked():
    text = "1,250\n2,300\n"
    assert look(text, "A point")["state"] is None
    assert "fewer than two columns" in look(text, "One number")["summary"]
    assert points(text, "Several", "A point") == [(1, 250, 0), (2, 300, 0)]


def test_a_header_names_the_axes_and_two_columns_are_a_curve():
    assert pasted(YEARS, "names").names[:2] == ("2019", "2020")
    assert pasted(YEARS, "A point").names[:2] == ("x₁", "x₂")
    state = pasted("year,co2\n1960,316.9\n1980,338.8\n2000,369.7")
    assert (state.data, state.names) == ("curve", ("year", "co2"))


def test_the_reader_chooses_among_many_columns():
    text = penguins_csv().read_text()
    X, y = load_penguins(["bill_length_mm", "body_mass_g"])
    state = pasted(text, "Up: body_mass_g", "Class: species")
    assert [[x, up] for x, up, _, _ in state.added] == X.tolist()
    assert [state.names[2 + point[2]] for point in state.added] == y.tolist()
    assert pasted(text, "Class: None").data == "curve"
    assert "chosen twice" in look(text, "Up: bill_length_mm")["summary"]


def test_a_column_that_numbers_the_rows_is_the_last_choice():
    rows = "1,Ann,160,55,F\n2,Bo,181,80,M\n3,Cy,175,71,M\n4,Di,158,52,F"
    assert pasted(f"id,name,h,w,sex\n{rows}").names[:2] == ("h", "w")
    assert pasted("day\tw\n1\t55\n2\t57\n3\t54").names == ("day", "w")


def test_each_row_that_is_left_out_has_its_reason():
    prices = ["$1,200.00", "TBD", "($300.00)", "", "$2,5", "$1e60", "$-", "NA", "0"]
    text = excel(["Prices", ""], ["Price", "n"], *([price, "1"] for price in prices))
    seen = look(text + "$1\t250\t3")
    assert [point[0] for point in seen["state"]["added"]] == [1200, -300, 0, 0]
    assert seen["leftOut"] == {
        "rows": 7,
        "reasons": [
            "Line 1 has only one cell, “Prices”.",
            "Line 4 has “TBD”, which is not a number like “$1,200.00”.",
            "Line 6 has a gap in “Price”. The same on line 10.",
            "Line 7 has “$2,5”, which has another decimal mark.",
            "Line 8 has “$1e60”, which is too large.",
            "Line 12 has another number of cells than the usual 2.",
        ],
    }


STUDY = "Patients of the long study in the second hospital, "


@pytest.mark.parametrize(
    ("labels", "marks"),
    [
        ([STUDY + "group A", STUDY + "group B"], ["group A", "group B"]),
        ([f"{STUDY}{word}, {STUDY}" for word in ["ill", "well"]], ["ill", "well"]),
        (["Green", "Red"], ["Green", "Red"]),
        (["e\u0301", "é", "x"], ["e\u0301", "x"]),
    ],
)
def test_classes_keep_different_names(labels, marks):
    text = sheets(["x", "y", "t"], *(["1", "2", label] for label in labels))
    names = pasted(text).names[2:]
    assert len(set(names)) == 3
    assert all(mark in name for mark, name in zip(marks, names))


@pytest.mark.parametrize(
    "text, words",
    [
        ("", "fewer than two columns"),
        ("1\n2", "fewer than two columns"),
        ("a\tb\nc\td", "No row can be used"),
        ("Date\tRate\n1/2/2024\t5%\n1/3/2024\t6%", "Line 2 has “1/2/2024”"),
        ("x\ty", "No row can be used"),
        ("".join(f"{i}\t{i}\t{i % 9}\n" for i in range(18)), "9 different values"),
        ("1\t" * 500, "500 columns"),
        ("1\t2\n" * 1001, "1,001 rows, and the limit is 1,000"),
        ("1\t2\n" * 5000, "5,000 rows, and the limit is 1,000"),
        ("1\t2\n" * 10**5, "the limit is 1,000"),
        ("a" * 200_000, "too long for a row"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_used_is_refused_with_its_cause(text, words):
    seen = look(text)
    assert words in seen["summary"] and seen["state"] is None


def test_any_text_gets_a_preview_in_the_reader_s_words():
    rng = random.Random(0)
    cells = ["1", "2,5", "1.200", "$3", "(4)", "-", "$-", "0", "a", "A", '"', "", "NA"]
    for _ in range(100):
        sep = rng.choice("\t\t,; ")
        size = rng.randint(2, 4)
        text = "\n".join(sep.join(rng.choices(cells, k=size)) for _ in range(4))
        assert "pass " not in look(text)["summary"].lower(), text


@pytest.mark.parametrize("scale", [1e-9, 1, 1e9])
def test_the_units_of_pasted_points_do_not_matter(scale):
    X, y = load_penguins(["bill_length_mm", "body_mass_g"])
    text = "\n".join(f"{a * scale:.6g}\t{b:g}\t{name}" for (a, b), name in zip(X, y))
    state = pasted(text, "A point", state=State(k=5))
    assert links.read(links.write(state)) == state
    assert errors_in(shown(state)["neighbors"]["status"]) == ["5.9%", "5.8%"]


@pytest.mark.parametrize(
    "text", ["1\t1", "0\t0\n0\t0\n0\t0", "5\t1\ta\n5\t1\tb\n5\t1\ta\n5\t1\tb"]
)
def test_points_with_no_spread_get_a_picture(text):
    frames = shown(pasted(text, "A point", state=State(held=0, epoch=2)))
    assert all("picture" in frame for frame in frames.values())
    json.dumps(frames, allow_nan=False)


def test_no_pasted_text_reaches_the_python():
    state = pasted(CLEAN.replace("cat", "print('cat')").replace("mass", "cat"))
    assert "cat" not in shown(state)["network"]["code"]
