"""A few words from the computer's characters. They follow from what everyone has seen."""

from enum import StrEnum, auto
from typing import NamedTuple

from briscola.app.match.referee import Referee
from briscola.engine.events import Dealt, Ended, Event, Events, Swapped, Taken
from briscola.engine.seating import FIRST_PLAYER, Player

RICH_TRICK = {2: 14, 3: 18, 4: 21}  # points worth a word, by seats: about three tricks a game
LINES = 4  # for each occasion


class Occasion(StrEnum):
    GREETING = auto()
    SWAPPED = auto()
    TOOK = auto()
    PRAISE = auto()  # of a partner's trick
    LOST_TRICK = auto()
    WON = auto()
    WON_TOGETHER = auto()
    LOST = auto()
    DREW = auto()


class Remark(NamedTuple):
    player: Player
    key: str  # of its text


def remark_on(events: Events, referee: Referee) -> Remark | None:
    setup = referee.setup
    computers = [p for p in referee.seating.players if setup.occupants[p].level]
    if not computers or not events or not (found := occasion_of(events[-1], referee, computers)):
        return None
    turn = sum(map(ord, referee.game_id)) + len(referee.table.tricks)  # so that they vary
    speakers, occasion = found
    speaker = speakers[turn % len(speakers)]
    return Remark(speaker, f"remark.{occasion}_{(turn + speaker) % LINES}")


def occasion_of(
    event: Event, referee: Referee, computers: list[Player]
) -> tuple[list[Player], Occasion] | None:
    """With those who might speak."""
    seating, rules = referee.seating, referee.setup.rules
    match event:
        case Dealt() if referee.game_number == 1:
            return computers, Occasion.GREETING
        case Swapped(seat) if seating.player_at(seat) in computers:
            return [seating.player_at(seat)], Occasion.SWAPPED
        case Taken(trick) if trick.points >= RICH_TRICK[rules.seats]:
            if (taker := seating.player_at(trick.taker)) in computers:
                return [taker], Occasion.TOOK
            partners = [p for p in computers if seating.side_of(p) == seating.side_of(taker)]
            return (partners, Occasion.PRAISE) if partners else (computers, Occasion.LOST_TRICK)
        case Ended(None):
            return computers, Occasion.DREW
        case Ended(winner):
            if not (winners := [p for p in computers if seating.side_of(p) == winner]):
                return computers, Occasion.LOST
            together = seating.side_of(FIRST_PLAYER) == winner
            return winners, Occasion.WON_TOGETHER if together else Occasion.WON
    return None
