"""Perfect play of the last three tricks for two players, when both hands are known.

Taking the most points is also the best try for 61, so one number serves both aims.
"""

from briscola.ai.position import HAND, POINTS, REPLY_TAKES, SCORE, TURN, Position, cards_in

# What the leader gets from one trick, by 40 * lead + reply.
KEPT = bytes(
    0 if REPLY_TAKES[40 * lead + reply] else POINTS[lead] + POINTS[reply]
    for lead in range(40)
    for reply in range(40)
)


def final_points(position: Position) -> int:
    """The final score of the seat that is about to lead, with the stock empty."""
    seat = position[TURN]
    mine, theirs = cards_in(position[HAND + seat]), cards_in(position[HAND + 1 - seat])
    score = position[SCORE + seat]
    if len(mine) == 3:
        return score + of_three_tricks(mine, theirs, 120 - score - position[SCORE + 1 - seat])
    if len(mine) == 2:
        return score + of_two_tricks(mine[0], mine[1], theirs[0], theirs[1])
    if len(mine) == 1:
        return score + KEPT[40 * mine[0] + theirs[0]]
    return score


def of_three_tricks(mine: list[int], theirs: list[int], at_stake: int) -> int:
    best = 0
    for i in range(3):
        worst = at_stake
        for j in range(3):
            lead, reply = mine[i], theirs[j]
            trick = POINTS[lead] + POINTS[reply]
            if REPLY_TAKES[40 * lead + reply]:
                lost = of_two_tricks(theirs[j - 1], theirs[j - 2], mine[i - 1], mine[i - 2])
                points = at_stake - trick - lost
            else:
                points = trick + of_two_tricks(
                    mine[i - 1], mine[i - 2], theirs[j - 1], theirs[j - 2]
                )
            worst = min(worst, points)
            if worst <= best:
                break
        best = max(best, worst)
    return best


def of_two_tricks(a: int, b: int, x: int, y: int) -> int:
    """The leader holds `a` and `b`; the other player, `x` and `y`."""
    return max(
        min(of_line(a, x, b, y), of_line(a, y, b, x)),
        min(of_line(b, x, a, y), of_line(b, y, a, x)),
    )


def of_line(lead: int, reply: int, my_last: int, their_last: int) -> int:
    if not REPLY_TAKES[40 * lead + reply]:
        return KEPT[40 * lead + reply] + KEPT[40 * my_last + their_last]
    if REPLY_TAKES[40 * their_last + my_last]:
        return POINTS[my_last] + POINTS[their_last]
    return 0
