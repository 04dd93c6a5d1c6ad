import os
import shutil
from pathlib import Path

import pytest

from forked import mkdocs
from glprimer.mkdocs.reading import lock_site
from support import glprimer, write_tree

SAMPLE = Path(__file__).with_name("sample")
CONFIG = """\
site_name: Sample
docs_dir: content
theme: material
plugins: [glprimer]
"""


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The starter's snippets under harder pages and the least configuration, built once."""
    root = tmp_path_factory.mktemp("sample") / "my sité"
    assert glprimer("new", root).returncode == 0
    shutil.copytree(SAMPLE, root, dirs_exist_ok=True)
    write_tree(root, {"mkdocs.yml": CONFIG})
    lock_site(root)
    built = mkdocs("build", "--strict", cwd=root, env=os.environ | {"GLPRIMER_JOBS": "2"})
    assert built.returncode == 0, built.stderr
    return root


@pytest.fixture
def copy(sample, tmp_path):
    """The sample with its warm cache, for a test to change."""
    return shutil.copytree(sample, tmp_path / "copy", ignore=shutil.ignore_patterns("site"))


@pytest.fixture
def visit(new_context, faults):
    """Opens a page that fails the test on any error or any request to another host."""

    def open_page(url, **options):
        context = new_context(**options)
        own = (url[: url.index("/", len("http://")) + 1], "blob:", "data:")
        context.on("request", lambda r: r.url.startswith(own) or faults.append(f"asked {r.url}"))
        context.on("response", lambda r: r.status >= 400 and faults.append(f"{r.status} {r.url}"))
        context.on("console", lambda m: m.type == "error" and faults.append(m.text))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        page = context.new_page()
        # Not by `route`, which turns the browser's cache off.
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.setBlockedURLs", {"urls": ["https://*"]})
        page.goto(url)
        return page

    return open_page
