"""After random edits, `mkdocs serve` serves what a clean build of the same files writes."""

import io
import random
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import quote

import pytest
import yaml

from forked import mkdocs
from glprimer.mkdocs.reading import lock_site
from pages import HELPERS, page
from serving import fetch, free_address, serving, wait_for
from support import write_tree

HOOK = """\
from pathlib import Path

def on_page_content(html, config, **_):
    return html.replace("@MOTTO@", Path(config.docs_dir, "motto.txt").read_text())
"""
OTHERS = {
    "plugins": ["search", "macros", "tags", "blog", {"glprimer": {"offline": False}}],
    "hooks": ["hook.py"],
}
LESSONS = ("a", "b", "c", "sub/é d", "sub/e", "f")


def lesson(name, number, others):
    links = " ".join(f"[{other}](/{quote(other)}.md#card-first-{other[-1]})" for other in others)
    return (
        f"# Title {number}\n\nCall `gl.clear(mask)`. {links} ![Dot](/dot.png) @MOTTO@\n\n"
        f'```js\n--8<-- "quoted.js"\n```\n\n{{% include "motto.txt" %}}\n\n'
        f'::: card first-{name[-1]}\nQ: Question {number}?\nA:\n--8<-- "answer.txt"\n:::\n'
    )


class Author:
    def __init__(self, root, address, seed, others):
        self.root, self.random, self.count = root, random.Random(seed), 100
        self.config = {
            "site_name": "Edits",
            "site_url": f"http://{address}/sub/",
            "theme": {"name": "material", "features": ["navigation.footer"]},
            "plugins": [{"glprimer": {"offline": False}}],
            "validation": {"absolute_links": "relative_to_docs"},
            "nav": ["index.md", *(f"{name}.md" for name in LESSONS)],
        } | (OTHERS if others else {})
        files = {
            f"docs/{name}.md": lesson(name, index, self.random.sample(LESSONS, 3))
            for index, name in enumerate(LESSONS)
        }
        files |= {"docs/index.md": "# Home\n\n<!-- gallery -->\n\n<!-- calls -->\n"}
        files |= {"docs/dot.png": "0", "docs/motto.txt": "0", "docs/spare.txt": "0"}
        files |= {"snippets/quoted.js": "a(0);", "snippets/answer.txt": "0", "hook.py": HOOK}
        self.edits = [self.card, self.new_card, self.title, self.nav, self.quoted_code]
        self.edits += [self.quoted_answer, self.other_files, self.delete_page, self.delete_file]
        if not others:
            self.edits += [self.shared_file, self.snippet]
            project = page(
                "fill(gl, SHADE, 0, 0);", config="uses: [common/shade.js]\nduration: 0.1"
            )
            project["index.html"] = (
                '<script src="common/shade.js"></script>' + project["index.html"]
            )
            files |= {f"snippets/tint/{name}": text for name, text in project.items()}
            files |= {"snippets/common/shade.js": "const SHADE = 1;"}
            files["docs/index.md"] += "\n::: project tint\nTint it.\n:::\n"
        write_tree(root, files | {"mkdocs.yml": yaml.safe_dump(self.config)})

    def save(self, name, text):
        """As an editor does, so that no build sees half a file."""
        write_tree(self.root, {"saving": text})
        (self.root / "saving").replace(self.root / name)

    def change(self, pattern, new):
        name = f"docs/{self.random.choice(self.lessons())}"
        self.save(name, re.sub(pattern, new, (self.root / name).read_text("utf-8"), count=1))

    def lessons(self):
        return [f"{name}.md" for name in LESSONS if (self.root / f"docs/{name}.md").exists()]

    def card(self):
        self.change(r"Question \d+", f"Question {self.count}")

    def new_card(self):
        self.change(r"\Z", f"\n::: cloze new-{self.count}\n`gl.flush({{{{c1::x}}}})`\n:::\n")

    def title(self):
        self.change(r"Title \d+", f"Title {self.count}")

    def nav(self):
        first, second, *rest = self.random.sample(self.lessons(), len(self.lessons()))
        self.config["nav"] = [{f"Part {self.count}": [{"Named": first}, second]}, *rest[1:]]

    def quoted_code(self):
        self.save("snippets/quoted.js", f"gl.viewport({self.count});")

    def quoted_answer(self):
        self.save("snippets/answer.txt", f"**{self.count}**")

    def other_files(self):
        self.save("docs/dot.png", str(self.count))
        self.save("docs/motto.txt", str(self.count))

    def delete_page(self):
        (self.root / "docs" / self.random.choice(self.lessons())).unlink()

    def delete_file(self):
        (self.root / "docs/spare.txt").unlink()

    def shared_file(self):
        self.save("snippets/common/shade.js", "const SHADE = 0.5;")

    def snippet(self):
        self.save("snippets/tint/helpers.js", f"{HELPERS}// {self.count}\n")

    def rounds(self, size):
        """Yields a word that only a build which has seen all of the round's edits can show."""
        self.random.shuffle(self.edits)
        for first in range(0, len(self.edits), size):
            for edit in self.edits[first : first + size]:
                self.count += 1
                edit()
            self.config["copyright"] = word = f"Round{self.count}"
            self.save("mkdocs.yml", yaml.safe_dump(self.config))  # A build reads it first.
            yield word


