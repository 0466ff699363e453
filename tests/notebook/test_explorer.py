"""`explore` and `show`, as frames for the site and as live widgets."""

import base64
import io
import json
from unittest import mock

import ipywidgets
import pytest
from bs4 import BeautifulSoup
from matplotlib import pyplot, rc_context
from matplotlib.figure import Figure
from PIL import Image

from coursekit.notebook import Slider, plots
from coursekit.notebook.explorer import showing
from coursekit.notebook.explorer.drawing import encode

TEXT = """a < b & "c" isn't <b>bold</b>, </figure> &amp; costs $5 or $6, 企鹅"""


def swatch(red=0, green=0):
    """A picture whose color tells which values drew it."""
    color = (red / 255, green / 255, 0)
    return Figure((0.2, 0.1), dpi=100, facecolor=color), f"{red} and {green}"


def breaks_at_2(red):
    if red == 2:
        raise ZeroDivisionError(TEXT)
    return swatch(red)


def parse(html):
    return BeautifulSoup(html, "html.parser")


def bundle_of(call, *arguments, **options):
    with mock.patch.object(showing, "display") as display:
        call(*arguments, **options)
    return display.call_args.args[0]


def live(draw, **options):
    """Return the live picture, sliders and caption, and the text that nbval sees."""
    with mock.patch.object(ipywidgets, "VBox", wraps=ipywidgets.VBox) as box:
        bundle = bundle_of(showing.explore, draw, **options)
    assert "application/vnd.jupyter.widget-view+json" in bundle
    picture, *controls, caption = box.call_args.args[0]
    return picture, [c.children[0] for c in controls], caption, bundle["text/plain"]


def color_of(picture):
    data = base64.b64decode(parse(picture.value).img["src"].partition(",")[2])
    return Image.open(io.BytesIO(data)).getpixel((0, 0))[:2]


@pytest.fixture
def static(tmp_path, monkeypatch):
    monkeypatch.setenv(showing.FRAMES_VARIABLE, str(tmp_path))

    def page(draw, **options):
        bundle = bundle_of(showing.explore, draw, **options)
        assert list(bundle) == ["text/html"]
        return parse(bundle["text/html"])

    return page


def test_every_position_has_its_own_picture_and_readout(static, tmp_path):
    page = static(swatch, red=Slider([10, 20], start=20), green=[1, 2, 3])
    frames = json.loads(page.figure["data-frames"])
    colors = [(red, green) for red in (10, 20) for green in (1, 2, 3)]
    for (address, readout), color in zip(frames, colors, strict=True):
        with Image.open(tmp_path / address.removeprefix("_frames/")) as picture:
            assert picture.getpixel((0, 0))[:2] == color and picture.size == (20, 10)
        assert readout == "{} and {}".format(*color)
    assert [page.img["src"], page.figcaption.text] == frames[3]
    assert [(i["value"], i["max"]) for i in page("input")] == [("1", "1"), ("0", "2")]


def test_users_text_stays_text_in_frames(static):
    slider = Slider([1, 2], label=TEXT, names=[TEXT, "b"], play=True)
    page = static(lambda red: (swatch(red)[0], TEXT), red=slider, alt=TEXT)
    assert not page("b") and "mathjax_ignore" in page.figure["class"]
    assert page.img["alt"] == page.figcaption.text == page.label.text == TEXT
    assert (
        page.input["aria-valuetext"] == page.find(class_="explorer-value").text == TEXT
    )
    assert json.loads(page.input["data-names"]) == [TEXT, "b"]
    assert json.loads(page.figure["data-frames"])[1][1] == TEXT
    assert page.button["aria-label"] == f"Play: {TEXT}"


def test_users_text_stays_text_live():
    slider = Slider([1, 2], label=TEXT, names=["a", TEXT])
    picture, [handle], caption, _ = live(
        lambda red: (swatch(red)[0], f"{red}{TEXT}"), red=slider, alt=TEXT
    )
    assert handle.description == TEXT and not handle.description_allow_html
    for position in (0, 1):
        handle.index = position
        assert parse(picture.value).img["alt"] == TEXT
        assert parse(caption.value).text == f"{position + 1}{TEXT}"
    assert handle.label == TEXT


