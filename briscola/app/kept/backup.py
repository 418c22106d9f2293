"""Everything a player has, as one file."""

import json
from collections.abc import Mapping

from briscola.app.kept.contest import MATCH
from briscola.app.kept.history import HISTORY_LIMIT, WHOLE_GAME
from briscola.app.kept.settings import SETTINGS
from briscola.app.kept.statistics import STATISTICS
from briscola.app.kept.store import (
    ASIDE,
    PREFIX,
    VERSION,
    StorageError,
    Store,
    aside_name,
    of_known_version,
)
from briscola.engine.errors import BriscolaError, MalformedError, excerpt
from briscola.engine.fields import Fields, parse_fields

BACKUP_LIMIT = 12_000_000  # characters: a browser's whole storage, escaped
RECORDS_LIMIT = 10 * HISTORY_LIMIT
SINGLE_RECORDS = {form.key(): form.parse for form in (MATCH, SETTINGS, STATISTICS)}


def is_live_record(key: str) -> bool:
    """Other pages on the origin may use the prefix too; their keys are left alone."""
    return key in SINGLE_RECORDS or key.startswith(WHOLE_GAME.key("."))


def live_keys(store: Store) -> list[str]:
    return list(filter(is_live_record, store.names(PREFIX)))


def asides(store: Store, incoming: Mapping[str, str]) -> dict[str, str]:
    """Every text set aside here or in `incoming`, or that there was no room to set aside."""
    kept = {key: text for key in store.names(ASIDE) if (text := store.area.get(key))}
    others = {key: store.area.get(key) for key in sorted(store.frozen)}
    others |= {key: text for key, text in incoming.items() if key.startswith(ASIDE)}
    here = set(kept.values())
    for key, text in others.items():
        if text and text not in here:
            free = key.startswith(ASIDE) and key not in kept
            kept[key if free else aside_name(key, kept)] = text
    return kept


def export_backup(store: Store) -> str:
    # Loading sets a damaged record aside, where it cannot spoil the file for importing.
    store.load(MATCH)
    store.load(SETTINGS)
    store.load(STATISTICS)
    for key in store.names(WHOLE_GAME.key(".")):
        store.load(WHOLE_GAME, key.removeprefix(WHOLE_GAME.key()))
    records = {key: store.text(key) for key in live_keys(store)} | asides(store, {})
    return json.dumps({"app": "briscola", "version": VERSION, "records": records}, indent=1)


def parse_backup(text: str) -> dict[str, str]:
    fields = parse_fields(text, BACKUP_LIMIT)
    if fields.values.get("app") != "briscola":
        raise MalformedError("not a Briscola backup", "not_a_backup")
    stored = Fields(of_known_version(fields).get("records", dict))
    if len(stored.values) > RECORDS_LIMIT:
        raise MalformedError(f"more than {RECORDS_LIMIT} records")
    records = {key: stored.get(key, str) for key in stored.values}
    for key, record in records.items():
        if key.startswith(WHOLE_GAME.key(".")):
            WHOLE_GAME.parse(record)
        elif key in SINGLE_RECORDS:
            SINGLE_RECORDS[key](record)
        elif not key.startswith(ASIDE):
            raise MalformedError(f"unknown record {excerpt(key)}")
    return records


def restore_backup(store: Store, records: Mapping[str, str]) -> None:
    """All or nothing. Records that are already set aside here stay."""
    area = store.area
    wanted: dict[str, str | None] = dict.fromkeys((*live_keys(store), *store.frozen))
    wanted |= {key: text for key, text in records.items() if is_live_record(key)}
    wanted |= asides(store, records)
    before = {key: area.get(key) for key in wanted}
    changed = []
    try:
        # Removals come last: they cannot fail for lack of room, and so never need undoing.
        for key in sorted(wanted, key=lambda key: wanted[key] is None):
            area.put(key, wanted[key])
            changed.append(key)
    except StorageError:
        for key in reversed(changed):
            area.put(key, before[key])
        raise BriscolaError("the browser's storage is full or refused", "no_room") from None
    store.unsaved.clear()
    store.frozen.clear()
