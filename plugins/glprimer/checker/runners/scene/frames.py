"""Has a scene run, and receives its frames."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from glprimer.checker.native.context import Frame
from glprimer.checker.runners.scene import ENTRY, FORKS, LAUNCHER
from glprimer.checker.snippet.files import SnippetFiles
from glprimer.core.problems import CannotRun, Problem, ProblemsFound

# The launcher that has finished a scene, and waits for the next.
_idle: "list[subprocess.Popen[bytes]]" = []


def scene_frames(files: SnippetFiles, times: Sequence[float]) -> Iterator[Frame]:
    """Each scene has its own process and its own copy of the files that it may load."""
    with tempfile.TemporaryDirectory(
        prefix="glprimer-scene-", ignore_cleanup_errors=True
    ) as temporary:
        folder = Path(temporary, "scene")
        for name in files.names():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(files.read(name) or b"")
        with _launcher() as launcher:
            assert launcher.stdin
            pickle.dump((folder, files.snippet.size, list(times)), launcher.stdin)
            launcher.stdin.flush()
            ending = yield from _receive(launcher, files)
    if isinstance(ending, Problem):
        raise ProblemsFound([ending])
    if ending:
        raise ending
    _refuse_wrong_case(files)


@contextmanager
def _launcher() -> "Iterator[subprocess.Popen[bytes]]":
    """It is kept only if its scene was heard to the end."""
    launcher = _idle.pop() if _idle else None
    if launcher is None or launcher.poll() is not None:
        launcher = subprocess.Popen(
            [sys.executable, "-P", "-X", "utf8", "-m", LAUNCHER],
            env={**os.environ, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
    try:
        yield launcher
        if FORKS:
            _idle.append(launcher)
    finally:
        if launcher not in _idle:
            with launcher:
                launcher.kill()


def _receive(
    process: "subprocess.Popen[bytes]", files: SnippetFiles
) -> Generator[Frame, None, Problem | CannotRun | None]:
    assert process.stdout is not None
    width, height = files.snippet.size
    frame = np.zeros((height, width, 4), np.uint8)
    while True:
        try:
            message = pickle.load(process.stdout)
        except (EOFError, pickle.UnpicklingError):
            cause = f"The scene's process ended early, with status {process.wait()}."
            raise ProblemsFound([Problem(ENTRY, None, cause, code="crash")]) from None
        if message is None or isinstance(message, Problem | CannotRun):
            return message
        if isinstance(message, set):
            files.asked |= message
            continue
        frame = frame.copy() if message else frame
        for left, top, patch in message:
            frame[top : top + patch.shape[0], left : left + patch.shape[1]] = patch
        yield frame


def _refuse_wrong_case(files: SnippetFiles) -> None:
    """On macOS and Windows the scene has got such a file, and on Linux it would not."""
    spellings = {name.lower(): name for name in files.names()}
    for name in sorted(files.asked - set(files.names())):
        if right := spellings.get(name.lower()):
            message = f"The scene opens {name}, but the file is called {right}. Write it so."
            raise ProblemsFound([Problem(ENTRY, None, message, code="missing-file")])
