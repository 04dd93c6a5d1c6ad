"""Other people's MkDocs plugins, the real ones, on either side of glprimer."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest
import yaml
from bs4 import BeautifulSoup

import support
from command_support import glprimer
from forked import mkdocs
from glprimer.core.lock import read_lock
from glprimer.core.problems import ProblemsFound
from review_support import Tab

pytestmark = pytest.mark.slow

ADDRESS = "https://example.org/shapes/"
either_order = pytest.mark.parametrize("first", [True, False], ids=["before", "after"])


def card(name, answer="Yes.", question="Well?"):
    return f"::: card {name}\nQ: {question}\nA: {answer}\n:::\n\n"


def configure(primer, plugins, first=True, **more):
    ours = {"glprimer": {"words": {"fr": {"review.showAnswer": "La réponse"}}}}
    plugins = [ours, *plugins] if first else [*plugins, ours]
    config = {"site_name": "Shapes", "site_url": ADDRESS, "docs_dir": "content"}
    config |= {"theme": "material", "plugins": plugins}
    return primer.write({"mkdocs.yml": yaml.safe_dump(config | more)})


def built(primer, *options, **env):
    result = mkdocs("build", "--strict", *options, cwd=primer.root, env=os.environ | env)
    assert result.returncode == 0, result.stderr
    return primer.root / "site"


def run(primer, *arguments):
    result = glprimer(*arguments, cwd=primer.root)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def page(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def catalog(site, name="cards.json"):
    data = json.loads((site / "assets/glprimer" / name).read_bytes())
    return data["review"], [each["id"] for one in data["lessons"] for each in one.get("cards", [])]


def links(learner, card_id, site):
    """Where the note's links lead, each of which must be there."""
    found = [a["href"].removeprefix(ADDRESS) for a in learner.sides(card_id)[1].select("a[href]")]
    for path, _, anchor in (unquote(link).partition("#") for link in found):
        target = page(site / path if path.endswith(".html") else site / path / "index.html")
        assert not anchor or target.find(id=anchor), path
    return found


def post(day, title, body, more=""):
    return f"---\ndate: 2025-03-{day:02}\ntags: [depth]\n{more}---\n\n# {title}\n\n{body}"


HOOK = """\
def on_page_markdown(markdown, **_):
    print("A hook may chatter.")
    return markdown.replace("@AUTHOR@", "**Ada**")

def on_page_content(html, **_):
    return html.replace("@ROOM@", "B12")

def on_post_page(output, **_):
    return output.replace("@TERM@", "spring")
"""
MACROS = """\
# Sides of {{ shape }}

::: cloze sides
A {{ shape }} has `{{c1::{{ 2 + 2 }}}}` sides, and $x^{{c2::2}}$ is its area.
:::

{% for n in (3, 5) %}
::: card gon-{{ n }}
Q: How many sides has a {{ n }}-gon?
A: {{ n }}
:::
{% endfor %}

{% include "parts/shared.txt" %}

{% if exam_is_over %}
::: card exam
Q: Classified?
A: Yes.
:::
{% endif %}
"""
BUSY_SITE = {
    "hook.py": HOOK,
    "src/geometry.py": 'def area(side):\n    """Squares the side."""\n',
    "content/.nav.yml": "nav: [index.md, zebra.md, {Maths: [sides.md]}, api.md, blog, tags.md]",
    "content/zebra.md": card("hooked", "@AUTHOR@ in @ROOM@, @TERM@")
    + card("to-post", "[It](blog/posts/b.md#why)"),
    "content/sides.md": MACROS,
    "content/parts/shared.txt": card("included", "A {{ shape }}."),
    "content/api.md": "::: geometry.area\n    options:\n      show_root_heading: true\n\n"
    + card("api", "[`area`][geometry.area]"),
    "content/tags.md": "# Tags\n\n<!-- material/tags -->\n",
    "content/blog/index.md": "# News\n",
    "content/blog/posts/a.md": post(9, "Later", card("later", "![A dot](dot.png)")),
    "content/blog/posts/b.md": post(2, "Early days", card("early") + "<!-- more -->\n\n## Why"),
    "content/blog/posts/c.md": post(5, "Quiz", card("quiz", "Classified."), "draft: true\n"),
    "content/blog/posts/dot.png": "a dot",
    "content/wip/a.md": card("unfinished", "Classified."),
    "content/old.md": card("old", "Classified."),
}
ORDER = ["hooked", "to-post", "sides", "gon-3", "gon-5", "included", "api", "early", "later"]


