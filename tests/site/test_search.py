"""Names in code can be found, by search and in the index of calls."""

import json
import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from glprimer.course.known_names import known_names
from review_support import build, card, write_primer
from support import ROOT

FILLER = "Words that fill the page.\n\n" * 60
LESSONS = {
    "index.md": "# Shapes\n\nA mixed bag.\n\n<!-- counter-example -->\n```js\ngl.flush();\n```\n",
    "link.md": f"# Programs\n\n{FILLER}## Two shaders\n\n{FILLER}"
    "```js\nif (!x) gl.linkProgram(program);\n```\n\n"
    + card("drop", "How is a program released?", "`gl.deleteProgram(secret)`"),
    "later.md": "# Later\n\n`gl.linkProgram` again, and `gl.linkProgram`, with `gl.flush()`.\n\n"
    f"{FILLER}```glsl\nvec3 c = mix(a, own(b), v.length());\n```\n\n```js\nsin(1);\n```\n"
    + card("blend", "What is it?", "`gl.BLEND`"),
    "calls.md": "# Calls\n\n<!-- calls -->\n",
}
# What Material's own worker answers to each query: the pages, the best first.
SEARCH = """async (queries) => {
  const config = JSON.parse(document.querySelector("#__config").text);
  // The page's own is stood in for, so that the primer is indexed only once.
  const worker = new Worker.prototype.constructor(config.search);
  const ask = (type, data) => new Promise((answer) => {
    worker.onmessage = (event) => answer(event.data.data);
    worker.postMessage({type, data});
  });
  const index = await (await fetch(`${config.base}/search/search_index.json`)).json();
  await ask(0, {...index, options: {suggest: false}});
  const pages = {};
  for (const query of queries) {
    pages[query] = (await ask(2, query)).items.map(([best]) => best.location.split("#")[0]);
  }
  return pages;
}"""


@pytest.fixture(scope="module")
def small(tmp_path_factory, serve):
    root, folder = tmp_path_factory.mktemp("search"), tmp_path_factory.mktemp("searched")
    url = serve(folder)
    build(write_primer(root, url, LESSONS), folder)
    return folder, url


def index_of(folder):
    soup = BeautifulSoup((folder / "calls/index.html").read_text("utf-8"), "html.parser")
    return {link.code.text: link["href"] for link in soup.select(".gp-call-index a")}


def test_the_index_links_each_name_to_its_first_lesson(small):
    assert index_of(small[0]) == {
        "gl.deleteProgram": "../link/?h=deleteProgram#card-drop",
        "gl.flush": "../later/?h=flush",
        "gl.linkProgram": "../link/?h=linkProgram",
        "mix": "../later/?h=mix",
        "gl.BLEND": "../later/?h=BLEND#card-blend",
    }


def test_an_answer_adds_only_its_names_to_search(small):
    text = (small[0] / "search/search_index.json").read_text("utf-8")
    entries = {each["location"]: each for each in json.loads(text)["docs"]}
    assert entries["link/#card-drop"]["title"] == "gl.deleteProgram"
    assert "secret" not in text


def top_result(page, query):
    page.get_by_role("textbox", name="Search").press_sequentially(query)
    link = page.locator(".md-search-result__link").first
    expect(link).to_have_attribute("href", re.compile(f"h={query.removeprefix('gl.')}", re.I))
    return link


@pytest.mark.parametrize("query", ["linkProgram", "gl.linkProgram"])
def test_the_top_result_opens_the_passage_marked(small, visit, query):
    page = visit(small[1], search=True)
    top_result(page, query).click()
    expect(page).to_have_url(f"{small[1]}link/?h=linkprogram#two-shaders")
    expect(page.locator(".md-content mark")).to_have_text("linkProgram")
    expect(page.locator(".md-content mark")).to_be_in_viewport()


def test_a_name_in_an_answer_leads_to_its_card(small, visit):
    page = visit(small[1], search=True)
    top_result(page, "deleteProgram").click()
    expect(page.locator("#card-drop")).to_be_in_viewport()
    expect(page.locator("#card-drop .gp-answer")).to_be_hidden()


def test_a_link_of_the_index_shows_the_name(small, visit):
    page = visit(small[1] + "calls/", search=True)
    page.get_by_role("link", name="mix Later").click()
    expect(page.locator(".md-content code mark")).to_be_in_viewport()


def test_every_name_of_the_primer_finds_its_lesson(primer_folder, primer_site, visit):
    index = index_of(primer_folder)
    lessons = "".join(path.read_text("utf-8") for path in (ROOT / "content").rglob("*.md"))
    written = set(re.findall(r"\bgl\.(\w+)", lessons)) & known_names("gl")
    assert {f"gl.{name}" for name in written} <= index.keys()

    wanted = {name: href.removeprefix("../").partition("?")[0] for name, href in index.items()}
    wanted |= {name.removeprefix("gl."): page for name, page in wanted.items()}
    found = visit(primer_site).evaluate(SEARCH, list(wanted))
    # Search matches the start of a word, so a longer name's lesson may come before.
    first = [name for name in written if not any(is_start(name, other) for other in wanted)]
    assert [name for name, page in wanted.items() if page not in found[name]] == []
    assert [name for name in first if found[name][0] != wanted[name]] == []
    assert wanted["linkProgram"] == "03-hello-triangle/program-linking/"
    assert wanted["generateMipmap"] == "10-textures/filters-and-wrapping/"
    assert wanted["bufferData"] == "03-hello-triangle/starting-the-data-bridge/"


def is_start(name, other):
    name, other = (each.removeprefix("gl.").lower() for each in (name, other))
    return name != other and other.startswith(name)


def test_the_known_names_are_all_that_a_browser_has(browser):
    with browser.new_page() as page:
        names = page.evaluate("Object.getOwnPropertyNames(WebGL2RenderingContext.prototype)")
    assert set(names) - known_names("gl") == {"constructor"}
