"""Installs the last commit from its git URL, so the site is built from nothing on the way."""

import subprocess
import venv

from playwright.sync_api import sync_playwright

from briscola.cli.site.sources import ROOT
from tests.browser.player import OVER, Player, launch, new_context
from tests.cli.commands import serving


def test_a_clean_environment_without_node_serves_a_game_against_master(tmp_path):
    venv.create(tmp_path, with_pip=True)
    install = [tmp_path / "bin/pip", "install", "-q", "--no-cache-dir", f"git+{ROOT.as_uri()}"]
    subprocess.run(install, cwd=tmp_path, check=True)
    command = [tmp_path / "bin/briscola"]
    with serving(command, tmp_path, env={"PATH": ""}) as address, sync_playwright() as playwright:
        player = Player(new_context(launch(playwright)), address).open()
        player.until_offline_ready()
        player.start(level="master")
        assert player.play_out() in OVER
        assert (sum(player.points()), player.errors) == (120, [])
