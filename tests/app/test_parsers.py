"""Every parser gives a result or a clear error, for noise and for near misses alike."""

import json
from contextlib import contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from briscola.app.links.fragments import LINK_LIMIT, parse_fragment
from briscola.app.match.names import NAME_LIMIT, clean_name
from briscola.app.ports import BACKUP_LIMIT
from briscola.app.storage.backup import parse_backup
from briscola.app.storage.format import RECORD_LIMIT
from briscola.app.texts import LANGUAGES, Texts
from briscola.engine.cards import DECK
from briscola.engine.errors import BriscolaError
from briscola.engine.record import LINE_LIMIT, parse_record, parse_request, request_for
from tests.app.test_links import LINKS
from tests.app.test_storage import BACKUP, FORMATS, examples
from tests.games import EVERY_TABLE, mover_view, random_game

GAME, VIEW = random_game(1), mover_view(random_game(1, 30, EVERY_TABLE[-1]))
PARSERS = {
    **{
        f"{form.name} {json.loads(text)['version']}": (form.parse, text, RECORD_LIMIT)
        for form in FORMATS
        for text in examples(form)
    },
    "backup": (parse_backup, BACKUP, BACKUP_LIMIT),
    "link": (parse_fragment, LINKS[-1], LINK_LIMIT),
    "record": (
        parse_record,
        json.dumps({"deck": GAME.deck, "plays": GAME.table.plays}),
        LINE_LIMIT,
    ),
    "request": (parse_request, json.dumps(request_for(VIEW)), LINE_LIMIT),
}
leaves = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(DECK)
values = st.recursive(
    leaves,
    lambda v: st.lists(v, max_size=3) | st.dictionaries(st.text(), v, max_size=2),
    max_leaves=4,
)


@contextmanager
def result_or_clear_error():
    try:
        yield
    except BriscolaError as error:
        explanations = [str(error), *(Texts(code, "french").cause(error) for code in LANGUAGES)]
        assert all(0 < len(text) < 200 for text in explanations)


def with_one_value_replaced(value, data):
    if not value or not isinstance(value, dict | list) or not data.draw(st.integers(0, 5)):
        return data.draw(values)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[key] = with_one_value_replaced(value[key], data)
    return value


@pytest.mark.parametrize("name", PARSERS)
@given(data=st.data())
def test_damage_gives_a_result_or_a_clear_error(name, data):
    parse, good, _ = PARSERS[name]
    start = data.draw(st.integers(0, len(good)))
    texts = [
        data.draw(st.text()),
        good[:start] + data.draw(st.text(max_size=2)) + good[start + 2 :],
    ]
    if name != "link":
        texts.append(json.dumps(with_one_value_replaced(json.loads(good), data)))
    for text in texts:
        with result_or_clear_error():
            parse(text)


@pytest.mark.parametrize("name", PARSERS)
def test_each_parser_keeps_to_its_stated_limit(name):
    parse, good, limit = PARSERS[name]
    assert parse(good.ljust(limit)) == parse(good)
    with pytest.raises(BriscolaError, match=f"limit is {limit:,}"):
        parse(good.ljust(limit + 1))
    with result_or_clear_error():
        parse("[" * min(limit, 9000))


def test_names_stay_as_typed():
    for name in ("Giò", "<b>Bo</b>", "👨‍👩‍👧‍👦", "ليلى", "{name}", "x" * NAME_LIMIT):
        assert clean_name(f"  {name}\n") == name
    assert clean_name("Gio\u0300 \t B\u202eo\x00") == "Giò Bo"
    assert clean_name("\u200b \u3164") == ""
    with pytest.raises(BriscolaError, match="at most 24"):
        clean_name("x" * (NAME_LIMIT + 1))
