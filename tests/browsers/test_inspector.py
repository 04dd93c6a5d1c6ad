"""The inspector in Firefox."""

from inspector.fixture_site import build
from inspector.test_interface import BESIDE

SET = """(selector, value) => {
  const field = document.querySelector(selector);
  field.value = value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
}"""


def test_values_stand_beside_their_lines(firefox, tmp_path, renderer, serve):
    site = serve(build(tmp_path, renderer))
    firefox.open(site)
    firefox.wait_for(".gp-live[data-state=running]")
    firefox.click(".gp-live button", "Inspect")
    firefox.wait_for('[data-pixel="100,100"]')
    firefox.evaluate(SET, "[aria-label^='Pixel x']", 125)
    firefox.evaluate(SET, "[aria-label^='Pixel y']", 99)
    firefox.evaluate(SET, ".gp-inspector-turns input", 3)
    firefox.wait_for('.cm-content [title="glow = 0.75"]')
    assert [text.strip() for text in firefox.texts(BESIDE)] == [
        *["d = -0.25", "glow = 0.0", "turn 3 of 3 i = 2"],
        *["glow = 0.75", "if: true", "glow = 0.5"],
    ]
    firefox.evaluate(SET, ".gp-inspector select", "main assignment d 0")
    firefox.wait_for(".gp-inspector-legend")
    assert firefox.texts(".gp-inspector-legend") == ["-0.5 to 0.914"]

    firefox.open(site + "bars/")
    firefox.click(".gp-live button", "Inspect")
    firefox.wait_for('[data-pixel="20,10"]')
    firefox.evaluate(SET, "[aria-label^='Pixel x']", 10)
    firefox.wait_for('.gp-inspector [title="side = -2.0"]')
    assert firefox.texts(".gp-inspector-status") == ["Draw 1 of 2."]
