"""Each sentence is checked against the real, hidden state of the game where it makes a claim."""

from collections import Counter

from briscola.app.texts import TEXTS
from briscola.coach.reasons import reason_for
from briscola.engine.cards import DECK, beats, points_of
from tests.ai.test_ending import brute_force
from tests.games import cut, random_game


class Facts:
    """What happens when `card` is played, worked out by playing it."""

    def __init__(self, game, card):
        self.game, self.card, self.seat = game, card, game.table.turn
        self.table, self.trump, self.lead = game.table, game.table.trump, game.table.lead
        self.others = [c for c in game.hands[self.seat] if c != card]
        self.is_trump = card[1] == self.trump
        hidden = (*game.hands[1 - self.seat], *game.stock[:-1])
        self.above = [c for c in hidden if beats(c, card, self.trump)]
        self.score = self.table.points(self.seat)

    def after(self, card=None):
        return self.game.play(card or self.card).table

    def takes(self, card=None):
        return bool(self.lead) and self.after(card).tricks[-1].taker == self.seat

    def yields(self):
        return bool(self.lead) and not self.takes()

    def stake(self):
        return self.after().tricks[-1].points

    def winners(self):
        return [c for c in self.others if self.takes(c)]

    def losers(self):
        return [c for c in self.others if not self.takes(c)]

    def secured(self):
        return brute_force(self.game.play(self.card), self.seat)

    def gets_face_up(self):
        return self.table.face_up in self.game.play(self.card).hands[self.seat]


TRUTH = {
    "last_card": lambda f, n: not f.others,
    "reaches_61": lambda f, n: f.score <= 60 < f.after().points(f.seat) == n,
    "ending_wins": lambda f, n: not f.game.stock and f.secured() == n > 60,
    "ending": lambda f, n: not f.game.stock and f.secured() == n,
    "unbeatable": lambda f, n: not f.lead and not f.above,
    "lead_for_face_up": lambda f, n: not points_of(f.card) and len(f.game.stock) == 2,
    "trump_shields": lambda f, n: (
        f.is_trump and all(c[1] == f.trump or c[0] in "A3" for c in f.others)
    ),
    "trump_lead": lambda f, n: not f.lead and f.is_trump,
    "only_trump_beats": lambda f, n: not f.lead and all(c[1] == f.trump for c in f.above),
    "no_carico_above": lambda f, n: not {"A" + f.card[1], "3" + f.card[1]} & set(f.above),
    "worthless_lead": lambda f, n: not f.lead and not points_of(f.card),
    "cheapest_lead": lambda f, n: (
        n == min(points_of(c) for c in (f.card, *f.others) if c[1] != f.trump) == points_of(f.card)
    ),
    "keeps_the_rest": lambda f, n: n == points_of(f.card) and len(f.others) == 2,
    "stops_61": lambda f, n: (
        f.takes() and f.losers() and all(f.after(c).points(1 - f.seat) > 60 for c in f.losers())
    ),
    "banks_carico": lambda f, n: (
        f.takes() and f.card[0] in "A3" and not f.is_trump and n == f.stake()
    ),
    "takes_in_suit": lambda f, n: f.takes() and not f.is_trump and n == f.stake() > 0,
    "takes_carico": lambda f, n: f.takes() and f.is_trump and f.lead[0] in "A3" and n == f.stake(),
    "must_take": lambda f, n: f.takes() and not f.losers(),
    "takes_not_to_pay": lambda f, n: (
        f.takes() and all(points_of(c) or c[1] == f.trump for c in f.losers())
    ),
    "takes_points": lambda f, n: f.takes() and f.is_trump and n == f.stake() > 0,
    "takes_nothing": lambda f, n: f.takes() and not f.stake() and f.game.stock,
    "yield_for_face_up": lambda f, n: f.yields() and f.gets_face_up(),
    "cheapest_loss": lambda f, n: (
        f.yields()
        and not f.winners()
        and all(f.after(c).tricks[-1].points >= f.stake() for c in f.others)
    ),
    "cannot_take": lambda f, n: f.yields() and not f.winners() and n == f.stake(),
    "keeps_trump": lambda f, n: (
        f.yields() and {c[1] for c in f.winners()} == {f.trump} and n == f.stake()
    ),
    "not_worth_trump": lambda f, n: (
        f.yields() and not points_of(f.lead) and {c[1] for c in f.winners()} == {f.trump}
    ),
    "replies_next": lambda f, n: f.after().turn != f.seat and n == f.stake(),
}


def test_every_kind_of_reason_is_true_wherever_it_is_given():
    given = Counter()
    for seed in range(200):
        finished = random_game(seed)
        for game in (cut(finished, plays) for plays in range(len(DECK))):
            view = game.view(game.table.turn)
            for card in view.hand:
                reason = reason_for(view, card)
                given[reason.kind] += 1
                assert TRUTH[reason.kind](Facts(game, card), reason.points), (seed, view, card)
    sentences = {key.removeprefix("reason.") for key in TEXTS if key.startswith("reason.")}
    assert set(given) == set(TRUTH) == sentences
    assert min(given.values()) >= 20
