"""Turn Markdown with $TeX$ into HTML with MathML, which needs no script to print."""

import functools
import re
from html import unescape
from itertools import pairwise
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

ACCENTS = {"^": "ˆ", "~": "˜", "¯": "¯"}
# A formula, with all that touches it up to the next space or tag.
WORD_WITH_MATH = re.compile(r'[^ \n<>]*<span class="math inline">.*?</span>[^ \n<>]*')
FORMULA = re.compile(r"(?<!\$)\$[^$]+\$(?!\$)")
# Not inside braces, which must stay in one formula.
RELATION = re.compile(r" (=|\\approx|\\leftarrow) (?![^{]*})")
LONG = 36  # characters of TeX


def _is_before_a_sign(element: Element) -> bool:
    """Say whether a minus after this element is a sign, and not a subtraction."""
    is_operator = element.tag == "mo"
    closes_a_bracket = (element.text or "") in ")]|"
    return is_operator and not closes_a_bracket


def _set_as_tex(row: Element) -> None:
    """Mend the places where a browser would set operators and accents unlike TeX."""
    if row.tag == "mover":
        accent = row[1]
        if accent.text in ACCENTS:
            row.set("accent", "true")
            accent.set("stretchy", "false")
            accent.text = ACCENTS[accent.text]
    for before, item in pairwise(row):
        if item.text == "−" and _is_before_a_sign(before):
            item.set("form", "prefix")
    for item in row:
        if item.tag == "mo" and item.text in ("/", "|", "∂", "max", "min"):
            item.attrib |= {"lspace": "0", "rspace": "0", "stretchy": "false"}
    if len(row) > 0 and row[-1].text in ("=", "≈", "←"):
        row[-1].set("rspace", "0")  # a space follows the formula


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


def _unbroken(html: str) -> Markup:
    """Keep punctuation with its formula. A browser would end a line between them."""
    return Markup(WORD_WITH_MATH.sub(r'<span class="unbroken">\g<0></span>', html))


def _in_steps(formula: re.Match[str]) -> str:
    """Let a line end after each = of a long formula. A browser never breaks one."""
    tex = formula[0]
    return RELATION.sub(r" \1$ $", tex) if len(tex) > LONG else tex


@functools.cache
def typeset(markdown: str) -> Markup:
    return _unbroken(_MARKDOWN.render(FORMULA.sub(_in_steps, markdown)))


@functools.cache
def typeset_inline(markdown: str) -> Markup:
    """Typeset words that are not a paragraph of their own."""
    return _unbroken(_MARKDOWN.renderInline(markdown))
