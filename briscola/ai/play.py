"""The rules, on a position."""

from briscola.ai.position import (
    BEST,
    CURRENT,
    DRAWS,
    EXCHANGE,
    EXCHANGE_SEVEN,
    FACE_UP,
    GAVE_POINTS,
    HAND,
    HOLDER,
    KNOWN,
    LAID,
    LEADER_BITS,
    LET_CARICO_GO,
    LET_POINTS_GO,
    NO_CARD,
    PASSED_SUIT,
    PLAYED_SUIT,
    POINTS,
    POT,
    RECENT,
    REPLY_TAKES,
    SCORE,
    SEATS,
    SIGNALLING,
    STOCK,
    TAKERS,
    TOLD,
    TRICKS,
    TURN,
    UNPLAYED,
    UNTAKEN,
    Position,
    are_allies,
    signals_of,
)

TWO_OF_TRUMPS, SEVEN_OF_TRUMPS = 0, 4


def play(position: Position, card: int) -> None:
    """Plays for the seat to move, and brings the game to the next choice of a card."""
    lay(position, card)
    move_on(position)


def move_on(position: Position) -> None:
    """A swap always gains a stronger trump, so every seat is taken to make it."""
    if position[DRAWS] and not position[LAID]:
        draw(position)
    if position[EXCHANGE]:
        swap_all(position)
    if position[SIGNALLING] and position[TRICKS]:
        position[TOLD] = signals_of(position[HAND + (position[TURN] ^ 2)])


def lay(position: Position, card: int) -> None:
    """The part of a play that everyone sees."""
    seat, best = position[TURN], position[BEST]
    others = ~(1 << card)
    position[HAND + seat] &= others
    position[KNOWN + seat] &= others
    position[UNPLAYED] &= others
    position[PLAYED_SUIT + 4 * seat + card // 10] = position[TRICKS]
    if best == NO_CARD:
        position[CURRENT] = seat << LEADER_BITS
    elif not are_allies(position, seat, position[HOLDER]):
        note_answer(position, card)
    if best == NO_CARD or REPLY_TAKES[40 * best + card]:
        position[BEST], position[HOLDER] = card, seat
    position[CURRENT] |= card << 6 * seat
    position[POT] += POINTS[card]
    position[LAID] += 1
    position[TURN] = (seat + 1) % position[SEATS]
    if position[LAID] == position[SEATS]:
        gather(position)


def note_answer(position: Position, card: int) -> None:
    """What a seat leaves to a rival hints at what it lacks."""
    seat, best, pot = position[TURN], position[BEST], position[POT]
    takes = REPLY_TAKES[40 * best + card] == 1
    if not takes or best // 10 != card // 10:
        position[PASSED_SUIT + 4 * seat + best // 10] = position[TRICKS]
    if not takes and best >= 10 and pot > 0:
        position[(LET_CARICO_GO if pot >= 10 else LET_POINTS_GO) + seat] = position[TRICKS]


def gather(position: Position) -> None:
    taker, trick = position[HOLDER], position[CURRENT]
    for seat in range(position[SEATS]):
        card = trick >> 6 * seat & 63
        if are_allies(position, seat, taker):
            position[SCORE + seat] += position[POT]
            position[TAKERS] |= 1 << seat
        elif POINTS[card] > 0 or card < 10:
            position[GAVE_POINTS + seat] = position[TRICKS]
    position[RECENT + 2] = position[RECENT + 1]
    position[RECENT + 1] = position[RECENT]
    position[RECENT] = trick
    position[UNTAKEN] -= position[POT]
    position[POT] = position[LAID] = 0
    position[BEST] = NO_CARD
    position[TURN] = taker
    position[TRICKS] += 1


def draw(position: Position) -> None:
    """Each seat has its own place in each round of the stock, whoever took the trick.

    A shuffled stock gives the same odds that way, and two lines of play draw the same cards.
    """
    seats = position[SEATS]
    top = STOCK + seats * (position[TRICKS] - 1)
    position[DRAWS] -= 1
    last = NO_CARD if position[DRAWS] else (position[TURN] - 1) % seats
    for seat in range(seats):
        if seat == last:
            position[HAND + seat] |= 1 << position[FACE_UP]
            position[KNOWN + seat] |= 1 << position[FACE_UP]
        elif seat == seats - 1 and not position[DRAWS]:  # the last round is a card short
            position[HAND + seat] |= 1 << position[top + last]
        else:
            position[HAND + seat] |= 1 << position[top + seat]


def swappable(position: Position) -> int:
    """The card that takes the face-up one under this table's rule, or NO_CARD."""
    face_up = position[FACE_UP]
    if not position[EXCHANGE] or not position[DRAWS] or face_up == TWO_OF_TRUMPS:
        return NO_CARD
    by_seven = position[EXCHANGE] == EXCHANGE_SEVEN and POINTS[face_up] > 0
    return SEVEN_OF_TRUMPS if by_seven else TWO_OF_TRUMPS


def may_swap(position: Position) -> bool:
    seat, card = position[TURN], swappable(position)
    return card != NO_CARD and position[TAKERS] >> seat & position[HAND + seat] >> card & 1 == 1


def swap_all(position: Position) -> None:
    """The 7 that was given for the face-up card may go to the 2 at once."""
    while may_swap(position):
        seat, given, taken = position[TURN], swappable(position), position[FACE_UP]
        position[HAND + seat] = position[HAND + seat] & ~(1 << given) | 1 << taken
        position[KNOWN + seat] = position[KNOWN + seat] & ~(1 << given) | 1 << taken
        position[FACE_UP] = given
