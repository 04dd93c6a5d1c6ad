"""What a worker keeps from one job to the next, and when another takes over."""

import psutil
import pytest

from glprimer.checker.verdicts.snippets import run_paths
from glprimer.checker.workers import supervisor
from glprimer.checker.workers.renderer import Renderer
from support import write_tree

UNTIDY = """
expect([typeof left, typeof [].left, document.querySelectorAll("canvas").length],
  ["undefined", "undefined", 1]);
expect([document.compatMode, pixel()], ["CSS1Compat", [0, 0, 0, 0]]);
window.left = Array.prototype.left = Array.from({ length: 12 }, () => context());
program(vs(), fs()); cover();
expect(left.some((each) => each.isContextLost()) || gl.isContextLost(), false);
"""


def test_a_demonstration_finds_nothing_of_the_last(renderer, tmp_path):
    files = {f"demos/{n}.js": UNTIDY for n in range(3)}
    paths = [write_tree(tmp_path, files) / name for name in files]
    assert [verdict.problems for verdict in run_paths(paths, renderer)] == [[]] * 3


@pytest.mark.parametrize(("grown", "workers"), [(2**20, 2), (2**40, 1)])
def test_a_worker_that_has_grown_gives_way_to_a_new_one(grown, workers, tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "GROWN_BYTES", grown)
    monkeypatch.setattr(supervisor, "LEAST_JOBS", 2)
    before, seen = set(psutil.Process().children()), set()
    with Renderer(tmp_path / "cache") as renderer:
        for name in "abc":
            folder = write_tree(tmp_path / name, {"scene.py": "def draw(): pass"})
            [verdict] = run_paths([folder], renderer)
            assert verdict.problems == []
            [guard] = set(psutil.Process().children()) - before
            seen.add(guard)
    assert len(seen) == workers
