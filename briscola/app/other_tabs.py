"""Keeps up with what other tabs write."""

from briscola.app.kept.backup import is_live_record
from briscola.app.kept.settings import SETTINGS, Settings
from briscola.app.session import Session


def stored_elsewhere(session: Session, key: str | None) -> None:
    """Another tab wrote `key`, or cleared everything. Other sites may share the storage."""
    if key and not is_live_record(key):
        return
    if key and session.keeper.yields_to_newer(key):
        session.changed()
        return
    if key in (SETTINGS.key(), None):
        session.use_settings(session.store.load(SETTINGS) or Settings())
        session.changed()
    catch_up(session)


def catch_up(session: Session) -> None:
    if session.keeper.overtaken():
        session.follow()
    elif session.keeper.outdated:
        session.changed()
