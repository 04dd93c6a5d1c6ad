import pytest

from review.book import BOOK
from review_support import ZONE, Tab, build, local, write_primer


@pytest.fixture(scope="session")
def host(tmp_path_factory, serve):
    """One origin for several sites: its folder and its URL."""
    folder = tmp_path_factory.mktemp("host")
    return folder, serve(folder)


@pytest.fixture(scope="session")
def publish(tmp_path_factory, host, renderer):
    def publish(name, **options):
        url = f"{host[1]}{name}/"
        root = write_primer(tmp_path_factory.mktemp(name), url, **options)
        build(root, host[0] / name, renderer)
        return url

    return publish


@pytest.fixture(scope="session")
def shapes(publish):
    return publish("shapes")


@pytest.fixture(scope="session")
def book(publish):
    return publish("book", **BOOK)


@pytest.fixture(scope="session")
def lessons_read(browser, shapes):
    """The storage of a reader who has marked both lessons of Shapes as read."""
    with browser.new_context(timezone_id=ZONE) as context:
        context.clock.set_fixed_time(local("2026-03-02 09:00"))
        Tab(context.new_page(), shapes).read("z/first/", "a/second/")
        return context.storage_state(indexed_db=True)


@pytest.fixture
def new_reader(new_context, faults):
    """Opens a tab in a browser that has no history, or beside another tab."""

    def open_tab(url, beside=None, **options):
        if beside:
            context = beside.page.context
        else:
            context = new_context(timezone_id=ZONE, **options)
            context.clock.set_fixed_time(local("2026-03-02 10:00"))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        return Tab(page, url)

    return open_tab


@pytest.fixture
def tab(new_reader, shapes, lessons_read):
    return new_reader(shapes, storage_state=lessons_read)


@pytest.fixture
def novice(new_reader, book):
    """Has never opened the book."""
    return new_reader(book)