def busy(primer, first=True):
    docstrings = {"mkdocstrings": {"handlers": {"python": {"paths": ["src"]}}}}
    plugins = ["search", "blog", "tags", "macros", "awesome-nav", docstrings]
    more = {"hooks": ["hook.py"], "extra": {"shape": "square", "exam_is_over": False}}
    more |= {"draft_docs": "wip/", "exclude_docs": "old.md\nparts/"}
    return configure(primer.write(BUSY_SITE), plugins, first, **more)


@either_order
def test_a_note_is_the_card_as_its_page_shows_it(primer, learner, first):
    site = built(busy(primer, first).lock(), CI="true")  # which refuses a stale lock file
    learner.take(site / "deck.apkg")
    answers = learner.cards()
    assert answers["hooked"] == "Ada in B12, spring" and answers["included"] == "A square."
    assert page(site / "zebra/index.html").select_one(".gp-answer p").text == answers["hooked"]
    front, back = learner.sides("sides")
    assert front.get_text().strip() == r"A square has [...] sides, and \(x^{2}\) is its area."
    assert back.code.text == "4" and back.select_one(".lesson").text == "Sides of square"
    assert links(learner, "to-post", site)[0] == "blog/2025/03/02/early-days/#why"
    assert links(learner, "api", site) == ["api/#geometry.area", "api/#card-api"]
    assert links(learner, "later", site) == ["blog/2025/03/09/later/#card-later"]
    assert (
        Path(learner.col.media.dir(), learner.sides("later")[1].img["src"]).read_text() == "a dot"
    )

    assert catalog(site) == ("./review/", ORDER) and set(answers) == set(ORDER)
    cards = read_lock(primer.root).cards
    assert sorted(cards, key=lambda name: cards[name].due) == ORDER
    assert not [path for path in site.rglob("*.*") if b"Classified" in path.read_bytes()]
    assert page(site / "index.html").select_one('.md-nav--primary a[href="review/"]')
    assert page(site / "blog/index.html").select_one(".md-post--excerpt #card-early")
    assert "Squares the side." in page(site / "api/index.html").text
    assert "Early days" in page(site / "tags/index.html").article.text


def test_the_commands_agree_with_the_build(primer, tmp_path):
    deck = (built(busy(primer)) / "deck.apkg").read_bytes()
    assert "0 new, 0 changed, 0 retired" in run(primer, "lock").stdout
    assert json.loads(run(primer, "check", "--json").stdout)["problems"] == []
    run(primer, "deck")
    assert (primer.root / "deck.apkg").read_bytes() == deck
    run(primer, "export", tmp_path / "out")
    assert (tmp_path / "out/docs/deck.apkg").read_bytes() == deck

    result = support.mkdocs(
        "build", cwd=tmp_path / "out", env=os.environ | {"PYTHONPATH": "../my primér/src"}
    )
    assert result.returncode == 0, result.stderr
    site = tmp_path / "out/site"
    assert page(site / "sides/index.html").select_one("#card-included").text.count("A square.") == 1
    assert page(site / "blog/2025/03/09/later/index.html").select_one("#card-later img")
    assert "Early days" in page(site / "tags/index.html").article.text
    assert not [path for path in site.rglob("*.*") if b"Classified" in path.read_bytes()]


def test_a_plugin_replaces_only_the_notes_that_it_changes(primer, learner, clock):
    files = {"content/a.md": card("plain", "[Home](index.md)") + card("room", "@ROOM@")}
    files |= {
        "content/b.md": card("shape", "{{ shape }}") + card("to-post", "[It](blog/posts/p.md)")
    }
    files |= {"content/blog/posts/p.md": post(1, "One", card("posted")), "hook.py": HOOK}
    learner.take(configure(primer.write(files), []).build())

    def replaced():
        before = read_lock(primer.root).cards
        updated = learner.take(primer.build())[1]
        ids = {i for i, entry in read_lock(primer.root).cards.items() if entry != before[i]}
        assert updated == len(ids)
        return ids

    configure(primer, ["macros", "blog"], hooks=["hook.py"], extra={"shape": "disc"})
    assert replaced() == {"room", "shape", "to-post", "posted"}
    primer.edit("mkdocs.yml", "disc", "ring")
    assert replaced() == {"shape"}
    primer.edit("content/blog/posts/p.md", "# One", "# Two")
    assert replaced() == {"to-post", "posted"}
    primer.write({"other.py": HOOK.replace("B12", "C7")}).edit("mkdocs.yml", "hook.py", "other.py")
    assert replaced() == {"room"} and learner.cards()["room"] == "C7"


