"""Export and import of a player's data."""

import time

from pyodide.ffi import JsException
from pyscript import document, window

from briscola.app.kept.backup import BACKUP_LIMIT, export_backup, parse_backup, restore_backup
from briscola.app.messages import Notice, Question
from briscola.app.other_tabs import stored_elsewhere
from briscola.app.session import Session
from briscola.engine.errors import BriscolaError, MalformedError
from briscola.web.dom import Js, js_object
from briscola.web.menu import fill_form
from briscola.web.panels import close_dialogs


def export_data(session: Session) -> None:
    parts, options = js_object([export_backup(session.store)]), {"type": "application/json"}
    address = window.URL.createObjectURL(window.Blob.new(parts, js_object(options)))
    link = document.createElement("a")
    link.href, link.download = address, time.strftime("briscola-%Y-%m-%d.json")
    link.click()
    session.clock.later(60, lambda: window.URL.revokeObjectURL(address))


async def import_data(session: Session, chooser: Js) -> None:
    if not chooser.files.length:
        return
    file = chooser.files.item(0)
    session.notices.drop("notice.import_failed")
    chooser.value = ""  # or choosing the same file again would go unnoticed
    close_dialogs()
    try:
        records = parse_backup(await text_of(file))
    except BriscolaError as error:
        session.notify(Notice("notice.import_failed", error))
        return
    session.ask(Question("import", lambda: replace_data(session, records)))


async def text_of(file: Js) -> str:
    if file.size > BACKUP_LIMIT:
        raise MalformedError("the file is too big", "big_file", limit=BACKUP_LIMIT // 10**6)
    try:
        return str(await file.text())
    except JsException as error:
        raise MalformedError(str(error)) from None


def replace_data(session: Session, records: dict[str, str]) -> None:
    try:
        restore_backup(session.store, records)
    except BriscolaError as error:
        session.notify(Notice("notice.import_failed", error))
        return
    session.to_menu()
    stored_elsewhere(session, None)
    fill_form(session.settings.setup)
    session.notify(Notice("notice.imported"))
