"""A solver did not see the game being played, so a puzzle's card memory tells more."""

from briscola.app.learning.advice import by_suit, memory_scene
from briscola.app.scenes.table import MemoryScene
from briscola.app.storage.settings import Settings
from briscola.app.texts import Texts
from briscola.engine.cards import points_of, suit_of
from briscola.engine.view import View

PICTURED, LISTED = 4, 12  # the most hidden cards that there is room for


def puzzle_memory(view: View, texts: Texts) -> MemoryScene:
    """Every hidden card once they are few. Until then, which trumps and points are gone."""
    usual, table = memory_scene(view, texts, Settings(), private=True), view.table
    hidden, title = view.unseen[::-1], texts("memory.their_hands")
    if not table.stock_count:
        return usual
    if len(hidden) <= PICTURED:
        return MemoryScene((), "", title, tuple(map(texts.face, hidden)), usual.points)
    if len(hidden) <= LISTED:
        suits = by_suit(dict.fromkeys(hidden, False), texts)
        label = f"{title}: {', '.join(map(texts.card, hidden))}"
        return MemoryScene(suits, label, title, (), usual.points)
    watched = [c for c in reversed(table.rules.deck) if points_of(c) or suit_of(c) == table.trump]
    watched.sort(key=lambda card: suit_of(card) != table.trump)
    gone = ", ".join(texts.card(card) for card in watched if card in table.plays)
    return usual._replace(
        suits=by_suit({card: card in table.plays for card in watched}, texts),
        label=texts("memory.gone", cards=gone) if gone else usual.label,
    )
