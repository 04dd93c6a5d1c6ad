"""Reading with the server stopped, and what each way of publishing does to a saved book."""

import json
import re
import shutil
import socket
import subprocess
import sys
import threading
import time

import pytest
from playwright.sync_api import Error, expect

from command_support import build_strictly, glprimer
from support import mkdocs, write_tree


def settled(page):
    """Waits until the worker has heard of this page and has nothing left to do."""
    page.wait_for_function(
        """() => document.documentElement.dataset.gpOffline === "idle"
          && navigator.serviceWorker.controller"""
    )
    return page


@pytest.fixture
def read(open_page):
    return lambda path="", **options: settled(open_page(path, service_workers="allow", **options))


def go(page, path):
    page.goto(path or "./")
    return settled(page)


def editions(page):
    """Those of the page's text, its style sheet and its picture."""
    return page.evaluate(
        """async () => {
          const picture = document.querySelector("article img");
          await picture.decode();
          return [
            document.querySelector("article").innerText.includes("Second edition") ? 2 : 1,
            Number(getComputedStyle(document.body).getPropertyValue("--edition")),
            picture.naturalWidth / 11,
          ];
        }"""
    )


def caches_of(page):
    return page.evaluate("caches.keys()")


def save_book(page):
    page.get_by_role("button", name=re.compile(r"Save the whole book \(\d+\.\d MB\)")).click()


def test_review_works_with_the_server_stopped_and_an_edit_then_arrives(host, read, second_edition):
    page = read("disc/")
    for name in ("area", "fill", "live"):
        page.locator(f"#card-{name} .gp-back > summary").click()
        page.locator(f"#card-{name}").get_by_role("button", name="Again").click()
        expect(page.locator(f"#card-{name}")).to_have_attribute("data-state", "scheduled")
    host.stop()

    page.clock.set_fixed_time(time.time() + 3600)
    page.goto("review/")
    card = page.locator(".gp-review-stage:not([aria-busy]) #card-area")
    expect(card.locator(".gp-front .katex")).to_be_visible()
    expect(card.locator("img")).to_have_js_property("naturalWidth", 11)
    card.locator(".gp-back > summary").click()
    card.get_by_text("Demonstration in code").click()
    card.get_by_role("button", name="Run").click()
    expect(card).to_contain_text("All 3 expectations hold")
    card.get_by_role("button", name="Easy").click()
    expect(page.frame_locator("#card-fill iframe").first.locator("canvas")).to_be_visible()
    page.locator("#card-fill .gp-back > summary").click()
    page.locator("#card-fill").get_by_role("button", name="Easy").click()
    expect(page.frame_locator("#card-live iframe").locator("canvas")).to_be_visible()
    assert page.evaluate("""document.fonts.load("1em KaTeX_Fraktur").then((all) => all.length)""")

    host.deploy(second_edition)
    host.start()
    assert editions(go(page, "disc/")) == [2, 2, 2]
    host.stop()
    assert editions(go(page, "disc/?h=edition#disc")) == [2, 2, 2]


def test_pages_reached_by_instant_navigation_are_saved_and_others_say_so(host, read):
    page = read(search=True)
    page.evaluate("window.sameDocument = delete document.documentElement.dataset.gpOffline")
    page.locator("article").get_by_role("link", name="ring").click()
    expect(page.locator("h1")).to_contain_text("Ring")
    assert settled(page).evaluate("window.sameDocument")
    assert not any(path.endswith((".gif", "/far/")) for path in host.asked)
    host.stop()

    page.goto("ring")
    page.locator(".gp-picture").scroll_into_view_if_needed()
    expect(page.locator(".gp-still")).to_have_js_property("naturalWidth", 480)
    expect(page.locator(".gp-still")).to_be_visible()
    page.get_by_role("textbox", name="Search").press_sequentially("paragraph")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Ring")

    page.goto("./")
    page.locator(".md-nav").get_by_text("More").first.click()
    page.get_by_role("link", name="Far").click()
    expect(page.locator("h1")).to_have_text("This page is not saved")
    host.start()
    page.get_by_role("link", name="Try again").click()
    expect(page.locator("article")).to_contain_text("First edition")


