"""Every word on the page. Each key holds its English and then its Italian."""

from typing import NamedTuple

from briscola.app.texts import coach, faults, menu, notices, pages, table
from briscola.engine.cards import Card, Suit, points_of, suit_of
from briscola.engine.errors import BriscolaError

LANGUAGES = ("en", "it")
TEXTS = menu.TEXTS | table.TEXTS | coach.TEXTS | pages.TEXTS | notices.TEXTS | faults.TEXTS


class Texts(NamedTuple):
    language: str
    deck: str

    def __call__(self, key: str, /, **details: object) -> str:
        return TEXTS[key][LANGUAGES.index(self.language)].format(**details)

    def points(self, count: int) -> str:
        return self({0: "points.none", 1: "points.one"}.get(count, "points.many"), count=count)

    def suit(self, suit: Suit) -> str:
        return self(f"suit.{self.deck}.{suit}")

    def rank(self, rank: str) -> str:
        return self(f"rank.{self.deck}.Q" if rank == "Q" else f"rank.{rank}")

    def card(self, card: Card) -> str:
        name = self("card.name", rank=self.rank(card[0]), suit=self.suit(suit_of(card)))
        return name.capitalize()

    def the_card(self, card: Card) -> str:
        """
        >>> [Texts("it", "french").the_card(card) for card in ("Ad", "Qh", "3s")]
        ['l’asso di quadri', 'la donna di cuori', 'il tre di picche']
        """
        feminine = card[0] == "Q" and self.deck == "french"
        form = "ace" if card[0] == "A" else "queen" if feminine else "other"
        return self(f"card.the_{form}", card=self.card(card).lower())

    def card_in_full(self, card: Card, trump: Suit, *, value: bool = True) -> str:
        """
        >>> Texts("en", "italian").card_in_full("Ad", "d")
        'Ace of coins, 11 points, trump'
        """
        parts = [self.card(card)]
        parts += [self.points(points_of(card))] if value else []
        parts += [self("card.trump")] if suit_of(card) == trump else []
        return ", ".join(parts)

    def cause(self, error: BriscolaError) -> str:
        return self(f"cause.{error.cause}", **error.details)
