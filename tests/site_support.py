"""Inspects a built site."""

import io
import re
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

from glprimer.checker.images.metric import compare, read_pixels

# A page is still laid out and loads its fonts. Painting it and styling its menu are not needed.
UNPAINTED = """
  document.adoptedStyleSheets.push(new CSSStyleSheet());
  document.adoptedStyleSheets[0].replaceSync(
    "html { opacity: 0 } .md-sidebar { display: none !important }");
"""
# Material would index the whole site again on each page, which for the primer takes seconds.
UNINDEXED = """if (self === top) window.Worker = new Proxy(Worker, {
  construct: (Real, args) => String(args[0]).includes("/workers/search")
    ? Object.assign(new EventTarget(), { postMessage() {} })
    : new Real(...args),
});"""
LINKING_TAG = re.compile(r"""<(?:a|img|link|script)\s(?:"[^"]*"|'[^']*'|[^"'>])*>""")


def page_paths(folder):
    """The site's own pages; runnable ones are under assets/."""
    paths = (path.relative_to(folder).as_posix() for path in folder.rglob("*.html"))
    return sorted(p for p in paths if not p.startswith("assets/") and p != "404.html")


class _Links(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if (url := given.get("href") or given.get("src")) and given.get("rel") != "canonical":
            self.found.append((tag, url))


def broken_links(folder):
    """Links that leave the sub-path or lead nowhere, and anything loaded from another host."""
    links_in = cache(lambda tag: _Links(tag).found)  # Every page repeats those of the menu.

    @cache
    def is_served(path):
        file = folder / unquote(path).removeprefix("/sub/")
        return path.startswith("/sub/") and (file.is_file() or (file / "index.html").is_file())

    def is_sound(tag, url):
        target = urlsplit(url)
        return is_served(target.path) if target.netloc == "host" else tag == "a"

    return [
        (path, url)
        for path in page_paths(folder)
        for written in LINKING_TAG.findall((folder / path).read_text("utf-8"))
        for tag, url in links_in(written)
        if not is_sound(tag, urljoin(f"http://host/sub/{path}", url))
    ]


def load_images(page):
    """Decodes even the lazy ones, checks their stated shape, and counts them."""
    images = page.evaluate(
        """() => Promise.all([...document.querySelectorAll(".gp-figure img")].map(async (img) => {
          const lazy = img.loading === "lazy";
          img.loading = "eager";
          await img.decode();
          const stated = img.getAttribute("width") / img.getAttribute("height");
          return [img.src, lazy, img.alt, stated, img.naturalWidth / img.naturalHeight];
        }))"""
    )
    for url, lazy, alt, stated, natural in images:
        assert lazy and alt and abs(stated / natural - 1) < 0.02, url
    return len(images)


def search_text(folder):
    [index] = [*folder.glob("search/search_index.json"), *folder.glob("search.json")]
    return index.read_text("utf-8")


# Time stands still, and no frame follows the first that draws.
FIRST_FRAME_ONLY = """if (!window.frozen) {
  window.frozen = true;
  const request = requestAnimationFrame;
  let drawn = false, done = false;
  performance.now = () => 0.125;
  window.requestAnimationFrame = (callback) => request(() => {
    if (done) return;
    drawn = false;
    callback(0.125);
    done = drawn;
  });
  for (const name of ["drawArrays", "drawElements"].flatMap((n) => [n, `${n}Instanced`])) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      drawn = true;
      draw.apply(this, args);
    };
  }
}"""


def assert_draws(page, url, snippet, tries=200):
    """A screenshot of the published page, run without the probe, is the first approved frame."""
    page.add_init_script(FIRST_FRAME_ONLY)
    page.goto(url)
    wanted = read_pixels(snippet / "expected/00000ms.png")
    for _ in range(tries):  # Shaders and textures may still be on their way.
        seen = read_pixels(io.BytesIO(page.locator("canvas").first.screenshot()))
        if (difference := compare(wanted, seen)).matches:
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"{url}: {difference.count} pixels differ from the approved frame")
