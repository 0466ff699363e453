"""An answer is judged by what the reader meant, however it is typed."""

from fractions import Fraction

from tests.web.practice.judge import call_all
from tools.sheets.answers import (
    Choice,
    Condition,
    Line,
    Names,
    Numbers,
    Selection,
    Weights,
)
from tools.sheets.problem import Part
from web.practice.forms import key, part_of_version


def judged(answer, entries):
    """Each entry is one field's text, or a tuple for several fields."""
    fields = [[entry] if isinstance(entry, str) else entry for entry in entries]
    results = call_all("judge", [[key("name", answer), texts] for texts in fields])
    return dict(zip(entries, results, strict=True))


def expect(answer, **entries_by_outcome):
    wanted = {
        entry: outcome
        for outcome, entries in entries_by_outcome.items()
        for entry in entries
    }
    found = judged(answer, wanted)
    assert {entry: found[entry]["outcome"] for entry in found} == wanted


def advice(answer, entries):
    return [result["advice"] for result in judged(answer, entries).values()]


def test_a_number_may_be_typed_in_many_ways():
    latin = ["-1.5", " - 1.50 ", "−1,5", "–3/2", "3/-2", "-1 1/2", "-1½", "-15e-1"]
    others = ["-150 %", "= -1.5", "-0,75 / 0,5", "－１．５", "－１。５", "－３／２"]
    expect(
        Numbers(Fraction(-3, 2)),
        right=[*latin, *others, "(-1.5)", "-1.5。", "-0.15 × 10^1"],
        wrong=["1.5", "-1.501", "-15", "-11/2"],
        unread=["-", "abc", "-1.5x", "1/0", "1/2/3", "-1 5", "1,5,0", "3²", "0x10"],
        empty=["", "　"],
    )


def test_a_mark_between_digits_may_part_thousands_or_decimals():
    thousands = ["93750", "93,750", "93.750", "93 750", "93'750", "93,750.0", "9.375e4"]
    expect(Numbers(93750), right=thousands, wrong=["93,75", "9375"])
    expect(Numbers(1.25), right=["1,250", "1.250"], wrong=["1250"])
    expect(Numbers(250), wrong=["0,250", "0.250"])


def test_whatever_rounds_to_a_rounded_answer_is_right():
    right = ["0.47", ".47", "0.4744", "0.4651", "8/17", "47%"]
    expect(Numbers(0.47, 2), right=right, wrong=["0.46", "0.48", "0.476", "0.5"])


def test_each_field_of_a_list_is_judged():
    found = judged(Numbers([(1, 2), (3, 4)]), [("1", "5", "", "x"), ("1", "2", "3")])
    assert [(result["outcome"], result["fields"]) for result in found.values()] == [
        ("wrong", ["right", "wrong", "empty", "unread"]),
        ("empty", ["right", "right", "right", "empty"]),
    ]


def test_a_slip_is_named_only_if_nothing_else_explains_the_entry():
    slips = {"No root.": 2, "One.": 7, "Other.": 7.001, "Harmless.": 1.414}
    entries = ["2", "7", "1.41", "1.4", "-1.41", "9"]
    assert advice(Numbers(1.41, 2, slips=slips), entries) == [
        "No root.",
        "",
        "",
        "It is rounded too much. Give 2 decimals.",
        "Check the sign.",
        "",
    ]


def test_a_slip_must_explain_every_wrong_field():
    answer = Numbers([1, 2, 3], slips={"Squared.": [1, 4, 9]})
    entries = [("1", "4", "9"), ("1", "2", "9"), ("1", "4", "8")]
    assert advice(answer, entries) == ["Squared.", "Squared.", ""]


def test_options_are_compared_as_sets():
    expect(Choice(3, [1, 2, 3]), right=["3"], wrong=["1"], empty=[()])
    answer = Selection(["U", "W"], list("UVW"))
    expect(answer, right=[("W", "U")], wrong=["U", ("U", "V", "W")], empty=[()])


def test_names_keep_their_order_but_the_letters_of_one_name_do_not():
    right = ["V U Z", "vuz", "v, u and z", "Ｖ、Ｕ、Ｚ", "V → U → Z"]
    wrong = ["U V Z", "V U", "V U Z Z"]
    expect(Names(list("VUZ"), "UVZ"), right=right, wrong=wrong, unread=["V U A"])
    boxes = Names(["TX", "W"], "TWX")
    expect(
        boxes,
        right=["xt, w", "{T,X}, {W}", "T X, W"],
        wrong=["T X W", "TXW", "W TX"],
        empty=[""],
    )


def test_any_weights_that_meet_the_conditions_are_right():
    conditions = [
        Condition([1, 1, 1], ">=", "It must fire at (1, 1)."),
        Condition([1, 1, 0], "<", "It must not fire at (1, 0)."),
        Condition([1, 0, 1], "<", "It must not fire at (0, 1)."),
    ]
    answer = Weights([-3, 2, 2], ["b", "v", "w"], conditions)
    right = [("-2", "1", "1"), ("-0.8", "0.1", "0.7"), ("-3e-12", "2e-12", "2e-12")]
    wrong = [("0", "0", "0"), ("-1", "1", "1"), ("-3", "1", "1")]
    expect(answer, right=right, wrong=wrong, empty=[("-2", "1", "")])
    assert advice(answer, wrong[1:]) == [conditions[1].advice, conditions[0].advice]


def test_a_line_may_be_drawn_from_either_end_with_more_points():
    expect(
        Line([(0, 3), (4, 3), (7, 6)], ""),
        right=[
            "(7, 6) (4, 3) (0, 3)",
            "0 3 2 3 2 3 4 3 5 4 7 6",
            "（０，３）(4,3)(7,6)",
        ],
        wrong=["(0, 3) (7, 6)", "(0, 3) (6, 3) (4, 3) (7, 6)", "(1, 3) (4, 3) (7, 6)"],
        unread=["(0, 3)", "(0, 3) (4, 3) 7", "a line"],
        empty=[""],
    )


def test_a_parts_marks_are_shared_and_rounded_down_to_a_half():
    answers = {"list": Numbers([1, 2, 3]), "class": Choice("a", ["a", "b"])}
    part = part_of_version(Part("", "", answers, marks=4, lines=1, section=""))
    entries = [
        {"list": ["1", "2", "3"], "class": ["a"]},
        {"list": ["1", "2", "0"], "class": ["a"]},
        {"class": ["a"]},
        {},
    ]
    assert call_all("judgePart", [[part, entry] for entry in entries]) == [
        {"outcome": "right", "marks": 4},
        {"outcome": "wrong", "marks": 3},
        {"outcome": "empty", "marks": 2},
        {"outcome": "empty", "marks": 0},
    ]
