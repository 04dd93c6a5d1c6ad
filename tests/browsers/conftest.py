import pytest

from browsers import drivers
from browsers.processes import desktop
from editor.sandbox import Sandbox

BOTH = [pytest.param(name, marks=pytest.mark.browser) for name in ("firefox", "webkit")]


def started(driver, folders):
    """Each browser has its own screen, so that neither window covers the other."""
    with (
        desktop(folders.mktemp("desktop")) as environment,
        driver(environment, folders.mktemp("profile")) as browser,
    ):
        yield browser


def borrowed(browser):
    """A page that is left animating would slow every later test."""
    yield browser
    browser.open("about:blank")


@pytest.fixture(scope="session")
def running_firefox(tmp_path_factory):
    yield from started(drivers.firefox, tmp_path_factory)


@pytest.fixture(scope="session")
def running_webkit(tmp_path_factory):
    yield from started(drivers.unpainted_webkit, tmp_path_factory)


@pytest.fixture
def firefox(running_firefox):
    yield from borrowed(running_firefox)


@pytest.fixture(params=BOTH)
def other_browser(request):
    yield from borrowed(request.getfixturevalue(f"running_{request.param}"))


@pytest.fixture(params=BOTH)
def painted_browser(request, tmp_path_factory):
    """For screenshots."""
    if request.param == "firefox":
        yield request.getfixturevalue("firefox")
    else:
        yield from started(drivers.webkit, tmp_path_factory)


@pytest.fixture(scope="module", params=BOTH)
def sandbox(request, serve, tmp_path_factory):
    """The editor's grader in a blank page."""
    folder = tmp_path_factory.mktemp("blank")
    (folder / "index.html").write_text("<!doctype html><body>")
    browser = request.getfixturevalue(f"running_{request.param}")
    browser.open(serve(folder))
    yield Sandbox(browser)
