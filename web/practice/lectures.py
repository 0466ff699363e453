"""What each lecture's mock exam may ask: the sections to which its slides lead."""

import re
from collections import defaultdict
from collections.abc import Container
from pathlib import Path
from urllib.parse import unquote

from tools.sheets.problem import Problem
from web.glue.slugs import jupyter_slug, prose

SLIDE_TABLE = re.compile(r"^\| Slide \| Its point .*\n(?:\|.*\n?)+", re.MULTILINE)
LINK_TO_CHAPTER = re.compile(r"/(\d+)-[^/#]+\.ipynb#([^)]+)\)")


def taught_sections(guide: Path) -> dict[int, set[str]]:
    """Return the sections that a guide's tables of slides link to, by chapter."""
    sections = defaultdict(set)
    for table in SLIDE_TABLE.findall(prose(guide)):
        for chapter, slug in LINK_TO_CHAPTER.findall(table):
            sections[int(chapter)].add(unquote(slug))
    return dict(sections)


def taught_parts(problem: Problem, sections: Container[str]) -> list[int]:
    """Return the places of the parts that can be asked about these sections."""
    kept: list[int] = []
    for place, part in enumerate(problem.parts):
        has_earlier_parts = len(kept) == place
        if jupyter_slug(part.section) in sections and (part.alone or has_earlier_parts):
            kept.append(place)
    return kept
