"""What partners tell each other about their hands. Signals are automatic and true."""

from collections.abc import Iterable
from enum import StrEnum

from briscola.engine.cards import Card, Suit, is_carico, points_of, suit_of


class Signal(StrEnum):
    ACE = "A"  # this and the next four: that very trump
    THREE = "3"
    KING = "K"
    QUEEN = "Q"
    JACK = "J"
    LOW = "low"  # at least one trump worth nothing
    CARICO = "carico"  # at least one ace or three outside trumps


Signals = tuple[Signal, ...]


def signal_of(card: Card, trump: Suit) -> Signal | None:
    if suit_of(card) == trump:
        return Signal(card[0]) if points_of(card) else Signal.LOW
    return Signal.CARICO if is_carico(card) else None


def signals_of(hand: Iterable[Card], trump: Suit) -> Signals:
    """
    >>> [str(signal) for signal in signals_of(("3c", "4d", "Kd"), "d")]
    ['K', 'low', 'carico']
    """
    given = {signal_of(card, trump) for card in hand}
    return tuple(signal for signal in Signal if signal in given)
