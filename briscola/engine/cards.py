"""A card is its code: a rank from `A234567JQK` and a suit from `cdhs`."""

from collections.abc import Iterable
from random import SystemRandom

from briscola.engine.errors import IllegalError, MalformedError, excerpt

Card = str
Suit = str
Cards = tuple[Card, ...]

RANKS = "24567JQK3A"  # weakest first
SUITS = "cdhs"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK_POINTS = {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2}
CARD_POINTS = {card: RANK_POINTS.get(card[0], 0) for card in DECK}
TOTAL_POINTS = 120
WINNING_POINTS = 61


def suit_of(card: Card) -> Suit:
    return card[1]


def strength(card: Card) -> int:
    return RANKS.index(card[0])


def points_of(*cards: Card) -> int:
    """
    >>> points_of("Ad", "3h", "7s")
    21
    """
    return sum(map(CARD_POINTS.__getitem__, cards))


def is_carico(card: Card) -> bool:
    """Aces and threes hold 84 of the 120 points."""
    return card[0] in "A3"


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """
    >>> beats("3d", "Kd", "s"), beats("2s", "Ad", "s"), beats("Ah", "2d", "s")
    (True, True, False)
    """
    if suit_of(card) == suit_of(best):
        return strength(card) > strength(best)
    return suit_of(card) == trump


def shuffled(cards: Cards) -> Cards:
    return tuple(SystemRandom().sample(cards, len(cards)))


def parse_card(text: object) -> Card:
    """
    >>> parse_card(" aD ")
    'Ad'
    """
    if isinstance(text, str) and (card := text.strip().capitalize()) in CARD_POINTS:
        return card
    message = f"{excerpt(text)} is not a card: use a rank from A234567JQK and a suit from cdhs"
    raise MalformedError(message, "not_a_card", card=excerpt(text))


def split_cards(text: str) -> Cards:
    """
    >>> split_cards("Ad3H ks")
    ('Ad', '3h', 'Ks')
    """
    codes = "".join(text.split())
    return tuple(parse_card(codes[i : i + 2]) for i in range(0, len(codes), 2))


def require_distinct(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise IllegalError(f"{card} is repeated", "repeated_card", card=card)
        seen.add(card)
