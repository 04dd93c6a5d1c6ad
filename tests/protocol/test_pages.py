"""Real pages under the probe, one after another in the same session."""

import pytest

from glprimer.checker.browser.page import PageRun
from glprimer.checker.browser.session import Session
from glprimer.checker.load import load_snippet
from glprimer.checker.messages import Fatal
from glprimer.checker.snippet.files import SnippetFiles
from glprimer.core.protocol.message import BadMessage
from support import write_tree

DRAW = """<canvas width="8" height="8"></canvas><script>
const gl = document.querySelector("canvas").getContext("webgl2");
gl.clearColor(0, 1, 0, 1); gl.clear(gl.COLOR_BUFFER_BIT);
</script>"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="1"/>'


@pytest.fixture(scope="module")
def play(browser, tmp_path_factory):
    class SharedSession(Session):
        def _running_browser(self):
            return browser

    session = SharedSession(None, lambda _: None)
    before = set(browser.contexts)

    def run(script, files=(), config=""):
        page = {"index.html": f'{DRAW}<script type="module" src="main.js"></script>'}
        page |= {"main.js": script, "snippet.yml": f"duration: 0.1\n{config}", **dict(files)}
        snippet = load_snippet(write_tree(tmp_path_factory.mktemp("page"), page))
        return PageRun(SnippetFiles(snippet), session).record_frames(None)[0]

    yield run
    for context in set(browser.contexts) - before:
        context.close()


def said(result):
    return [problem.message for problem in result.problems]


def test_the_next_page_is_the_same_tab_and_finds_nothing_of_the_last(play, browser):
    def files(n):
        return {"a.svg": SVG.format(n), "part.js": f"export default {n};"}

    look = """import part from "./part.js";
    const image = new Image(); image.src = "a.svg";
    await new Promise((loaded) => { image.onload = loaded; });
    const seen = [part, image.width, innerWidth, localStorage.length, sessionStorage.length,
      document.cookie, name, typeof left];
    localStorage.a = sessionStorage.a = window.name = window.left = 1; document.cookie = "a=1";
    indexedDB.open("store");
    throw new Error(seen.join());"""
    [first] = said(play(look, files(1), "size: [100, 100]"))
    contexts = list(browser.contexts)
    [tab] = contexts[-1].pages
    assert tab.evaluate("indexedDB.databases()") == []
    [second] = said(play(look, files(2), "size: [200, 100]"))
    assert browser.contexts == contexts
    assert "1,1,100,0,0,,,undefined" in first
    assert "2,2,200,0,0,,,undefined" in second


def test_a_tab_is_kept_once_its_garbage_is_collected(play, browser):
    play("")
    contexts = list(browser.contexts)
    play("window.big = new Uint8Array(2e8);")
    assert browser.contexts == contexts
    heap = contexts[-1].new_cdp_session(contexts[-1].pages[0]).send("Runtime.getHeapUsage")
    assert heap["backingStorageSize"] < 1e8


def test_contexts_of_earlier_pages_do_not_count_against_a_page(play):
    many = """window.all = Array.from({length: 12},
      () => new OffscreenCanvas(1, 1).getContext("webgl2"));"""
    assert said(play(many)) == said(play(many)) == []


@pytest.mark.parametrize(
    "script",
    [
        'addEventListener("pagehide", () => navigator.sendBeacon("late.txt"));',
        'addEventListener("page" + "hide", () => { new Image().src = "late.png"; name = 1; });',
        "window.open();",
        "window.big = new Uint8Array(2e8); localStorage.a = 1;",
    ],
)
def test_what_a_page_leaves_behind_is_not_the_next_ones_problem(play, script):
    play(script)
    assert said(play("if (name || localStorage.length) throw new Error('left');")) == []


@pytest.mark.parametrize(
    "attributes", ["src='inner.html'", "src='inner.html' sandbox='allow-scripts'"]
)
def test_a_problem_in_an_iframe_is_heard(play, attributes):
    files = {
        "index.html": f"{DRAW}<iframe {attributes}></iframe>",
        "inner.html": "<script>\nthrow new Error('inside');</script>",
    }
    [problem] = play("", files).problems
    assert (problem.file, problem.line) == ("inner.html", 2)


def test_files_are_served_under_the_editors_types(play):
    script = """const types = ["a.WEBP", "a.gltf", "a.frag"].map(async (name) =>
      (await fetch(name)).headers.get("Content-Type"));
    throw new Error((await Promise.all(types)).join());"""
    [message] = said(play(script, dict.fromkeys(["a.WEBP", "a.gltf", "a.frag"], "")))
    assert "image/webp,model/gltf+json,text/plain" in message


def test_the_builds_own_problems_have_codes(play):
    result = play('fetch("none.txt");', config="checks: [{say: Draws, draws: 1}]")
    assert [each.code for each in result.problems + result.unmet] == ["missing-file", "unmet-check"]
    with pytest.raises(Fatal) as left:
        play("if (!location.search) location.search = 'again';")
    assert left.value.code == "page-leaves"


def test_a_page_that_garbles_the_probes_report_is_no_crash(play):
    with pytest.raises(BadMessage, match=r"verdict\.grades"):
        play("Array.prototype.toJSON = function () { return String(this); };")
