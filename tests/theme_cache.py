"""Spares each build the listing and compiling of Material's templates."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import material
from jinja2 import FileSystemBytecodeCache, FileSystemLoader
from mkdocs.theme import Theme

MATERIAL = str(Path(material.__file__).with_name("templates"))
_get_env, _list_templates = Theme.get_env, FileSystemLoader.list_templates


@cache
def templates_folder():
    return TemporaryDirectory(prefix="glprimer-templates-")


@cache
def _materials_templates():
    """Without its thousands of icons, which MkDocs would only filter out again."""
    return [name for name in _list_templates(FileSystemLoader(MATERIAL)) if name[0] != "."]


def _templates(loader):
    others = FileSystemLoader([each for each in loader.searchpath if each != MATERIAL])
    own = _materials_templates() if MATERIAL in loader.searchpath else []
    return sorted({*own, *_list_templates(others)})


def keep_templates(folder):
    """For the rest of this process. Jinja compiles a template again if its text has changed."""

    def get_env(theme):
        env = _get_env(theme)
        env.bytecode_cache = FileSystemBytecodeCache(str(folder))
        return env

    Theme.get_env, FileSystemLoader.list_templates = get_env, _templates
