"""Every parser gives a result or a clear error, for noise and for near misses alike."""

import json
from contextlib import contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from briscola.app.kept.backup import BACKUP_LIMIT, parse_backup
from briscola.app.kept.contest import MATCH, SIDE_GAME
from briscola.app.kept.history import WHOLE_GAME
from briscola.app.kept.settings import SETTINGS
from briscola.app.kept.statistics import STATISTICS
from briscola.app.kept.store import RECORD_LIMIT
from briscola.app.links import LINK_LIMIT, WAITING_DEAL, Deal, game_fragment, parse_fragment
from briscola.app.names import NAME_LIMIT, clean_name
from briscola.app.reviewing import BOOKMARK
from briscola.app.texts import LANGUAGES, Texts
from briscola.engine.cards import DECK
from briscola.engine.errors import BriscolaError
from briscola.engine.record import LINE_LIMIT, parse_record, parse_request
from tests.app.test_storage import BACKUP, FIXTURES, RECORDS
from tests.games import mover_view, random_game

GAME, VIEW = random_game(1), mover_view(random_game(1, 35))
GOOD = RECORDS | json.loads((FIXTURES / "tab-v1.json").read_text("utf-8"))
PAST = next(text for key, text in RECORDS.items() if ".game." in key)
PARSERS = {
    **{
        f.name: (f.parse, GOOD[f.key()], RECORD_LIMIT)
        for f in (MATCH, SETTINGS, STATISTICS, SIDE_GAME, BOOKMARK, WAITING_DEAL)
    },
    "game": (WHOLE_GAME.parse, PAST, RECORD_LIMIT),
    "backup": (parse_backup, BACKUP, BACKUP_LIMIT),
    "link": (parse_fragment, game_fragment(WHOLE_GAME.parse(PAST), 1), LINK_LIMIT),
    "record": (
        parse_record,
        json.dumps({"deck": GAME.deck, "plays": GAME.table.plays}),
        LINE_LIMIT,
    ),
    "request": (
        parse_request,
        json.dumps({"hand": VIEW.hand, "briscola": VIEW.table.face_up, "played": VIEW.table.plays}),
        LINE_LIMIT,
    ),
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


@pytest.mark.parametrize(
    "fragment",
    ["#deal={}&seat=1", "#SEAT=1&Deal={}", "#deal=%20{}%0A&seat=1 ", "#deal={}&seat=1&from=chat"],
)
def test_a_link_survives_case_and_spaces(fragment):
    for codes in ("".join(DECK), "".join(DECK).upper(), "%20".join(DECK).lower()):
        assert parse_fragment(fragment.format(codes)) == Deal(DECK, 1)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#deal=" + "".join(DECK[:39]), "deck_size"),
        ("#deal=" + "".join(DECK[:39]) + "2c", "repeated_card"),
        ("#deal=" + "".join(DECK)[:-1], "not_a_card"),
        ("#deal=" + "".join(DECK) + "&seat=2", "bad_seat"),
        ("#game=" + "".join(DECK) + "&plays=As", "illegal_play"),
        ("#game=" + "".join(DECK) + "&plays=2c", "unfinished"),
    ],
)
def test_a_damaged_link_names_its_cause(fragment, cause):
    with pytest.raises(BriscolaError) as refused:
        parse_fragment(fragment)
    assert refused.value.cause == cause


def test_names_stay_as_typed():
    for name in ("Giò", "<b>Bo</b>", "👨‍👩‍👧‍👦", "ليلى", "{name}", "x" * NAME_LIMIT):
        assert clean_name(f"  {name}\n") == name
    assert clean_name("Gio\u0300 \t B\u202eo\x00") == "Giò Bo"
    assert clean_name("\u200b \u3164") == ""
    with pytest.raises(BriscolaError, match="at most 24"):
        clean_name("x" * (NAME_LIMIT + 1))
