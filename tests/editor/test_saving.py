import json

import pytest
from playwright.sync_api import expect

from editor.reader import Editor

FILL = """() => {
  for (let size = 1 << 23, n = 0; size; ) {
    try { localStorage[`fill${n++}`] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""


@pytest.fixture
def url(editor_site):
    return editor_site + "triangle/"


@pytest.fixture
def editor(page, url):
    """The triangle's editor, after one edit."""
    editor = Editor(page, url)
    editor.write("// mine")
    return editor


@pytest.fixture
def key(page, editor):
    """Where the triangle's code is kept."""
    [key] = [key for key in page.evaluate("Object.keys(localStorage)") if ":code:" in key]
    return key


def stored(page, key):
    return page.evaluate("key => localStorage[key]", key)


def store(page, key, record):
    page.evaluate("([key, record]) => localStorage[key] = record", [key, record])


def reset(editor):
    editor.page.once("dialog", lambda dialog: dialog.accept())
    editor.press("Reset")
    expect(editor.code).to_contain_text("gl.clearColor")


def test_work_survives_a_reload_and_stays_in_its_project(page, url, key, editor_site):
    assert key.startswith("glprimer:editor") and key.endswith(":code:triangle")
    assert json.loads(stored(page, key))["files"] == {"main.js": "// mine"}
    editor = Editor(page, url)
    expect(editor.code).to_have_text("// mine")
    expect(editor.notice).to_be_empty()
    expect(Editor(page, editor_site + "modules/").code).not_to_contain_text("// mine")


def test_version_1_opens_after_the_starter_has_changed(page, url, key):
    files = '{"main.js": "// kept", "renamed.js": "// also kept"}'
    store(page, key, f'{{"version": 1, "starter": "0123456789abcdef", "files": {files}}}')
    editor = Editor(page, url)
    expect(editor.code).to_have_text("// kept")
    expect(editor.notice).to_contain_text("The starter has changed")
    editor.write("// more")
    editor.tab("renamed.js")
    expect(editor.code).to_have_text("// also kept")
    assert json.loads(stored(page, key))["files"]["renamed.js"] == "// also kept"


def test_a_record_that_cannot_be_read_is_set_aside_only_when_asked(page, url, key):
    record = '{"version": 1, "files": {"main.js": "// cut of'
    store(page, key, record)
    editor = Editor(page, url)
    editor.write("// new")
    expect(editor.notice).to_contain_text("cannot be read")
    assert stored(page, key) == record
    editor.press("Set it aside and save again")
    assert "// new" in stored(page, key)
    assert record in page.evaluate("Object.values(localStorage)")


def test_two_tabs_follow_each_other(page, url):
    first, second = Editor(page, url), Editor(page.context.new_page(), url)
    first.write("// from the first")
    expect(second.code).to_have_text("// from the first")
    second.write("<!-- from the second -->", "index.html")
    first.tab("index.html")
    expect(first.code).to_have_text("<!-- from the second -->")
    first.tab("main.js")
    expect(first.code).to_have_text("// from the first")


def test_a_tab_that_missed_a_change_asks_and_keeps_the_code_that_loses(page, editor, key):
    def conflict(theirs, choice):
        record = json.dumps({"version": 1, "starter": "", "files": {"main.js": theirs}})
        store(page, key, record)  # A tab hears no event for its own writes, like one that slept.
        editor.write("// late")
        expect(editor.notice).to_contain_text("Another tab")
        assert stored(page, key) == record
        editor.press(choice)

    conflict("// theirs", "Load the other tab's code")
    expect(editor.code).to_have_text("// theirs")
    editor.code.press("ControlOrMeta+z")
    expect(editor.code).to_have_text("// late")

    conflict("// theirs again", "Save this code")
    expect(editor.notice).to_be_empty()
    editor.root.get_by_role("button", name="Bring back").first.click()
    expect(editor.code).to_have_text("// theirs again")
    assert "// late" in stored(page, key)
    page.once("dialog", lambda dialog: dialog.accept())
    editor.root.get_by_role("button", name="Delete").first.click()
    assert "// late" not in stored(page, key)


def test_undo_brings_back_what_reset_replaced_also_after_a_reload(page, url, editor):
    reset(editor)
    page.keyboard.press("ControlOrMeta+z")
    expect(editor.code).to_have_text("// mine")
    reset(editor)
    editor = Editor(page, url)
    expect(editor.code).to_contain_text("gl.clearColor")
    expect(editor.root.get_by_text("Earlier code (1)")).to_be_visible()
    editor.code.press("ControlOrMeta+z")
    expect(editor.code).to_have_text("// mine")


def test_with_a_full_storage_unsaved_work_waits_and_leaving_asks_first(page, url, editor, key):
    page.evaluate(FILL)
    editor.write("// much longer than what was there before")
    expect(editor.notice).to_contain_text("storage is full")
    assert "// mine" in stored(page, key)
    # What instant navigation does: the editor ends, and the document stays.
    page.evaluate("""async () => {
      const fold = document.querySelector("[data-gp-module=editor]");
      fold.querySelector(".gp-editor").remove();
      const {mount} = await import("../assets/glprimer/editor.js");
      const primer = Object.keys(localStorage).find((key) => key.includes(":code:")).split(":")[1];
      const root = new URL("..", location);
      await mount(fold, {primer, root, signal: AbortSignal.any([]), typeset() {}});
    }""")
    expect(editor.code).to_contain_text("much longer")
    expect(editor.notice).to_contain_text("storage is full")
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    expect(Editor(page, url).code).to_have_text("// mine")
    assert asked == ["beforeunload"]


def test_the_editor_works_when_storage_is_blocked(page, url):
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied", "SecurityError"); },
    })""")
    editor = Editor(page, url)
    expect(editor.notice).to_contain_text("does not let the page save")
    editor.shows((0, 0, 255))
