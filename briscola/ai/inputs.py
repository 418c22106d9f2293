"""What the network is told: the mover's knowledge, as a list of the inputs that are on.

It reads neither the other hand nor the stock. The three plain suits are interchangeable, so they
are renamed into one standard order and the network learns each situation once instead of six times.
"""

from briscola.ai.position import (
    FACE_UP,
    GAVE_POINTS,
    HAND,
    LET_CARICO_GO,
    LET_POINTS_GO,
    NO_CARD,
    PASSED_SUIT,
    PLAYED_SUIT,
    POINTS,
    RECENT,
    REPLY_TAKES,
    SCORE,
    TABLE,
    TRICKS,
    TURN,
    Position,
    cards_in,
    unseen_by_mover,
)

# The first input of each group; the next line shows how many the group has.
HELD = 0
ON_TABLE = HELD + 40
UNSEEN = ON_TABLE + 40  # trumps and point cards only
UNSEEN_BLANKS = UNSEEN + 40  # how many worthless cards, by plain suit
FACE_UP_RANK = UNSEEN_BLANKS + 3 * 6  # early, in trick 16, in trick 17
LEADING_AT = FACE_UP_RANK + 3 * 10
REPLYING_AT = LEADING_AT + 17
MY_SCORE = REPLYING_AT + 17
THEIR_SCORE = MY_SCORE + 62
UNSEEN_POINTS = THEIR_SCORE + 62
UNSEEN_TRUMPS = UNSEEN_POINTS + 31
HELD_POINTS = UNSEEN_TRUMPS + 10
CARD_KIND = HELD_POINTS + 17  # this group and the next three: by place in the hand
CARD_BEATEN_BY = CARD_KIND + 3 * 20
CARD_STAKE = CARD_BEATEN_BY + 3 * 12
CARD_DECIDES = CARD_STAKE + 3 * 16
RECENT_CARDS = CARD_DECIDES + 3 * 12  # by age, role, suit and class
THEY_PASSED = RECENT_CARDS + 3 * 3 * 16  # by suit and age
THEY_PLAYED = THEY_PASSED + 4 * 4
THEY_YIELDED = THEY_PLAYED + 4 * 4  # by kind of concession and age
INPUT_COUNT = THEY_YIELDED + 3 * 4
MOST_INPUTS_ON = 72

COUNT = bytes(mask.bit_count() for mask in range(1024))
SUIT_POINTS = bytes(sum(POINTS[r] for r in range(10) if mask >> r & 1) for mask in range(1024))
CLASS = bytes((0, 0, 0, 0, 0, 1, 1, 2, 3, 3))  # blank, jack or queen, king, carico
AGE = bytes((0, 0, 1, 2, 2, 3, 3, 3))  # by tricks since; older events are left out
TRICK_SIZE = bytes((0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4))
THREAT = bytes(  # by the points of the unseen cards that beat a lead in its own suit
    1 if points == 0 else 2 if points < 10 else 3 if points < 21 else 4 for points in range(31)
)
POINT_RANKS = 0b1111100000


def suit_places(position: Position) -> list[int]:
    """For each suit, its place in the standard order. The trump keeps place 0."""
    held, unseen = position[HAND + position[TURN]], unseen_by_mover(position)
    led = position[TABLE] // 10
    a = (led == 1) << 20 | (held >> 10 & 1023) << 10 | unseen >> 10 & 1023
    b = (led == 2) << 20 | (held >> 20 & 1023) << 10 | unseen >> 20 & 1023
    c = (led == 3) << 20 | (held >> 30 & 1023) << 10 | unseen >> 30 & 1023
    return [0, 1 + (b > a) + (c > a), 1 + (a >= b) + (c > b), 1 + (a >= c) + (b >= c)]


