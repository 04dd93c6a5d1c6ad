"""Loads what scenes need once, and forks a process for each that comes in on standard input.

Loading takes longer than drawing a still does. Without fork, it runs one scene itself.
"""

import gc
import os
import pickle
from io import BufferedReader
from typing import BinaryIO

from glprimer.checker.runners.scene import FORKS
from glprimer.checker.runners.scene.process import run_scene
from glprimer.scene.fonts import unpack_fonts

# The status of a scene's process that has sent all that it had to.
COMPLETE = 86


def _fork_each(jobs: BufferedReader, out: BinaryIO) -> None:
    """If a scene's process dies, so does this one, in the same way: its output may be cut short."""
    unpack_fonts()
    gc.freeze()
    while jobs.peek(1):
        job = pickle.load(jobs)
        if not (child := os.fork()):  # type: ignore[attr-defined, unused-ignore]
            run_scene(out, *job)
            os._exit(COMPLETE)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status < 0:
            os.kill(os.getpid(), -status)
        if status != COMPLETE:
            os._exit(status)


def main() -> None:
    # What a scene prints must not mix with its frames, nor may it read the next one's job.
    jobs, out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if FORKS:
        _fork_each(jobs, out)
    else:
        run_scene(out, *pickle.load(jobs))


if __name__ == "__main__":
    main()
