"""Building the wheel builds the site, so that the installed game needs no Node."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # a checkout builds its own site when asked
        sys.path.insert(0, self.root)
        from briscola.cli.site.build import current_site

        build_data["force_include"][str(current_site())] = "briscola/built_site"
