"""A beginner: grabs whatever trick it can and never thinks ahead, but throws no ace away."""

from random import Random

from briscola.ai.thumb.counting import Count
from briscola.engine.cards import Card, beats, is_carico, points_of, strength, suit_of
from briscola.engine.view import View

OVERLOOKS = 0.3  # how often it misses a trick that it could take, unless the trick is rich
RICH = 10  # points on the table


def easy_card(view: View, rng: Random) -> Card:
    hand, winning, trump = sorted(view.hand), view.table.winning, view.table.trump
    count, small = Count(view), [card for card in hand if not is_carico(card)]
    plain = [card for card in hand if suit_of(card) != trump]
    partner_holds = winning is not None and winning.seat == count.partner
    if count.is_partners_trick() and plain and (partner_holds or any(map(is_carico, plain))):
        return max(plain, key=points_of)
    if winning is None:
        return rng.choice(small or hand)
    if partner_holds:
        return min(hand, key=lambda card: (is_carico(card), card not in plain, strength(card)))
    is_rich = points_of(*view.table.current) >= RICH
    winners = [card for card in hand if beats(card, winning.card, trump)]
    if not is_rich:
        spare = plain if not count.to_play else []  # an ace may be spent where it cannot be lost
        winners = [card for card in winners if card in small or card in spare]
    if winners and (is_rich or rng.random() > OVERLOOKS):
        return rng.choice(winners)
    return rng.choice(small) if small else min(hand, key=strength)
