"""Builds the web app's bundle into the wheel, so that an installation needs no Node."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = (
    "Building Vector Labs needs Node 18 or later and npm, to bundle its web pages, and npm is not on the PATH. "
    "On Debian or Ubuntu: apt install nodejs npm. Once it is installed, Vector Labs runs without them."
)


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable installation serves the bundle that `make` builds in the checkout.
        if version == "editable":
            return
        if shutil.which("npm") is None:
            raise SystemExit(NO_NODE)
        if not Path(self.root, "node_modules").is_dir():
            self._npm("ci", "--omit=dev", "--ignore-scripts")
        self._bundle = tempfile.TemporaryDirectory()
        self._npm("run", "build", "--", self._bundle.name)
        build_data["force_include"][self._bundle.name] = "vector_app/static/dist"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._bundle.cleanup()

    def _npm(self, *arguments: str) -> None:
        subprocess.run(["npm", *arguments], cwd=self.root, check=True)
