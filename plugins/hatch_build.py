"""Bundles the TypeScript into the wheel, so that installing the wheel needs no Node."""

import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # The Makefile keeps a checkout's bundle fresh.
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit(
                "Building glprimer from source needs Node 18 or later. "
                "On Debian: sudo apt-get install nodejs npm. On macOS: brew install node. "
                "On Windows: winget install OpenJS.NodeJS.LTS"
            )
        web = Path(self.root, "plugins", "web")
        with ExitStack() as afterwards:
            if not (modules := web / "node_modules").is_dir():
                # It lacks the test and lint tools, and `make` would take it for complete.
                afterwards.callback(shutil.rmtree, modules, ignore_errors=True)
                subprocess.run([npm, "ci", "--omit=dev"], cwd=web, check=True)
            subprocess.run([npm, "run", "build"], cwd=web, check=True)