def test_lessons_in_review_are_saved_without_a_visit(host, read):
    page = read()
    announce = (
        "(detail) => document.dispatchEvent(new CustomEvent('gp-lessons-in-review', {detail}))"
    )
    page.evaluate(announce, [host.url + "far/"])
    settled(page)
    host.stop()
    assert editions(go(page, "far/")) == [1, 1, 1]


def test_the_whole_book_is_saved_and_an_update_fetches_only_changes(host, read, second_edition):
    page = read()
    go_on = threading.Event()
    host.interfere = lambda path: None if not path.endswith(".gif") or go_on.wait(60) else False
    save_book(page)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".gp-offline")).to_contain_text(re.compile(r"\d MB of \d+\.\d MB"))
    go_on.set()
    expect(page.locator(".gp-offline")).to_contain_text("The whole book is saved")

    host.deploy(second_edition)
    go(page, "")
    # The browser looks for a new worker when it likes, and MkDocs dates the sitemap.
    maybe = {"glprimer-worker.js", "sitemap.xml"}
    assert {path.removeprefix("/book/") for path in host.asked} - maybe == {
        *("assets/glprimer/release.json", "assets/glprimer/files.json", "search/search_index.json"),
        *("disc/", "dot.svg", "far/", "far.svg", "own.css"),
    }
    host.stop()
    assert editions(go(page, "far/")) == [2, 2, 2]
    go(page, "ring/").locator(".gp-picture").scroll_into_view_if_needed()
    expect(page.locator(".gp-moving")).to_be_visible()


def test_a_tab_left_open_keeps_its_release_until_it_follows_a_link(host, read, second_edition):
    old = read("far/")
    host.deploy(second_edition)
    with old.context.new_page() as new:
        assert editions(go(new, "far/")) == [2, 2, 2]
    settled(old)
    workers = old.context.new_cdp_session(old)
    workers.send("ServiceWorker.enable")
    workers.send("ServiceWorker.stopAllWorkers")  # As a browser does to an idle one.
    get = "(path) => fetch(path).then((response) => response.text(), () => 'refused')"
    assert "--edition: 1" in old.evaluate(get, "../own.css")
    assert old.evaluate(get, "../disc/") == "refused"
    expect(old.get_by_text("This book has been updated.")).to_be_visible()
    with old.expect_event("load"):
        old.locator(".md-nav").get_by_role("link", name="Home").click()
    assert "--edition: 2" in settled(old).evaluate(get, "own.css")


def test_a_half_finished_update_leaves_the_old_release_whole(host, read, second_edition):
    page = go(read("disc/"), "far/")
    host.deploy(second_edition)
    host.interfere = lambda path: False if path.endswith("far.svg") else None
    assert editions(go(page, "disc/")) == [2, 2, 2]
    host.stop()
    assert editions(go(page, "far/")) == editions(go(page, "disc/")) == [1, 1, 1]

    host.interfere = lambda path: None
    host.start()
    go(page, "")
    host.stop()
    assert editions(go(page, "far/")) == editions(go(page, "disc/")) == [2, 2, 2]


def test_a_half_finished_deploy_is_not_shown(host, read, book, second_edition):
    page = read("disc/")
    host.deploy(second_edition)
    old = (book / "site/own.css").read_bytes()
    host.interfere = lambda path: old if path.endswith("own.css") else None
    assert editions(go(page, "disc/")) == [1, 1, 1]


