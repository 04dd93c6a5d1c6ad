"""Live figures in Firefox and WebKit."""

import pytest

from live.fixture_site import build
from live.reader import BLUE, GREEN, MAGENTA, colour_at, until

REACH = """(index) => {
  const figure = document.querySelectorAll(".gp-live")[index];
  figure.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = figure.querySelector(".gp-picture").getBoundingClientRect();
  return figure.dataset.state === "running" && [x + width / 2, y + height / 2];
}"""
WRITE = """(insert) => {
  const { view } = document.querySelector(".cm-content").cmTile.root;
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, serve, renderer):
    return build(tmp_path_factory, serve, renderer)[1]


def shows(browser, index, colour):
    """The poster is hidden while a figure runs, so the colour is the frame's."""

    def look():
        middle = browser.evaluate(REACH, index)
        return middle and colour_at(browser.screenshot(), *middle)

    until(look, lambda seen: seen == colour)


def test_a_slider_and_an_edit_change_the_picture(painted_browser, site):
    painted_browser.open(site + "flat/")
    shows(painted_browser, 0, BLUE)
    painted_browser.type(".gp-live [type=range]", "\ue010")  # End
    shows(painted_browser, 0, MAGENTA)
    painted_browser.type(".gp-live [type=range]", "\ue012")  # Left
    assert painted_browser.texts(".gp-control-value")[0] == "0.99"
    painted_browser.type(".gp-live [type=range]", "\ue010")
    painted_browser.wait_for(".cm-content")
    painted_browser.evaluate(WRITE, "vec3 paint = vec3(0.0, uRed, 0.0);")
    shows(painted_browser, 0, GREEN)


def test_ten_figures_all_draw_on_the_way_down_and_back(firefox, site):
    firefox.open(site + "ten/")
    for index in [*range(10), *range(8, -1, -1)]:
        shows(firefox, index, GREEN if index % 2 else BLUE)
