"""The checks that every page gets can fail."""

import pytest

from tests.site.accessibility import RULES_OF_APPEARANCE, serious_violations
from tests.site.browsing import serve, visit, watch
from tests.site.screens import on_a_dark_phone, sticking_out
from tests.site.survey import BROKEN_MATH

NOTATION = "book/appendix/notation.html"
APPEND = "(article, html) => article.insertAdjacentHTML('beforeend', html)"


def test_errors_and_outside_requests_are_noticed(page, site, tmp_path):
    (tmp_path / "bad.html").write_text(
        f'<img src="{site}/_static/favicon.svg"><img src="lost.png">'
        "<script>missing()</script>"
    )
    with serve(tmp_path) as origin:  # to this page, our own site is outside
        faults = watch(page, origin)
        visit(page, f"{origin}/bad.html")
    kinds = {fault.partition(":")[0] for fault in faults}
    assert kinds == {"outside request", "status 404", "console", "script error"}


def test_a_workers_outside_request_is_noticed(page, site, tmp_path):
    outside = f"{site}/_static/favicon.svg"
    (tmp_path / "empty.html").write_text("<p>")
    (tmp_path / "worker.js").write_text(
        f'fetch("{outside}", {{mode: "no-cors"}}).then(() => postMessage("done"))'
    )
    with serve(tmp_path) as origin:
        faults = watch(page, origin)
        visit(page, f"{origin}/empty.html")
        page.evaluate("new Promise(done => new Worker('worker.js').onmessage = done)")
    assert f"outside request: {outside}" in faults


def test_the_browser_finds_no_host_by_name(page, site):
    with pytest.raises(Exception, match="ERR_NAME_NOT_RESOLVED"):
        page.goto(site.replace("127.0.0.1", "localhost"))


def test_broken_math_is_noticed(new_page):
    page = new_page(NOTATION)
    article = page.locator("article")
    article.evaluate(APPEND, "<p>$x</p>")
    assert page.evaluate(BROKEN_MATH) == ["$x"]
    for tex in r"\frac{1}", r"\nosuchcommand":
        before = len(page.evaluate(BROKEN_MATH))
        article.evaluate("(box, tex) => box.append(MathJax.tex2chtml(tex))", tex)
        assert len(page.evaluate(BROKEN_MATH)) > before, tex


def test_faults_of_the_dark_and_of_the_phone_alone_are_noticed(new_page):
    page = new_page(NOTATION)
    words = "<span>word</span> " * 5
    page.locator("article").evaluate(
        APPEND,
        f'<div class="highlight"><pre>{words}<span id="dim">dim</span></pre></div>'
        '<p style="width: 500px">wide</p>'
        "<style>[data-theme=dark] #dim { color: #444 }</style>",
    )
    assert serious_violations(page, RULES_OF_APPEARANCE) == []
    assert sticking_out(page) == []
    with on_a_dark_phone(page):
        dim = '<span id="dim">dim</span>'
        assert serious_violations(page) == [["color-contrast", [dim]]]
        assert "P: wide" in sticking_out(page)
