"""The inspector as a reader uses it, in a live figure, a drill and the editor."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from inspector.fixture_site import build
from support import ROOT

AXE = ROOT / "plugins/web/node_modules/axe-core/axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 800}, "has_touch": True, "color_scheme": "dark"}
BESIDE = ".cm-content .gp-values"


@pytest.fixture(scope="module")
def site(tmp_path_factory, renderer, serve):
    return serve(build(tmp_path_factory.mktemp("inspector"), renderer))


class Reader:
    def __init__(self, page):
        self.page = page
        self.button = page.get_by_role("button", name="Inspect", exact=True)
        self.layer = page.locator(".gp-inspector-layer")
        self.canvas = self.layer.locator("> div")
        self.panel = page.get_by_role("group", name="Shader inspector")
        self.beside = page.locator(BESIDE)

    def begin(self):
        self.button.click()
        expect(self.canvas).to_be_visible()
        return self

    def at(self, x, y, size):
        """The place of a pixel in the layer."""
        box, layer = self.canvas.bounding_box(), self.layer.bounding_box()
        return {
            "x": box["x"] - layer["x"] + (x + 0.5) * box["width"] / size[0],
            "y": box["y"] - layer["y"] + (y + 0.5) * box["height"] / size[1],
        }

    def is_at(self, x, y):
        expect(self.panel).to_have_attribute("data-pixel", f"{x},{y}")

    def type_pixel(self, x, y):
        self.panel.get_by_label("Pixel x").fill(str(x))
        self.panel.get_by_label("Pixel y").fill(str(y))
        self.is_at(x, y)

    def value(self, name):
        return self.panel.locator(f'.gp-value[data-key*=" {name} "]')

    def colors(self, *pixels, size):
        image = Image.open(io.BytesIO(self.layer.screenshot())).convert("RGB")
        return [image.getpixel(tuple(map(int, self.at(*each, size).values()))) for each in pixels]

    def serious_violations(self):
        self.page.add_script_tag(path=AXE)
        found = self.page.evaluate("axe.run('article', {iframes: false})")["violations"]
        return [each for each in found if each["impact"] in ("serious", "critical")]


@pytest.fixture
def visit(new_context, site):
    def open_page(path, **options):
        page = new_context(**{"viewport": {"width": 1280, "height": 1000}} | options).new_page()
        page.goto(site + path)
        return Reader(page)

    return open_page


def test_a_still_figure_by_keyboard(visit):
    reader = visit("")
    page, panel = reader.page, reader.panel
    expect(page.locator(".gp-live")).to_have_attribute("data-state", "running")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [name for name in fetched if "/inspector/" in name]
    reader.begin().type_pixel(125, 99)
    turn_one = ["turn 1 of 3 i = 0", "glow = 0.0"]
    expect(reader.beside).to_have_text(
        ["d = -0.25", "glow = 0.0", *turn_one, "if: true", "glow = 0.5"]
    )

    panel.get_by_role("slider", name="Loop, line 14").press("End")
    for key in ["Shift+ArrowRight"] * 2 + ["ArrowRight"] * 5:
        reader.layer.press(key)
    turn_three = ["turn 3 of 3 i = 2", "glow = 0.75"]
    expect(reader.beside).to_have_text(
        ["d = 0.0", "glow = 0.0", *turn_three, "if: false", "not run"]
    )
    expect(panel.get_by_role("status")).to_contain_text("Pixel 150, 99.")
    expect(panel).to_contain_text("return length(p) - radius; → 0.0")

    reader.type_pixel(100, 0)
    expect(panel).to_contain_text("The shader discards this pixel.")
    expect(reader.value("color")).to_have_text("not run")

    panel.get_by_label("Show").select_option(label="glow, line 18")
    expect(panel.locator(".gp-inspector-legend")).to_contain_text("0.0 to 0.7NaN at ")
    zero, nan, none = reader.colors((100, 99), (75, 99), (5, 99), size=(200, 200))
    assert zero == (0, 0, 0)
    assert nan in [(255, 0, 255), (255, 255, 255)]
    assert none in [(110, 110, 130), (140, 140, 160)]
    assert reader.serious_violations() == []

    # The pixel and the chosen value outlast an edit.
    page.locator(".cm-content").press("ControlOrMeta+a")
    page.keyboard.insert_text("float glow = 2.0;\nglow += 1.0;\nglow *= 3.0;")
    expect(reader.beside).to_have_text(["glow = 2.0", "glow = 3.0", "glow = 9.0"])
    expect(panel).to_contain_text("9.0 everywhere")
    page.keyboard.insert_text(" broken")
    expect(page.locator(".cm-content .gp-values-old")).to_have_count(2)
    reader.button.click()
    expect(reader.beside).to_have_count(0)
    expect(reader.layer).to_have_count(0)


def test_an_animated_page_by_touch_and_its_picture_stays_as_it_was(visit):
    reader, size = visit("bars/", **PHONE).begin(), (40, 20)
    page, panel = reader.page, reader.panel
    expect(panel).to_contain_text("No draw painted this pixel.")
    reader.layer.tap(position=reader.at(10, 2, size))
    reader.is_at(10, 2)
    expect(panel).to_contain_text("Draw 1 of 2.")
    expect(reader.value("side")).to_have_text("side = -2.0")
    expect(reader.value("vHeight")).to_have_text("vHeight = 0.75")
    expect(reader.value("uTime")).not_to_have_text(reader.value("uTime").inner_text())

    page.get_by_role("button", name="Pause").tap()
    reader.layer.tap(position=reader.at(30, 17, size))
    expect(reader.value("side")).to_have_text("side = 2.0")
    reader.value("side").tap()
    expect(panel).to_contain_text("-2.0 to 2.0")
    assert reader.colors((10, 10), (30, 5), size=size) == [(70, 150, 255), (255, 170, 50)]
    assert reader.serious_violations() == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.get_by_role("button", name="Play").tap()
    expect(reader.value("uTime")).not_to_have_text(reader.value("uTime").inner_text())
    panel.get_by_label("Show").select_option(label="the picture")
    expect(reader.layer.locator("canvas")).to_be_hidden()
    assert reader.colors((10, 5), (30, 13), size=size) == [(0, 255, 0), (255, 0, 0)]
    canvas = page.locator(".gp-live iframe").content_frame.locator("canvas")
    expect(canvas).to_have_attribute("data-error", "0")


def test_a_drill_shows_the_readers_own_lines(visit):
    reader = visit("drill/").begin()
    expect(reader.beside).to_have_text(["glow = 0.125"])
    expect(reader.value("color")).to_have_text("color = (0.125, 0.4, 0.6, 1.0)")
    assert reader.serious_violations() == []


def test_the_editor_follows_the_mouse_and_returns_to_a_kept_pixel(visit):
    reader, size = visit("project/"), (40, 20)
    reader.page.locator("details[data-gp-module=editor] > summary").click()
    reader.begin().layer.click(position=reader.at(30, 2, size))
    line = reader.page.locator(".cm-line", has_text="in float vHeight;")
    expect(line).to_contain_text("vHeight = 0.75")
    reader.layer.hover(position=reader.at(30, 17, size))
    expect(line).to_contain_text("vHeight = -0.75")
    line.hover()
    reader.is_at(30, 2)
    assert reader.serious_violations() == []
