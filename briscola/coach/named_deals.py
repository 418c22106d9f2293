"""Deals that follow from a name, in a way that no version of Python can change."""

from hashlib import sha256

from briscola.engine.cards import DECK
from briscola.engine.game import Game, deal


def digest(text: str) -> bytes:
    return sha256(text.encode()).digest()


def named_deal(name: str) -> Game:
    """For two. The deck is in the order of the SHA-256 of the name, a space and each card."""
    return deal(sorted(DECK, key=lambda card: digest(f"{name} {card}")))
