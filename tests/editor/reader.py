"""What a reader does in the editor."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

PASTE = """(code, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  code.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""
# The page holds only the lines in view, so this asks CodeMirror.
TEXT = "(code) => code.cmTile.root.view.state.doc.toString()"
HEAR_CLICK = """(button) => {
  button.heard = false;
  button.addEventListener("click", () => (button.heard = true));
}"""


class Editor:
    def __init__(self, page, url, project=".gp-project"):
        self.page = page
        page.goto(url)
        # By key, because the lesson above may still be getting its fonts and its math.
        page.locator(project).get_by_text("Open the editor").press("Enter")
        self.root = page.locator(project).locator(".gp-editor")
        self.code = self.root.locator(".cm-content")
        self.errors = self.root.locator(".gp-error")
        self.notice = self.root.locator(".gp-notice")
        self.frames = self.root.locator(".gp-yours iframe")
        expect(self.code).to_be_visible()

    def press(self, name):
        button = self.root.get_by_role("button", name=name, exact=True).element_handle()
        button.evaluate(HEAR_CLICK)
        button.click()
        assert button.evaluate("(button) => button.heard"), f"The click missed {name}."

    def tab(self, name):
        tab = self.root.get_by_role("tab", name=re.compile(f"^{re.escape(name)}"))
        tab.click()
        expect(tab).to_have_attribute("aria-selected", "true")

    def write(self, text, file=None):
        if file:
            self.tab(file)
        self.code.press("ControlOrMeta+a")
        self.code.evaluate(PASTE, text)
        assert self.code.evaluate(TEXT) == text

    def check(self):
        """The outcome, and each requirement that is not met, with why."""
        self.press("Check")
        checks = self.root.locator(".gp-checks")
        expect(checks).to_have_attribute(
            "data-outcome", re.compile("passed|failed"), timeout=200_000
        )
        unmet = self.root.locator(".gp-unmet > div:first-of-type").all_inner_texts()
        return checks.get_attribute("data-outcome"), unmet

    def colour(self, side):
        """Of the middle of a running page, as it is on the screen."""
        picture = Image.open(io.BytesIO(self.root.locator(f"{side} .gp-preview").screenshot()))
        return picture.getpixel((picture.width // 2, picture.height // 2))[:3]

    def until(self, holds, sides=(".gp-yours", ".gp-target")):
        """Waits until the sides' colours satisfy `holds`, and gives the first."""
        for _ in range(120):
            seen = [self.colour(side) for side in sides]
            if holds(*seen):
                return seen[0]
            self.page.wait_for_timeout(250)
        raise AssertionError(f"The page shows {seen}: {self.errors.all_inner_texts()}")

    def shows(self, colour):
        def near(seen):
            return all(abs(a - b) <= 2 for a, b in zip(seen, colour, strict=True))

        self.until(near, [".gp-yours"])

    def state(self):
        self.tab("State")
        return self.root.locator(".gp-stepper")


def row(stepper, box, label):
    return stepper.locator(f'[data-box="{box}"] [data-row="{label}"]')
