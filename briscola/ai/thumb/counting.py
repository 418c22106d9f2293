"""What a player who counts the cards and heeds the partner can tell about the other hands."""

from math import comb

from briscola.engine.cards import RANKS, Card, Cards, beats, suit_of
from briscola.engine.rules import Seat
from briscola.engine.signals import Signal, signal_of
from briscola.engine.view import View


class Count:
    def __init__(self, view: View) -> None:
        table = view.table
        self.view, self.partner = view, table.rules.partner_of(view.seat)
        self.known = {seat: table.known_cards(seat) for seat in table.rules.seats_from(view.seat)}
        if self.partner is not None:
            signalled = [signal + table.trump for signal in view.signals or () if signal in RANKS]
            held = {*self.known[self.partner], *signalled, *(view.partner_hand or ())}
            self.known[self.partner] = tuple(sorted(held))
        placed = {card for cards in self.known.values() for card in cards}
        self.unplaced = tuple(card for card in view.unseen if card not in placed)
        self.to_play = table.rules.seats_from(view.seat)[1 : table.rules.seats - len(table.current)]

    def possible(self, seat: Seat) -> Cards:
        """The cards that a seat holds or may hold."""
        view = self.view
        if len(self.known[seat]) == view.table.hand_size(seat):
            return self.known[seat]
        cards = self.unplaced
        if seat == self.partner and view.signals is not None:
            allowed = (None, *view.signals)
            cards = tuple(card for card in cards if signal_of(card, view.table.trump) in allowed)
        return self.known[seat] + cards

    def chance_of_any(self, seat: Seat, wanted: list[Card], possible: Cards) -> float:
        """That a seat holds at least one of `wanted`, which are among its `possible` cards."""
        view, known = self.view, self.known[seat]
        if not wanted or any(card in known for card in wanted):
            return float(bool(wanted))
        if seat == self.partner:
            for signal in {Signal.LOW, Signal.CARICO} & set(view.signals or ()):
                if all(c in wanted for c in possible if signal_of(c, view.table.trump) == signal):
                    return 1.0
        pool, size = len(possible) - len(known), view.table.hand_size(seat) - len(known)
        return 1 - comb(pool - len(wanted), size) / comb(pool, size)

    def is_unbeatable(self, best: Card) -> bool:
        """By any rival who has yet to play."""
        trump, rivals = self.view.table.trump, [s for s in self.to_play if s != self.partner]
        return not any(beats(card, best, trump) for s in rivals for card in self.possible(s))

    def is_partners_trick(self) -> bool:
        """Whatever the rivals hold: by a card that the partner has played or is known to have."""
        winning, trump = self.view.table.winning, self.view.table.trump
        if winning and winning.seat == self.partner:
            return self.is_unbeatable(winning.card)
        return self.partner in self.to_play and any(
            suit_of(card) == trump
            and (not winning or beats(card, winning.card, trump))
            and self.is_unbeatable(card)
            for card in self.known[self.partner]
        )
