"""Commands run in the test's own process, which saves their start-up."""

import logging
from contextlib import ExitStack, chdir
from io import StringIO
from subprocess import CompletedProcess
from unittest.mock import patch

from click.testing import CliRunner
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from glprimer.checker.workers.renderer import Renderer
from glprimer.cli import main


def glprimer(*args, cwd=".", env=None, renderer=None):
    """With `renderer`, the command uses its running workers and its cache."""
    with chdir(cwd), ExitStack() as patches:
        if renderer:
            patches.enter_context(patch.object(Renderer, "__enter__", lambda _: renderer))
        result = CliRunner().invoke(main, list(map(str, args)), env=env, catch_exceptions=False)
    return CompletedProcess(args, result.exit_code, result.stdout, result.stderr)


def build_strictly(root, renderer=None, **settings):
    """`mkdocs build --strict`, with `settings` over the site's. Returns its log, or raises."""
    # MkDocs would keep the plugins of an earlier test's site, with what they remember.
    MkDocsConfig.plugins.plugin_cache.clear()
    logger, log = logging.getLogger("mkdocs"), StringIO()
    with patch.object(logger, "handlers", [logging.StreamHandler(log)]), ExitStack() as patches:
        if renderer:
            patches.enter_context(patch("glprimer.mkdocs.plugin.Renderer", lambda *_: renderer))
            patches.enter_context(patch.object(renderer, "close"))
        logger.setLevel(logging.INFO)
        try:
            build(load_config(str(root / "mkdocs.yml"), strict=True, **settings))
        finally:
            logger.setLevel(logging.NOTSET)
    return log.getvalue()
