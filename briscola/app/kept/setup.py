"""Who plays, as chosen in the menu."""

from dataclasses import dataclass

from briscola.ai import Level
from briscola.app.names import clean_name
from briscola.engine.fields import Fields
from briscola.engine.match import MATCH_LENGTHS

MODES = ("computer", "friend")
COLOURS = ("amber", "sky", "rose", "mint")
HUMAN, COMPUTER = 0, 1


@dataclass(frozen=True)
class Setup:
    mode: str = "computer"
    level: str = "medium"
    wins: int = 1
    names: tuple[str, ...] = ("", "")
    colours: tuple[str, ...] = COLOURS[:2]

    @property
    def friends(self) -> bool:
        return self.mode == "friend"

    def colour(self, player: int) -> str:
        return (self.colours if self.friends else COLOURS)[player]


def read_setup(fields: Fields) -> Setup:
    players = fields.pair("players")
    return Setup(
        fields.one_of("mode", MODES),
        fields.one_of("level", tuple(map(str, Level))),
        fields.one_of("wins", MATCH_LENGTHS),
        tuple(clean_name(player.get("name", str)) for player in players),
        tuple(player.one_of("colour", COLOURS) for player in players),
    )


def write_setup(setup: Setup) -> dict[str, object]:
    players = [{"name": n, "colour": c} for n, c in zip(setup.names, setup.colours, strict=True)]
    return {"mode": setup.mode, "level": setup.level, "wins": setup.wins, "players": players}
