from itertools import permutations

import pytest

from briscola.engine.cards import DECK, SUITS, parse_card, points_of, shuffled
from briscola.engine.errors import MalformedError
from briscola.engine.rules import FOR_TWO
from briscola.engine.table import Table

HIGH_TO_LOW = "A3KQJ76542"


@pytest.mark.parametrize("trump", SUITS)
def test_every_pair_of_cards(trump):
    for lead, reply in permutations(DECK, 2):
        by_power = [r + s for s in (trump, lead[1]) for r in HIGH_TO_LOW]
        strongest = next(card for card in by_power if card in (lead, reply))
        (trick,) = Table(FOR_TWO, "2" + trump).after(lead).after(reply).tricks
        assert trick.cards[trick.taker] == strongest


def test_card_values():
    assert [points_of(rank + "s") for rank in HIGH_TO_LOW] == [11, 10, 4, 3, 2, 0, 0, 0, 0, 0]
    assert points_of(*DECK) == 120


@pytest.mark.parametrize("text", ["8d", "Ax", "", "10h", "AdAd", 3, None])
def test_what_is_not_a_card(text):
    with pytest.raises(MalformedError, match="is not a card"):
        parse_card(text)


def test_shuffles_ignore_the_seedable_generator():
    import random

    decks = set()
    for _ in range(3):
        random.seed(1)
        decks.add(shuffled(DECK))
    assert len(decks) == 3
    assert all(sorted(deck) == sorted(DECK) for deck in decks)
