"""Two plays that a person would shout at. Neither gains anything worth the loss of trust."""

from briscola.ai.thumb.counting import Count
from briscola.engine.cards import WINNING_POINTS, Card, beats, is_carico, points_of, suit_of
from briscola.engine.rules import Seat
from briscola.engine.view import View


def decent_cards(view: View) -> list[Card]:
    """Never empty: a card is ruled out only when a harmless one is at hand."""
    hand, winning, trump = sorted(view.hand), view.table.winning, view.table.trump
    plain = [card for card in hand if suit_of(card) != trump]
    if not winning or not plain:
        return hand
    holder, best = winning
    if holder == view.table.rules.partner_of(view.seat):
        trumps = [card for card in hand if card not in plain and beats(card, best, trump)]
        if trumps and Count(view).is_unbeatable(best):
            return [card for card in hand if card not in trumps or is_worth_banking(view, card)]
    elif not all(map(points_of, plain)):
        gifts = [card for card in hand if is_carico(card) and not beats(card, best, trump)]
        if gifts and is_lost(view, best) and not may_favour(view, holder):
            return [card for card in hand if card not in gifts]
    return hand


def is_worth_banking(view: View, trump: Card) -> bool:
    """Its points win the game now, or a higher trump could yet catch them."""
    if not points_of(trump):
        return False
    secured = view.my_points + points_of(*view.table.current)
    if secured < WINNING_POINTS <= secured + points_of(trump):
        return True
    count = Count(view)
    partners = count.known[count.partner] if count.partner is not None else ()
    at_large = {*view.unseen, view.table.face_up} - {*view.table.moves, *view.hand, *partners}
    return any(beats(card, trump, suit_of(trump)) for card in at_large)


def is_lost(view: View, best: Card) -> bool:
    count = Count(view)
    if count.partner is None or count.partner not in count.to_play:
        return True
    return not any(beats(card, best, view.table.trump) for card in count.possible(count.partner))


def may_favour(view: View, holder: Seat) -> bool:
    """Among three, an ace may be given to the rival who trails, to keep it from the other."""
    table = view.table
    return (
        table.sure_winner is None and table.points(table.rules.side_of(holder)) < view.their_points
    )
