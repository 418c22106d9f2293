"""Hearts are trumps."""

import pytest

from briscola.ai.manners import decent_cards
from briscola.engine.cards import split_cards
from briscola.engine.request import view_of_mover
from briscola.engine.rules import Rules
from briscola.engine.signals import Signal

FOUR, SIGNALLING = Rules(4), Rules(4, signals=True)


def ruled_out(hand, played, rules, signals=None):
    view = view_of_mover(rules, split_cards(hand), "Kh", split_cards(played), signals, None)
    return "".join(card for card in view.hand if card not in decent_cards(view))


@pytest.mark.parametrize(
    ("hand", "played", "expected"),
    [
        ("7h4cAs", "4d5h6d", "7h"),
        ("Ah4cAs", "4d5h6d", "Ah"),
        ("3h4cAs", "4d5h6d", ""),  # the ace could yet catch the three
        ("7h6hJh", "4d5h6d", ""),  # nothing else to play
        ("7h4cAs", "5h6d", ""),  # a rival is still to play
    ],
)
def test_a_partners_sure_trick_is_not_trumped_for_nothing(hand, played, expected):
    assert ruled_out(hand, played, FOUR) == expected


@pytest.mark.parametrize(
    ("hand", "played", "expected"),
    [
        ("As3c4c", "5h6d7d", "As3c"),
        ("As3c4c", "6d5h", "As3c"),  # the partner has played
        ("As3c4c", "5h", ""),  # the partner may overtrump
        ("As3c4c", "Ah", "As3c"),
        ("AsJc2h", "5h6d7d", ""),  # no blank to give instead
        ("As4c5c", "5s6d7d", ""),  # the ace takes it
    ],
)
def test_no_ace_or_three_is_given_to_a_rivals_sure_trick(hand, played, expected):
    assert ruled_out(hand, played, FOUR) == expected


def test_a_trick_is_lost_when_the_partner_signals_no_trump():
    played = "7d2d4d5d" + "5h"
    assert ruled_out("As4c5c", played, SIGNALLING, ()) == "As"
    assert ruled_out("As4c5c", played, SIGNALLING, (Signal.LOW,)) == ""


def test_among_three_an_ace_may_go_to_the_rival_who_trails():
    first_trick = "Ad3dKd"
    assert ruled_out("As4c5c", first_trick + "2c4h", Rules(3)) == ""
    assert ruled_out("As4c5c", first_trick + "4h2c", Rules(3)) == "As"
