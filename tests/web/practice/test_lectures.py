"""A mock exam covers its lecture, and asks nothing that the slides do not lead to."""

from types import SimpleNamespace

import pytest

from tools.notebooks import ROOT
from web.practice.lectures import taught_parts, taught_sections

NETWORKS = [10, 11, 12, 13, 14]


@pytest.mark.parametrize(
    "guide, chapters",
    [
        ("guestrin", [1, 2, 3, 4, 5, 6, *NETWORKS, 15]),
        ("nanjing", [1, 2, 3, 4, 7, 8, 9, *NETWORKS, 16, 17]),
    ],
)
def test_a_lectures_topics(guide, chapters):
    assert sorted(taught_sections(ROOT / f"lectures/{guide}.ipynb")) == chapters


def test_only_the_tables_of_slides_count(tmp_path):
    guide = tmp_path / "guide.md"
    guide.write_text(
        "| Slide | Its point | Worked through in |\n|---|---|---|\n"
        "| 1 | A point. | [a](../book/05-k.ipynb#Why?)<br>[b](../book/05-k.ipynb#B) |\n"
        "\nSee [c](../book/07-t.ipynb#C).\n\n"
        "| Slide | Erratum |\n|---|---|\n| 1 | [d](../book/08-h.ipynb#D) |\n",
        "utf-8",
    )
    assert taught_sections(guide) == {5: {"Why?", "B"}}


@pytest.mark.parametrize(
    "sections, places",
    [("A B C D", [0, 1, 2, 3]), ("A B D", [0, 1]), ("B C D", [2]), ("D", [])],
)
def test_a_part_is_dropped_with_one_that_it_needs(sections, places):
    parts = [SimpleNamespace(section=name, alone=name == "C") for name in "ABCD"]
    assert taught_parts(SimpleNamespace(parts=parts), sections.split()) == places
