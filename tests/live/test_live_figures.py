import re

import pytest
from playwright.sync_api import expect

from live.fixture_site import build
from live.reader import BLUE, GREEN, MAGENTA, RED, Figure, until
from review_support import Tab
from support import ROOT

AXE = ROOT / "plugins/web/node_modules/axe-core/axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


@pytest.fixture(scope="module")
def site(tmp_path_factory, serve, renderer):
    return build(tmp_path_factory, serve, renderer)


@pytest.fixture
def visit(new_context, site):
    def open_page(path, before=lambda page: None, **options):
        page = new_context(**{"viewport": {"width": 1000, "height": 700}} | options).new_page()
        before(page)
        page.goto(path if "://" in path else site[1] + path)
        return page

    return open_page


def test_controls_change_the_picture_without_a_rerun_and_reset_undoes_them(visit):
    figure = Figure(visit("flat/")).reach()
    frame = figure.frames.element_handle()
    figure.shows(BLUE)
    expect(figure.button("Reset")).to_be_disabled()
    expect(figure.button("Pause")).to_be_hidden()
    slider = figure.root.get_by_role("slider", name="Red <b>")
    slider.press("End")
    figure.shows(MAGENTA)
    slider.press("ArrowLeft")
    expect(figure.root.locator(".gp-control-value").first).to_have_text("0.99")
    figure.root.get_by_role("switch", name="Use the tint").press("Space")
    figure.shows((255, 128, 0))
    figure.root.get_by_label("Tint", exact=True).fill("#0a141e")
    figure.shows((10, 20, 30))
    figure.button("Reset").click()
    figure.shows(BLUE)
    expect(slider).to_have_value("0")
    assert frame.evaluate("(frame) => frame.isConnected")


def test_an_edit_shows_with_the_readers_values_and_an_error_leaves_the_picture(visit):
    figure = Figure(visit("flat/")).reach()
    slider = figure.root.get_by_role("slider")
    slider.press("End")
    figure.write("vec3 paint = vec3(0.0, uRed, 0.0);")
    figure.shows(GREEN)
    figure.write("vec3 paint;\npaint = vec3(uRedd);")
    expect(figure.errors).to_contain_text(re.compile(r"shader.frag:9 .*uRedd", re.DOTALL))
    expect(figure.root.locator(".cm-lintRange-error").first).to_contain_text("paint")
    expect(figure.frames).to_have_count(1)
    assert figure.colour() == GREEN
    slider.press("Home")
    figure.shows((0, 0, 0))
    figure.button("Reset").click()
    figure.shows(BLUE)
    expect(figure.code).to_have_text("vec3 paint = vec3(uRed, 0.0, 1.0);")
    expect(figure.errors).to_have_count(0)


def test_a_pause_holds_the_time_through_an_edit(visit):
    figure = Figure(visit("moving/")).reach()
    until(lambda: figure.read("ms"), lambda ms: ms > 200)
    figure.button("Pause").click()
    figure.comes_to_rest()
    paused_at = figure.read("ms")
    figure.write("const green = 0;")
    figure.shows((0, 0, 0))
    assert figure.read("ms") == pytest.approx(paused_at) and paused_at > 100
    figure.button("Play").click()
    until(lambda: figure.read("ms"), lambda ms: ms > paused_at)
    figure.goes_on("intervals")
    figure.goes_on("timeouts")


def test_a_figure_stops_out_of_view_and_comes_back_as_the_reader_left_it(visit):
    figure = Figure(visit("moving/")).reach()
    figure.write("const green = 0;")
    figure.shows((0, 0, 0))
    figure.write("const green = ;")
    expect(figure.errors).to_contain_text("main.js:5")
    figure.leave()
    expect(figure.frames).to_have_count(0)
    figure.reach().shows((0, 0, 0))
    expect(figure.code).to_have_text("const green = ;")
    expect(figure.errors).to_contain_text("main.js:5")


def test_an_endless_loop_leaves_the_picture(visit):
    figure = Figure(visit("moving/")).reach()
    figure.write("const green = 0; for (;;);")
    expect(figure.errors).to_contain_text("This loop was still running")
    figure.shows(GREEN)
    figure.goes_on()


