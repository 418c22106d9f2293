"""Every word on the page. Each key holds its English and then its Italian."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from briscola.app.scenes.parts import Face
from briscola.app.texts import coach, faults, lessons, menu, notices, pages, reasons, remarks, table
from briscola.engine.cards import Card, Cards, Suit, points_of, suit_of
from briscola.engine.errors import BriscolaError
from briscola.engine.signals import Signal

LANGUAGES = ("en", "it")
ITALIAN_INITIALS = {"J": "F", "Q": "C", "K": "R"}
# These Italian words gain a d: "ad Anna", "ed Elsa".
BEFORE_THE_SAME_VOWEL = (("a", "name", ("a", "à", "á")), ("e", "last", ("e", "è", "é")))
# An article bends to the number as it is spoken: "dall’80% allo 0%".
BEFORE_A_PERCENTAGE = ((r"\b(d?al) (?=(1|8|11|8\d)%)", r"\1l’"), (r"\b(d?al) (?=0%)", r"\1lo "))
TEXTS = (
    remarks.TEXTS
    | menu.TEXTS
    | table.TEXTS
    | coach.TEXTS
    | reasons.TEXTS
    | lessons.TEXTS
    | pages.TEXTS
    | notices.TEXTS
    | faults.TEXTS
)


class Texts(NamedTuple):
    language: str
    suits: str  # "french" or "italian"

    def __call__(self, key: str, /, **details: object) -> str:
        """
        >>> [Texts("it", "italian")("table.to_reply", name=name) for name in ("Maria", "Anna")]
        ['Tocca a Maria', 'Tocca ad Anna']
        """
        text = TEXTS[key][LANGUAGES.index(self.language)]
        if self.language != "it":
            return text.format(**details)
        for word, blank, vowels in BEFORE_THE_SAME_VOWEL:
            if str(details.get(blank, "")).lower().startswith(vowels):
                text = text.replace(f" {word} {{{blank}}}", f" {word}d {{{blank}}}")
        words = text.format(**details)
        for article, bent in BEFORE_A_PERCENTAGE if "}%" in text else ():
            words = re.sub(article, bent, words)
        return words

    def listed(self, items: Sequence[str]) -> str:
        """
        >>> Texts("en", "french").listed(["Anna", "Bo", "Cy"])
        'Anna, Bo and Cy'
        >>> [Texts("it", "italian").listed(["Anna", name]) for name in ("Ugo", "Elena")]
        ['Anna e Ugo', 'Anna ed Elena']
        """
        *rest, last = items
        return self("list.and", rest=", ".join(rest), last=last) if rest else last

    def decimal(self, number: float) -> str:
        """
        >>> Texts("it", "french").decimal(60.5), Texts("en", "french").decimal(60)
        ('60,5', '60')
        """
        return f"{number:.1f}".removesuffix(".0").replace(".", self("number.point"))

    def signal(self, signal: Signal | None) -> str:
        return self(f"signal.{signal or 'none'}", queen=self.rank("Q").capitalize())

    def points(self, count: int) -> str:
        return self({0: "points.none", 1: "points.one"}.get(count, "points.many"), count=count)

    def suit(self, suit: Suit) -> str:
        return self(f"suit.{self.suits}.{suit}")

    def rank(self, rank: str) -> str:
        return self(f"rank.{self.suits}.Q" if rank == "Q" else f"rank.{rank}")

    def card(self, card: Card) -> str:
        name = self("card.name", rank=self.rank(card[0]), suit=self.suit(suit_of(card)))
        return name.capitalize()

    def the_card(self, card: Card) -> str:
        """
        >>> [Texts("it", "french").the_card(card) for card in ("Ad", "Qh", "3s")]
        ['l’asso di quadri', 'la donna di cuori', 'il tre di picche']
        """
        return self.with_article(card[0], self.card(card))

    def either_card(self, cards: Cards) -> str:
        """One or two, of one suit.

        >>> Texts("it", "italian").either_card(("Ad", "3d"))
        'l’asso o il tre di denari'
        """
        *others, last = cards
        firsts = (self.with_article(card[0], self.rank(card[0])) for card in others)
        return f" {self('phrase.or')} ".join((*firsts, self.the_card(last)))

    def with_article(self, rank: str, name: str) -> str:
        feminine = rank == "Q" and self.suits == "french"
        form = "ace" if rank == "A" else "queen" if feminine else "other"
        return self(f"card.the_{form}", card=name.lower())

    def card_in_full(self, card: Card, trump: Suit, *, value: bool = True) -> str:
        """
        >>> Texts("en", "italian").card_in_full("Ad", "d")
        'Ace of coins, 11 points, trump'
        """
        parts = [self.card(card)]
        parts += [self.points(points_of(card))] if value else []
        parts += [self("card.trump")] if suit_of(card) == trump else []
        return ", ".join(parts)

    def initial(self, card: Card) -> str:
        return ITALIAN_INITIALS.get(card[0], card[0]) if self.suits == "italian" else card[0]

    def face(self, card: Card) -> Face:
        return Face(card, self.card(card), self.initial(card))

    def face_in_full(self, card: Card, trump: Suit, *, value: bool) -> Face:
        label = self.card_in_full(card, trump, value=value)
        return Face(card, label, self.initial(card), points_of(card) * value)

    def cause(self, error: BriscolaError) -> str:
        return self(f"cause.{error.cause}", **error.details)
