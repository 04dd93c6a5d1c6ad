"""The sample site in a browser, as each of its builders makes it."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from command_support import glprimer
from forked import mkdocs
from site_support import UNPAINTED, assert_draws, broken_links, load_images, page_paths, search_text


@pytest.fixture(scope="module")
def exported(sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    result = glprimer("export", folder, cwd=sample)
    assert result.returncode == 0, result.stderr
    return folder


@pytest.fixture(scope="module", params=["plugin", "no directory urls", "material", "zensical"])
def folder(request, sample, tmp_path_factory):
    if request.param == "plugin":
        return sample / "site"
    out = tmp_path_factory.mktemp("built")
    if request.param == "no directory urls":
        flat = shutil.copytree(sample, tmp_path_factory.mktemp("flat") / "site")
        built = mkdocs("build", "--strict", "--no-directory-urls", "-d", out, cwd=flat)
    elif request.param == "material":
        built = mkdocs("build", "--strict", "-d", out, cwd=request.getfixturevalue("exported"))
    else:
        source = request.getfixturevalue("exported")
        command = [Path(sys.executable).with_name("zensical"), "build", "--strict"]
        built = subprocess.run(command, cwd=source, capture_output=True, text=True)
        out = source / "site"
    assert built.returncode == 0, built.stdout + built.stderr
    return out


@pytest.fixture(scope="module")
def address(folder, serve):
    root = serve(folder)
    return lambda page: (
        root + (f"{page}.html" if (folder / f"{page}.html").exists() else page + "/")
    )


def test_every_page_loads_whole_from_a_sub_path(folder, serve, visit):
    assert broken_links(folder) == []
    root = serve(folder)
    page = visit(root, search=True)
    assert page.locator("a[download][href$='deck.apkg']").count() == 1
    page.add_init_script(UNPAINTED)
    shown = 0
    for path in page_paths(folder):
        page.goto(root + path)
        shown += load_images(page)
    assert shown >= 9


def test_cards_reveal_without_javascript(address, visit):
    page = visit(address("deep/er/nesting"), java_script_enabled=False)
    for card, answer in [("plain", "secretanswer"), ("in-tab", "secrettab")]:
        hidden = page.locator(f"#card-{card}").get_by_text(answer)
        assert not hidden.is_visible()
        page.locator(f"#card-{card} > details > summary").click()
        assert hidden.is_visible()
    page.goto(address("deep/clozes"))
    assert "Findcloze" in _visible_words(page) and "secret" not in _visible_words(page)


def _visible_words(page):
    return page.locator("article").inner_text()


def test_clozes_keep_their_text_and_math_is_typeset(address, visit):
    page = visit(address("deep/clozes"))
    expect(page.locator("#card-in-math .katex")).to_have_count(3, timeout=60_000)
    expect(page.locator(".katex .gp-cloze[data-cloze='1']")).to_have_count(1)
    assert "secretmath" not in _visible_words(page)
    for summary in page.locator(".gp-back > summary").all():
        summary.click()
    assert page.locator("#card-in-code code").inner_text() == (
        "a_b_(<T>, *secretstar*, [x](y), $a $b -- std::secretvector)"
    )
    assert page.locator("#card-in-fence code").inner_text() == (
        "in vec2 secretcorner;\n\nvoid main() { secretposition = vec4(corner,\n"
        "    0.0, 1.0); } // a < b && *c*"
    )
    assert page.locator("#card-in-fence code .k").first.inner_text() == "in"
    assert page.locator("#card-blocks .gp-cloze li").all_inner_texts() == [
        "secretfirst",
        "secretsecond",
    ]
    assert page.locator("#card-prose .gp-cloze").first.get_attribute("data-hint") == 'a "b" | c'
    assert "secretmath" in _visible_words(page)


def test_search_finds_questions_and_no_answers(folder):
    text = search_text(folder)
    assert "findquestion" in text and "Findcloze" in text and "Still the tip" in text
    for hidden in ("secret", "Show answer", "clearColor", "Put one corner"):
        assert hidden not in text


@pytest.mark.parametrize("folder", ["zensical"], indirect=True)
def test_an_exported_live_figure_runs_and_its_drill_is_graded(address, visit):
    page = visit(address("disc"))
    page.locator(".gp-live").scroll_into_view_if_needed()
    expect(page.locator(".gp-live")).to_have_attribute("data-state", "running", timeout=60_000)
    drill = page.locator(".gp-drill")
    drill.scroll_into_view_if_needed()
    drill.get_by_role("button", name="Check").press("Enter")
    expect(drill.locator("[data-outcome=failed]")).to_be_visible(timeout=60_000)


def test_the_runnable_page_draws(sample, address, visit):
    page = visit(address("triangle"))
    url = page.locator("a.gp-run").evaluate("link => link.href")
    assert_draws(page, url, sample / "snippets/triangle")


def test_a_page_with_one_corner_moved_does_not_pass_for_the_figure(sample, serve, visit):
    url = serve(sample / "site") + "assets/snippets/triangle/run/index.html"
    script = (sample / "snippets/triangle/main.js").read_text()
    page = visit(url)
    page.route(
        "**/main.js",
        lambda route: route.fulfill(
            content_type="text/javascript", body=script.replace("-0.6", "-0.5", 1)
        ),
    )
    with pytest.raises(AssertionError, match="pixels differ"):
        assert_draws(page, url, sample / "snippets/triangle", tries=1)
