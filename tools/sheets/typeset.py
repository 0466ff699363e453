"""Turn Markdown with $TeX$ into HTML with MathML, which needs no script to print."""

import functools
from html import unescape
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

ACCENTS = {"^": "ˆ", "~": "˜", "¯": "¯"}


def _set_as_tex(row: Element) -> None:
    """Mend the places where a browser would set operators and accents unlike TeX."""
    if row.tag == "mover" and row[1].text in ACCENTS:
        row.set("accent", "true")
        row[1].set("stretchy", "false")
        row[1].text = ACCENTS[row[1].text]
    for before, item in zip([None, *row], row):
        follows_operator = before is not None and before.tag == "mo"
        if item.text == "−" and follows_operator and before.text not in ")]|":
            item.set("form", "prefix")  # a sign, not a subtraction
        if item.tag == "mo" and item.text in ("/", "|", "∂", "max", "min"):
            item.attrib |= {"lspace": "0", "rspace": "0", "stretchy": "false"}


@functools.cache
def _mathml(tex: str, display: str) -> str:
    math = convert_to_element(tex.replace("−", "-"), display=display)
    del math.attrib["xmlns"]
    for element in math.iter():
        element.text = unescape(element.text or "")
    for element in math.iter():
        _set_as_tex(element)
    return tostring(math, encoding="unicode")


def _formula(tex: str, options: dict[str, bool]) -> str:
    return _mathml(tex, "block" if options["display_mode"] else "inline")


_MARKDOWN = MarkdownIt().enable("table").use(dollarmath_plugin, renderer=_formula)


@functools.cache
def typeset(markdown: str) -> str:
    return _MARKDOWN.render(markdown)


@functools.cache
def typeset_inline(markdown: str) -> str:
    """Typeset words that are not a paragraph of their own."""
    return _MARKDOWN.renderInline(markdown)
