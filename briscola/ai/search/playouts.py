"""Tries a move on a guessed deal, with every seat then playing from its own view alone."""

from collections.abc import Iterator
from typing import NamedTuple

from briscola.ai.network import Network
from briscola.ai.network.judgement import Judgement
from briscola.ai.outcome import play_out, plays_itself, result_for
from briscola.ai.play import play, swap_all
from briscola.ai.position import (
    FACE_UP,
    HAND,
    KNOWN,
    SCORE,
    TOLD,
    TRICKS,
    TURN,
    Position,
    partners_cards,
)
from briscola.ai.search.belief import Belief
from briscola.ai.thumb.casual import casual_card

SWAP_MOVE = 40  # stands where a card would
NOBODY = -1
CASUAL_THRIFT = 0.5


class Outlook(NamedTuple):
    """For the side that moved first, at a later turn of the same seat or at the end."""

    position: Position  # changes as the playout goes on
    chance: float
    points: float  # at the end of the game
    is_final: bool
    first_taker: int  # the seat that took the trick in which the playout began


class Playouts:
    """For one position, in a game that does not yet play itself."""

    def __init__(self, network: Network, position: Position) -> None:
        self.network, self.position, self.seat = network, position, position[TURN]
        self.judgement = Judgement(network, position)
        self.belief = Belief(position, self.judgement.holding_weights())
        self.judged: dict[tuple[int, ...], tuple[int, float, float]] = {}

    def outlooks(self, deal: Position, move: int, casual_seat: int = NOBODY) -> Iterator[Outlook]:
        """One for each later trick, and then the end. Stop reading when far enough.

        Only the first seat's own turns give an outlook: another seat's estimate would ignore the
        cards that this one holds. The casual seat plays by rules of thumb, the rest as the network.
        """
        position, line, card, taker = deal.copy(), 0, move, NOBODY
        if move == SWAP_MOVE:
            swap_all(position)
            card = self.judge(position, line)[0]
        while True:
            play(position, card)
            line = 41 * line + card + 1
            if taker == NOBODY and position[TRICKS] > deal[TRICKS]:
                taker = position[TURN]
            if plays_itself(position):
                play_out(position)
                result, points = result_for(position, self.seat), position[SCORE + self.seat]
                yield Outlook(position, result, points, True, taker)
                return
            if position[TURN] == casual_seat:
                card = casual_card(position, CASUAL_THRIFT)
                continue
            card, chance, expected = self.judge(position, line)
            if position[TURN] == self.seat:
                yield Outlook(position, chance, expected, False, taker)

    def judge(self, position: Position, line: int) -> tuple[int, float, float]:
        """The mover's favourite, chance and points. Many deals give a seat the same view."""
        view = view_key(position, line)
        if view not in self.judged:
            judgement = Judgement(self.network, position)
            self.judged[view] = (judgement.favourite(), judgement.chance(), judgement.points())
        return self.judged[view]


def view_key(position: Position, line: int) -> tuple[int, ...]:
    """All that the mover knows, given the cards played since the playout began."""
    hand, told, face_up = position[HAND + position[TURN]], position[TOLD], position[FACE_UP]
    known = position[KNOWN] | position[KNOWN + 1] << 10 | position[KNOWN + 2] << 20
    return line, hand, partners_cards(position), told, face_up, known | position[KNOWN + 3] << 30