def clean_build(root, folder):
    """With nothing of the cache but the snippets' runs."""
    shutil.rmtree(folder, ignore_errors=True)
    for name in ("docs", "snippets", ".cache/glprimer/runs"):
        if (root / name).exists():
            shutil.copytree(root / name, folder / name)
    for name in ("mkdocs.yml", "glprimer.lock", "hook.py"):
        shutil.copy(root / name, folder)
    built = mkdocs("build", cwd=folder)
    assert built.returncode == 0, built.stderr
    files = (path for path in (folder / "site").rglob("*") if path.is_file())
    return {path.relative_to(folder / "site").as_posix(): path.read_bytes() for path in files}


def comparable(name, data):
    """Without the live-reload script, and the dates: the server's deck is in no lock file."""
    if name.startswith("sitemap.xml"):
        return re.findall(rb"<loc>.*?</loc>", data) if name.endswith(".xml") else None
    if name != "deck.apkg":
        return re.sub(rb"(?s)<script>\nvar livereload.*?</script>", b"", data)
    with closing(sqlite3.connect(":memory:")) as notes:
        notes.deserialize(zipfile.ZipFile(io.BytesIO(data)).read("collection.anki2"))
        return notes.execute("SELECT guid, flds, tags FROM notes").fetchall()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("others", "seed", "size"),
    [
        pytest.param(False, 18, 4, marks=pytest.mark.browser, id="alone"),
        pytest.param(True, 7, 5, id="with other plugins"),
    ],
)
def test_the_served_site_equals_a_clean_build(tmp_path, others, seed, size):
    address = free_address()
    author = Author(tmp_path / "primer", address, seed, others)
    lock_site(author.root)
    lock = (author.root / "glprimer.lock").read_bytes()
    root, seen = f"http://{address}/sub/", {"spare.txt", *(f"{n}/index.html" for n in LESSONS)}
    with serving(author.root, address):
        wait_for(root, lambda text: "Home" in text)
        for word in author.rounds(size):
            wait_for(root, lambda text, word=word: word in text)
            clean = clean_build(author.root, tmp_path / "clean")
            # The theme's and the bundle's many files never change, so a few stand for all.
            fixed = [n for n in clean if n.startswith(("assets/javascripts/", "assets/glprimer/"))]
            names = sorted(clean.keys() - set(fixed) | {"assets/glprimer/cards.json"})
            names += author.random.sample(sorted(fixed), 5)
            for name in author.random.sample(names, len(names)):
                served = fetch(root + quote(name.removesuffix("index.html")))
                assert comparable(name, served) == comparable(name, clean[name]), (word, name)
            for name in seen - clean.keys():
                with pytest.raises(HTTPError, match="404"):
                    fetch(root + quote(name))
            seen |= set(names)
    assert (author.root / "glprimer.lock").read_bytes() == lock


def test_the_server_shows_a_draft_and_keeps_its_cards_to_itself(tmp_path):
    card = "::: card {}\nQ: q\nA: a\n:::\n".format
    post = "---\ndate: 2025-01-01\ndraft: true\n---\n\n# Quiz\n\n" + card("quiz")
    files = {
        "docs/index.md": card("public"),
        "docs/wip.md": card("wip"),
        "docs/blog/posts/a.md": post,
    }
    files["mkdocs.yml"] = (
        "site_name: S\ntheme: material\nplugins: [blog, glprimer]\ndraft_docs: wip.md"
    )
    address = free_address()
    with serving(write_tree(tmp_path, files), address):
        wait_for(f"http://{address}/wip/", lambda text: 'id="card-wip"' in text)
        assert b'id="card-quiz"' in fetch(f"http://{address}/blog/2025/01/01/quiz/")
        catalog = fetch(f"http://{address}/assets/glprimer/cards.json")
        assert re.findall(rb'"cards":\[\{"id":"(\w+)"', catalog) == [b"public"]
        assert len(comparable("deck.apkg", fetch(f"http://{address}/deck.apkg"))) == 1
    [locked] = lock_site(tmp_path)
    assert list(locked.lock.cards) == ["public"]