def renamed(card: int, places: list[int]) -> int:
    return 10 * places[card // 10] + card % 10


def ordered_hand(position: Position, places: list[int]) -> list[int]:
    """The mover's three cards in the standard order."""
    hand = cards_in(position[HAND + position[TURN]])
    for i in (0, 1, 0):
        if renamed(hand[i], places) > renamed(hand[i + 1], places):
            hand[i], hand[i + 1] = hand[i + 1], hand[i]
    return hand


def inputs_on(position: Position, places: list[int], hand: list[int]) -> list[int]:
    """Defined while the stock lasts; after that, play is exact and needs no network."""
    seat, lead, trick = position[TURN], position[TABLE], position[TRICKS]
    unseen = unseen_by_mover(position)
    on = [
        (LEADING_AT if lead == NO_CARD else REPLYING_AT) + trick,
        FACE_UP_RANK + 10 * max(trick - 14, 0) + position[FACE_UP],
        MY_SCORE + min(position[SCORE + seat], 61),
        THEIR_SCORE + min(position[SCORE + 1 - seat], 61),
        HELD_POINTS + (POINTS[hand[0]] + POINTS[hand[1]] + POINTS[hand[2]]) // 2,
    ]
    if lead != NO_CARD:
        on.append(ON_TABLE + renamed(lead, places))
    add_unseen(on, unseen, places)
    for place in range(3):
        on.append(HELD + renamed(hand[place], places))
        add_held_card(on, position, unseen, hand[place], place)
    add_their_habits(on, position, places)
    return on


def add_unseen(on: list[int], unseen: int, places: list[int]) -> None:
    trumps = unseen & 1023
    standard = trumps
    points = 0 + SUIT_POINTS[trumps]
    for suit in (1, 2, 3):
        ranks = unseen >> 10 * suit & 1023
        points += SUIT_POINTS[ranks]
        standard |= (ranks & POINT_RANKS) << 10 * places[suit]
        on.append(UNSEEN_BLANKS + 6 * (places[suit] - 1) + COUNT[ranks & ~POINT_RANKS])
    for card in cards_in(standard):
        on.append(UNSEEN + card)
    on.append(UNSEEN_POINTS + points // 4)
    on.append(UNSEEN_TRUMPS + COUNT[trumps])


def add_held_card(on: list[int], position: Position, unseen: int, card: int, place: int) -> None:
    """What playing this card would put at stake."""
    seat, lead = position[TURN], position[TABLE]
    mine, theirs = position[SCORE + seat], position[SCORE + 1 - seat]
    rank, plain = card % 10, card >= 10
    higher = unseen >> card - rank & 1023 & -2 << rank
    if lead == NO_CARD:
        stake = 10 + (THREAT[SUIT_POINTS[higher]] if higher else 0)
        points = POINTS[card]
        risk = 2 if theirs + points > 60 else 1 if theirs + points + 11 > 60 else 0
        decides = 6 + 3 * (mine + points > 60) + risk
    else:
        takes = REPLY_TAKES[40 * lead + card] == 1
        points = POINTS[lead] + POINTS[card]
        stake = 5 * takes + TRICK_SIZE[points]
        total = (mine if takes else theirs) + points
        decides = 3 * takes + (total >= 60) + (total > 60)
    on.append(CARD_KIND + 20 * place + 10 * plain + rank)
    on.append(CARD_BEATEN_BY + 12 * place + 6 * plain + min(COUNT[higher], 5))
    on.append(CARD_STAKE + 16 * place + stake)
    on.append(CARD_DECIDES + 12 * place + decides)


def add_their_habits(on: list[int], position: Position, places: list[int]) -> None:
    """How the opponent has played lately, which hints at what they hold."""
    them, trick = 1 - position[TURN], position[TRICKS]
    for age in range(min(trick, 3)):
        recent = position[RECENT + age]
        lead, reply = recent // 40 % 40, recent % 40
        first = RECENT_CARDS + 48 * age
        if recent // 1600 != them:
            on.append(first + 32 + 4 * places[reply // 10] + CLASS[reply % 10])
            first += 16
        on.append(first + 4 * places[lead // 10] + CLASS[lead % 10])
    for suit in range(4):
        since = trick - position[PASSED_SUIT + 4 * them + suit]
        if since < 8:
            on.append(THEY_PASSED + 4 * places[suit] + AGE[since])
        since = trick - position[PLAYED_SUIT + 4 * them + suit]
        if since < 8:
            on.append(THEY_PLAYED + 4 * places[suit] + AGE[since])
    for kind, field in enumerate((LET_CARICO_GO, LET_POINTS_GO, GAVE_POINTS)):
        since = trick - position[field + them]
        if since < 8:
            on.append(THEY_YIELDED + 4 * kind + AGE[since])
