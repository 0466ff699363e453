"""What a seed's problem sheet must keep, whatever its wording and typesetting.

To record a release, put a copy of it on PYTHONPATH and run this file as a script:
    python tests/released/sheets.py > tests/released/sheets.json
The record is of 71cf287, and is never made again.
"""

import hashlib
import json
import re

from bs4 import BeautifulSoup

from tools.sheets.problem import draw
from tools.sheets.sheet import KINDS, key_html, sheet_html

SEEDS = [0, 1, 2718, -5, 10**12]
MORE_SEEDS = range(2, 300)
IN_DIGITS = str.maketrans({"²": " 2", "½": " 1 2"})


def drawn(seed):
    """Return each problem's given numbers, and its answers part by part."""
    return [
        {
            "given": repr(problem.given),
            "answers": repr([list(part.answers.values()) for part in problem.parts]),
        }
        for problem in (draw(kind, seed) for kind in KINDS)
    ]


def digest_of_more_seeds():
    text = json.dumps([drawn(seed) for seed in MORE_SEEDS])
    return hashlib.sha256(text.encode()).hexdigest()


def _values(answer):
    named = answer.get_text().split("; ")
    return "; ".join(result.rpartition(": ")[2] for result in named)


def printed(html):
    """Return each problem's numbers and classes in reading order, and its answers."""
    page = BeautifulSoup(html, "html.parser")
    for tag in page.select("h2, .marks"):
        tag.decompose()
    problems = []
    for section in page.select("section"):
        answers = [_values(tag.extract()) for tag in section.select(".answer")]
        text = section.get_text(" ").lower().translate(IN_DIGITS)
        found = re.findall(r"(?:−\s*)?\d+(?:\.\d+)?|\b(?:red|blue)\b", text)
        numbers = " ".join("".join(number.split()) for number in found)
        problems.append({"numbers": numbers, "answers": answers})
    return problems


if __name__ == "__main__":
    seeds = {
        seed: {
            "drawn": drawn(seed),
            "sheet": printed(sheet_html(seed)),
            "key": printed(key_html(seed)),
        }
        for seed in SEEDS
    }
    print(json.dumps({"seeds": seeds, "more": digest_of_more_seeds()}, indent=1))
