"""Keeps up with what other tabs write."""

from briscola.app.kept.contest import MATCH
from briscola.app.kept.settings import SETTINGS, Settings
from briscola.app.kept.store import RECORD_LIMIT, versioned
from briscola.app.messages import Notice
from briscola.app.session import Session
from briscola.engine.errors import BriscolaError


def stored_elsewhere(session: Session, key: str | None) -> None:
    """Another tab wrote `key`, or cleared everything."""
    if key and yields_to_newer(session, key):
        return
    if key in (SETTINGS.key(), None):
        session.use_settings(session.store.load(SETTINGS) or Settings())
        session.changed()
    catch_up(session)


def catch_up(session: Session) -> None:
    if session.keeper.overtaken and not yields_to_newer(session, MATCH.key()):
        session.follow()


def yields_to_newer(session: Session, key: str) -> bool:
    """A tab left open on an old release must not set aside what a new one is using."""
    try:
        versioned(session.store.area.get(key) or "", RECORD_LIMIT)
    except BriscolaError as error:
        if error.cause == "newer":
            session.store.freeze(key, session.keeper.seen if key == MATCH.key() else None)
            session.notify(Notice("notice.newer_tab", action="reload"))
            return True
    return False
