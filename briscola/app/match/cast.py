"""What the players and sides are called, in sentences that agree with "you"."""

from collections.abc import Iterable
from functools import lru_cache

from briscola.app.match.names import isolated
from briscola.app.match.setup import Setup
from briscola.app.texts import Texts
from briscola.engine.seating import FIRST_PLAYER, Player, Seating


class Cast:
    def __init__(self, texts: Texts, setup: Setup) -> None:
        self.texts, self.setup = texts, setup
        self.you = None if setup.shared else FIRST_PLAYER
        self.seating = Seating(setup.rules, FIRST_PLAYER)  # partners are the same in every game
        given = [self.given_name(player) for player in self.seating.players]
        keys = [name.casefold() for name in given]
        self.names = [
            isolated(name) + (f" ({number})" if keys.count(name.casefold()) > 1 else "")
            for number, name in enumerate(given, 1)
        ]

    def given_name(self, player: Player) -> str:
        if player == self.you:
            return self.texts("name.you")
        name = self.setup.character(player).capitalize() or self.setup.occupants[player].name
        return name or self.texts("name.player", number=player + 1)

    def side_mates(self, player: Player) -> list[Player]:
        return self.seating.players_on(self.seating.side_of(player))

    def side_name(self, player: Player) -> str:
        return self.texts.listed([self.names[mate] for mate in self.side_mates(player)])

    def score_line(self, figures: Iterable[int]) -> str:
        """`figures` go by captain."""
        sides = " – ".join(map(self.side_name, self.seating.captains))
        return f"{sides}: " + "\xa0–\xa0".join(map(str, figures))

    def says(self, key: str, player: Player, **details: object) -> str:
        if player == self.you:
            return self.texts(f"{key}.you", **details)
        return self.texts(key, name=self.names[player], **details)

    def side_says(self, key: str, player: Player, **details: object) -> str:
        if not self.setup.rules.in_pairs:
            return self.says(key, player, **details)
        form = "your_pair" if self.you in self.side_mates(player) else "pair"
        return self.texts(f"{key}.{form}", name=self.side_name(player), **details)


cast_of = lru_cache(maxsize=8)(Cast)