def test_saving_goes_on_after_a_deploy_and_after_a_lost_connection(host, read, second_edition):
    page = read()
    host.interfere = lambda path: False if path.endswith("far.svg") else None
    save_book(page)
    expect(page.locator(".gp-offline")).to_contain_text("the connection was lost")
    host.interfere = lambda path: host.deploy(second_edition)
    save_book(page)
    expect(page.locator(".gp-offline")).to_contain_text("The whole book is saved")
    host.stop()
    assert editions(go(page, "far/")) == editions(go(page, "disc/")) == [2, 2, 2]


def test_a_saved_page_opens_when_the_network_hangs(host, read):
    # This name is this machine too, but the worker does not wait for it without limit.
    page = read(host.url.replace("127.0.0.1", "book.localhost") + "far/")
    go_on = threading.Event()
    host.interfere = lambda path: go_on.wait(200) and False
    try:
        page.reload()
        assert editions(page) == [1, 1, 1]
    finally:
        go_on.set()


def test_a_host_may_add_to_pages(host, read, book):
    added = (book / "site/far/index.html").read_bytes() + b"<!-- analytics -->"
    host.interfere = lambda path: added if path.endswith("/far/") else None
    page = read("far/")
    host.stop()
    assert editions(go(page, "far/")) == [1, 1, 1]


def test_nested_primers_and_other_pages_keep_apart(host, read, book, second_edition, tmp_path):
    host.deploy(second_edition, "/book/inner/")
    host.deploy(write_tree(tmp_path, {"index.html": "<h1>Other</h1>"}), "/book/other/")
    page = read("far/")
    assert editions(go(page, "inner/far/")) == [2, 2, 2]
    page.goto("other/")
    expect(page.locator("h1")).to_have_text("Other")
    host.stop()
    assert editions(go(page, "far/")) == [1, 1, 1]
    assert editions(go(page, "inner/far/")) == [2, 2, 2]
    with pytest.raises(Error, match="ERR_FAILED"):
        page.goto("other/?again")


@pytest.mark.parametrize("exported", [False, True])
def test_switching_it_off_or_exporting_frees_readers(host, read, book, tmp_path, exported):
    page = read("far/")
    assert caches_of(page) == ["glprimer-offline:/book/"]
    root = shutil.copytree(book, tmp_path / "book")
    write_tree(root, {"content/far.md": "# Moved on\n"})
    if exported:
        assert glprimer("export", tmp_path / "plain", cwd=root).returncode == 0
        root = tmp_path / "plain"
    else:
        config = (root / "mkdocs.yml").read_text()
        write_tree(root, {"mkdocs.yml": config.replace("glprimer", "glprimer: {offline: false}")})
    build_strictly(root)
    host.deploy(root / "site")
    page.reload()
    expect(page.locator("h1")).to_contain_text("Moved on")
    assert caches_of(page) == []
    assert (
        page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
    )


def test_mkdocs_serve_is_fresh_on_the_port_of_a_built_site(host, read, book, tmp_path):
    page = read("far/")
    host.stop()
    root = write_tree(shutil.copytree(book, tmp_path / "book"), {"content/far.md": "# Draft\n"})
    address = host.origin.removeprefix("http://")
    with subprocess.Popen(
        [sys.executable, "-m", "mkdocs", "serve", "-a", address], cwd=root
    ) as server:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", int(address.partition(":")[2]))):
                        break
                time.sleep(0.1)
            page.goto("far/")
            expect(page.locator("h1")).to_contain_text("Draft")
            assert caches_of(page) == []
        finally:
            server.terminate()
    host.stop()


def test_a_build_is_reproducible_and_lists_what_it_publishes(book, tmp_path):
    assert mkdocs("build", "-d", tmp_path, cwd=book).returncode == 0
    first, second = (
        json.loads((site / "assets/glprimer/files.json").read_text())["files"]
        for site in (book / "site", tmp_path)
    )
    del first["sitemap.xml"], second["sitemap.xml"]  # MkDocs dates it.
    assert first == second
    assert "assets/snippets/disc/sandbox.json" in first and "deck.apkg" not in first
