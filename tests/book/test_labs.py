"""Every chapter has a lab that stands alone, and each thing to try has been tried."""

import ast
import builtins
import re

from tests.book.cells import assigned, code_cells, each_chapter, statements, used
from tests.book.test_standing_alone import foreign_imports
from tests.labs.trying import edited, tries_of
from tools.contents import chapter_number
from tools.labs import HEADING, lab_in
from web.glue.slugs import prose

MOST_LINES = 28  # of code: a pasted table counts as one
TO_PREPARE = 10  # more lines for a reader's own table, with its gaps and copies
FOLD = re.compile(
    r"\n\n<details><summary>What happens</summary>\n\n.+\n\n</details>$", re.S
)


def lab_of(path):
    lab = lab_in(path)
    assert lab, f"Add a section `{HEADING}`, with a code cell that has the tag `lab`."
    return lab


def is_definition(node):
    """Say whether a statement defines a function or a class, or adds a method."""
    if isinstance(node, ast.Assign):
        return not assigned(ast.unparse(node))
    return isinstance(node, ast.FunctionDef | ast.ClassDef)


def lines_to_read(code, chapter):
    """Count lines, without the definitions that repeat one of the chapter's cells."""
    known = {statement for source in chapter for statement in statements(source)}
    tree = ast.parse(code)
    lines = {at for at, line in enumerate(code.splitlines(), 1) if line.strip()}
    for node in tree.body:
        if is_definition(node) and ast.unparse(node) in known:
            lines -= set(range(node.lineno, node.end_lineno + 1))
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            lines -= set(range(node.lineno + 1, node.end_lineno + 1))
    return len(lines)


def test_only_a_definition_that_is_repeated_unchanged_does_not_count():
    code = "k = 1\n\ndef f():\n    return 1\n\nNode.f = f"
    assert lines_to_read(code, []) == 4
    assert lines_to_read(code, [code]) == 1
    assert lines_to_read(code, [code.replace("return 1", "return 2")]) == 3


@each_chapter
def test_its_lab_stands_after_what_to_remember(path):
    headings = re.findall(r"(?m)^## .+", prose(path))
    assert f"## To remember\n{HEADING}\n" in "\n".join(headings), (
        f"Put `{HEADING}` just after `## To remember`."
    )


@each_chapter
def test_its_lab_is_short_and_prints_and_draws(path):
    lab = lab_of(path)
    start = f"# Lab {chapter_number(path.stem)}: "
    assert lab.code.startswith(start), f"Begin the lab with `{start}what it does`."
    most = MOST_LINES + TO_PREPARE if "read_pasted" in lab.code else MOST_LINES
    chapter = [c.source for c in code_cells(path) if not c.metadata.get("tags")]
    assert lines_to_read(lab.code, chapter) <= most, (
        f"Keep the lab to {most} lines. A definition that repeats the chapter's "
        "word for word does not count."
    )
    assert re.search(r"\d", lab.printed), "Let the lab print a number, for the tests."
    assert lab.pictures, "Let the lab draw its result with coursekit.draw."


@each_chapter
def test_its_lab_needs_nothing_but_numpy_and_the_kit(path):
    code = lab_of(path).code
    unknown = used(code) - assigned(code) - set(dir(builtins))
    assert not unknown, f"Define {unknown} in the lab. No other cell has run there."
    assert not foreign_imports(code), f"The site cannot run {foreign_imports(code)}."


@each_chapter
def test_each_picture_of_its_lab_has_a_title(path):
    for node in ast.walk(ast.parse(lab_of(path).code)):
        if isinstance(node, ast.Call) and ast.unparse(node.func).startswith("draw."):
            assert "title" in [keyword.arg for keyword in node.keywords], (
                f"Pass a title to {ast.unparse(node.func)}, for screen readers."
            )


@each_chapter
def test_it_has_two_or_three_things_to_try(path):
    tries = lab_of(path).tries
    assert len(tries) in (2, 3), "Under the lab, begin each of 2 or 3 with `**1. `."
    for number, text in enumerate(tries, 1):
        assert text.startswith(f"**{number}. ") and FOLD.search(text), (
            f"Number the things to try in order, and end {text[:30]}… with a fold "
            "whose summary is `What happens`."
        )


@each_chapter
def test_each_thing_to_try_is_tested_as_the_text_gives_it(path):
    lab = lab_of(path)
    tested = tries_of(lab)
    assert {each.number for each in tested} == set(range(1, len(lab.tries) + 1)), (
        f"List each thing to try in tests/labs/chapter{path.name[:2]}.py."
    )
    for each in tested:
        edited(lab.code, each.edits)  # which fails if a piece is not in the lab
        text = lab.tries[each.number - 1]
        for line in "\n".join(each.edits.values()).splitlines():
            in_the_lab = line.strip() in map(str.strip, lab.code.splitlines())
            assert in_the_lab or line.strip() in text, (
                f"Try {each.number} is tested with `{line}`, which its text lacks."
            )
