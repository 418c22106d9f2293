"""The second game: loading, going smooth and the signals."""

from briscola.coach.lessons.lesson import Lesson, Step, deck_opening_with
from briscola.engine.cards import split_cards
from briscola.engine.rules import Rules, Seat

PAIRS = Lesson(
    "pairs",
    Rules(4, signals=True, shown_hands=True),
    Seat(3),
    deck_opening_with("5c5s2c Kc4sJc 4cQs3c 3dKd6c 7h 6sAcAdJd 7s2h6dAh 4d5d3h2s"),
    split_cards("5cKc4c3d 4sQs6c5s 3cAd2cAh JcAc3h6d"),
    {
        0: Step("load", asks=True),
        1: Step("smooth", asks=True),
        2: Step("signal", asks=True),
        3: Step("high", asks=True),
        4: Step("pairs_done"),
        7: Step("shown_hands"),
    },
)
