"""A game in progress as a flat list of integers, for search and self-play.

The trainer compiles this module, `inputs` and `ending` with Numba, so the network learns from the
very code it plays with. That is why the three keep to integers, lists and byte tables.

A card is `10 * suit + rank`. Suit 0 is the trump and rank 0 the weakest. A set of cards is a bit
mask. Search fills the hidden fields with guesses; it is never given the real ones.
"""

Position = list[int]

NO_CARD = -1
NEVER = -99  # a trick number too old to matter
ALL_CARDS = (1 << 40) - 1
DRAWING_TRICKS = 17

# Fields. Those marked "by seat" take two places; "by seat and suit", eight.
TURN = 0
TABLE = 1  # the card led, or NO_CARD
TRICKS = 2  # how many are finished
FACE_UP = 3
UNPLAYED = 4
HAND = 5  # by seat
SCORE = 7  # by seat
LET_CARICO_GO = 9  # by seat: the last trick in which it left a led ace or three to the leader
LET_POINTS_GO = 11  # by seat: the same for any led point card
GAVE_POINTS = 13  # by seat: the last trick that it lost with a point card or a trump
PASSED_SUIT = 15  # by seat and suit: the last lead of that suit it did not overtake in suit
PLAYED_SUIT = 23  # by seat and suit: the last trick in which it played that suit
RECENT = 31  # the last three tricks, newest first, as 1600 * leader + 40 * lead + reply
STOCK = 34  # 34 cards in drawing order, the face-up card last
SIZE = 68

POINTS = bytes((0, 0, 0, 0, 0, 2, 3, 4, 10, 11) * 4)
REPLY_TAKES = bytes(
    reply > lead if reply // 10 == lead // 10 else reply < 10
    for lead in range(40)
    for reply in range(40)
)
LOWEST_RANK = bytes(max((mask & -mask).bit_length() - 1, 0) for mask in range(1024))


def blank_position(face_up: int) -> Position:
    """The start of a game, before hands and stock are filled in."""
    position = [NEVER] * SIZE
    position[TURN] = position[TRICKS] = 0
    position[HAND] = position[HAND + 1] = position[SCORE] = position[SCORE + 1] = 0
    position[TABLE] = NO_CARD
    position[FACE_UP] = position[SIZE - 1] = face_up
    position[UNPLAYED] = ALL_CARDS
    return position


def cards_in(mask: int) -> list[int]:
    cards = []
    first = 0
    while mask:
        ranks = mask & 1023
        while ranks:
            cards.append(first + LOWEST_RANK[ranks])
            ranks &= ranks - 1
        mask >>= 10
        first += 10
    return cards


def unseen_by_mover(position: Position) -> int:
    """The cards that may be in the other hand or face down in the stock."""
    unseen = position[UNPLAYED] & ~position[HAND + position[TURN]]
    return unseen & ~(1 << position[FACE_UP]) if position[TRICKS] < DRAWING_TRICKS else unseen


def play(position: Position, card: int) -> None:
    """Plays for the seat to move and, when that ends a trick, draws."""
    drawn = STOCK + 2 * position[TRICKS]
    record_play(position, card)
    if position[TABLE] == NO_CARD and drawn < SIZE:
        taker = position[TURN]
        position[HAND + taker] |= 1 << position[drawn]
        position[HAND + 1 - taker] |= 1 << position[drawn + 1]


def record_play(position: Position, card: int) -> None:
    """The part of a play that both players see."""
    seat, lead, trick = position[TURN], position[TABLE], position[TRICKS]
    position[HAND + seat] &= ~(1 << card)
    position[UNPLAYED] &= ~(1 << card)
    position[PLAYED_SUIT + 4 * seat + card // 10] = trick
    if lead == NO_CARD:
        position[TABLE] = card
        position[TURN] = 1 - seat
        return

    takes = REPLY_TAKES[40 * lead + card] == 1
    taker, losing_card = (seat, lead) if takes else (1 - seat, card)
    if not takes or lead // 10 != card // 10:
        position[PASSED_SUIT + 4 * seat + lead // 10] = trick
    if not takes and lead >= 10 and POINTS[lead] > 0:
        position[(LET_CARICO_GO if POINTS[lead] >= 10 else LET_POINTS_GO) + seat] = trick
    if POINTS[losing_card] > 0 or losing_card < 10:
        position[GAVE_POINTS + 1 - taker] = trick
    position[RECENT + 2] = position[RECENT + 1]
    position[RECENT + 1] = position[RECENT]
    position[RECENT] = 1600 * (1 - seat) + 40 * lead + card
    position[SCORE + taker] += POINTS[lead] + POINTS[card]
    position[TURN] = taker
    position[TABLE] = NO_CARD
    position[TRICKS] = trick + 1
