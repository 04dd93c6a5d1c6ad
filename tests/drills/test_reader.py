"""A reader at a drill, in its lesson and in Review."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from drills.samples import ALSO_SOFT, HARD, LESSONS, SOFT, WIDE, build_primer
from review_support import ZONE, Tab, local, serious_violations


@pytest.fixture(scope="module")
def site(tmp_path_factory, serve, renderer):
    return build_primer(tmp_path_factory.mktemp("drills"), serve, LESSONS, renderer)


@pytest.fixture
def page(new_context):
    return new_context(timezone_id=ZONE, viewport={"width": 1280, "height": 900}).new_page()


class Drill:
    def __init__(self, page, name):
        self.page = page
        self.card = page.locator(f"#card-{name}")
        self.card.scroll_into_view_if_needed()
        self.code = self.card.locator(".cm-content")
        self.result = self.card.locator(".gp-drill-result")
        self.answer = self.card.locator(".gp-answer")
        expect(self.code).to_be_visible()

    def write(self, code):
        self.code.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)
        expect(self.code).to_have_text(code)

    def press(self, name):
        self.card.get_by_role("button", name=name).press("Enter")

    def check(self, code, outcome):
        if code:
            self.write(code)
        self.code.press("ControlOrMeta+Enter")
        expect(self.result).to_have_attribute("data-outcome", outcome)

    def why(self, code):
        self.check(code, "failed")
        return self.result.locator(".gp-drill-why").all_inner_texts()

    def picture(self, side):
        group = self.card.get_by_role("group", name=side)
        expect(group.locator("iframe:not([inert])")).to_be_attached()
        return Image.open(io.BytesIO(group.locator(".gp-drill-picture").screenshot())).convert(
            "RGB"
        )

    def shows(self, side, colour):
        for _ in range(200):
            picture = self.picture(side)
            seen = picture.getpixel((picture.width // 2, picture.height // 2))
            if all(abs(a - b) <= 3 for a, b in zip(seen, colour, strict=True)):
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"{side} shows {seen}, not {colour}")


def serious(page):
    """What axe-core finds, in both schemes."""
    page.add_style_tag(content="* { transition: none !important }")
    found = []
    for scheme in ("slate", "default"):
        page.evaluate("(scheme) => document.body.dataset.mdColorScheme = scheme", scheme)
        found += serious_violations(page, ".gp-drill")
    return found


def test_a_mistake_gets_the_why_of_the_wrong_answer_that_it_repeats(page, site):
    page.goto(site)
    drill = Drill(page, "soften")
    # One wrong answer draws what the start does.
    assert drill.why(None) == []
    expect(drill.result).to_contain_text("still as it started")
    expect(drill.result.get_by_role("img", name="Yours, enlarged")).to_be_visible()

    by_hand = "float t = clamp(d, 0., 1.); float outside = t * t * (3. - 2. * t);"
    assert drill.why(by_hand) == ["The ramp is a whole unit wide."]
    assert drill.why("float outside = smoothstep(0.0, 0.3, d);") == []
    assert serious(page) == []
    # Two wrong answers draw the same.
    assert drill.why("float outside = step(-5.0, d);") == ["The step is far inside the disc."]
    assert drill.why("float outside = clamp(d + 5., 0., 1.);") == [
        "The clamp is always at its top."
    ]
    # One does not compile, and nor do these.
    integers = "float outside = smoothstep(0, 2, d);"
    assert drill.why(integers) == ["GLSL makes no float of an integer."]
    assert drill.why("float inside = 1.0;") == []
    error = drill.card.locator(".gp-error")
    expect(error).to_contain_text("shader.frag:11 This shows at line 12")
    expect(drill.card.locator(".cm-lintRange-error")).to_contain_text(["float"])
    expect(drill.answer).to_be_hidden()
    assert serious(page) == []

    drill.press("Reset")
    expect(drill.code).to_have_text(HARD)
    expect(error).to_have_count(0)
    expect(drill.result).to_have_text("")
    drill.press("Inspect")
    expect(drill.code.locator(".gp-values")).to_contain_text("0.0")


def test_a_drill_fails_explains_passes_and_returns_on_a_later_day(page, site):
    tab = Tab(page, site)
    page.clock.set_fixed_time(local("2026-03-02 10:00"))
    tab.visit("")
    drill = Drill(page, "soften")
    assert drill.why(WIDE) == ["The ramp is a whole unit wide."]
    drill.check(ALSO_SOFT, "passed")
    assert serious(page) == []
    expect(drill.card.locator(".gp-review-advice")).to_contain_text("Good")
    drill.press("Good")
    expect(drill.card).to_have_attribute("data-state", "scheduled")

    tab.visit(at="2026-04-02 10:00").is_asked("soften")
    drill = Drill(page, "soften")
    expect(drill.code).to_have_text(HARD)
    # Each of these keys does something in Review.
    drill.code.press("End")
    page.keyboard.type(" 1 3 u")
    expect(drill.code).to_have_text(f"{HARD} 1 3 u")
    expect(drill.answer).to_be_hidden()
    drill.press("Give up")
    expect(drill.answer).to_have_text(SOFT)
    expect(drill.card.get_by_role("button", name="Next")).to_be_visible()
    assert [each["rating"] for each in sorted(tab.stored(), key=lambda each: each["at"])] == [3, 1]


def test_both_pictures_follow_the_controls_and_one_clock(page, site):
    page.goto(f"{site}more/")
    drill = Drill(page, "breathe")
    drill.write("float outside = d < sin(uTime) / 5.0 ? 0.0 : 1.0;")
    drill.press("Pause")
    drill.check(None, "passed")
    for _ in range(200):  # The edit's run may still be loading.
        yours, target = (drill.picture(side) for side in ("Yours", "Target"))
        if orange_share(yours) == pytest.approx(orange_share(target), abs=0.004):
            break
    else:
        raise AssertionError("The two discs differ in size.")

    drill = Drill(page, "obey")
    drill.card.get_by_role("slider", name="Redness").press("End")
    drill.shows("Target", (255, 0, 0))
    drill.shows("Yours", (128, 0, 0))
    drill.check("gl.clearColor(1 / 2, clicks / 2, 0, 1);", "failed")
    expect(drill.result).to_contain_text("It differs with Redness at 0.07.")
    drill.write("gl.clearColor(0, clicks, controls.red, 1);")
    drill.shows("Yours", (0, 0, 255))
    drill.card.get_by_role("group", name="Target").locator(".gp-drill-picture").click()
    drill.shows("Yours", (0, 255, 255))


def orange_share(picture):
    reds = picture.getchannel("R").histogram()
    return sum(reds[240:]) / sum(reds)


def test_many_drills_load_late_run_few_at_once_and_keep_what_was_typed(page, site):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.goto(f"{site}many/")
    expect(page.locator("#card-d9")).to_have_attribute("data-state", "new")
    assert not {"drill.js", "section-editor.js", "sandbox.js", "sandbox.json"} & {*fetched}

    first = Drill(page, "d0")
    first.write("float outside = 1.0; // half")
    for number in (3, 6, 9):
        last = Drill(page, f"d{number}")
    last.shows("Yours", (255, 153, 51))
    expect(first.card.locator("iframe")).to_have_count(0)
    assert page.locator("iframe").count() <= 10

    first.card.scroll_into_view_if_needed()
    expect(first.code).to_have_text("float outside = 1.0; // half")
    first.shows("Yours", (26, 31, 46))
    first.shows("Target", (255, 153, 51))


def test_without_webgl_a_drill_is_answered_as_a_card(page, site):
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    tab = Tab(page, site).visit("")
    card = page.locator("#card-soften")
    expect(card).to_contain_text("offers no WebGL2")
    expect(card.locator(".gp-drill-start")).to_have_text(HARD)
    expect(card.locator(".gp-drill-target img")).to_be_visible()
    card.get_by_text("Show answer").click()
    card.get_by_role("button", name="Hard").press("Enter")
    expect(card).to_have_attribute("data-state", "scheduled")
    assert [each["rating"] for each in tab.stored()] == [2]
