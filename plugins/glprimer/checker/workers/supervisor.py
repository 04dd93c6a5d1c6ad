"""Owns one worker process, and ends it when a job hangs, crashes or takes too much memory."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from glprimer.checker.messages import Fatal, Heartbeat
from glprimer.checker.run import Replay, Run
from glprimer.checker.snippet.folder import Snippet
from glprimer.checker.time_limits import WHOLE_RUN, seconds_since
from glprimer.checker.workers.family import Family
from glprimer.checker.workers.guard import MEMORY_LIMIT, OUT_OF_MEMORY
from glprimer.checker.workers.job import Job
from glprimer.core.problems import CannotRun, Problem

START_LIMIT = 60
# A worker and its browser grow with their jobs, and a new one takes over once they hold this much.
GROWN_BYTES = 1150 * 2**20
# Or each job would pay for a start, on a system where a browser is that large from the first.
LEAST_JOBS = 20
# Neither numpy nor Playwright's Node has work enough for the threads and memory that it would take.
FRUGAL = {"OPENBLAS_NUM_THREADS": "1", "NODE_OPTIONS": "--max-semi-space-size=2"}


class Supervisor:
    def __init__(self, chromium: str | None) -> None:
        scratch = tempfile.mkdtemp(prefix="glprimer-")
        temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), scratch)
        guard, worker = (
            [sys.executable, "-P", "-m", f"{__package__}.{name}"] for name in ("guard", "worker")
        )
        self._guard = subprocess.Popen(
            [*guard, scratch, *worker, chromium or ""],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | temporary | FRUGAL,
            # Ctrl-C then reaches only us, and the guard can clean up. Windows heeds the second.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._jobs_run = 0
        self._messages: SimpleQueue[object] = SimpleQueue()
        threading.Thread(target=self._receive, daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._guard.poll() is None

    def has_grown(self) -> bool:
        return self._jobs_run >= LEAST_JOBS and Family(self._guard.pid).memory() > GROWN_BYTES

    def run(self, job: Job, out: Path) -> Run:
        assert self._guard.stdin
        self._jobs_run += 1
        with suppress(OSError, ValueError):  # A dead or stopped worker is noticed below.
            pickle.dump((job, out), self._guard.stdin)
            self._guard.stdin.flush()
        found: list[Problem] = []
        outcome = self._await(job, found)
        if isinstance(outcome, Run):
            return outcome
        self.stop()
        if isinstance(outcome, CannotRun):
            raise outcome
        if self._guard.returncode == OUT_OF_MEMORY:
            message = (
                f"The run took more than {MEMORY_LIMIT >> 30} GB of memory and was stopped. "
                "Look for arrays, buffers or textures that are huge or made over and over."
            )
            outcome = Fatal("out-of-memory", message)
        file = outcome.file or (job.entry if isinstance(job, Snippet) else ".")
        problem = Problem(file, outcome.line, outcome.message, code=outcome.code)
        return Run(out, [*dict.fromkeys(found), problem], Replay("skipped", "the run was stopped"))

    def stop(self) -> None:
        """Returns once the worker and all its descendants are gone."""
        assert self._guard.stdin
        with suppress(OSError):
            self._guard.stdin.close()
        self._guard.wait()

    def _await(self, job: Job, found: list[Problem]) -> Run | Fatal | CannotRun:
        whole = WHOLE_RUN * (job.config.timeout if isinstance(job, Snippet) else START_LIMIT)
        slow = f"The run took over {whole:g} s. Shorten `duration` or raise `timeout`."
        watch = Heartbeat(START_LIMIT, "The renderer did not start.", counted=False)
        spent, heard = 0.0, time.monotonic()
        while True:
            try:
                message = self._messages.get(timeout=0.2)
            except Empty:
                if seconds_since(heard) > watch.seconds:
                    return Fatal("timeout", watch.message, watch.file, watch.line)
                continue
            match message:
                case Run() | Fatal() | CannotRun():
                    return message
                case Heartbeat() if spent > whole:
                    return Fatal("timeout", slow)
                case Heartbeat():
                    if watch.counted:
                        spent += seconds_since(heard)
                    watch, heard = message, time.monotonic()
                case Problem():
                    found.append(message)
                case _:
                    return Fatal("crash", "The renderer crashed during this run.")

    def _receive(self) -> None:
        assert self._guard.stdout
        with self._guard.stdout, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._messages.put(pickle.load(self._guard.stdout))
        self._messages.put(None)
