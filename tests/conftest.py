import gc
import os
import signal
import sys
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from glprimer.checker.browser import chromium
from glprimer.checker.verdicts.snippets import check_paths
from glprimer.checker.workers.renderer import Renderer
from site_support import UNINDEXED
from static_host import hosted
from support import ECONOMIES, ROOT, mkdocs, users_environment, write_tree
from theme_cache import keep_templates, templates_folder

# Under CI a build refuses a stale lock file. Tests of that set the variable themselves.
os.environ.pop("CI", None)
os.environ.update(ECONOMIES)
# A shell's background job ignores Ctrl+C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
# A browser's threads wake each other all the time. Under this policy, that interrupts no others.
if sys.platform == "linux":
    os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
# This holds for the whole process, so it is set only here.
expect.set_options(timeout=60_000)
keep_templates(templates_folder().name)

NEED_A_BROWSER = {
    "browser",
    "renderer",
    "primer_build",
    "sample",
    "other_browser",
    "firefox",
}
# The browser tests of each of these folders share a built site or a page. Those that often wait
# come first, so that they run beside the primer's, which can use the core that they leave.
WHOLE_FOLDERS = ["editor", "live", "drills", "review", "offline", "rules", "site"]


def place_of(item):
    """The rank and the name of the tests that share fixtures with this one, and so a process.

    Short groups come last, so that the processes finish together.
    """
    marks, folder = {mark.name for mark in item.iter_markers()}, item.path.parent.name
    if "primer_build" in item.fixturenames or folder == "browsers":
        return 0, "primer"
    if "browser" in marks and folder in WHOLE_FOLDERS:
        return 1 + WHOLE_FOLDERS.index(folder), folder
    return len(WHOLE_FOLDERS) + (1 if marks & {"browser", "slow"} else 2), item.location[0]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if NEED_A_BROWSER.intersection(item.fixturenames):
            item.add_marker(pytest.mark.browser)
        _, group = place_of(item)
        item.add_marker(pytest.mark.xdist_group(group))
        if "primer_build" in item.fixturenames:
            item.add_marker(pytest.mark.timeout(7200))  # With a cold cache, the first builds it.
    items.sort(key=place_of)
    gc.freeze()  # Or every full collection would walk all modules and tests again.


@pytest.fixture(scope="session")
def browser():
    """A service worker would fetch behind a test's back, so a context must ask to have them."""
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        browser.new_context = partial(browser.new_context, service_workers="block")
        browser.new_page = partial(browser.new_page, service_workers="block")
        yield browser


@pytest.fixture
def faults():
    """Anything in this list fails the test, once its pages have closed and have said all."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_context(browser, faults):
    """Opens a reader's browser for the length of the test. Search works only if it is asked for."""
    with ExitStack() as contexts:

        def open_context(search=False, **options):
            context = contexts.enter_context(browser.new_context(**options))
            context.set_default_timeout(60_000)
            if not search:
                context.add_init_script(UNINDEXED)
            return context

        yield open_context


@pytest.fixture(scope="session")
def renderer(tmp_path_factory):
    with Renderer(tmp_path_factory.mktemp("cache")) as renderer:
        yield renderer


@pytest.fixture(scope="session")
def serve():
    """Hosts a folder under a path prefix, as GitHub Pages does, and returns its URL."""
    with ExitStack() as hosts:
        yield lambda folder, prefix="/sub/": hosts.enter_context(hosted(folder, prefix))


@pytest.fixture(scope="session")
def primer_build(tmp_path_factory, serve):
    """The real primer, built once with the project's own cache: its folder and its URL."""
    folder = tmp_path_factory.mktemp("primer")
    url = serve(folder)
    env = users_environment() | {"SITE_URL": url}
    built = mkdocs("build", "--strict", "-d", folder, cwd=ROOT, env=env)
    assert built.returncode == 0, built.stdout + built.stderr
    return folder, url


@pytest.fixture(scope="session")
def primer_folder(primer_build):
    return primer_build[0]


@pytest.fixture(scope="session")
def primer_site(primer_build):
    return primer_build[1]


@pytest.fixture
def check(renderer, tmp_path):
    """Writes a snippet's files, over those of an earlier call, and returns its verdict."""

    def run(files, name="snippet"):
        folder = write_tree(tmp_path / name, files)
        return check_paths([folder], renderer, tmp_path / "differences")[0]

    return run
