"""Whether the table on the screen is the one that the next visit will open."""

from typing import TYPE_CHECKING

from briscola.app.ports import Resumable
from briscola.app.table.choosing import Choosing
from briscola.app.table.ending import Over
from briscola.app.table.phases import HandingOver, Phase, Settling, Thinking
from briscola.app.table.screen import TableScreen

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def resumable(tab: "Tab") -> Resumable | None:
    """Never while a hand is up that belongs to one of several people."""
    table, match = tab.navigation.screen, tab.current.seen
    if not isinstance(table, TableScreen) or table.referee is not tab.current.referee:
        return None
    shared = table.referee.setup.shared
    if not match or tab.store.unsaved or (shared and table.viewer is not None):
        return None
    phase = table.phase.following if isinstance(table.phase, Settling) else table.phase
    if not is_as_it_began(phase):
        return None
    return Resumable(match, tab.preferences.seen or "", isinstance(phase, Choosing) and not shared)


def is_as_it_began(phase: Phase) -> bool:
    if isinstance(phase, Choosing):
        touched = phase.has_peeked or phase.nudge or phase.hint or phase.hint_pending
        return not touched and phase.selected is None
    return isinstance(phase, Thinking | HandingOver | Over)
