"""The real primer's pages, as readers meet them."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from course_support import load_course
from glprimer.mkdocs.settings import load_settings
from live.reader import until
from review_support import serious_violations
from support import ROOT

LESSON = "03-hello-triangle/starting-the-data-bridge/"
PROJECT = "03-hello-triangle/project/"
PHONE = {"width": 360, "height": 740}


@pytest.fixture
def open_page(new_context, primer_site):
    def open_page(path, script=None, **options):
        page = new_context(base_url=primer_site, **options).new_page()
        if script:
            page.add_init_script(script)
        page.goto(f"./{path}")
        return page

    return open_page


@pytest.mark.parametrize(("scheme", "palette"), [("light", "default"), ("dark", "slate")])
def test_axe_finds_no_serious_violation(open_page, scheme, palette):
    page = open_page(LESSON, color_scheme=scheme, reduced_motion="reduce")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", palette)
    for index in range(3):
        page.locator(".gp-back > summary").nth(index).click()
    page.get_by_role("button", name="Again").first.click()
    expect(page.locator(".gp-review-ring").first).to_be_attached()
    found = serious_violations(page)

    page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + 3600)
    page.goto("./")
    expect(page.get_by_role("link", name="Review 1 due card")).to_be_visible()
    expect(page.locator("a[data-gp-continue]")).to_have_text(
        "Continue: The coordinates WebGL expects"
    )
    found += serious_violations(page)

    page.goto("./review/")
    page.locator(".gp-review-stage .gp-back > summary").click()
    found += serious_violations(page)

    page.goto(f"./{PROJECT}")
    page.evaluate("document.querySelectorAll('.gp-project details').forEach(d => d.open = true)")
    expect(page.locator(".cm-editor").first).to_be_visible()
    found += serious_violations(page)
    assert found == []


def cube(page):
    """Its pixels, without the button in the corner."""
    picture = Image.open(io.BytesIO(page.locator("running-page").screenshot()))
    return picture.crop((0, 0, picture.width, picture.height * 3 // 4)).tobytes()


def test_the_cube_runs_on_the_home_page_and_can_be_paused(open_page):
    page = open_page("")
    expect(page.frame_locator("running-page iframe").locator("canvas")).to_be_visible()
    expect(page.locator("running-page iframe")).to_be_visible()
    first = cube(page)
    until(lambda: cube(page) != first, bool)
    page.get_by_role("button", name="Pause").click()
    until(lambda: cube(page) == cube(page) == cube(page), bool)


@pytest.mark.parametrize(
    "reader",
    [
        {"reduced_motion": "reduce"},
        {"script": "HTMLCanvasElement.prototype.getContext = () => null"},
    ],
)
def test_the_figure_stands_in_for_the_cube(open_page, reader):
    page = open_page("", **reader)
    assert page.evaluate("Boolean(customElements.get('running-page'))")
    assert page.locator("running-page iframe").count() == 0
    assert page.locator("running-page img").evaluate("image => image.naturalWidth") > 0


def test_the_gallery_leads_to_every_project(open_page):
    course, _ = load_course(load_settings(ROOT))
    page = open_page("projects/")
    links = page.locator(".gp-gallery a:has(img)")
    anchors = links.evaluate_all("links => links.map(link => link.hash)")
    assert anchors == [f"#project-{project.snippet}" for project in course.projects]
    links.last.click()
    expect(page.locator(anchors[-1])).to_be_in_viewport()


@pytest.mark.parametrize("path", ["", LESSON, PROJECT, "review/", "projects/", "404.html"])
def test_nothing_overflows_a_phone(open_page, path):
    page = open_page(path, viewport=PHONE, reduced_motion="reduce")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_drawer_opens_from_the_keyboard_and_is_skipped_while_closed(open_page):
    page = open_page("review/", viewport=PHONE)
    expect(page.get_by_text("Nothing to review yet")).to_be_visible()
    projects = page.locator(".md-sidebar--primary").get_by_role("link", name="Projects")
    expect(projects).to_be_hidden()
    page.get_by_role("button", name="Menu").press("Enter")
    expect(projects).to_be_in_viewport()
