"""How Master searches each trick."""

from typing import NamedTuple

TO_THE_END = 20


class Plan(NamedTuple):
    horizon: int  # tricks played out before the network's chance to win stands in for the rest
    slope: float  # the chance that a card gives up for each unit of log-odds behind the favourite
    doubt: float  # how far endless playouts tend to land from that
    trust: float  # the share of that difference that is real


# By the number of seats, then of finished tricks, as `briscola fit` prints them. A gain is what one
# search is expected to add to the chance to win, in points. A trick left out is not worth a search.
PLANS: dict[int, dict[int, Plan]] = {
    2: {
        13: Plan(2, 0.004, 0.03, 0.7),
        14: Plan(3, 0.004, 0.045, 0.85),
        15: Plan(2, 0.004, 0.08, 0.85),
        16: Plan(1, 0.004, 0.11, 0.85),
    },
    3: {
        0: Plan(1, 0.0043, 0.0081, 0.9),  # gains 0.09
        1: Plan(1, 0.0036, 0.0137, 0.3794),  # gains 0.05
        2: Plan(2, 0.004, 0.0119, 0.8873),  # gains 0.11
        3: Plan(2, 0.0048, 0.0108, 0.5418),  # gains 0.03
        4: Plan(1, 0.0043, 0.0158, 0.6146),  # gains 0.09
        5: Plan(2, 0.0042, 0.014, 0.7051),  # gains 0.08
        6: Plan(1, 0.0045, 0.0192, 0.6961),  # gains 0.19
        7: Plan(2, 0.0056, 0.021, 0.9),  # gains 0.21
        8: Plan(1, 0.0048, 0.0279, 0.9),  # gains 0.47
        9: Plan(20, 0.0065, 0.0776, 0.9),  # gains 1.47
        10: Plan(20, 0.0047, 0.1152, 0.9),  # gains 2.53
        11: Plan(20, 0.006, 0.0765, 0.9),  # gains 1.19
    },
    4: {trick: Plan(TO_THE_END, 0.004, 0.05, 0.85) for trick in range(5, 9)},
}
