"""Keeps up with what other tabs write."""

from typing import TYPE_CHECKING

from briscola.app.intents import Choose
from briscola.app.notices import Question
from briscola.app.storage.format import PREFIX
from briscola.app.storage.match import MATCH
from briscola.app.storage.settings import SETTINGS
from briscola.app.storage.store import Store

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def stored_elsewhere(tab: "Tab", key: str | None) -> None:
    """Other sites may share the storage."""
    if key and key != MATCH.key() and not is_ours_to_read(tab.store, key):
        return
    if not key:  # anything may have changed
        for other in set(tab.store.names(PREFIX)) - {MATCH.key()}:
            is_ours_to_read(tab.store, other)
    if key in (None, SETTINGS.key()) and SETTINGS.key() not in tab.store.frozen:
        was_face_to_face = tab.settings.face_to_face
        tab.preferences.load()
        if tab.settings.face_to_face != was_face_to_face:
            tab.navigation.screen.handle(Choose("face_to_face", tab.settings.face_to_face))
    follow_match(tab)


def is_ours_to_read(store: Store, key: str) -> bool:
    """From here on, a newer release's record is left alone."""
    from briscola.app.storage.records import format_of

    form = format_of(key)
    return form is not None and not store.yields_to_newer(form, key.removeprefix(form.key()))


def follow_match(tab: "Tab") -> None:
    from briscola.app.table.screen import Opening, TableScreen

    about_match = tab.notices.question in (Question.GIVE_UP, Question.GIVE_UP_AND_START)
    if tab.current.catch_up() and about_match:
        tab.notices.answer(yes=False)  # that match has moved on
    screens, referee = tab.navigation.screens, tab.current.referee
    table = screens[1] if len(screens) > 1 else None
    if not isinstance(table, TableScreen) or table.referee.kind.on_the_side:
        return
    if table.referee is not referee:
        showing = table is tab.navigation.screen
        table.close()
        screens[1:2] = [TableScreen(tab, referee, Opening.FOLLOWED)] if referee else []
        if showing:
            tab.navigation.screen.open()
