"""Builds a view from an outsider's account of it, if a real game could have led there."""

from briscola.engine.cards import Card, Cards, require_distinct
from briscola.engine.errors import IllegalError
from briscola.engine.moves import SWAP, Moves
from briscola.engine.rules import FIRST_SEAT, Rules, Seat
from briscola.engine.signals import Signals, signal_of, signals_of
from briscola.engine.table import Table
from briscola.engine.view import View


def view_of_mover(
    rules: Rules,
    hand: Cards,
    turned_up: Card,
    moves: Moves,
    signals: Signals | None = None,
    partner_hand: Cards | None = None,
) -> View:
    played = [move for move in moves if move != SWAP]
    cards = (*hand, *played, *(partner_hand or ()))
    if both := set(hand) & set(partner_hand or ()):
        raise IllegalError(f"{min(both)} is both in the hand and in the partner's hand")
    require_distinct(cards)
    rules.require_in_deck((*cards, turned_up))
    if len(played) == len(rules.deck):
        raise IllegalError(f"the game is over: all {len(played)} cards have been played")
    table = table_after(Table(rules, turned_up), moves)
    view = View(table.turn, hand, table, signals, partner_hand)
    require_possible_hand(table, view.seat, hand, "hand")
    if (partner := rules.partner_of(view.seat)) is not None:
        require_possible_partner(view, partner)
    return view


def table_after(table: Table, moves: Moves) -> Table:
    for number, move in enumerate(moves, 1):
        card = table.swappable if move == SWAP else move
        if card is None:
            raise IllegalError(f"play {number}, swap, is illegal: {table.why_no_swap}")
        if card in table.moves:
            raise IllegalError(f"play {number}, swap, is illegal: {card} was already played")
        require_holdable(table, table.turn, card)
        known = table.known_cards(table.turn)
        if len(known) == table.hand_size(table.turn) and card not in known:
            raise IllegalError(f"play {number} is illegal: that seat holds only {' '.join(known)}")
        table = table.after(move)
    return table


def require_holdable(table: Table, seat: Seat, card: Card) -> None:
    last_draw = table.rules.drawing_tricks
    if card == table.face_up and table.stock_count:
        raise IllegalError(f"the face-up card {card} stays in the stock until trick {last_draw}")
    for other in table.rules.seats_from(FIRST_SEAT):
        if other != seat and card in table.known_cards(other):
            if card == table.face_up:
                raise IllegalError(
                    f"the face-up card {card} went to seat {other}, a loser of trick {last_draw}"
                )
            raise IllegalError(f"{card} went to seat {other} in a swap")


def require_possible_hand(table: Table, seat: Seat, hand: Cards, name: str) -> None:
    if len(hand) != (expected := table.hand_size(seat)):
        raise IllegalError(
            f"wrong {name} size: {len(hand)} cards, "
            f"but after {len(table.plays)} plays it is {expected}"
        )
    for card in hand:
        require_holdable(table, seat, card)
    for card in table.known_cards(seat):
        if card not in hand:
            drawn = f"drawn after trick {table.rules.drawing_tricks}"
            how = drawn if card == table.face_up else "taken in a swap"
            raise IllegalError(f"the {name} lacks the face-up card {card}, {how}")


def require_possible_partner(view: View, partner: Seat) -> None:
    table = view.table
    if view.partner_hand is not None:
        if table.stock_count:
            raise IllegalError("the partner's hand is not shown until the stock is gone")
        require_possible_hand(table, partner, view.partner_hand, "partner's hand")
    if view.signals is not None:
        if not table.tricks:
            raise IllegalError("there are no signals in the first trick")
        if not could_signal(view, partner, view.signals):
            given = " ".join(view.signals) or "nothing"
            raise IllegalError(f"no hand that the partner could hold signals {given}")


def could_signal(view: View, partner: Seat, signals: Signals) -> bool:
    table, trump = view.table, view.table.trump
    held = table.known_cards(partner) if view.partner_hand is None else view.partner_hand
    placed = {card for seat in table.rules.seats_from(partner) for card in table.known_cards(seat)}
    fitting = [
        c for c in view.unseen if c not in placed and signal_of(c, trump) in (*signals, None)
    ]
    shown = set(signals_of(held, trump))
    owed, room = set(signals) - shown, table.hand_size(partner) - len(held)
    return (
        shown <= set(signals)
        and owed <= set(signals_of(fitting, trump))
        and len(owed) <= room <= len(fitting)
    )
