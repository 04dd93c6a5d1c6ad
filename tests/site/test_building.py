import json
import os
import subprocess
import sys

import pytest
import yaml
from bs4 import BeautifulSoup
from click.testing import CliRunner
from mkdocs.commands.build import build
from mkdocs.config import load_config

from command_support import build_strictly, glprimer
from forked import mkdocs
from glprimer.cli import main
from support import ROOT, write_tree


def replace_in(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_an_unchanged_build_gives_the_same_bytes_and_starts_nothing(sample, copy):
    for path in (copy / "snippets").rglob("*"):
        os.utime(path, (1e9, 1e9))
    script = """if True:
        import json, sys
        from mkdocs.commands.build import build
        from mkdocs.config import load_config
        started = []
        sys.addaudithook(lambda name, args: name == "subprocess.Popen" and started.append(args[1]))
        build(load_config(strict=True))
        heavy = {"playwright", "moderngl", "numpy", "genanki"} & sys.modules.keys()
        print(json.dumps([started, sorted(heavy)], default=str))
    """
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=copy, capture_output=True, text=True
    )
    assert json.loads(result.stdout or "null") == [[], []], result.stderr
    for name in ("deck.apkg", "assets/snippets/triangle/triangle.zip", "triangle/index.html"):
        assert (copy / "site" / name).read_bytes() == (sample / "site" / name).read_bytes()


def test_every_mistake_in_the_lessons_is_reported_in_one_run(copy, monkeypatch):
    lesson = '# Bad\n\n::: card x\nQ: Only this?\n:::\n\n--8<-- "gone.js"\n\n--8<-- "latin.js"\n'
    write_tree(copy, {"content/bad.md": lesson, "snippets/latin.js": b"// caf\xe9\n"})
    built = mkdocs("build", cwd=copy)
    assert built.returncode == 1 and "Traceback" not in built.stderr
    monkeypatch.chdir(copy)
    checked = CliRunner().invoke(main, ["check", "--lessons"])
    for expected in ("3: This card has no answer", "7: Snippet at path 'gone.js'", "9: The quoted"):
        assert f"content/bad.md:{expected}" in built.stderr
        assert checked.stdout.count(f"content/bad.md:{expected}") == 1


def test_a_wrong_quotation_in_a_hint_is_one_error_from_check_and_build(copy, monkeypatch):
    hint = 'hints:\n  - |\n    ```js\n    --8<-- "triangle/main.js:renamed"\n    ```'
    replace_in(copy / "snippets/triangle/snippet.yml", "hints:", hint)
    monkeypatch.chdir(copy)
    checked, built = CliRunner().invoke(main, ["check", "--lessons"]), mkdocs("build", cwd=copy)
    assert (checked.exit_code, built.returncode) == (1, 1) and "Traceback" not in built.stderr
    for output in (checked.stdout, built.stderr):
        assert output.count("snippets/triangle/snippet.yml:2: Snippet section 'renamed'") == 1


def test_the_new_sites_cloze_hides_its_answer_and_shows_its_hint(sample):
    page = BeautifulSoup((sample / "site/clip-space/index.html").read_bytes(), "html.parser")
    blank = page.select_one('.gp-cloze[data-cloze="2"]')
    assert (blank.text, blank["data-hint"]) == ("vec4", "type")


def test_a_changed_picture_fails_and_leaves_what_the_workflows_upload(copy):
    replace_in(copy / "snippets/clip-space/shader.frag", "vec3(cell, 0.55)", "vec3(cell, 0.0)")
    for failed in (mkdocs("build", cwd=copy), glprimer("export", "out", cwd=copy)):
        assert failed.returncode == 1 and "snippets/clip-space/expected/" in failed.stderr
    assert not (copy / "out").exists()
    for repository in (copy, ROOT):
        workflow = yaml.safe_load((repository / ".github/workflows/site.yml").read_text())
        steps = {s.get("uses", "").split("@")[0]: s for s in workflow["jobs"]["build"]["steps"]}
        assert list(
            (copy / steps["actions/upload-artifact"]["with"]["path"]).rglob("difference.png")
        )
        assert list((copy / steps["actions/cache"]["with"]["path"]).rglob("figure.gif"))


