"""Sites of cards alone: one in several languages, and one that is exported."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup

from forked import mkdocs
from support import glprimer, write_tree

LESSON = "# Un\n\n::: card un\nQ: Un ?\nA: Un.\n:::\n"
SEVERAL = """\
site_name: S
theme: material
plugins:
  - glprimer: {words: {fr: {lesson.reviewTitle: Cartes & <quiz>}}}
  - i18n:
      languages:
        - {locale: en, name: English, default: true}
        - {locale: fr, name: Français}
        - {locale: es-MX, name: Español}
"""


def said(site, folder):
    """A lesson's own words, the title of Review, and the files of words that it loads."""
    page = BeautifulSoup((site / folder / "index.html").read_text("utf-8"), "html.parser")
    linked = [tag.get("src") or tag.get("href") or "" for tag in page(["script", "link"])]
    files = [urljoin(folder, url) for url in linked if "assets/words" in url]
    assert all((site / file).is_file() for file in files)
    title = page.select_one('.md-nav--primary a[href="review/"]').text.strip()
    return page.select_one(".gp-back summary").text, title, [f.split("/")[-1] for f in files]


def test_each_language_of_a_site_loads_its_own_words_alone(tmp_path):
    write_tree(tmp_path, {"mkdocs.yml": SEVERAL, "docs/index.md": LESSON})
    built = mkdocs("build", "--strict", cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    assert [said(tmp_path / "site", folder) for folder in ("", "fr/", "es-MX/")] == [
        ("Show answer", "Review", []),
        ("Afficher la réponse", "Cartes & <quiz>", ["fr.css", "fr.js"]),
        ("Mostrar respuesta", "Repaso", ["es-MX.css", "es-MX.js"]),
    ]


def test_an_export_keeps_a_regional_language(tmp_path):
    config = "site_name: S\ntheme: {name: material, language: fr-CA}\nplugins: [glprimer]"
    root = write_tree(tmp_path / "own", {"mkdocs.yml": config, "docs/index.md": LESSON})
    exported = glprimer("export", tmp_path / "plain", cwd=root)
    assert exported.returncode == 0, exported.stderr
    built = mkdocs("build", "--strict", cwd=tmp_path / "plain")
    assert built.returncode == 0, built.stderr
    words = ("Afficher la réponse", "Révision", ["fr-CA.css", "fr-CA.js"])
    assert said(tmp_path / "plain/site", "") == words
