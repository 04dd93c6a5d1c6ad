import io

import pytest
from PIL import Image

from command_support import build_strictly
from editor.fixture_site import FILES
from editor.sandbox import Sandbox
from support import write_tree


@pytest.fixture(scope="session")
def editor_folder(tmp_path_factory, renderer):
    image = io.BytesIO()
    Image.new("RGB", (4, 2), (0, 200, 100)).save(image, "PNG")
    root = tmp_path_factory.mktemp("editor")
    write_tree(root, {**FILES, "snippets/modules/images/green dot.png": image.getvalue()})
    build_strictly(root, renderer)
    return root / "site"


@pytest.fixture(scope="session")
def editor_site(editor_folder, serve):
    return serve(editor_folder)


@pytest.fixture
def page(new_context):
    return new_context(viewport={"width": 1280, "height": 900}).new_page()


@pytest.fixture(scope="module")
def sandbox(browser):
    with browser.new_page() as page:
        yield Sandbox(page)
