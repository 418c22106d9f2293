"""What the rules tell the mover about each other hand."""

from briscola.ai.position import (
    CARICO_SIGNAL,
    HIGH_TRUMPS,
    KNOWN,
    LAID,
    LOW_SIGNAL,
    LOW_TRUMPS,
    PLAIN_CARICHI,
    SEATS,
    TOLD,
    TURN,
    UNTOLD,
    Position,
    are_allies,
    cards_in,
    outstanding,
    partners_cards,
    seat_after,
    tricks_left,
)


def hidden_seat(position: Position, order: int) -> int:
    """Hands are guessed one after another, the partner's first because signals bind it."""
    return seat_after(position, (2, 1, 3)[order] if position[SEATS] == 4 else order + 1)


def unplaced(position: Position) -> int:
    """The cards whose place the mover does not know."""
    cards = outstanding(position)
    for seat in range(position[SEATS]):
        cards &= ~position[KNOWN + seat]
    return cards


def known_in_hand(position: Position, seat: int) -> int:
    if are_allies(position, position[TURN], seat):
        return partners_cards(position)
    return position[KNOWN + seat]


def unknown_count(position: Position, seat: int) -> int:
    has_played = (seat - position[TURN]) % position[SEATS] + position[LAID] >= position[SEATS]
    return min(tricks_left(position), 3) - has_played - len(cards_in(known_in_hand(position, seat)))


def ruled_out(position: Position, seat: int) -> int:
    """The unplaced cards that this seat would have signalled."""
    told = position[TOLD]
    if told == UNTOLD or not are_allies(position, position[TURN], seat):
        return 0
    low = 0 if told & LOW_SIGNAL else LOW_TRUMPS
    return HIGH_TRUMPS | low | (0 if told & CARICO_SIGNAL else PLAIN_CARICHI)
