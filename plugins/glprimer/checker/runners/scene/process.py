"""Runs a `scene.py`, in a process that no other scene will use.

It writes pickles: for each frame a list of patches, then the set of the files that it read, then
None, a Problem or a CannotRun.
"""

import gc
import inspect
import os
import pickle
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import Any, BinaryIO

import moderngl
import numpy.random

from glprimer.checker.native.context import Frame, Screen, gl_context
from glprimer.checker.runners.scene import ENTRY
from glprimer.checker.runners.scene.errors import own_file, problem_from
from glprimer.core.problems import CannotRun, Problem, ProblemsFound

# Left, top, and the pixels that replace those of the frame before.
Patch = tuple[int, int, Frame]


class GlErrorWatch:
    """A trace function that asks for GL errors after each of the author's lines."""

    def __init__(self, ctx: moderngl.Context, folder: Path) -> None:
        self._ctx = ctx
        self._folder = folder
        self._place: tuple[str, int | None] = (ENTRY, None)
        self._problem: Problem | None = None

    def __call__(self, frame: FrameType, event: str, _: Any) -> "GlErrorWatch | None":
        file = own_file(frame.f_code.co_filename, self._folder)
        if file is None:
            return None
        self._look()
        if event == "line":
            self._place = (file, frame.f_lineno)
        return self

    def found_any(self) -> bool:
        self._look()
        return self._problem is not None

    def raise_any(self) -> None:
        self._look()
        if self._problem:
            raise ProblemsFound([self._problem])

    def _look(self) -> None:
        if self._problem is None and (error := self._ctx.error) != "GL_NO_ERROR":
            self._problem = Problem(*self._place, f"OpenGL reports {error}.", code="gl-error")


def watch_reading(folder: Path) -> set[str]:
    """Fills the set with what the scene reads in its folder, as `SnippetFiles.asked` names it."""
    read: set[str] = set()
    written: set[str] = set()

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("open", "os.listdir", "os.scandir") or isinstance(arguments[0], int):
            return
        path = os.path.normpath(Path.cwd() / os.fsdecode(arguments[0] or "."))
        name = own_file(path + os.sep * (event != "open"), folder)
        if name is None or "__pycache__" in name:
            return
        if event != "open":
            if "importlib" not in sys._getframe(1).f_code.co_filename:  # Any import lists it.
                read.add(f"./{name}")
        elif arguments[2] & (os.O_TRUNC | os.O_EXCL):
            written.add(name)
        elif name not in written:
            read.add(name)

    sys.addaudithook(hear)
    return read


def frames(
    folder: Path, size: tuple[int, int], times: Sequence[float], uses_gl: bool
) -> Iterator[list[Patch]]:
    """Without `uses_gl`, only the diagram kit draws."""
    ctx = gl_context(optimised=not uses_gl)
    screen = Screen(ctx, size)
    watch = GlErrorWatch(ctx, folder)
    random.seed(0)
    numpy.random.seed(0)
    sys.path.insert(0, str(folder))
    if uses_gl:
        sys.settrace(watch)
    draw = getattr(import_module("scene"), "draw", None)
    gc.freeze()  # Or each collection would go through all that was imported.
    watch.raise_any()
    if not callable(draw) or len(inspect.signature(draw).parameters) > 1:
        remedy = "Define `draw()` or `draw(time)`, or put @diagram above `draw(page, time)`."
        raise ProblemsFound(
            [
                Problem(
                    ENTRY,
                    1,
                    f"The scene has no draw function to call. {remedy}",
                    code="scene-fails",
                )
            ]
        )
    moves = bool(inspect.signature(draw).parameters)
    paint_changes: Callable[..., Any] | None = getattr(draw, "paint_changes", None)
    for time in times if moves else times[:1]:
        arguments = [time] if moves else []
        if paint_changes and not uses_gl:
            boxes = paint_changes(*arguments)
        else:
            screen.start_frame()
            draw(*arguments)
            boxes = [(0, 0, *size)]
        if sys.gettrace() is None and watch.found_any():
            # Tracing is slow, so later frames go without it until there is a line to find.
            unplaced, watch = watch, GlErrorWatch(ctx, folder)
            sys.settrace(watch)
            draw(*arguments)
            watch = watch if watch.found_any() else unplaced
        watch.raise_any()
        sys.settrace(None)
        watch = GlErrorWatch(ctx, folder)
        yield [(box[0], box[1], screen.read_box(box)) for box in boxes]


def run_scene(out: BinaryIO, folder: Path, size: tuple[int, int], times: Sequence[float]) -> None:
    os.chdir(folder)
    folder = Path.cwd()  # Without links, as the scene will see it.
    ending: Problem | CannotRun | None = None
    uses_gl = any(
        b"moderngl" in path.read_bytes() for path in folder.rglob("*.py") if path.is_file()
    )
    read = watch_reading(folder)
    try:
        for patches in frames(folder, size, times, uses_gl):
            pickle.dump(patches, out, protocol=5)
            out.flush()
    except CannotRun as error:
        ending = error
    except ProblemsFound as error:
        ending = error.problems[0]
    except (Exception, SystemExit) as error:
        sys.settrace(None)
        read = set(read)  # The search for the faulty line reads every file.
        ending = problem_from(error, folder)
    sys.stdout.flush()
    pickle.dump(read, out)
    pickle.dump(ending, out)
    out.flush()
