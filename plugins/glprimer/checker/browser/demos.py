"""The page that runs cards' demonstrations, and compiles the shaders that lessons quote."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from playwright.sync_api import Page

from glprimer.checker.browser.server import Hosted
from glprimer.checker.browser.session import Session
from glprimer.checker.messages import Heartbeat
from glprimer.core.bundled import bundled
from glprimer.core.problems import Problem
from glprimer.core.protocol.demos import CompiledShaders, Demonstrated

PAGE = "demos.html"


def demonstrate(
    session: Session, files: Mapping[str, bytes], entry: str, limit: float
) -> list[Problem]:
    with _demo_page(session, files) as page:
        session.send(Heartbeat(limit, f"The demonstration did not finish in {limit:g} s."))
        answer = page.evaluate("file => glprimer.demonstrate(file)", entry)
    return [found.problem() for found in Demonstrated.read(answer).problems]


def compile_shaders(session: Session, sources: Sequence[str]) -> CompiledShaders:
    with _demo_page(session, {}) as page:
        return CompiledShaders.read(page.evaluate("all => glprimer.compile(all)", list(sources)))


@contextmanager
def _demo_page(session: Session, files: Mapping[str, bytes]) -> Iterator[Page]:
    """It stays loaded between jobs, and runs each in a new frame."""
    page = b"<!DOCTYPE html><body><script>%b</script>" % bundled("demo.js").read_bytes()
    with session.tab(Hosted({**files, PAGE: page}.get), (200, 200)) as tab:
        tab.show(PAGE)
        yield tab.page
