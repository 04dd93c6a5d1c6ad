"""A scene: the author's Python draws with moderngl, in a process of its own."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from glprimer.checker.artefacts import PICTURES
from glprimer.checker.snippet.runner import Runner

# The process of every scene imports this too.
if TYPE_CHECKING:
    from glprimer.checker.browser.session import Session
    from glprimer.checker.run import Run
    from glprimer.checker.snippet.folder import Snippet

ENTRY = "scene.py"
LAUNCHER = f"{__name__}.launcher"
# Windows cannot fork, and macOS's OpenGL does not work in a forked process.
FORKS = sys.platform == "linux"
RUNNER = Runner(kind="scene", entry=ENTRY, artefacts=PICTURES, also_loads=(LAUNCHER,))


def run(snippet: "Snippet", session: "Session", out: Path) -> "Run":
    from glprimer.checker.run import Run
    from glprimer.checker.runners._drawing import record_frames
    from glprimer.checker.runners._finish import excuse_expected, finish
    from glprimer.checker.runners.scene.frames import scene_frames
    from glprimer.checker.snippet.files import SnippetFiles
    from glprimer.checker.snippet.plan import plan_of

    run, files = Run(out), SnippetFiles(snippet)
    record_frames(scene_frames(files, plan_of(snippet).times), files, session, run)
    run.problems = excuse_expected(snippet, run.problems)
    return finish(run, files)
