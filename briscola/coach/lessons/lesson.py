from typing import NamedTuple

from briscola.engine.cards import DECK, Card, Cards, split_cards
from briscola.engine.rules import HAND_SIZE, Rules, Seat
from briscola.engine.table import Table


class Step(NamedTuple):
    """What the learner is taught on one turn."""

    topic: str  # names its sentences in the texts
    asks: bool = False  # the learner chooses, and is shown the card only after a wrong try


class Lesson(NamedTuple):
    name: str
    rules: Rules
    seat: Seat  # the learner's
    deck: Cards
    script: Cards  # every seat's cards, in order
    steps: dict[int, Step]  # by the number of finished tricks

    def is_dealt_at(self, table: Table) -> bool:
        return (table.rules, table.turned_up) == (
            self.rules,
            self.deck[HAND_SIZE * self.rules.seats],
        )

    def is_followed(self, table: Table) -> bool:
        return table.moves[: len(self.script)] == self.script[: len(table.moves)]

    def card_at(self, table: Table) -> Card | None:
        """The mover's set card, while the script lasts."""
        played = len(table.moves)
        return (
            self.script[played] if played < len(self.script) and self.is_followed(table) else None
        )

    def step_at(self, table: Table) -> Step | None:
        return self.steps.get(len(table.tricks)) if self.is_followed(table) else None


def deck_opening_with(codes: str) -> Cards:
    opening = split_cards(codes)
    rest = [card for card in DECK if card not in opening]
    return (*opening, *sorted(rest, key=lambda card: DECK.index(card) * 17 % 41))  # mixes the suits
