"""Puts the built site into the wheel, so that only building the wheel needs Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # a checkout builds the site afresh each time that it is served
        sys.path.insert(0, str(Path(self.root, "py")))
        from roundhouse.tools.site import build, sources

        build.build(Path(self._scratch.name))
        build_data["force_include"][self._scratch.name] = sources.BUILT.relative_to(
            sources.PACKAGE.parent
        ).as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
