"""Presses Check in the reader's editor: its grader, its sandboxed frame and its loop guards."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from glprimer.checker.browser.result import PageResult, unmet_checks
from glprimer.checker.browser.server import Hosted
from glprimer.checker.browser.session import Session
from glprimer.checker.browser.tab import Tab
from glprimer.checker.messages import Fatal, Heartbeat
from glprimer.checker.snippet.editor_project import editor_project
from glprimer.checker.snippet.files import SnippetFiles
from glprimer.checker.snippet.published import Published
from glprimer.checker.time_limits import WHOLE_RUN, seconds_since, share_of_a_core
from glprimer.core.bundled import bundled
from glprimer.core.codes import RuleCode
from glprimer.core.protocol.editor import EditorJob, EditorReport
from glprimer.core.protocol.runs import Failed, Finished, Verdict

REMEDY = "If this project cannot run in the editor, set `editor: false` in snippet.yml."
# The editor stops a silent frame after 20 s, unless that frame has frozen it too.
SILENCE = 25
TOO_SLOW = "endless-loop"
PAGE = "editor-check.html"


@dataclass(frozen=True, slots=True)
class Sandbox:
    """A page that runs one project's files as the reader's would. `timeout` is its snippet's."""

    session: Session
    tab: Tab
    timeout: float

    def verdict(self, job: EditorJob, blamed: str | None = None) -> Verdict:
        """If the run must be abandoned, `blamed` is the file of the problem."""
        verdict = self._verdict(job, blamed)
        if verdict.grades is not None or all(each.code != TOO_SLOW for each in verdict.problems):
            return verdict
        self.tab.reusable = False
        # The editor's limits are by the clock, so other programs' load alone can trip them.
        if (share := share_of_a_core()) < 0.8:
            return self._verdict(job.model_copy(update={"slowdown": 2 / share}), blamed)
        return verdict

    def verdict_of_attempt(self, job: EditorJob, blamed: str | None = None) -> Verdict:
        """Ends the worker if the GPU process may be stuck or gone, and would fail the next."""
        verdict = self.verdict(job, blamed)
        for each in verdict.problems:
            if each.code == "context-taken" or (each.code == TOO_SLOW and not each.line):
                raise Fatal(RuleCode(each.code), each.message, blamed or each.file, each.line)
        return verdict

    def _verdict(self, job: EditorJob, blamed: str | None) -> Verdict:
        limit, page = self.timeout, self.tab.page
        what, remedy = ("attempt", "") if job.files or job.attempt else (job.side, f" {REMEDY}")
        stuck = (
            f"In the reader's editor, Check of the {what} does not finish. Look for an endless "
            f"loop, in the shaders too.{remedy}"
        )
        alive = Heartbeat(max(limit, SILENCE) * job.slowdown, stuck, blamed, counted=False)
        self.session.send(alive)
        page.evaluate("job => glprimer.startCheck(JSON.parse(job))", job.to_json().decode())
        started = time.monotonic()
        while seconds_since(started) < max(WHOLE_RUN * limit, SILENCE) * job.slowdown:
            match EditorReport.read(page.evaluate("glprimer.nextReport()")).report:
                case Finished(verdict=verdict):
                    return verdict
                case Failed(reason=reason):
                    words = f"The reader's editor cannot run the {what}: {reason}.{remedy}"
                    raise Fatal("run-failed", words, blamed)
            self.session.send(alive)
        raise Fatal("timeout", stuck, blamed)


@dataclass(frozen=True, slots=True)
class Editor:
    files: SnippetFiles
    sandbox: Sandbox

    def check(self, side: Literal["solution", "starter"]) -> PageResult:
        job = EditorJob(side=side, files={}, slowdown=1, to_first_failure=False)
        verdict = self.sandbox.verdict(job)
        found = [
            (each, self.files.in_authors_terms(each.problem(), side == "starter"))
            for each in verdict.problems
        ]
        return PageResult(
            problems=[problem for _, problem in found],
            unmet=unmet_checks(self.files.snippet, verdict),
            stoppers=[problem for each, problem in found if verdict.grades is None or each.thrown],
        )


@contextmanager
def open_sandbox(
    project: bytes, size: tuple[int, int], timeout: float, session: Session
) -> Iterator[Sandbox]:
    """The page stays loaded between jobs, and so remembers the last project's solution."""
    served = {
        PAGE: b'<!DOCTYPE html><body><script src="editor-check.js"></script>',
        "editor-check.js": bundled("editor-check.js").read_bytes(),
        "editor.json": project,
    }
    with session.tab(Hosted(served.get), size) as tab:
        tab.show(PAGE)
        yield Sandbox(session, tab, timeout)


@contextmanager
def open_editor(files: SnippetFiles, published: Published, session: Session) -> Iterator[Editor]:
    snippet = files.snippet
    project = editor_project(snippet, published).to_json()
    with open_sandbox(project, snippet.size, snippet.config.timeout, session) as sandbox:
        yield Editor(files, sandbox)
