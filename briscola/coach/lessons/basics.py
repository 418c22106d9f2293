"""The first game: the rules, and the first habits."""

from briscola.coach.lessons.lesson import Lesson, Step, deck_opening_with
from briscola.engine.cards import split_cards
from briscola.engine.rules import FOR_TWO, Seat

BASICS = Lesson(
    "basics",
    FOR_TWO,
    Seat(1),
    deck_opening_with("3d7d6d Ad2dKc Jh 3sKs 5d7s Ac2h 4d6s KdAh 5s4c Js6h"),
    split_cards("3dAd 2d7d 6d7s Ks3s 4d5d Ac2h 5s6s KdAh"),
    {
        0: Step("points"),
        1: Step("draw", asks=True),
        2: Step("other_suit"),
        3: Step("order", asks=True),
        4: Step("lead_low", asks=True),
        5: Step("trump", asks=True),
        6: Step("no_need_to_win"),
        7: Step("count", asks=True),
        8: Step("sixty_one"),
        16: Step("face_up"),
        17: Step("ending"),
    },
)
