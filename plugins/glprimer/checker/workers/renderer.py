"""Runs snippets: from the cache where it can, and otherwise on a pool of supervised workers."""

import os
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from types import TracebackType
from typing import Self

from glprimer.checker.run import Run
from glprimer.checker.runners.drill import Proof
from glprimer.checker.snippet.files import SnippetFiles
from glprimer.checker.snippet.folder import Snippet
from glprimer.checker.snippet.ignored import sharing_git
from glprimer.checker.snippet.published import Published, publish
from glprimer.checker.workers.cache import Inputs, RunCache
from glprimer.checker.workers.job import Job, job_key, job_modules
from glprimer.checker.workers.software import software_key
from glprimer.checker.workers.supervisor import Supervisor
from glprimer.core.problems import CannotRun, ProblemsFound, errors
from glprimer.core.progress import progress

# So that the drills of one snippet do not leave the other workers idle.
LARGEST_BATCH = 8


def default_workers() -> int:
    if (asked := os.environ.get("GLPRIMER_JOBS", "")).isdecimal():
        return max(1, int(asked))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(4, cores or 1)


@dataclass(frozen=True, slots=True)
class _Task:
    job: Job
    key: str | None
    files: SnippetFiles | None = None
    named: Published | None = None


def _task(job: Job, software: str) -> _Task:
    """Raises where a snippet's files cannot be published, and so need no run."""
    if not isinstance(job, Snippet) or job.root:
        return _Task(job, job_key(job, software, None))
    files = SnippetFiles(job)
    named = publish(files)
    if named.problems:
        raise ProblemsFound(named.problems)
    return _Task(job, job_key(job, software, named), files, named)


def _batches(tasks: dict[int, _Task]) -> list[list[int]]:
    """A snippet's drills go to one worker, since that then plays their answer only once."""
    groups: dict[object, list[int]] = {}
    for index, task in tasks.items():
        groups.setdefault(task.job.snippet if isinstance(task.job, Proof) else index, []).append(
            index
        )
    return [
        group[first : first + LARGEST_BATCH]
        for group in groups.values()
        for first in range(0, len(group), LARGEST_BATCH)
    ]


class Renderer:
    """Starts no worker until a run is needed, and keeps its workers warm until `close`."""

    def __init__(self, cache_dir: Path, chromium: str | None = None) -> None:
        self.cache_dir = cache_dir
        self._cache = RunCache(cache_dir / "runs")
        self._chromium = chromium
        self._lock = threading.Lock()
        self._idle: list[Supervisor] = []
        self._busy: set[Supervisor] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self.close()

    def run(self, jobs: Sequence[Job]) -> list[Run]:
        software = {
            # The cache's own code says how an entry is read.
            modules: software_key((*modules, RunCache.__module__), self._chromium)
            for modules in {*map(job_modules, jobs)}
        }
        runs: dict[int, Run] = {}
        waiting: dict[int, _Task] = {}
        with sharing_git():
            for index, job in enumerate(jobs):
                try:
                    task = _task(job, software[job_modules(job)])
                except ProblemsFound as found:
                    runs[index] = Run(self.cache_dir / "nothing", found.problems)
                    continue
                if run := self._cached(task):
                    runs[index] = run
                else:
                    waiting[index] = task
        if waiting:
            self._cache.prune({run.folder for run in runs.values()})
            runs |= self._run_all(waiting)
        return [runs[index] for index in range(len(jobs))]

    def close(self) -> None:
        with self._lock:
            supervisors = [*self._idle, *self._busy]
            self._idle, self._busy = [], set()
        for supervisor in supervisors:
            supervisor.stop()

    def _cached(self, task: _Task) -> Run | None:
        entry = self._cache.get(task.job.name, task.key) if task.key else None
        if entry is None:
            return None
        run, inputs = entry
        if task.files is None:
            return run
        task.files.asked = set(inputs.asked)
        run.published = now = publish(task.files) if inputs.asked else task.named
        fresh = now and not now.problems and now.digest == inputs.digest
        return run if fresh and inputs.graded >= task.files.snippet.graded else None

    def _run_all(self, tasks: dict[int, _Task]) -> dict[int, Run]:
        runs: dict[int, Run] = {}
        abandoned = threading.Event()

        def run_batch(batch: list[int]) -> dict[int, Run]:
            return {index: self._run_one(tasks[index], abandoned) for index in batch}

        with ThreadPoolExecutor(default_workers()) as pool, progress(len(tasks)) as advance:
            try:
                futures = [pool.submit(run_batch, batch) for batch in _batches(tasks)]
                for future in as_completed(futures):
                    runs |= future.result()
                    for index in future.result():
                        advance(tasks[index].job.name)
            except BaseException:
                abandoned.set()
                self.close()
                raise
        return runs

    def _run_one(self, task: _Task, abandoned: threading.Event) -> Run:
        job = task.job
        with self._lock:
            if abandoned.is_set():
                raise CannotRun("The build was stopped.")
            supervisor = self._take_worker()
            self._busy.add(supervisor)
        run = supervisor.run(job, self._cache.draft(job.name))
        with self._lock:
            if supervisor in self._busy:
                self._busy.remove(supervisor)
                self._idle.append(supervisor)
        if task.key and not errors(run.problems):
            inputs = Inputs()
            if isinstance(job, Snippet) and run.published:
                inputs = Inputs(run.published.asked, run.published.digest, job.graded)
            return self._cache.put(job.name, task.key, run, inputs)
        run.published = run.published or task.named
        return self._cache.set_aside(job.name, run)

    def _take_worker(self) -> Supervisor:
        while self._idle:
            supervisor = self._idle.pop()
            if supervisor.alive and not supervisor.has_grown():
                return supervisor
            supervisor.stop()
        return Supervisor(self._chromium)
