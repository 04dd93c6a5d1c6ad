"""The run, the reader's editor and the reports all see the files that are published."""

import json
import os
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from forked import mkdocs
from glprimer.checker.browser import editor
from glprimer.checker.load import load_snippet
from glprimer.checker.snippet.files import SnippetFiles
from glprimer.checker.verdicts.formats import as_json, as_junit
from glprimer.checker.verdicts.report import Report
from glprimer.checker.verdicts.snippets import check_paths
from glprimer.cli import main
from glprimer.outputs.site.page_writer import problems_markdown
from pages import GREEN, page
from support import write_tree

MARKS = "// --8<-- [start:a]\n// --8<-- [end:a]\n"
CHECKS = "duration: 0.1\nchecks:\n  - {say: Green, pixel: [1, 1], color: [0, 255, 0]}\n"
# The editor's frame cannot reach the page around it.
REACHES_OUT = f"{MARKS}top.document.title; fill(gl, 0, 1, 0);"


@pytest.mark.browser
def test_a_site_publishes_one_set_of_files(tmp_path):
    script = "// --8<-- [start:a]\nfill(gl, 0, 1, 0); // --8<-- [end:a]"
    files = page(script, config=CHECKS)
    files["starter/main.js"] = page("fetch(`to${'do'}.txt`);")["main.js"]
    files["starter/todo.txt"] = "Fill it."
    files |= dict.fromkeys(["main.js.bak", "prod.env", "NOTES.md", "starter/old.js"], "CANARY")
    write_tree(tmp_path / "snippets/a", files)
    write_tree(tmp_path / "snippets/b", page(REACHES_OUT, config=f"{CHECKS}editor: false"))
    config = "site_name: A\ntheme: material\nplugins: [glprimer]\nexclude_docs: helpers.js"
    lesson = "# A\n\n::: project a\nFill it.\n:::\n\n::: project b\nAgain.\n:::\n"
    write_tree(tmp_path, {"mkdocs.yml": config, "docs/index.md": lesson, ".gitignore": "*.env"})
    built = mkdocs("build", "--strict", cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    assert "a: left out (ignored by git): prod.env" in built.stderr
    assert "NOTES.md, main.js.bak, starter/old.js" in built.stderr

    site = tmp_path / "site"
    assert not any(b"CANARY" in path.read_bytes() for path in site.rglob("*.*") if path.is_file())
    out = site / "assets/snippets/a"
    run = {path.name: path.read_text() for path in (out / "run").iterdir()}
    assert run["main.js"] == page("fill(gl, 0, 1, 0);")["main.js"]
    project = json.loads((out / "editor.json").read_text())
    assert project["starter"] | project["solution"] == run | {"todo.txt": "Fill it."}
    for name, held in (("a.zip", run), ("a-starter.zip", project["starter"])):
        with zipfile.ZipFile(out / name) as archive:
            zipped = {n[2:]: archive.read(n).decode() for n in archive.namelist()}
        # Only the starter fetches a file.
        assert ("needs a web server" in zipped.pop("README.txt", "")) == ("starter" in name)
        assert zipped == held
    assert (site / "index.html").read_text().count("Open the editor") == 1
    assert not (site / "assets/snippets/b/editor.json").exists()


def test_the_run_is_served_the_published_bytes_and_reports_the_authors_lines(check):
    script = "fetch('main.js').then(r => r.text()).then(t => { throw Error(/8[<]/.test(t)); });"
    [problem] = check(page(MARKS + script)).problems
    assert (problem.file, problem.line) == ("main.js", 4)
    assert "Error: false" in problem.message


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"scene.py": f"{MARKS.replace('//', '#')}nope()"}, ("scene.py", 3)),
        ({"shader.frag": f"{MARKS}#version 300 es\nvoid main() {{ nope; }}"}, ("shader.frag", 4)),
        (GREEN | {"starter/main.js": f"{MARKS}nope();"}, ("starter/main.js", 3)),
    ],
)
def test_every_kind_reports_the_authors_lines(check, files, place):
    problem = check(files).problems[0]
    assert (problem.file, problem.line) == place


def test_a_file_that_the_site_could_not_serve_is_an_error(check):
    hidden = check(page("fetch('.data');") | {".data": ""}, "hidden")
    [problem] = hidden.problems
    assert str(problem).startswith("main.js:2: .data is needed, but a name that starts with '.'")
    files = page("fill(gl, 0, 1, 0); fetch('text.md');", config=CHECKS) | {"text.md": ""}
    [problem] = check(files).problems
    assert (problem.file, problem.severity) == ("text.md", "error")


def test_a_solution_that_fails_only_in_the_editor_fails(check):
    [problem] = check(page(REACHES_OUT, config=CHECKS)).problems
    assert str(problem).startswith("main.js:4: In the reader's editor: SecurityError")
    assert "`editor: false`" in problem.message


