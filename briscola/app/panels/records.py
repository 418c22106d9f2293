"""The statistics and the past games. Each opens with its latest few, so that it opens at once."""

import time
from collections.abc import Mapping
from typing import TYPE_CHECKING

from briscola.ai import Level
from briscola.app.match.cast import Cast
from briscola.app.match.names import isolated
from briscola.app.notices import Notice
from briscola.app.scenes.panels import Figures, HistoryEntry, HistoryScene, StatisticsScene
from briscola.app.storage.history import HISTORY_LIMIT, PastGame, history, history_suffixes
from briscola.app.storage.statistics import STATISTICS, Rivalry, Statistics, Tally, Team
from briscola.app.texts import Texts
from briscola.engine.cards import TOTAL_POINTS

if TYPE_CHECKING:
    from briscola.app.tab import Tab

LATEST_RECORDS = 6
LATEST_GAMES = 20
ROWS = ("games", "wins", "draws", "average", "streak", "best_streak", "matches", "match_wins")


def statistics_scene(tab: "Tab") -> StatisticsScene:
    texts, statistics = tab.texts, tab.store.load(STATISTICS) or Statistics({})
    shown = None if tab.navigation.whole_panel else LATEST_RECORDS
    played = sorted({seats for seats, _ in statistics.levels})
    tables = [
        figures(
            texts(f"statistics.computer_{seats}"),
            {
                texts(f"level.{level}"): statistics.levels.get((seats, level), Tally())
                for level in Level
            },
            ROWS,
            texts,
        )
        for seats in played or ([] if statistics.rivalries or statistics.teams else [2])
    ]
    for size, heading in ((2, "statistics.partnerships"), (1, "statistics.among_three")):
        if teams := [team for team in statistics.teams if len(team.members) == size]:
            tables.append(team_figures(texts(heading), teams[:shown], texts))
    for number, rivalry in enumerate(statistics.rivalries[:shown]):
        tables.append(
            rivalry_figures("" if number else texts("statistics.friends"), rivalry, texts)
        )
    longest = max(len(statistics.rivalries), len(statistics.teams))
    return StatisticsScene(
        # These records are first read for their panel, which then hides the notice.
        tab.notices.words(Notice.UNREADABLE_STATISTICS, texts),
        tuple(tables),
        "" if longest else texts("statistics.no_friends"),
        texts("action.show-all") if shown and longest > shown else "",
    )


def cell(tally: Tally, row: str, texts: Texts) -> str:
    if row == "average":
        return texts.decimal(tally.points / tally.games) if tally.games else "–"
    return str(getattr(tally, row))


def figures(
    heading: str, columns: Mapping[str, Tally], rows: tuple[str, ...], texts: Texts
) -> Figures:
    lines = (
        (texts(f"statistics.{row}"), *(cell(tally, row, texts) for tally in columns.values()))
        for row in rows
    )
    return Figures(heading, tuple(columns), tuple(lines))


def rivalry_figures(heading: str, rivalry: Rivalry, texts: Texts) -> Figures:
    first = rivalry.tally
    second = first._replace(
        wins=first.games - first.wins - first.draws,
        points=TOTAL_POINTS * first.games - first.points,
        match_wins=first.matches - first.match_wins,
    )
    columns = dict(zip(map(isolated, rivalry.names), (first, second), strict=True))
    return figures(heading, columns, ("wins", "draws", "average", "match_wins"), texts)


def team_figures(heading: str, teams: list[Team], texts: Texts) -> Figures:
    def title(team: Team) -> str:
        members = sorted(team.members, key=lambda member: member.level is not None)
        return texts.listed(
            [
                texts("statistics.computer", level=texts(f"level.{level}"))
                if level
                else isolated(name) or texts("name.you")
                for name, level in members
            ]
        )

    columns = ("games", "wins", "average")
    rows = ((title(team), *(cell(team.tally, name, texts) for name in columns)) for team in teams)
    return Figures(heading, tuple(texts(f"statistics.{name}") for name in columns), tuple(rows))


def history_scene(tab: "Tab") -> HistoryScene:
    texts, shown = tab.texts, HISTORY_LIMIT if tab.navigation.whole_panel else LATEST_GAMES
    games = history(tab.store, shown)
    entries = tuple(entry(suffix, past, texts) for suffix, past in games.items())
    damage = tab.notices.words(Notice.UNREADABLE_GAME, texts)
    return HistoryScene(
        damage or ("" if entries else texts("history.none")),
        entries,
        texts("action.show-all") if len(history_suffixes(tab.store)) > shown else "",
    )


def entry(suffix: str, past: PastGame, texts: Texts) -> HistoryEntry:
    cast, when = Cast(texts, past.setup), time.localtime(past.ended)
    month = texts("history.months").split()[when.tm_mon - 1]
    date = f"{when.tm_mday} {month} {when.tm_year}, {when.tm_hour}:{when.tm_min:02}"
    levels = [level for level in Level if any(o.level is level for o in past.setup.occupants)]
    return HistoryEntry(
        suffix,
        " – ".join(map(cast.side_name, past.seating.captains)),
        "\xa0–\xa0".join(map(str, past.points)),
        " · ".join([*(texts(f"level.{level}") for level in levels), date]),
    )