def test_with_reduced_motion_a_figure_waits_to_be_played(visit):
    figure = Figure(visit("moving/", reduced_motion="reduce")).reach()
    figure.comes_to_rest()
    assert figure.read("ms") == 0
    figure.button("Play").press("Enter")
    figure.goes_on()


def turned_blue(page):
    """The poster is red, so a blue picture is the frame's, which then takes the pointer too."""
    figure = Figure(page).reach()
    figure.root.get_by_label("Hue").select_option("blue")
    figure.shows(BLUE)
    return figure


def test_a_still_figure_rests_and_keeps_what_was_done_inside_it(visit):
    figure = Figure(visit("greedy/")).reach()
    figure.comes_to_rest()
    turned_blue(figure.page)
    figure.page.mouse.click(*figure.middle())
    figure.shows((0, 255, 255))
    figure.comes_to_rest()
    figure.leave()
    Figure(figure.page, 1).reach()
    figure.reach().shows((0, 255, 255))
    figure.button("Reset").click()
    figure.shows(RED)


def test_the_wheel_scrolls_the_lesson_until_the_figure_is_clicked(visit):
    page = visit("greedy/")
    figure = turned_blue(page)
    top = page.evaluate("scrollY")
    page.mouse.click(*figure.middle())
    figure.shows((0, 255, 255))
    page.mouse.wheel(0, 20)
    expect(figure.canvas).to_have_attribute("data-wheel", "heard")
    assert page.evaluate("scrollY") == top

    def leave_and_come_back():
        page.mouse.move(5, 300, steps=3)
        page.mouse.move(*figure.middle(), steps=3)
        page.mouse.wheel(0, 20)
        return page.evaluate("scrollY")

    until(leave_and_come_back, lambda now: now > top)


def test_a_finger_on_the_figure_scrolls_the_lesson(visit):
    page = visit("greedy/", **PHONE)
    figure = turned_blue(page)
    top = page.evaluate("scrollY")
    x, y = figure.middle()
    touch = page.context.new_cdp_session(page)
    for kind, up in [("touchStart", 0), *(("touchMove", up) for up in range(10, 100, 10))]:
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - up}]}
        )
    expect(figure.canvas).to_have_attribute("data-touchstart", "heard")
    page.wait_for_function("(top) => scrollY > top", arg=top)


def test_ten_figures_all_draw_on_the_way_down_and_back(visit):
    page = visit("ten/")
    lost = []
    page.on("console", lambda message: "context" in message.text and lost.append(message.text))
    for index in [*range(10), *range(8, -1, -1)]:
        figure = Figure(page, index).reach()
        figure.shows(GREEN if index % 2 else BLUE)
        if index % 2:
            figure.goes_on()
        assert page.locator("iframe").count() <= 5
    assert lost == []


def test_when_more_are_in_view_than_may_run_the_one_in_use_runs(visit):
    page = visit("ten/", **PHONE | {"viewport": {"width": 360, "height": 6000}})
    running = page.locator(".gp-live[data-state=running]")
    expect(running).to_have_count(6)
    expect(page.locator(".gp-live:has(button)")).to_have_count(10)
    waiting = page.locator(".gp-live:not([data-state])").first.element_handle()
    waiting.query_selector("button:visible").focus()
    waiting.wait_for_selector("iframe:not([inert])")
    expect(page.locator("iframe")).to_have_count(6)


