"""How Master searches each trick."""

from typing import NamedTuple

TO_THE_END = 20


class Plan(NamedTuple):
    horizon: int  # tricks played out before the network's chance to win stands in for the rest
    slope: float  # the chance that a card gives up for each unit of log-odds behind the favourite
    doubt: float  # how far endless playouts tend to land from that
    trust: float  # the share of that difference that is real


# By the number of seats, then of finished tricks. Earlier, searching adds nothing to the network.
PLANS: dict[int, dict[int, Plan]] = {
    2: {
        13: Plan(2, 0.004, 0.03, 0.7),
        14: Plan(3, 0.004, 0.045, 0.85),
        15: Plan(2, 0.004, 0.08, 0.85),
        16: Plan(1, 0.004, 0.11, 0.85),
    },
    3: {trick: Plan(TO_THE_END, 0.004, 0.05, 0.85) for trick in range(8, 12)},
    4: {trick: Plan(TO_THE_END, 0.004, 0.05, 0.85) for trick in range(5, 9)},
}