def test_users_text_stays_text_in_a_still():
    bundle = bundle_of(showing.show, swatch()[0], TEXT, alt=TEXT)
    page = parse(bundle["text/html"])
    assert (
        page.img["alt"] == page.text == TEXT and "mathjax_ignore" in page.div["class"]
    )
    assert bundle["text/plain"].endswith(f"{TEXT}\n{TEXT}")


def test_the_site_takes_60_frames_and_refuses_more_before_drawing(static, tmp_path):
    with pytest.raises(ValueError, match="62 positions in all.* at most 60 frames"):
        static(swatch, red=range(31), green=range(2))
    assert not any(tmp_path.iterdir())
    static(swatch, red=range(30), green=range(2))
    assert len(list(tmp_path.iterdir())) == 60


def test_live_sliders_have_no_cap_and_redraw():
    picture, (red, green), caption, text = live(
        swatch, red=Slider.between(0, 200, 21, start=50), green=range(5), alt="Paint"
    )
    assert text.splitlines() == [
        "Figure (run the cell to see it): Paint",
        "[red=50, green=0] 50 and 0",
        "[red=0, green=0] 0 and 0",
        "[red=200, green=4] 200 and 4",
    ]
    assert color_of(picture) == (50, 0)
    red.index, green.index = 123, 3
    assert color_of(picture) == (123, 3) and parse(caption.value).text == "123 and 3"


def test_a_live_error_is_shown_until_the_slider_moves_on():
    picture, [handle], caption, _ = live(breaks_at_2, red=[1, 2, 3])
    handle.index = 1
    shown = parse(caption.value).pre.text
    assert f"ZeroDivisionError: {TEXT}" in shown and "sliders were at red=2" in shown
    assert picture.layout.visibility == "hidden"
    handle.index = 2
    assert picture.layout.visibility == "visible" and color_of(picture) == (3, 0)
    assert parse(caption.value).text == "3 and 0"


def test_an_error_at_an_end_reaches_the_text_that_nbval_compares():
    assert "[red=2] Error: ZeroDivisionError" in live(breaks_at_2, red=[1, 2])[3]


def test_an_error_in_any_frame_is_raised_with_its_position(static):
    with pytest.raises(ZeroDivisionError, match="sliders were at red=2"):
        static(breaks_at_2, red=[1, 2, 3])


@pytest.mark.parametrize("result", [None, Figure(), (Figure(), 3), ("a", Figure())])
def test_a_wrong_return_value_gets_the_line_to_write(result):
    with pytest.raises(ValueError, match="End it with: return fig, "):
        showing.explore(lambda k: result, k=[1, 2])


def test_a_pyplot_figure_is_not_shown_twice():
    pyplot.switch_backend("agg")
    live(lambda k: (pyplot.figure(figsize=(1, 1)), ""), k=[1, 2])
    assert pyplot.get_fignums() == []


def test_a_wrong_argument_of_show_is_named():
    with pytest.raises(ValueError, match="caption=0.93 must be text"):
        showing.show(Figure(), 0.93)
    with pytest.raises(ValueError, match="alt=None must be text"):
        showing.show(Figure(), alt=None)
    with pytest.raises(ValueError, match="needs a figure, not <Axes"):
        showing.show(Figure().subplots())


@pytest.mark.parametrize("quick", [False, True])
def test_a_picture_owes_nothing_to_the_one_before(quick):
    for font, height in [("DejaVu Sans", 1), ("DejaVu Sans", 2), ("DejaVu Serif", 2)]:
        with rc_context({"font.sans-serif": [font]}):
            fig, ax = plots.figure()
            fig.set_facecolor("none")  # so that it paints over nothing
            ax.plot([0, 1], [0, height])
            ax.set(title="Centered by its width", xlabel="$x_1$")
            picture, size = encode(fig, quick=quick)
            pixels, expected_size = fig.canvas.print_to_buffer()
        expected = Image.frombytes("RGBA", expected_size, pixels).convert("RGB")
        assert size == expected_size
        assert Image.open(io.BytesIO(picture)).tobytes() == expected.tobytes()
