"""All that the table asks of the coach: hints and card memory."""

from itertools import groupby

from briscola.app.learning.wording import reason_text
from briscola.app.scenes.table import MemoryScene, Suits
from briscola.app.storage.settings import Settings
from briscola.app.texts import Texts
from briscola.coach.hint import Hint, hinting
from briscola.coach.memory import Memory, memory_of
from briscola.engine.cards import Card, Cards, suit_of
from briscola.engine.view import View

__all__ = ["Hint", "hint_text", "hinting", "memory_scene"]


def hint_text(hint: Hint, view: View, texts: Texts, settings: Settings) -> str:
    discreet = settings.hide_score or settings.hide_values
    return reason_text(texts, view, hint.reason(discreet=discreet), discreet=discreet)


def memory_scene(view: View, texts: Texts, settings: Settings, *, private: bool) -> MemoryScene:
    """What is deduced from the viewer's own cards is as `private` as they are."""
    memory, seats = memory_of(view), view.table.rules.seats
    parts = [] if settings.hide_score else [race_text(memory, texts, seats)]
    if swapped := swapped_cards(memory):
        parts.append(texts("memory.swapped", cards=texts.listed([*map(texts.the_card, swapped)])))
    line, last = "\xa0· ".join(parts), memory.last_cards[::-1] if private else ()
    if not last:
        gone = ", ".join(texts.card(card) for card, out in memory.gone.items() if out)
        label = texts("memory.gone", cards=gone) if gone else texts("memory.none_gone")
        return MemoryScene(by_suit(memory.gone, texts), label, "", (), line)
    if seats == 2:
        return MemoryScene((), "", texts("memory.their_hand"), tuple(map(texts.face, last)), line)
    title = texts("memory.their_hands")  # up to nine cards, which leaves no room for pictures
    label = f"{title}: {', '.join(map(texts.card, last))}"
    return MemoryScene(by_suit(dict.fromkeys(last, False), texts), label, title, (), line)


def by_suit(gone: dict[Card, bool], texts: Texts) -> Suits:
    return tuple(
        (suit, tuple((texts.initial(card), gone[card]) for card in cards))
        for suit, cards in groupby(gone, suit_of)
    )


def race_text(memory: Memory, texts: Texts, seats: int) -> str:
    """With three, fewer points than are sure to win will often do."""
    key = "memory.sure" if seats == 3 and memory.points_needed else f"memory.{memory.race}"
    out = texts("memory.points", out=memory.points_out)
    return f"{out}\xa0· {texts(key, need=memory.points_needed)}"


def swapped_cards(memory: Memory) -> Cards:
    return tuple(card for cards in memory.swapped.values() for card in cards)
