"""What a reader does with a live figure."""

import io
import time
from itertools import chain, repeat

from PIL import Image
from playwright.sync_api import expect

BLUE, RED, GREEN, MAGENTA = (0, 0, 255), (255, 0, 0), (0, 255, 0), (255, 0, 255)
# An animation ends in one of the browser's own frames, which the sandbox's clock cannot hold back.
STAYS_THE_SAME = """async (canvas) => {
  const before = canvas.outerHTML;
  for (let frame = 0; frame < 6; frame++) await canvas.animate([], 20).finished;
  return canvas.outerHTML === before;
}"""


def until(look, wanted):
    deadline = time.monotonic() + 40
    pauses = chain([0.03, 0.1], repeat(0.2))  # A look is often a screenshot, which is costly.
    while not wanted(seen := look()):
        assert time.monotonic() < deadline, f"Last seen: {seen}"
        time.sleep(next(pauses))
    return seen


def colour_at(screenshot, x, y):
    return Image.open(io.BytesIO(screenshot)).getpixel((int(x), int(y)))[:3]


class Figure:
    def __init__(self, page, index=0):
        self.page = page
        self.root = page.locator(".gp-live").nth(index)
        self.picture = self.root.locator(".gp-picture")
        self.frames = self.root.locator("iframe")
        self.canvas = self.root.locator("iframe:not([inert])").content_frame.locator("canvas")
        self.code = self.root.locator(".cm-content")
        self.errors = self.root.locator(".gp-error")

    def reach(self):
        self.root.evaluate("(figure) => figure.scrollIntoView({ block: 'center' })")
        expect(self.root).to_have_attribute("data-state", "running")
        return self

    def leave(self):
        self.page.evaluate("scrollTo(0, 1400)")
        expect(self.root).not_to_be_in_viewport()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def write(self, text):
        self.code.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)
        expect(self.code).to_have_text(text, use_inner_text=True)

    def middle(self):
        box = self.picture.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def colour(self):
        x, y = self.middle()
        return colour_at(self.page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1}), 0, 0)

    def shows(self, colour):
        until(self.colour, lambda seen: seen == colour)
        expect(self.root).to_have_attribute("data-state", "running")

    def read(self, name):
        """A number that the page has written on its canvas."""
        return float(self.canvas.get_attribute(f"data-{name}"))

    def goes_on(self, counting="frames"):
        before = self.read(counting)
        until(lambda: self.read(counting), lambda count: count > before + 2)

    def comes_to_rest(self):
        until(lambda: self.canvas.evaluate(STAYS_THE_SAME), bool)
