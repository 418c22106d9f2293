"""What may be on the screen right now. A hidden card is simply not in it."""

from typing import NamedTuple

from briscola.app.kept.setup import HUMAN
from briscola.app.places import hand_places
from briscola.app.sitting import Sitting
from briscola.engine.cards import WINNING_POINTS, Card, Suit
from briscola.engine.rules import FOR_TWO, HAND_SIZE
from briscola.engine.seating import Player

FACE_DOWN = "back"
Places = tuple[str | None, ...]  # a card, FACE_DOWN, or None for a gap


class Side(NamedTuple):
    player: Player
    colour: str
    places: Places
    points: int | None  # None while the running score is hidden
    has_tricks: bool
    wins: int
    deals: bool
    to_move: bool

    @property
    def gold(self) -> bool:
        return (self.points or 0) >= WINNING_POINTS


class Scene(NamedTuple):
    game_id: str
    move_number: int
    near: Side
    far: Side
    trick: tuple[tuple[Player, Card], ...]
    taker: Player | None  # while the finished trick rests
    stock_count: int
    face_up: Card | None
    trump: Suit


def scene_of(sitting: Sitting) -> Scene:
    table, match = sitting.game.table, sitting.match
    near = HUMAN
    if sitting.contest.setup.friends and not sitting.face_to_face:
        near = match.turn if sitting.holder is None else sitting.holder
    if sitting.resting:
        leader, cards, taker = table.tricks[-1]
    else:
        leader, cards = table.leader, (table.lead,) if table.lead else ()
    undrawn = sitting.resting and len(sitting.game.hands[0]) == HAND_SIZE
    stock_count = table.stock_count + FOR_TWO.seats * undrawn
    return Scene(
        sitting.contest.game_id,
        sitting.move_number,
        side_of(sitting, near),
        side_of(sitting, 1 - near),
        tuple(
            (match.seating.player_at((leader + i) % FOR_TWO.seats), card)
            for i, card in enumerate(cards)
        ),
        match.seating.player_at(taker) if sitting.resting else None,
        stock_count,
        table.face_up if stock_count else None,
        table.trump,
    )


def side_of(sitting: Sitting, player: Player) -> Side:
    table, match, setup = sitting.game.table, sitting.match, sitting.contest.setup
    seat = match.seating.seat_of(player)
    places = hand_places(sitting.game, seat, drawn=not sitting.resting)
    if sitting.phase == "handoff":
        places = (None,) * HAND_SIZE
    elif player != sitting.shown_player:
        places = tuple(card and FACE_DOWN for card in places)
        if not sitting.face_to_face:
            # Which place a card came from would tell how long it had been held.
            places = tuple(sorted(places, key=lambda card: card is None))
    cleared = table.finished and not sitting.resting
    return Side(
        player,
        setup.colour(player),
        places,
        None if sitting.host.settings.hide_score and not cleared else table.points(seat),
        any(trick.taker == seat for trick in table.tricks[: len(table.tricks) - sitting.resting]),
        match.wins(player),
        match.seating.dealer == player,
        match.turn == player and not table.finished and not sitting.resting,
    )