def test_what_is_downloaded_when(visit, site):
    asked = set()

    def ours():
        return {url.removeprefix(site[1]) for url in asked if "assets/glprimer" in url}

    page = visit("far/", lambda page: page.on("request", lambda one: asked.add(one.url)))
    Figure(page).reach()
    # With KaTeX, that leaves a lesson's first view under 500 kB.
    assert sum((site[0] / path.split("?")[0]).stat().st_size for path in ours()) < 230_000
    assert not [path for path in ours() if re.search(r"(editor|sandbox|prepare)\.js", path)]
    assert not [url for url in asked if "moving/sandbox.json" in url]
    figure = Figure(page, 1).reach()
    expect(figure.code).to_be_visible()
    assert "assets/glprimer/editor/sandbox.js" not in ours()
    figure.write("const green = 0;")
    figure.shows((0, 0, 0))
    assert "assets/glprimer/editor/sandbox.js" in ours()
    assert "assets/glprimer/editor.js" not in ours()


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_nothing_moves_when_a_figure_starts(visit, device):
    held = []
    page = visit(
        "flat/", lambda page: page.route("**/live.js", lambda route: held.append(route)), **device
    )
    figure = Figure(page)

    def boxes():
        parts = ".gp-picture, .gp-controls, .gp-live-code, figcaption"
        return [part.bounding_box() for part in figure.root.locator(parts).all()]

    until(lambda: page.evaluate("0") or held, bool)
    before = boxes()
    held[0].continue_()
    figure.shows(BLUE)
    expect(figure.code).to_be_visible()
    assert boxes() == [pytest.approx(box, abs=0.6) for box in before]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_poster_stands_in_where_nothing_can_run(visit, site):
    def is_poster(page):
        figure = Figure(page)
        until(figure.colour, lambda seen: seen == BLUE)
        expect(figure.frames).to_be_hidden()
        expect(figure.root.locator(".gp-live-code")).to_contain_text("vec3 paint")
        expect(figure.root.locator(".gp-controls")).to_contain_text("255, 128, 0")

    is_poster(visit("flat/", java_script_enabled=False))
    is_poster(visit((site[0] / "flat/index.html").as_uri()))
    page = visit("flat/", lambda page: page.add_init_script(NO_WEBGL))
    expect(page.locator(".gp-live-bar")).to_contain_text("no WebGL2")
    is_poster(page)
    page = visit("flat/")
    Figure(page).reach().root.get_by_role("slider").press("End")
    Figure(page).shows(MAGENTA)
    page.emulate_media(media="print")
    is_poster(page)


@pytest.mark.parametrize("file", ["sandbox.json", "sandbox-plain.js"])
def test_a_failed_download_can_be_tried_again(visit, file):
    page = visit("flat/", lambda page: page.route(f"**/{file}", lambda route: route.abort()))
    figure = Figure(page)
    expect(figure.root).to_contain_text("could not be loaded")
    until(figure.colour, lambda seen: seen == BLUE)
    page.unroute(f"**/{file}")
    figure.button("Try again").click()
    figure.reach().root.get_by_role("slider").press("End")
    figure.shows(MAGENTA)


def test_the_lines_can_be_edited_before_codemirror_has_come(visit):
    page = visit("flat/", lambda page: page.route("**/section-editor.js", lambda one: one.abort()))
    figure = Figure(page).reach()
    figure.root.get_by_label("Lines of shader.frag").fill("vec3 paint = vec3(1.0, uRed, 0.0);")
    figure.shows(RED)


def test_figures_in_tabs_and_folds_run_while_open_and_after_instant_navigation(visit):
    page = visit("flat/")
    Figure(page).reach()
    page.wait_for_function("performance.getEntries().some(({ name }) => /sitemap/.test(name))")
    page.evaluate("window.same = true")
    page.locator(".md-nav a[href$='hidden/']").first.evaluate("(link) => link.click()")
    expect(page.locator("h1")).to_have_text("Hidden")
    assert page.evaluate("window.same")
    expect(page.locator("iframe")).to_have_count(0)
    tabbed, folded = Figure(page, 0), Figure(page, 1)
    page.locator(".tabbed-labels label", has_text="Figure").click()
    tabbed.reach().shows(GREEN)
    page.locator(".tabbed-set > input").first.evaluate("(tab) => tab.click()")
    expect(tabbed.frames).to_have_count(0)
    page.locator("summary", has_text="More").press("Enter")
    folded.reach().shows(BLUE)
    page.locator("summary", has_text="More").press("Enter")
    expect(folded.frames).to_have_count(0)


def test_a_figure_runs_in_its_card_in_review(visit, site):
    page = visit("")
    Tab(page, site[1]).read("card/").visit()
    figure = Figure(page).reach()
    figure.root.get_by_role("slider").press("End")
    figure.shows(MAGENTA)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(visit, scheme):
    page = visit("greedy/", color_scheme=scheme)
    Figure(page).reach()
    figure = Figure(page, 1).reach()
    figure.write("float paint = sin(1.0) // Unfinished")
    expect(figure.errors).to_be_visible()
    page.add_script_tag(path=AXE)
    found = page.evaluate("axe.run('.gp-live', { iframes: false }).then((all) => all.violations)")
    assert [one for one in found if one["impact"] in ("serious", "critical")] == []