def test_a_dirty_build_replaces_a_figure_with_that_of_an_earlier_run(sample, copy):
    figure = "site/assets/snippets/triangle/figure.png"
    write_tree(copy, {figure: b"a later picture"})
    config = load_config(str(copy / "mkdocs.yml"))
    config.plugins.on_startup(command="build", dirty=True)
    build(config, dirty=True)
    assert (copy / figure).read_bytes() == (sample / figure).read_bytes()


def test_the_authors_own_theme_settings_win(copy):
    theme = "theme: {name: material, font: {text: Lato}, palette: {primary: teal}}"
    replace_in(copy / "mkdocs.yml", "theme: material", f"{theme}\nextra_css: [own.css]")
    write_tree(copy, {"content/own.css": ""})
    build_strictly(copy)
    html = (copy / "site/index.html").read_text("utf-8")
    assert "family=Lato" in html and 'data-md-color-primary="teal"' in html
    assert html.index("assets/glprimer/site.css") < html.index("own.css")


def test_another_theme_is_refused(copy):
    replace_in(copy / "mkdocs.yml", "theme: material\n", "")
    built = mkdocs("build", cwd=copy)
    assert built.returncode == 1 and "theme: material" in built.stderr


def test_an_export_stands_alone(copy):
    theme = "theme: {name: material, custom_dir: look}\nnav: [index.md, {Clip: clip-space.md}]"
    replace_in(copy / "mkdocs.yml", "theme: material", theme)
    write_tree(copy, {"look/extra.txt": "mine", "content/pictures/a b.txt": "kept"})
    assert glprimer("export", "out", cwd=copy).returncode == 0
    out = copy / "out"
    text = (out / "mkdocs.yml").read_text("utf-8")
    config = yaml.safe_load(text)
    assert [*map(list, config["plugins"])] == [["search"]] and str(copy) not in text
    assert config["nav"][-1] == "review.md"
    assert (out / config["theme"]["custom_dir"] / "extra.txt").read_text() == "mine"
    assert (out / "docs/pictures/a b.txt").read_text() == "kept"
    lesson = (out / "docs/clip-space.md").read_text("utf-8")
    assert "gl_Position = vec4(corner" in lesson and "8<" not in lesson and ":::" not in lesson


@pytest.mark.parametrize("target", ["snippets", ".", "content/out"])
def test_export_never_writes_among_the_authors_files(copy, target):
    before = sorted(copy.rglob("*"))
    result = glprimer("export", target, cwd=copy)
    assert result.returncode == 2 and "Traceback" not in result.stderr
    assert sorted(copy.rglob("*")) == before


def test_new_sites_differ_in_id_and_overwrite_nothing(tmp_path):
    ids = set()
    for parent in ("a", "b"):
        assert glprimer("new", tmp_path / parent / "2024").returncode == 0
        ids.add(json.loads((tmp_path / parent / "2024/glprimer.lock").read_text())["primer"])
    assert len(ids) == 2
    write_tree(tmp_path, {"c/content/index.md": "mine"})
    result = glprimer("new", tmp_path / "c")
    assert result.returncode == 2 and "content/index.md" in result.stderr
    assert [path.read_text() for path in (tmp_path / "c").rglob("*.*")] == ["mine"]


def test_an_export_keeps_the_python_objects_of_a_material_configuration(copy):
    extensions = """markdown_extensions:
      - pymdownx.snippets: {base_path: !relative $config_dir}
      - pymdownx.emoji:
          emoji_index: !!python/name:material.extensions.emoji.twemoji
          emoji_generator: !!python/name:material.extensions.emoji.to_svg
      - toc:
          slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}
    """
    replace_in(copy / "mkdocs.yml", "theme:", f"{extensions}\ndraft_docs: draft.md\ntheme:")
    write_tree(copy, {"content/more.md": "# Größe\n\n:material-cube:", "content/draft.md": "Soon."})
    result = glprimer("export", "out", cwd=copy)
    assert result.returncode == 0, result.stderr
    assert not (copy / "out/docs/draft.md").exists()
    built = mkdocs("build", "--strict", cwd=copy / "out")
    assert built.returncode == 0, built.stderr
    html = (copy / "out/site/more/index.html").read_text("utf-8")
    assert 'id="größe"' in html and 'class="twemoji"' in html
