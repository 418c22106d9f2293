"""Seeded games for tests."""

from random import Random

from briscola.engine.cards import DECK
from briscola.engine.game import deal, replay


def deck_of(seed):
    return tuple(Random(seed).sample(DECK, 40))


def random_game(seed, plays=40):
    game, rng = deal(deck_of(seed)), Random(seed)
    for _ in range(plays):
        game = game.play(rng.choice(game.hands[game.table.turn]))
    return game


def game_where(wanted):
    """The first finished random game that satisfies `wanted`."""
    return next(game for seed in range(10_000) if wanted(game := random_game(seed)))


def cut(game, plays):
    return replay(game.deck, game.table.plays[:plays])


def mover_view(game):
    return game.view(game.table.turn)


def redealt(game, rng):
    """The same game to the mover's eyes, with every card hidden from them moved about."""
    hidden = [card for card in mover_view(game).unseen if card != game.table.face_up]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    return replay([swap.get(card, card) for card in game.deck], game.table.plays)
