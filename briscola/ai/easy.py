"""A beginner: grabs whatever trick it can and never thinks ahead, but throws no ace away."""

from random import Random

from briscola.engine.cards import Card, beats, is_carico, strength, suit_of
from briscola.engine.view import View

OVERLOOKS = 0.3  # how often it misses a trick that it could take, unless an ace or three is led


def easy_card(view: View, rng: Random) -> Card:
    hand, lead, trump = sorted(view.hand), view.table.lead, view.table.trump
    small = [card for card in hand if not is_carico(card)]
    if lead is None:
        return rng.choice(small or hand)
    winners = [card for card in hand if beats(card, lead, trump)]
    if not is_carico(lead):
        winners = [card for card in winners if suit_of(card) != trump or not is_carico(card)]
    if winners and (is_carico(lead) or rng.random() > OVERLOOKS):
        return rng.choice(winners)
    return rng.choice(small) if small else min(hand, key=strength)
