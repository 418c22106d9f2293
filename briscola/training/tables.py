"""Many games at once, one row of an array each. Written for Numba, but runs without it too."""

from typing import Any

from briscola.ai.ending import final_points
from briscola.ai.inputs import (
    COUNT,
    INPUT_COUNT,
    inputs_on,
    ordered_hand,
    renamed,
    suit_places,
)
from briscola.ai.outputs import ACTIVATION_LIMIT
from briscola.ai.position import (
    HAND,
    SIZE,
    STOCK,
    TRICKS,
    TURN,
    blank_position,
    cards_in,
    play,
    unseen_by_mover,
)

Array = Any  # a NumPy array in training

END = -1  # closes a row of inputs
# The critic judges the start of a trick and also sees the other hand. It never picks a card.
OTHER_HELD = INPUT_COUNT
OTHER_KIND = OTHER_HELD + 40
OTHER_BEATEN_BY = OTHER_KIND + 3 * 20
CRITIC_INPUT_COUNT = OTHER_BEATEN_BY + 3 * 12


def deal(positions: Array, decks: Array) -> None:
    """Each deck is any order of 0 to 39; its suits are rotated so that the trump is suit 0."""
    for game in range(len(decks)):
        shift = decks[game][6] // 10 * 10
        deck = [(card - shift) % 40 for card in decks[game]]
        position = blank_position(deck[6])
        for i in range(6):
            position[HAND + i // 3] |= 1 << deck[i]
        for i in range(33):
            position[STOCK + i] = deck[7 + i]
        for field in range(SIZE):
            positions[game][field] = position[field]


def observe(positions: Array, inputs: Array, hands: Array, named: Array, hidden: Array) -> None:
    """`named` is `hands` in standard suits. `hidden` is 1 for an unseen card, 2 if it is held."""
    for game in range(len(positions)):
        position = positions[game]
        places = suit_places(position)
        hand = ordered_hand(position, places)
        write_row(inputs[game], inputs_on(position, places, hand))
        for place in range(3):
            hands[game][place] = hand[place]
            named[game][place] = renamed(hand[place], places)
        other = position[HAND + 1 - position[TURN]]
        for card in cards_in(unseen_by_mover(position)):
            hidden[game][renamed(card, places)] = 1 + (other >> card & 1)


def observe_as_critic(positions: Array, inputs: Array) -> None:
    for game in range(len(positions)):
        position = positions[game]
        places = suit_places(position)
        on = inputs_on(position, places, ordered_hand(position, places))
        position[TURN] ^= 1
        other = ordered_hand(position, places)
        rivals = unseen_by_mover(position)
        position[TURN] ^= 1
        for place in range(3):
            card = other[place]
            rank, plain = card % 10, card >= 10
            higher = rivals >> card - rank & 1023 & -2 << rank
            on.append(OTHER_HELD + renamed(card, places))
            on.append(OTHER_KIND + 20 * place + 10 * plain + rank)
            on.append(OTHER_BEATEN_BY + 12 * place + 6 * plain + min(COUNT[higher], 5))
        write_row(inputs[game], on)


def write_row(row: Array, on: list[int]) -> None:
    for i in range(len(on)):
        row[i] = on[i]
    row[len(on)] = END


def play_all(positions: Array, cards: Array) -> None:
    for game in range(len(positions)):
        play(positions[game], cards[game])


def swap_last_draw(positions: Array) -> None:
    """Gives each player the card that the other has just drawn: an equally likely game."""
    for game in range(len(positions)):
        position = positions[game]
        drawn = STOCK + 2 * position[TRICKS] - 2
        both = 1 << position[drawn] | 1 << position[drawn + 1]
        position[HAND] ^= both
        position[HAND + 1] ^= both


def solve_all(positions: Array, points: Array) -> None:
    """Seat 0's final score, from the start of trick 18."""
    for game in range(len(positions)):
        leader_points = final_points(positions[game])
        points[game] = 120 - leader_points if positions[game][TURN] else leader_points


def sum_rows(table: Array, bias: Array, inputs: Array, activations: Array) -> None:
    """The first layer: far cheaper than a matrix product, as few inputs are on."""
    for sample in range(len(inputs)):
        total, on = activations[sample], inputs[sample]
        for unit in range(len(total)):
            total[unit] = bias[unit]
        i = 0
        while on[i] != END and on[i + 1] != END and on[i + 2] != END and on[i + 3] != END:
            a, b, c, d = table[on[i]], table[on[i + 1]], table[on[i + 2]], table[on[i + 3]]
            for unit in range(len(total)):
                total[unit] += (a[unit] + b[unit]) + (c[unit] + d[unit])
            i += 4
        while on[i] != END:
            a = table[on[i]]
            for unit in range(len(total)):
                total[unit] += a[unit]
            i += 1
        for unit in range(len(total)):
            total[unit] = min(max(total[unit], 0), ACTIVATION_LIMIT)


def spread_gradient(table: Array, inputs: Array, activations: Array, gradients: Array) -> None:
    """The reverse of `sum_rows`."""
    for sample in range(len(inputs)):
        gradient, active = gradients[sample], activations[sample]
        for unit in range(len(gradient)):
            gradient[unit] *= (active[unit] > 0) & (active[unit] < ACTIVATION_LIMIT)
        for index in inputs[sample]:
            if index == END:
                break
            row = table[index]
            for unit in range(len(row)):
                row[unit] += gradient[unit]
