"""Export and import, as the player meets them."""

import time
from typing import TYPE_CHECKING

from briscola.app.notices import Notice, Question
from briscola.app.storage.backup import export_backup, parse_backup, restore_backup
from briscola.engine.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def export(tab: "Tab") -> None:
    tab.ports.browser.offer_file(time.strftime("briscola-%Y-%m-%d.json"), export_backup(tab.store))


def offer_import(tab: "Tab", file: str | BriscolaError) -> None:
    tab.navigation.open_panel(None)
    tab.notices.move_on()
    try:
        if isinstance(file, BriscolaError):
            raise file
        records = parse_backup(file)
    except BriscolaError as error:
        tab.notices.tell(Notice.IMPORT_FAILED, error)
    else:
        tab.notices.ask(Question.IMPORT, lambda: replace_data(tab, records))


def replace_data(tab: "Tab", records: dict[str, str]) -> None:
    try:
        restore_backup(tab.store, records)
    except BriscolaError as error:
        tab.notices.tell(Notice.IMPORT_FAILED, error)
        return
    tab.preferences.load()
    tab.current.load()
    tab.menu.choices = tab.settings.table
    tab.navigation.show()
    tab.notices.tell(Notice.IMPORTED)
