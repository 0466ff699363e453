"""Choose the text to mark, in a file that the site saved: see web/work/README.md."""

from typing import Any

FORMAT = "neighbors-and-neurons-answers"
VERSION = 2

PASSED_TEXT = "the text that passed on the site was marked, not the later one."
UNKNOWN_TEXT = "solved on the site, but the text is not known. The last was marked."
HELPED = "solved on the site after seeing the answer."


def code_to_mark(stored: dict[str, Any], number: str) -> tuple[str | None, list[str]]:
    """Return an exercise's code, or None for its starter, and remarks on it."""
    if stored["version"] == 1:
        return stored["answers"].get(number, {"code": None})["code"], []
    answer = stored["sections"].get("exercises", {}).get(number)
    if answer is None:
        return None, []
    code = answer["code"]
    remarks = []
    if answer["passed"] is None:
        # Version 1 kept a mark without its text, and version 2 carries that on.
        has_other_texts = any(text["code"] != code for text in answer["earlier"])
        if answer["standing"] == "solved" and has_other_texts:
            remarks.append(UNKNOWN_TEXT)
    elif answer["passed"] != code:
        code = answer["passed"]
        remarks.append(PASSED_TEXT)
    if answer["standing"] == "helped":
        remarks.append(HELPED)
    return code, remarks
