"""How often does a pair of computers play what a partner would shout at? With samples to read."""

import sys
from collections import Counter
from random import Random

from briscola.ai import Level
from briscola.ai.levels import choose
from briscola.engine.cards import beats, is_carico, points_of, suit_of
from briscola.engine.game import deal
from briscola.engine.rules import Rules
from tests.games import FOR_FOUR, deck_of, mover_view

SAMPLES = 6


def can_be_beaten(view, card, seats):
    """By a card that one of these seats may hold, for all the mover has seen."""
    table, partner = view.table, view.table.rules.partner_of(view.seat)
    for seat in seats:
        cards = view.partner_hand if seat == partner and view.partner_hand else view.unseen
        if any(beats(other, card, table.trump) for other in cards):
            return True
    return False


def temptations(view):
    """By fault, the cards that would commit it."""
    table, rules, trump = view.table, view.table.rules, view.table.trump
    if not table.current:
        return {}
    (holder, best), partner = table.winning, rules.partner_of(view.seat)
    to_play = rules.seats_from(view.seat)[1 : rules.seats - len(table.current)]
    plain = [card for card in view.hand if suit_of(card) != trump]
    if holder == partner and plain and not can_be_beaten(view, best, to_play):
        cards = [c for c in view.hand if c not in plain and beats(c, best, trump)]
        return {"trumps a partner's sure trick, holding a plain card": cards}
    is_lost = holder != partner and not can_be_beaten(view, best, set(to_play) & {partner})
    if is_lost and not all(map(points_of, plain)):
        cards = [c for c in view.hand if is_carico(c) and not beats(c, best, trump)]
        return {"gives an ace or three to a rival's sure trick, holding a blank": cards}
    return {}


def count(level, games):
    chances, faults = Counter(), Counter()
    for number in range(games):
        rules, rng = FOR_FOUR if number % 2 else Rules(4), Random(number)
        game = deal(deck_of(f"partner {number}", rules), rules)
        while not game.table.finished:
            view = mover_view(game)
            card = choose(level, view, rng)
            for fault, cards in temptations(view).items():
                chances[fault] += bool(cards)
                faults[fault] += card in cards
                if card in cards and faults[fault] <= SAMPLES:
                    table = view.table
                    print(
                        f"  trick {len(table.tricks) + 1}, {table.face_up} turned up, "
                        f"{view.my_points}-{view.their_points}: after {' '.join(table.current)} "
                        f"plays {card} of {' '.join(view.hand)}"
                    )
            game = game.play(card)
    for fault, total in chances.items():
        print(f"{level} {fault}: {faults[fault]} of {total} chances in {games} games")


if __name__ == "__main__":
    count(Level(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 2000)
