"""A link opens the same however it was passed on, or says why not."""

from urllib.parse import quote

import pytest

from briscola.app.intents import OpenLink
from briscola.app.links.fragments import deal_fragment, game_fragment, parse_fragment
from briscola.app.match.setup import against_computers
from briscola.app.storage.bookmarks import Deal
from briscola.app.storage.history import past_game
from briscola.app.storage.statistics import STATISTICS
from briscola.engine.cards import DECK
from briscola.engine.errors import BriscolaError
from briscola.engine.rules import Exchange, Rules
from tests.app.tabs import Visit
from tests.games import EVERY_TABLE, game_where, name_of, random_game
from tests.saves import saved_match

CODES = "".join(DECK)


def link_to(game, seat):
    setup = against_computers("easy", game.table.rules)
    return game_fragment(past_game("x", 0, setup, seat, game), seat)


LINKS = [
    f"#deal={CODES}",
    deal_fragment(Deal(DECK, 3, 4, Exchange.SEVEN)),
    link_to(random_game(1), 1),
    link_to(game_where(lambda game: game.table.swaps, Rules(4, Exchange.TWO)), 2),
]
MANGLINGS = {
    **{
        f"then {end}": lambda link, end=end: link + end
        for end in (*".,!?)>»…", ").", "%22", "%C2%BB")
    },
    "upper case": str.upper,
    "encoded": lambda link: "#" + quote(link[1:]),
    "encoded twice": lambda link: "#" + quote(quote(link)),
    "html": lambda link: link.replace("&", "&amp;"),
    "wrapped": lambda link: f"{link[:60]}%0D%0A%20{link[60:]}",
    "zero-width space": lambda link: f"{link[:30]}%E2%80%8B{link[30:]}",
    "tracked": lambda link: link + "?utm_source=chat&fbclid=x_1",
    "another option": lambda link: link + "&from=chat",
}


@pytest.mark.parametrize("mangling", MANGLINGS)
def test_a_link_survives_what_apps_do_to_it(mangling):
    for link in LINKS:
        assert parse_fragment(MANGLINGS[mangling](link)) == parse_fragment(link)


@pytest.mark.parametrize("link", LINKS, ids=range(len(LINKS)))
def test_a_cut_link_says_that_it_is_cut(link):
    """But for a deal that loses whole options, which is then a link to another deal."""
    for length in range(len("#deal="), len(link)):
        if not (link.startswith("#deal") and link[length] == "&"):
            with pytest.raises(BriscolaError, match="cut short"):
                parse_fragment(link[:length])


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=name_of)
def test_a_game_link_carries_its_table(rules):
    game, seat = random_game(5, rules=rules), rules.seats - 1
    past = parse_fragment(link_to(game, seat))
    assert (past.replayed(), past.seat) == (game, seat)


def test_the_released_order_of_a_game_link_still_opens():
    game = random_game(1)
    released = f"#game={''.join(game.deck)}&plays={''.join(game.table.plays)}&seat=1"
    assert parse_fragment(released) == parse_fragment(link_to(game, 1))


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (f"#deal={CODES[:-2]}&seat=1", "deck_size"),
        (f"#deal={CODES}&players=3", "deck_size"),
        (f"#deal={CODES[:-2]}2c", "repeated_card"),
        (f"#deal={CODES[:-2]}9z", "not_a_card"),
        (f"#deal={CODES}&seat=2", "bad_option"),
        (f"#deal={CODES}&players=5", "bad_option"),
        (f"#game={CODES}&plays={CODES[::-1].swapcase()}", "not_a_card"),
        (f"#game={CODES}&plays=xx{CODES}", "illegal_play"),
        (f"#game={CODES}&plays=2c&seat=1", "unfinished"),
    ],
)
def test_a_damaged_link_names_its_cause(fragment, cause):
    with pytest.raises(BriscolaError) as refused:
        parse_fragment(fragment)
    assert refused.value.cause == cause


@pytest.mark.parametrize(("seats", "seat"), [(2, 0), (2, 1), (4, 3)])
def test_a_linked_deal_is_used_once_and_says_that_it_does_not_count(seats, seat):
    visit = Visit(fragment=deal_fragment(Deal(DECK, seat, seats))).reloaded()
    assert "won’t count" in visit.screen.waiting_deal
    visit.start()
    assert (visit.game.deck, visit.saved.match.seating.seat_of(0)) == (DECK, seat)
    assert (len(visit.screen.seats), "not counted" in visit.screen.standing.aim) == (seats, True)
    visit.play_out()
    assert "does not count" in visit.screen.result.lines[-1]
    assert STATISTICS.key() not in visit.area
    visit.press("menu")
    visit.start()
    assert visit.game.deck != DECK


def test_a_waiting_deal_can_be_cancelled_and_waits_for_a_table_that_it_fits():
    visit = Visit(fragment=LINKS[0])
    visit.press("preset", "three")
    assert "for 2 players" in visit.screen.waiting_deal
    visit.press("drop-deal")
    assert visit.screen.waiting_deal == visit.reloaded().screen.waiting_deal == ""


def test_a_link_leaves_a_match_alone_and_asks_before_it_ends_a_lesson():
    stored = saved_match(random_game(1, 1), leader=1)
    visit = Visit(stored, fragment=LINKS[0])
    assert (visit.phase, "shared deal will open" in visit.notice, visit.area) == (
        "play",
        True,
        stored,
    )
    visit.press("lesson")
    for answer, screen in (("cancel", "table"), ("confirm", "menu")):
        visit.send(OpenLink(LINKS[0]))
        visit.press(answer)
        assert visit.scene.name == screen
