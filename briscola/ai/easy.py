"""A beginner: grabs whatever trick it can and never thinks ahead, but throws no ace away."""

from random import Random

from briscola.engine.cards import Card, beats, is_carico, points_of, strength, suit_of
from briscola.engine.view import View

TRUMPS_NEEDLESSLY = 0.85  # how often it spends a trump on a trick without points


def easy_card(view: View, rng: Random) -> Card:
    hand, lead, trump = sorted(view.hand), view.table.lead, view.table.trump
    if lead is None:
        return rng.choice([card for card in hand if not is_carico(card)] or hand)
    winners = [card for card in hand if beats(card, lead, trump)]
    if not points_of(lead) and rng.random() > TRUMPS_NEEDLESSLY:
        winners = [card for card in winners if suit_of(card) == suit_of(lead)]
    if not is_carico(lead):
        winners = [card for card in winners if suit_of(card) != trump or not is_carico(card)]
    if winners:
        return rng.choice(winners)
    return min(hand, key=strength)
