import json

import pytest

from coursekit.datasets import load_penguins
from tests.web.playground.states import ERROR, shown
from web.playground.computing import links
from web.playground.computing.pasting import paste
from web.playground.computing.state import Refused, State

CLEAN = "mass\tspeed\tkind\n1.5\t20\tcat\n-2.25\t1030\tdog\n3\t40\tcat\n"
POINTS = [(1.5, 20, 0), (-2.25, 1030, 1), (3, 40, 0)]


def read(text):
    state, note = paste(State(), text)
    return [point[:3] for point in state.added], state.names, note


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
        CLEAN.replace(".", ",").replace("1030", "1.030"),
        CLEAN.replace("1030", "1,030").replace("-", "−"),
        CLEAN.replace("\n", "\t\n\n"),
        CLEAN.replace("cat", '"cat"').replace("20", "２０"),
        "My animals\t\t\n" + CLEAN,
        "Animals;pets\n" + CLEAN.replace("\t", ","),
        CLEAN.replace("0\t", "0 km/h\t"),
        "kind\tmass\tspeed\ncat\t1.5\t20\ndog\t-2.25\t1030\ncat\t3\t40",
    ],
)
def test_cells_as_people_copy_them_give_the_clean_result(text):
    assert read(text) == (
        POINTS,
        ("mass", "speed", "cat", "dog", "Green"),
        "Read 3 rows.",
    )


def test_without_a_header_no_row_is_lost():
    assert read(CLEAN.partition("\n")[2])[0] == POINTS
    assert read("1\t2\t7\n3\t4\t5")[:2] == (
        [(1, 2, 1), (3, 4, 0)],
        ("x₁", "x₂", "5", "7", "Green"),
    )


def test_two_spellings_of_an_accent_are_one_class():
    assert read("1,2,é\n3,4,e\u0301")[0] == [(1, 2, 0), (3, 4, 0)]


def test_two_columns_are_a_curve():
    state, _ = paste(State(), "year,co2\n1960,316.9\n1980,338.8\n2000,369.7")
    assert (state.data, state.names) == ("curve", ("year", "co2"))


def test_gaps_and_a_number_with_two_readings_are_mentioned():
    points, _, note = read(CLEAN + "NA\t3\tcat\n4\t5\t\n6\t7\tNA")
    assert points == [(1.5, 20, 1), (-2.25, 1030, 2), (3, 40, 1), (6, 7, 0)]
    assert "left out: 2, from line 5" in note
    assert "“2,271” was read as 2271, not as 2.271" in read("1\t2,271\n2\t3")[2]


@pytest.mark.parametrize(
    "text, words",
    [
        ("", "0 columns"),
        ("1\n2", "1 column\\."),
        ("1,2,3,4", "4 columns"),
        ("a\tb\nc\td", "“c” on line 2 is not a number"),
        ("x\ty", "no row has two numbers"),
        ("1\t2\n3\tfour\n5\t6", "“four” on line 2 is not a number"),
        ("1.5\t2\n3,5\t4\n5.5\t6", "“3,5” on line 2 has another decimal mark"),
        ("1\t2\n3\t1e60", "too large"),
        ("1\t2\n3\tinf", "not a number"),
        ("".join(f"{i}\t{i}\t{i}\n" for i in range(9)), "9 different values"),
        ('1,2,"cat\n3,4,dog', "quote"),
        ("1\t2\n" * 1001, "1,001 rows, and the limit is 1,000"),
        ("1\t2\n" * 10**5, "the limit is 1,000"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_used_is_refused_with_its_cause(text, words):
    with pytest.raises(Refused, match=words):
        paste(State(), text)


@pytest.mark.parametrize("scale", [1e-9, 1, 1e9])
def test_the_units_of_pasted_points_do_not_matter(scale):
    X, y = load_penguins(["bill_length_mm", "body_mass_g"])
    text = "\n".join(f"{a * scale:.6g}\t{b:g}\t{name}" for (a, b), name in zip(X, y))
    state, _ = paste(State(k=5), text)
    assert links.read(links.write(state)) == state
    assert ERROR.findall(shown(state)["neighbors"]["status"]) == ["5.9%", "5.8%"]


@pytest.mark.parametrize(
    "text", ["1\t1", "0\t0\n0\t0\n0\t0", "5\t1\ta\n5\t1\tb\n5\t1\ta\n5\t1\tb"]
)
def test_points_with_no_spread_get_a_picture(text):
    frames = shown(paste(State(held=0, epoch=2), text)[0])
    assert all("picture" in frame for frame in frames.values())
    json.dumps(frames, allow_nan=False)


def test_no_pasted_text_reaches_the_python():
    state, _ = paste(
        State(), CLEAN.replace("cat", "print('cat')").replace("mass", "cat")
    )
    assert "cat" not in shown(state)["network"]["code"]
