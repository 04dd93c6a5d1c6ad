"""Scenes: their frames, and where their mistakes are reported."""

import os
import re

import pytest

from glprimer.core.problems import ProblemsFound
from support import ROOT

CONTEXT = "import moderngl\nctx = moderngl.get_context()\n"
VERTEX = "#version 330\nvoid main() { gl_Position = vec4(0); }"
BAD_FRAGMENT = "\n#version 330\nout vec4 c;\nvoid main() { c = shade; }\n"


def test_a_scene_reads_and_imports_the_files_that_it_uses(frames):
    files = {
        "../common/shades.py": "GREEN = 0.2",
        "blue.txt": "0.4",
        "scene.py": f"""{CONTEXT}from common.shades import GREEN
def draw(time):
    print("printing is harmless")
    ctx.clear(time, GREEN, float(open("blue.txt").read()))""",
    }
    found = frames(files, (0, 1), "uses: [common/shades.py]")
    assert [frame[0, 0].tolist() for frame in found] == [[0, 51, 102], [255, 51, 102]]


def test_one_scene_leaves_nothing_for_the_next(frames):
    scene = f"""{CONTEXT}import math, random
def draw():
    ctx.clear(hasattr(math, "touched"), random.random(), hash("text") % 256 / 255)
    math.touched = True
    ctx.scissor = (0, 0, 1, 1)"""
    (first,), (second,) = frames({"scene.py": scene}), frames({"scene.py": scene})
    assert (first == second[0, 0]).all()
    assert second[0, 0, 0] == 0
    assert second[0, 0, 1] > 0


@pytest.mark.parametrize(
    ("ending", "status"), [("os._exit(0)", 0), ("os.kill(os.getpid(), 9)", -9), ("os.abort()", -6)]
)
def test_a_scene_that_dies_between_frames_does_not_harm_the_next(frames, ending, status):
    dying = f"import os\ndef draw(time):\n    if time: {ending}"
    with pytest.raises(ProblemsFound, match=f"ended early, with status {status}"):
        frames({"scene.py": dying})
    (frame,) = frames({"scene.py": f"{CONTEXT}def draw(): ctx.clear(0, 1, 0)"})
    assert (frame == [0, 255, 0]).all()


def test_scenes_share_a_start_and_have_no_input(frames, tmp_path):
    log = tmp_path / "log"
    scene = f"""import os, sys
def draw():
    with open({str(log)!r}, "a") as log:
        print(os.getppid(), os.getpid(), len(sys.stdin.read()), file=log)"""
    frames({"scene.py": scene})
    frames({"scene.py": scene})
    parents, own, read = zip(*map(str.split, log.read_text().splitlines()), strict=True)
    assert (len(set(parents)), len(set(own)), read) == (1, 2, ("0", "0"))
    assert int(parents[0]) != os.getpid()


def test_where_nothing_can_be_forked_each_scene_starts_afresh(frames, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, glprimer.checker.runners.scene as runner\nrunner.FORKS = False\ndel os.fork"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr("glprimer.checker.runners.scene.frames.FORKS", False)
    monkeypatch.setattr("glprimer.checker.runners.scene.frames._idle", [])
    scene = f"{CONTEXT}import os\ndef draw(): ctx.clear(0, os.getppid() == {os.getpid()}, 0)"
    for _ in range(2):
        (frame,) = frames({"scene.py": scene})
        assert (frame == [0, 255, 0]).all()


def test_the_examples_in_the_manual_run(frames):
    manual = (ROOT / "docs/scenes.md").read_text()
    kit, *_, plain = re.findall(r"```python\n(.*?)```", manual, re.S)
    first, second = frames({"scene.py": kit}, (0, 1), "size: [680, 300]")
    assert (first != second).any()
    (still,) = frames({"scene.py": plain})
    assert (still[2, 2].tolist(), still[17, 37].tolist()) == ([255, 0, 0], [255, 255, 255])


def program(fragment):
    return f"{CONTEXT}ctx.program(vertex_shader={VERTEX!r},\n  fragment_shader={fragment})"


MISTAKES = {
    "scene.py:2: SyntaxError": {"scene.py": "x = 1\ndef draw(:\n"},
    "scene.py:1: The scene has no draw function": {"scene.py": "def draw(page, time): pass"},
    "helper.py:2: ZeroDivisionError": {
        "scene.py": "from helper import invert\ndef draw(time): invert(time - 1)",
        "helper.py": "def invert(x):\n    return 1 / x",
    },
    "scene.py:1: FileNotFoundError.*`uses`": {
        "scene.py": "open('../common/undeclared.txt')",
        "../common/undeclared.txt": "",
    },
    "scene.py:7: The shader does not compile": {"scene.py": program(f'"""{BAD_FRAGMENT}"""')},
    "look.glsl:3: The shader does not compile": {
        "scene.py": program("open('look.glsl').read()"),
        "look.glsl": BAD_FRAGMENT,
    },
    "scene.py:4: OpenGL reports GL_INVALID_ENUM": {
        "scene.py": CONTEXT + "def draw():\n    ctx.enable_direct(1)\n    ctx.clear()"
    },
    "scene.py:5: OpenGL reports GL_INVALID_ENUM": {
        "scene.py": CONTEXT + "def draw(time):\n  if time:\n    ctx.enable_direct(1)\n  ctx.clear()"
    },
    "scene.py:4: AttributeError.*Did you mean 'arrow'": {
        "scene.py": "from glprimer.scene import diagram\n@diagram\ndef draw(page):\n  page.arow()"
    },
    "scene.py: The scene's process ended early, with status 3": {
        "scene.py": "import os; os._exit(3)"
    },
}


@pytest.mark.parametrize("report", MISTAKES)
def test_a_mistake_is_reported_at_its_line(frames, capfd, report):
    with pytest.raises(ProblemsFound, match=f"^{report}"):
        frames(MISTAKES[report])
    assert "Traceback" not in capfd.readouterr().err


MOVING = """
import math
from glprimer.scene import diagram, fade

@diagram
def draw(page, time):
    left, right = page.panels(["A", "B"])
    space = left.space(eye=(1, 1, 5), height=2, clip=True)
    space.box(fill="red" if time < 5 else "green")
    space.line([(-2, time / 9, -1), (2, 0, -1)], "blue", 4)
    if time == 6:
        space.polygon([(0, 0, 0), (1, 0, 0), (2, 1, 9)], "teal")  # It passes the camera.
    right.line([(5, 9), (9 + 7 * math.cos(time), 30)], width=9)
    for color in ("red", "blue")[:: -1 if time == 7 else 1]:
        right.dot((60, 20), fade(color, 0.5), 9)
    for _ in range(1 + (time == 8)):
        right.dot((60, 45), fade("red", 0.5), 5)
    right.label((30, 60), time // 2)
    right.image([[(255, 0, 255 * (time == 3))]], (70, 60), (9, 9))
"""


def test_painting_only_what_changes_gives_the_same_frames(frames):
    times = [0, 0, 1, 2, 3, 3, 4, 5, 6, 5, 7, 7.1, 8, 8.1, 0]
    partly = frames({"scene.py": MOVING}, times, "size: [230, 125]")
    # A scene that names moderngl is painted whole.
    wholly = frames({"scene.py": f"import moderngl\n{MOVING}"}, times, "size: [230, 125]")
    assert len({frame.tobytes() for frame in wholly}) == len({*times})
    for time, part, whole in zip(times, partly, wholly, strict=True):
        assert (part == whole).all(), time
