"""A sample of the penguins, and what the tests of tables do with a file."""

import ast
import io
import re

import pandas as pd

from coursekit.datasets import penguins_csv

HEADER, *ALL_ROWS = penguins_csv().read_text(encoding="utf-8").splitlines()
ROWS = ALL_ROWS[3::8]  # the first of these has gaps
NUMERIC = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
NOMINAL = ["species", "island", "sex"]


def lines(*rows):
    return "\n".join(rows) + "\n"


CLEAN = lines(HEADER, *ROWS)
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def by_pandas(text=CLEAN):
    return pd.read_csv(io.StringIO(text))


def assert_same(table, expected):
    pd.testing.assert_frame_equal(table, expected[NUMERIC + NOMINAL])


def advice(message, option):
    """Return an option just as a message spells it."""
    [value] = re.findall(rf"\b{option}=(\[.*?\]|\{{.*?\}}|'.*?'|True)", str(message))[
        :1
    ]
    return {option: ast.literal_eval(value)}