@either_order
def test_a_copy_to_read_from_disk_dates_no_note_again(primer, learner, first):
    lesson = card("a", "[Home](../index.md) ![Dot](dot.png)")
    primer.write({"content/sub/a.md": lesson, "content/sub/dot.png": "dot"})
    lock = read_lock(configure(primer, [], first).lock().root)
    if first:
        built(primer, "--no-directory-urls", CI="true")
    site = built(configure(primer, ["search", "offline"], first), CI="true")
    assert primer.stale() == "" and read_lock(primer.lock().root) == lock
    learner.take(site / "deck.apkg")
    assert links(learner, "a", site) == ["index.html", "sub/a.html#card-a"]
    assert catalog(site) == ("./review.html", ["a"])


@pytest.mark.parametrize("plugins", [[], ["mike"]], ids=["put first by mike", "after"])
def test_under_mike_notes_link_to_their_version(primer, learner, plugins, tmp_path):
    configure(
        primer.write({"content/a.md": card("a", "[Home](index.md)")}), plugins
    ).lock().commit()
    lock = read_lock(primer.root)
    scripts = Path(sys.executable).parent
    env = os.environ | {"PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}", "CI": "true"}
    for key, value in (("user.name", "A"), ("user.email", "a@example.invalid")):
        primer.git("config", key, value)
    command = [scripts / "mike", "deploy", "2.0"]
    result = subprocess.run(command, cwd=primer.root, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    primer.git("worktree", "add", tmp_path / "pages", "gh-pages")
    learner.take(tmp_path / "pages/2.0/deck.apkg")
    assert links(learner, "a", tmp_path / "pages") == ["2.0/", "2.0/a/#card-a"]
    assert read_lock(primer.root) == lock and primer.stale() == ""


def translated(primer, structure, first=True):
    names = {"suffix": "content/{0}.{2}.{1}", "folder": "content/{2}/{0}.{1}"}[structure].format
    files = {
        names("index", "md", "en"): "# Home\n",
        names("index", "md", "fr"): "# Accueil\n",
        names("a", "md", "en"): card("corners", "Three ![](sign.png) [more](b.md)"),
        names("a", "md", "fr"): card("corners", "Trois ![](sign.png) [plus](b.md)"),
        names("b", "md", "en"): card("", "Four", "Untranslated"),
        names("sign", "png", "en"): "stop",
        names("sign", "png", "fr"): "arrêt",
    }
    (primer.root / "content/index.md").unlink()
    languages = [
        {"locale": code, "name": code, "site_name": f"Shapes in {code}", "default": code == "en"}
        for code in ("en", "fr", "es")
    ]
    i18n = {"i18n": {"docs_structure": structure, "languages": languages}}
    return configure(primer.write(files), ["search", i18n], first)


@either_order
@pytest.mark.parametrize("structure", ["suffix", "folder"])
def test_each_language_reviews_its_own_pages(primer, new_learner, structure, first):
    site = built(translated(primer, structure, first).lock(), CI="true")
    assert sorted(path.name for path in primer.root.glob("*.lock")) == [
        "glprimer.fr.lock",
        "glprimer.lock",
    ]
    for folder, answer, sign, show in (
        ("", "Three", "stop", "Show answer"),
        ("fr/", "Trois", "arrêt", "réponse"),
    ):
        learner = new_learner()
        assert learner.take(site / folder / "deck.apkg") == (2, 0)
        assert learner.cards()["corners"].split()[0] == answer
        image = learner.sides("corners")[1].img["src"]
        assert Path(learner.col.media.dir(), image).read_text("utf-8") == sign
        assert links(learner, "corners", site) == [f"{folder}b/", f"{folder}a/#card-corners"]
        lesson = page(site / folder / "a/index.html")
        assert show in lesson.select_one(".gp-back summary").text
        assert len(lesson.select('script[src$="start.js"], link[href$="/site.css"]')) == 2
        assert lesson.select_one('.md-nav--primary a[href="../review/"]')
        named = lesson.select_one("meta[name=glprimer-catalog]")
        review, ids = catalog(site, named["content"] if named else "cards.json")
        assert review == f"./{folder}review/" and sorted(ids) == ["corners", "untranslated"]
        assert page(site / folder / "index.html").select_one('a[href="deck.apkg"]')
    assert learner.take(site / "deck.apkg") == (2, 0)  # Neither language overwrites the other.
    # With no card translated, a language has the first one's deck.
    assert page(site / "es/review/index.html").select_one('a[href="../../deck.apkg"]')
    assert not (site / "es/deck.apkg").exists()


def test_a_reader_changes_languages_and_keeps_their_place(primer, new_context, serve):
    url = serve(built(translated(primer, "suffix").lock()))
    tab = Tab(new_context().new_page(), url).read("a/")
    tab.visit("fr/review/").is_asked("corners")
    assert "Trois" in tab.card.text_content()
    tab.answer("corners", "4")
    tab.visit("review/").has_left(0, 0)


def test_the_commands_take_every_language(primer, learner, tmp_path):
    translated(primer, "suffix").lock().edit("content/a.fr.md", "Trois", "3")
    stale = glprimer("check", cwd=primer.root).stdout
    assert stale.startswith("glprimer.fr.lock: The lock file is stale: 1 changed (corners).")
    run(primer, "deck", "--language", "fr")
    learner.take(primer.root / "deck.apkg")
    assert learner.cards()["corners"].startswith("3")
    assert "Checked 2 cards: 0 errors" in run(primer, "check").stdout
    assert "several languages" in glprimer("export", tmp_path / "out", cwd=primer.root).stderr


MERMAID = """\
site_name: S
docs_dir: content
markdown_extensions:
  - pymdownx.superfences:
      custom_fences:
        - name: mermaid
          class: mermaid
          format: !!python/name:pymdownx.superfences.fence_code_format
"""


@pytest.mark.parametrize(
    ("plugins", "lesson", "error"),
    [
        ([], "::: geometry.area\n", ":1: There is no block called 'geometry.area'"),
        (["mkdocstrings"], "\n::: crad a\nQ: q\nA: a\n:::", ":2: .*Did you mean 'card'"),
        ([], '\n--8<-- "b.txt"\n', ":2: The quoted text has a 'card' block"),
        ([], card("a", "![](bell.ogg)"), ":3: bell.ogg is no picture.*<audio controls"),
        ([], "::: cloze a\n![{{c1::x}}](https://example.org/x.png)\n:::", ":1: .*cannot hide"),
        (None, card("a", "\n```mermaid\npie\n```"), ":4: Anki cannot draw a Mermaid"),
        (["macros"], card("a", "{{ 1 + }}"), ": The macros plugin fails on this page"),
        (["macros"], "{{ '\\n' * 9 }}\n\n::: card a\nQ: q\n:::", ":3: This card has no answer"),
        (["macros"], "{% include 'gone.txt' %}", ": The macros plugin fails on this page"),
        (["macros"], "\n{% include 'new.txt' %}", ":2: A plugin puts this card here"),
    ],
)
def test_what_cannot_work_says_so_and_locks_nothing(primer, plugins, lesson, error):
    files = {"content/a.md": lesson, "content/bell.ogg": "ding", "content/new.txt": card("")}
    primer.write(files | {"snippets/b.txt": card("b"), "mkdocs.yml": MERMAID})
    if plugins is not None:
        configure(primer, plugins)
    with pytest.raises(ProblemsFound, match=f"content/a.md{error}"):
        primer.lock()
    assert not read_lock(primer.root)


def test_a_recording_is_packed_and_a_diagram_may_stand_outside_cards(primer, learner):
    lesson = "```mermaid\npie\n```\n\n" + card("a", '<audio controls src="../bell.flac"></audio>')
    primer.write({"mkdocs.yml": MERMAID, "content/a.md": lesson, "content/bell.flac": "ding"})
    learner.take(primer.build())
    assert Path(learner.col.media.dir(), learner.sides("a")[1].audio["src"]).read_text() == "ding"


def test_ids_are_written_at_the_authors_lines(primer):
    lesson = "{% for n in range(5) %}\n{{ n }}\n{% endfor %}\n\n" + card("", question="Five?")
    configure(primer.write({"content/a.md": lesson}), ["macros"]).lock()
    assert (primer.root / "content/a.md").read_text() == lesson.replace("card ", "card five ")


def test_a_hook_that_drops_comments_costs_no_note_and_no_review(primer, learner):
    drop = 'def on_page_{}(text, **_):\n    return re.sub("<!--.*?-->", "", text)\n'.format
    primer.write({"hook.py": f"import re\n{drop('markdown')}{drop('content')}"})
    primer.write({"content/a.md": card("a", "Yes.<!-- private -->")})
    site = built(configure(primer, [], hooks=["hook.py"]))
    learner.take(site / "deck.apkg")
    assert learner.note("a")["Answer"] == "<p>Yes.</p>"
    assert page(site / "review/index.html").select_one(".gp-review")


def test_a_hook_that_fails_is_an_error_and_no_traceback(primer):
    primer.write({"hook.py": "def on_nav(nav, **_):\n    raise KeyError('sides')"})
    result = glprimer("lock", cwd=configure(primer, [], hooks=["hook.py"]).root)
    assert result.returncode == 1 and "cannot render the site: 'sides'" in result.stderr
