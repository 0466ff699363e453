"""Numbers as people write them, and their gaps."""

import re

import numpy as np
import pytest

from tests.tables.files import advice, lines

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture
def column(read):
    def column(values, sep=";", **options):
        text = lines(f"x{sep}t", *(f'"{value}"{sep}a' for value in values))
        return read(text, "x", (), **options).x.tolist()

    return column


@pytest.mark.parametrize(
    ("values", "right"),
    [
        (["39,1", "2,271"], [39.1, 2.271]),
        (["39.1", "1.169"], [39.1, 1.169]),
        (["0,125", "1,250"], [0.125, 1.25]),
        (["1,234,567", "2,271"], [1234567, 2271]),
        (["1.523,64", "7"], [1523.64, 7]),
        (["3 750", "3\xa0800", "1'000"], [3750, 3800, 1000]),
        (["1e-3", "2.5E+04", "+.5", "5.", "−2"], [0.001, 25000, 0.5, 5, -2]),
        (["–5", "–7", "–"], [-5, -7, np.nan]),
        (["—5 °C", "\u20117 °C", "2 °C"], [-5, -7, 2]),
        (["13.1 mm", "-9mm", "NA"], [13.1, -9, np.nan]),
        (["75 m²", "8 m²"], [75, 8]),
        (["EUR 12", "EUR 7"], [12, 7]),
        (["9000元/㎡", "800元/㎡"], [9000, 800]),
        (["21.5℃", "-3℃"], [21.5, -3]),
        (["5 km/h", "7 km/h"], [5, 7]),
        (["￥13.1", "￥2"], [13.1, 2]),
        (["$1,523.64", "-$5", "$-6"], [1523.64, -5, -6]),
        (["$1,200.00", "($300.00)", "$-", "0", "-"], [1200, -300, 0, 0, np.nan]),
        ([" $ 1,200.00 ", " $ (300.00)", " $ -   "], [1200, -300, 0]),
        (["1.200,00 €", "-   300,00 €", " -   € ", "(5,00 €)"], [1200, -300, 0, -5]),
        (["$-", "0"], [0, 0]),
        (["12,5 %", "3 %"], [12.5, 3]),
        (["１３．１", "2"], [13.1, 2]),
        (["", "?"], [np.nan, np.nan]),
    ],
    ids=ascii,
)
def test_numbers(column, values, right):
    np.testing.assert_equal(column(values), right)


@pytest.mark.parametrize(
    ("value", "sep", "point", "comma"),
    [
        ("2,271", ",", 2271, 2.271),
        ("2,271", ";", 2271, 2.271),
        ("1.169", ";", 1.169, 1169),
    ],
)
def test_an_ambiguous_number_gets_both_readings(column, value, sep, point, comma):
    message = (
        f"Column 'x' holds '{value}' on line 3, which can be read in two ways. "
        f"If it is {point}, pass decimal='.'. If it is {comma}, pass decimal=','."
    )
    with pytest.raises(ValueError, match=re.escape(message)):
        column(["980", value], sep)
    assert column(["980", value], sep, decimal=".") == [980, point]
    assert column(["980", value], sep, decimal=",") == [980, comma]


def test_the_rest_of_the_file_can_settle_a_decimal_mark(read, column):
    assert column(["1.169"], ",") == [1.169]
    assert read("x;y\n2,271;39,1\n", ["x", "y"], ()).x[0] == 2.271
    with pytest.raises(ValueError, match="two ways"):
        read('x,y\n1.169,"39,1"\n', ["x", "y"], ())


@pytest.mark.parametrize(
    "odd",
    ["(13.1)", "-$13.1", "13.1 mm", "<0.1", "1e999", "10²", "10-19", "2024-03-31"],
)
def test_an_odd_value_is_named_and_the_advice_works(column, odd):
    values = ["2.5", odd, "-3.5"]
    words = f"Column 'x' holds {odd!r} on line 3"
    with pytest.raises(ValueError, match=re.escape(words)) as error:
        column(values)
    as_gap = column(values, **advice(error.value, "na_values"))
    np.testing.assert_equal(as_gap, [2.5, np.nan, -3.5])
    assert column(values, **advice(error.value, "skip_lines")) == [2.5, -3.5]


def test_two_decimal_marks_in_one_column_are_refused(column):
    with pytest.raises(
        ValueError, match="'13,1' on line 3, but its decimal mark is '.'"
    ):
        column(["2.5", "13,1", "-3.5"])


@pytest.mark.parametrize(
    ("values", "odd"),
    [
        (["1 mm", "2 cm"], "2 cm"),
        (["€2", "$1", "$3"], "€2"),
        (["(1)", "(2)"], "(1)"),
        (["5%", "(2%)"], "(2%)"),
        (["1-", "2-"], "1-"),
        (["2024-13-01"], "2024-13-01"),
        (["$1,200.00", "TBD", "$5.00"], "TBD"),
        (["$1,200.00", "300", "$5.00"], "300"),
        (["$1,200.00", "(-$300.00)"], "(-$300.00)"),
        (["$1,200.00", "(€300.00)"], "(€300.00)"),
        (["0", "5 or more"], "0"),
        (["5 kg", "- kg"], "- kg"),
    ],
    ids=ascii,
)
def test_what_changes_a_value_is_not_dropped_as_a_unit(column, values, odd):
    words = f"{odd!r} on line {values.index(odd) + 2}, which is not a number"
    with pytest.raises(ValueError, match=re.escape(words)):
        column(values)


def test_a_single_loss_is_a_number_unless_it_is_a_usual_mark_for_gaps(column):
    gains = [f"${gain}.00" for gain in range(100, 900, 100)]
    assert column(["($300.00)", *gains])[0] == -300
    with pytest.raises(ValueError, match="holds -999 on line 2"):
        column(["($999.00)", *gains])


def test_accounts_without_a_currency_are_read_on_request(column):
    values = [" 1,200.00 ", " (300.00)", " -   "]
    with pytest.raises(ValueError, match=r"'\(300.00\)' on line 3") as error:
        column(values)
    assert column(values, **advice(error.value, "accounting")) == [1200, -300, 0]


def test_a_wrong_decimal_option_is_not_overruled(column):
    with pytest.raises(ValueError, match=r"'39.1'.* Pass decimal='\.'"):
        column(["39.1"], decimal=",")


def test_advice_keeps_what_was_already_passed(column):
    with pytest.raises(ValueError, match=r"\['a', 'c'\].*skip_lines=\[3, 4\]"):
        column(["a", "b", "c"], na_values="a", skip_lines=3)


def test_a_number_can_mark_a_gap(column):
    assert np.isnan(column(["-999", "-999.0", "NA", "1"], na_values=-999)).sum() == 3


TEMPERATURES = np.random.default_rng(0).integers(31, 73, 100).tolist()


@pytest.mark.parametrize(
    ("values", "mark", "times"),
    [
        (TEMPERATURES, -200, 3),
        (TEMPERATURES, 999.9, 1),
        (TEMPERATURES, 32767, 9),
        (list(range(2700, 6300, 100)), -999, 1),
    ],
    ids=lambda value: "" if isinstance(value, list) else str(value),
)
def test_a_number_that_may_mark_gaps_gets_both_readings(column, values, mark, times):
    written = [*values[:9], *[mark] * times, *values[9:]]
    with pytest.raises(ValueError, match=f"holds {mark} on line 11") as error:
        column(written)
    assert column(written, **advice(error.value, "keep_values")) == written
    as_gaps = column(written, **advice(error.value, "na_values"))
    np.testing.assert_equal(as_gaps, [*values[:9], *[np.nan] * times, *values[9:]])
