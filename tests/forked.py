"""`mkdocs` in a process of its own, forked from one that has done the imports."""

import multiprocessing
import os
import tempfile
from pathlib import Path
from subprocess import CompletedProcess

from mkdocs.__main__ import cli

from theme_cache import keep_templates, templates_folder

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "glprimer.mkdocs.plugin",
        "material.plugins.search.plugin",
        "mkdocs.__main__",
        "mkdocs.commands.build",
        "pymdownx.blocks.html",
        "pymdownx.superfences",
        "genanki",
        "bs4",
    ]
)


def _run(arguments, cwd, env, outputs, templates):
    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    keep_templates(templates)
    cli(arguments, "mkdocs")


def mkdocs(*args, cwd, env=None):
    """`env` comes too late for what Python reads as it starts. For that, use `support.mkdocs`."""
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        given = [*map(str, args)], cwd, dict(env or os.environ), outputs, templates_folder().name
        process = _FORKS.Process(target=_run, args=given)
        process.start()
        try:
            process.join()
        finally:
            process.kill()
        return CompletedProcess(args, process.exitcode, *(p.read_text("utf-8") for p in outputs))
