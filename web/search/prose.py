"""Turn a part of a page into the plain text that a search result may quote."""

import re
import unicodedata

from docutils import nodes
from latex2mathml.symbols_parser import convert_symbol

# Folds hold the hints and the answers.
UNQUOTED = {"<details": "</details>", '<span class="solutions"': "</span>"}
CODE = (nodes.literal_block, nodes.doctest_block, nodes.rubric)  # and "Examples"
STYLE = re.compile(r"\\(?:math[a-z]+|boldsymbol|text|operatorname)\s*\{([^{}]*)\}")
ACCENT = re.compile(r"\\(hat|bar)\s*\{?(\w)\}?")
ACCENTS = {"hat": "\u0302", "bar": "\u0304"}
SCRIPT = re.compile(r"([_^])(?:\{([^{}]*)\}|(.))")
SCRIPTS = {
    "_": dict(zip("0123456789+-hijkmnt", "₀₁₂₃₄₅₆₇₈₉₊₋ₕᵢⱼₖₘₙₜ")),
    "^": dict(zip("0123456789+-*dkmn⊤", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻*ᵈᵏᵐⁿᵀ")),
}


def symbol(match):
    if match[1] in ("exp", "ln", "log", "max", "min", "tanh"):
        return match[1]
    code = convert_symbol(match[0])
    return chr(int(code, 16)) if code else match[0]


def script(match):
    small = [SCRIPTS[match[1]].get(letter) for letter in match[2] or match[3] or ""]
    return "".join(small) if all(small) else match[0]


def formula(tex):
    """Write a simple formula in Unicode, and any other as an ellipsis."""
    text = STYLE.sub(r"\1", tex.replace(r"\,", " ").replace("{,}", ","))
    text = ACCENT.sub(lambda match: match[2] + ACCENTS[match[1]], text)
    text = SCRIPT.sub(script, re.sub(r"\\([a-zA-Z]+)", symbol, text))
    marks = sum(map(bool, map(unicodedata.combining, text)))
    too_hard = re.search(r"[\\{}_^&]", text) or marks > len(ACCENT.findall(tex))
    return "…" if too_hard else text


def quotable(siblings):
    """Leave out raw HTML, and all that stands between the tags of `UNQUOTED`."""
    closing = None
    for node in siblings:
        if isinstance(node, nodes.raw):
            markup = node.astext()
            for start, end in UNQUOTED.items():
                closing = closing or (end if start in markup else None)
            if closing and closing in markup:
                closing = None
            if markup == "<br>":
                yield nodes.Text(" ")
        elif not closing:
            yield node


def pieces(siblings):
    """Yield the text, but for code and for cells, which also hold the figures."""
    for node in quotable(siblings):
        if isinstance(node, nodes.Text):
            yield node.astext()
        elif isinstance(node, nodes.math):
            yield formula(node.astext())
        elif isinstance(node, nodes.math_block):
            yield " … "
        elif isinstance(node, nodes.Inline):
            yield from pieces(node.children)
        elif not isinstance(node, CODE) and "cell" not in node["classes"]:
            yield from [" ", *pieces(node.children), " "]


def prose(siblings):
    return " ".join("".join(pieces(siblings)).split())
