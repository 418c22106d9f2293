"""All that the table asks of the coach: hints and card memory."""

from itertools import groupby
from typing import NamedTuple

from briscola.ai.evaluation import evaluating
from briscola.ai.network import Network
from briscola.ai.work import Work
from briscola.app.scenes.table import MemoryScene
from briscola.app.storage.settings import Settings
from briscola.app.texts import Texts
from briscola.coach.memory import memory_of
from briscola.coach.reasons import reason_for
from briscola.engine.cards import Card, suit_of
from briscola.engine.moves import Move
from briscola.engine.view import View


class Hint(NamedTuple):
    move: Move


def hinting(network: Network, view: View) -> Work[Hint]:
    return Hint((yield from evaluating(network, view)).best)


def reason_text(texts: Texts, view: View, card: Card) -> str:
    reason = reason_for(view, card)
    return texts(f"reason.{reason.kind}", points=texts.points(reason.points))


def hint_text(hint: Hint, view: View, texts: Texts, settings: Settings) -> str:
    return reason_text(texts, view, hint.move)


def memory_scene(view: View, texts: Texts, settings: Settings, *, private: bool) -> MemoryScene:
    """What is deduced from the viewer's own cards is as `private` as they are."""
    memory = memory_of(view)
    gone = ", ".join(texts.card(card) for card, out in memory.gone.items() if out)
    points = [texts("memory.points", out=memory.points_out)]
    points += [texts("memory.needed", need=memory.points_needed)] * bool(memory.points_needed)
    return MemoryScene(
        tuple(
            (suit, tuple((texts.initial(card), memory.gone[card]) for card in cards))
            for suit, cards in groupby(memory.gone, suit_of)
        ),
        texts("memory.gone", cards=gone) if gone else texts("memory.none_gone"),
        texts("memory.their_hand"),
        tuple(map(texts.face, memory.their_hand)) if private else (),
        "" if settings.hide_score else " · ".join(points),
    )
