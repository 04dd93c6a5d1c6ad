import shutil

import pytest

from command_support import build_strictly
from forked import mkdocs
from offline_host import Host
from support import write_tree

CONFIG = """\
site_name: Discs & "rings"
site_url: {url}
docs_dir: content
theme:
  name: material
  logo: logo.svg
  features: [navigation.instant]
extra_css: [own.css]
plugins: [glprimer]
nav:
  - index.md
  - Shapes: [disc.md, ring.md]
  - More: [far.md]
"""
SHADER = """\
#version 300 es
precision highp float;
uniform vec2 uResolution;
uniform float uTime;
out vec4 color;
void main() {
  float d = length(gl_FragCoord.xy - uResolution / 2.0) - 20.0 - 20.0 * uTime;
  // --8<-- [start:edge]
  float inside = step(d, 0.0);
  // --8<-- [end:edge]
  color = vec4(inside, 0.4, 0.2, 1.0);
}
"""
DISC = """\
# Disc

First edition.

::: card area
Q: What is the area of ![this disc](dot.svg) of radius $r$?
A: $\\pi r^2$
Demo: clear
:::

::: drill fill
Q: Fill the disc.
Edit: disc/shader.frag:edge
Start:
```glsl
float inside = 0.0;
```
:::

::: card live
Q: What does this draw?

::: live disc
A disc.
:::
A: A disc.
:::
"""
FILLER = "A paragraph.\n\n" * 30
RING = f"""\
# Ring

First edition.

![A plan](wide.svg)

{FILLER}

::: figure disc
A disc that grows.
:::

::: card hole
Q: What has a ring?
A: A hole.
:::
"""
DEMO = """\
gl.clearColor(1, 0, 0, 1);
expect(pixel(), [0, 0, 0, 0]);
gl.clear(gl.COLOR_BUFFER_BIT);
expect(pixel(), [255, 0, 0, 255]);
await frame();
expect(gl.getError(), gl.NO_ERROR);
"""


def svg(width, height, colour):
    size = f'width="{width}" height="{height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="{colour}"/></svg>'


FILES = {
    "content/index.md": "# Home\n\nRead of the [disc](disc.md) and the [ring](ring.md).\n",
    "content/disc.md": DISC,
    "content/ring.md": RING,
    "content/far.md": "# Far\n\nFirst edition. ![Far](far.svg)\n",
    "content/own.css": ":root { --edition: 1 }",
    "content/logo.svg": svg(20, 10, "#f00"),
    "content/dot.svg": svg(11, 11, "teal"),
    "content/far.svg": svg(11, 11, "teal"),
    "content/wide.svg": svg(900, 200, "teal"),
    "snippets/disc/shader.frag": SHADER,
    "snippets/disc/snippet.yml": "size: [480, 120]\nduration: 0.2\n",
    "snippets/demos/clear.js": DEMO,
}


@pytest.fixture(scope="session")
def lasting_host():
    host = Host()
    yield host
    host.close()


@pytest.fixture(scope="session")
def book(tmp_path_factory, lasting_host, browser):
    """The sources, built into `site`. Building them needs a browser."""
    config = CONFIG.format(url=lasting_host.url)
    root = write_tree(tmp_path_factory.mktemp("book"), {"mkdocs.yml": config, **FILES})
    built = mkdocs("build", "--strict", cwd=root)
    assert built.returncode == 0, built.stderr
    return root


@pytest.fixture(scope="session")
def second_edition(tmp_path_factory, book):
    """The built site, after changes to two pages, their pictures and the style sheet."""
    root = shutil.copytree(book, tmp_path_factory.mktemp("second") / "book")
    changed = ("content/disc.md", "content/far.md", "content/dot.svg", "content/far.svg")
    edits = {n: FILES[n].replace("First", "Second").replace("11", "22") for n in changed}
    write_tree(root, {**edits, "content/own.css": ":root { --edition: 2 }"})
    build_strictly(root)
    return root / "site"


@pytest.fixture
def host(lasting_host, book):
    lasting_host.reset()
    lasting_host.deploy(book / "site")
    lasting_host.start()
    return lasting_host


@pytest.fixture
def open_page(new_context, faults, host):
    """Opens a page as a new reader, and fails the test on any exception in it."""

    def open_page(path="", **options):
        context = new_context(base_url=host.url, **options)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        page = context.new_page()
        page.goto(path or "./")
        return page

    return open_page
