"""A site in Canadian French with a few phrases of its own, as its reader gets it."""

import os
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from forked import mkdocs
from glprimer.core.words import BLANK, english, forms_of, shipped
from offline_host import Host
from support import glprimer, write_tree

ODD = '</script><b>*Gras*</b> &amp; "\\ $1'
CONFIG = """\
site_name: Cours
docs_dir: content
theme: {{name: material, language: {language}}}
plugins:
  - glprimer:
      primer_id: cours
      words:
        fr:
          lesson.hint: '{odd}'
          lesson.toDarkMode: '{odd}'
          review.hard: '{odd}'
          problems.missingFile: '{odd} {{file}}'
"""
SHADER = """\
#version 300 es
precision highp float;
out vec4 color;
void main() {
  // --8<-- [start:rouge]
  float rouge = 1.0;
  // --8<-- [end:rouge]
  color = vec4(rouge, 0.4, 0.2, 1.0);
}
"""
LESSON = """\
# Leçon

::: card aire
Q: Que voit-on ?

::: figure teinte
Une teinte.
:::
A: Une teinte.
Hint: Regardez.
:::

::: drill rougir
Q: Mettez le rouge à 1.
Edit: teinte/shader.frag:rouge
Start:
```glsl
float rouge = 0.0;
```
Hint: Un flottant.
:::

::: live teinte
Edit: shader.frag:rouge
Changez le rouge.
:::
"""
# All that the page says, to the eye or to a screen reader, that is not marked as English.
SAID = """(root) => [...root.querySelectorAll(
  ":not(style, script, [lang=en], code *, .cm-line, .cm-line *, .gp-step-source *)",
)].flatMap((each) => [
    ...[...each.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    ...["aria-label", "title", "alt"].map((name) => each.getAttribute(name) ?? ""),
  ].map((text) => text.trim()))"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """It was released in English, and under CI a build fails if any note has changed."""
    root = tmp_path_factory.mktemp("french") / "site"
    assert glprimer("new", root).returncode == 0
    for name in ("content/disc.md", "content/clip-space.md", "glprimer.lock"):
        (root / name).unlink(missing_ok=True)
    script = root / "snippets/triangle/main.js"
    files = {
        "mkdocs.yml": "site_name: Cours\ndocs_dir: content\ntheme: material\n"
        "plugins: [glprimer: {primer_id: cours}]",
        "content/index.md": LESSON,
        "content/triangle.md": "# Triangle\n\n::: project triangle\nDessinez.\n:::\n",
        "snippets/triangle/snippet.yml": "hints: [Au centre.]\n"
        "checks: [{say: Au centre, pixel: [150, 150], differs_from: [2, 2]}]",
        "snippets/teinte/shader.frag": SHADER,
        "snippets/teinte/snippet.yml": "size: [440, 40]",
        "snippets/triangle/main.js": script.read_text("utf-8") + 'void (() => fetch("main.js"));\n',
    }
    write_tree(root, files)
    for name in ("disc", "clip-space"):
        (root / "snippets" / name).rename(root / name)
    assert glprimer("lock", cwd=root).returncode == 0
    write_tree(root, {"mkdocs.yml": CONFIG.format(language="fr-CA", odd=ODD)})
    built = mkdocs("build", "--strict", cwd=root, env={**os.environ, "CI": "true"})
    assert built.returncode == 0, built.stderr
    return root


@pytest.fixture
def page(new_context, root, serve):
    return new_context(base_url=serve(root / "site")).new_page()


def shows(locator, text):
    expect(locator).to_contain_text(text, timeout=60_000)


def english_in(page):
    french = {form for phrase in shipped("fr").values() for form in forms_of(phrase)}
    forms = {form for phrase in english().values() for form in forms_of(phrase)} - french
    worded = [form for form in forms if re.search("[a-z]{2}", BLANK.sub("", form))]
    known = "|".join(".+".join(map(re.escape, BLANK.split(form)[::2])) for form in worded)
    return [text for text in page.locator("body").evaluate(SAID) if re.fullmatch(known, text)]


def test_a_lesson_and_review(page):
    page.goto("./")
    assert page.locator("html").get_attribute("lang") == "fr-CA"
    assert page.locator("label[for=__palette_1]").get_attribute("title") == ODD
    card, drill = page.locator("#card-aire"), page.locator("#card-rougir")
    card.get_by_text("Afficher la réponse").click()
    shows(card.get_by_role("button", name="Correct"), "10\u00a0min")
    shows(card.get_by_role("button", name="Gras"), ODD)
    label = card.locator(".gp-hint > p").evaluate(
        "(hint) => getComputedStyle(hint, '::before').content"
    )
    assert re.sub(r"\\(.)", r"\1", label[1:-1]) == ODD
    assert drill.locator(".gp-drill-hint summary").inner_text() == ODD

    drill.scroll_into_view_if_needed()
    drill.get_by_role("button", name="Vérifier").click()
    shows(drill, "Le code est encore celui du départ.")
    page.locator(".gp-live").scroll_into_view_if_needed()
    shows(page.locator(".gp-live"), "Code modifiable.")
    assert english_in(page) == []

    page.get_by_role("checkbox", name="Marquer comme lue").check()
    shows(page.locator("article"), "La révision vous proposera 2 nouvelles cartes")
    page.locator(".md-nav--primary").get_by_role("link", name="Révision").click()
    shows(page.locator(".gp-review"), "2 nouvelles")
    assert english_in(page) == []


def test_the_editor_its_sandbox_and_the_state_diagram(page):
    page.goto("triangle/")
    page.get_by_text("Suivre pas à pas").click()
    shows(page.locator("[data-gp-module=stepper] svg.glp-state"), "couleur, profondeur")
    page.get_by_text("Ouvrir l’éditeur").click()
    editor = page.locator("[data-gp-module=editor]")
    editor.get_by_role("button", name="Vérifier").click()
    shows(editor.locator(".gp-verdict"), "Critères satisfaits")
    assert english_in(page) == []

    code = editor.locator(".cm-content:visible")
    code.fill('fetch("absent.txt");')
    shows(editor.locator(".gp-problems span:not([lang])").first, f"{ODD} absent.txt")
    code.fill("absent();")
    shows(editor.locator(".gp-problems [lang=en]").first, "absent")


def test_the_note_in_a_zip(page, root):
    page.goto("triangle/")
    address = page.get_by_role("link", name="Télécharger la solution").get_attribute("href")
    with ZipFile(root / "site/triangle" / address) as archive:
        [note] = (name for name in archive.namelist() if "README" in name)
        assert archive.read(note).decode() == shipped("fr")["editor.serverNote"]


def test_a_page_that_is_not_saved_says_so_in_the_language(browser, root, request):
    host = Host()
    request.addfinalizer(host.close)
    host.deploy(root / "site")
    host.start()
    with browser.new_context(service_workers="allow") as context:
        page = context.new_page()
        page.goto(host.url)
        page.wait_for_function(
            """() => document.documentElement.dataset.gpOffline === "idle"
              && navigator.serviceWorker.controller""",
            timeout=60_000,
        )
        host.stop()
        page.goto(f"{host.url}triangle/")
        shows(page.locator("h1"), "Cette page n’est pas enregistrée")
        page.goto(host.url)
        shows(page.locator("article"), "Enregistrer tout le livre")