@pytest.mark.parametrize(
    ("script", "says"),
    [
        (f"{MARKS}top.document.title;", "starter/main.js:4: In the reader's editor: In the st"),
        ("fill(gl, 0, +(origin == 'null'), 0);", "starter: In the reader's editor: The starter al"),
    ],
)
def test_a_starter_that_stops_or_passes_only_in_the_editor_fails(check, script, says):
    files = page("fill(gl, 0, 1, 0);", config=CHECKS) | {"starter/main.js": page(script)["main.js"]}
    [problem] = check(files).problems
    assert str(problem).startswith(says)


def test_a_run_that_was_not_graded_does_not_stand_for_one_that_is(renderer, tmp_path):
    folder = write_tree(tmp_path / "outward", page(REACHES_OUT, config="duration: 0.1"))
    assert check_paths([folder], renderer, tmp_path, projects=())[0].ok
    assert not check_paths([folder], renderer, tmp_path, projects=["outward"])[0].ok


@pytest.mark.parametrize(("share", "tries", "stops"), [(1, [1], 1), (0.25, [1, 8], 0)])
def test_a_stop_on_a_busy_machine_is_tried_again_with_more_time(
    tmp_path, monkeypatch, share, tries, stops
):
    stop = {"file": "main.js", "line": 1, "message": "Stopped.", "severity": "error"}
    stop["code"] = "endless-loop"
    slowdowns = []

    def verdict(self, job, blamed):
        slowdowns.append(job.slowdown)
        if job.slowdown > 4:
            return editor.Verdict(grades=[], problems=[])
        return editor.Verdict(grades=None, problems=[stop])

    monkeypatch.setattr(editor.Sandbox, "_verdict", verdict)
    monkeypatch.setattr(editor, "share_of_a_core", lambda: share)
    files = SnippetFiles(load_snippet(write_tree(tmp_path, GREEN)))
    sandbox = editor.Sandbox(None, SimpleNamespace(reusable=True), 15)
    result = editor.Editor(files, sandbox).check("solution")
    assert (slowdowns, len(result.stoppers)) == (tries, stops)


def test_half_an_emoji_is_reported_everywhere(check, tmp_path):
    config = 'duration: 0.1\nchecks: [{say: "\\ud83d\\ude00 \\ud83d", text: nope}]'
    half = "const half = '😀'[0]; console.log(half); fill(gl, 0, 1, 0);"
    thrown = check(page(f"{half} throw new Error(half);"), "thrown")
    unmet = check(page(f"{half} document.body.append(half);", config=config), "unmet")
    named = check(GREEN | {os.fsdecode(b"\xed\xa0\xbd.png"): ""}, "named")
    folder = check(GREEN, os.fsdecode(b"\xff"))
    report = Report(tmp_path, [thrown, unmet, named, folder])
    summary = report.summary().encode().decode()
    assert "thrown/main.js:2: Error: \ufffd" in summary
    assert "Not met: 😀 \ufffd." in summary
    entries = json.loads(json.dumps(json.loads(as_json(report)), ensure_ascii=False).encode())
    assert [each["ok"] for each in entries["snippets"]] == [False, False, True, False]
    assert entries["snippets"][2]["left_out"] == [
        {"file": "\ufffd" * 3 + ".png", "reason": "misnamed"}
    ]
    assert len(ElementTree.fromstring(as_junit(report)).findall(".//failure")) == 3
    assert "\ufffd".encode() in problems_markdown("Fails", thrown.problems).encode()


def test_junit_goes_into_a_pipe_and_replaces_only_a_report(tmp_path, monkeypatch):
    monkeypatch.chdir(write_tree(tmp_path, {"empty/a.txt": "", "notes.xml": "<mine/>"}))

    def junit(path):
        return CliRunner().invoke(main, ["check", "empty", "--junit", path]).exit_code

    assert [junit("report.xml"), junit("report.xml"), junit("notes.xml")] == [1, 1, 2]
    assert (tmp_path / "notes.xml").read_text() == "<mine/>"
    os.mkfifo("pipe")
    with ThreadPoolExecutor() as pool:
        heard = pool.submit((tmp_path / "pipe").read_bytes)
        junit("pipe")
    assert heard.result() == (tmp_path / "report.xml").read_bytes()
    assert (tmp_path / "pipe").is_fifo()

    program = Path(sys.executable).with_name("glprimer")
    with (tmp_path / "out").open("wb") as out:
        subprocess.run([program, "check", "empty", "--junit", "/dev/stdout"], stdout=out)
    assert (tmp_path / "out").read_bytes().startswith(heard.result() + b"empty: ")
