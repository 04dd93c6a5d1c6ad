"""The real primer, hosted under a sub-path."""

import os

import pytest
from playwright.sync_api import Page

from site_support import UNPAINTED, assert_draws, broken_links, load_images, page_paths
from support import ROOT, mkdocs

# Material takes links over once it has read the sitemap. Until then, a click is tried again.
FOLLOW_A_LINK = """async (href) => {
  const link = Object.assign(document.createElement("a"), { href });
  document.querySelector("[data-md-component=container]").append(link);
  const arrived = new Promise((done) => document$.subscribe(() => link.isConnected || done()));
  for (let taken = false; !taken; await new Promise((resolve) => setTimeout(resolve))) {
    const look = (event) => {
      taken = event.defaultPrevented;
      event.preventDefault();
    };
    addEventListener("click", look, { once: true });
    link.click();
  }
  await arrived;
  return document.querySelector("link[rel=canonical]").href;
}"""


@pytest.fixture(scope="module")
def flat_folder(primer_folder, tmp_path_factory):
    """The cache is warm by now. Under CI, a note that these addresses changed is an error."""
    folder = tmp_path_factory.mktemp("flat")
    build = ("build", "--strict", "--no-directory-urls", "-d", folder)
    built = mkdocs(*build, cwd=ROOT, env={**os.environ, "CI": "true"})
    assert built.returncode == 0, built.stderr
    return folder


def visit_pages(folder, root, visit, go, every=1):
    assert broken_links(folder) == []
    page = visit(root + "sitemap.xml", reduced_motion="reduce")
    page.add_init_script(UNPAINTED)
    figures = 0
    for path in page_paths(folder)[::every]:
        go(page, root + path)
        figures += load_images(page)
        page.wait_for_function(
            "!document.querySelector('.arithmatex:not(:has(.katex, .katex-error))')"
        )
        assert page.locator(".katex-error").count() == 0, path
    assert figures > 200 / every


def test_with_directory_urls(primer_folder, primer_site, visit):
    """From page to page as a reader goes, by Material's instant navigation."""

    def go(page, url):
        url = url.removesuffix("index.html")
        if page.url.endswith(".xml"):
            page.goto(primer_site + "projects/")
        assert page.evaluate(FOLLOW_A_LINK, url) == url

    visit_pages(primer_folder, primer_site, visit, go)


def test_without_directory_urls(flat_folder, serve, visit):
    visit_pages(flat_folder, serve(flat_folder), visit, Page.goto, every=6)


def test_each_runnable_page_draws(primer_folder, primer_site, visit):
    runnable = sorted(primer_folder.glob("assets/snippets/*/run/index.html"))
    assert len(runnable) >= 19
    page = visit(primer_site + "sitemap.xml")
    for path in runnable:
        url = primer_site + path.relative_to(primer_folder).as_posix()
        assert_draws(page, url, ROOT / "snippets" / path.parents[1].name)
