"""The statistics and history panels."""

from pyscript import window

from briscola.ai import Level
from briscola.app.kept.history import PastGame, history
from briscola.app.kept.statistics import Rivalry, Tally
from briscola.app.names import isolated
from briscola.app.narration import Cast
from briscola.app.session import Session
from briscola.app.texts import Texts
from briscola.engine.cards import TOTAL_POINTS
from briscola.web.markup import escape, table_row

ROWS = ("games", "wins", "draws", "average", "streak", "best_streak", "matches", "match_wins")


def statistics_markup(session: Session) -> str:
    texts, statistics = session.texts, session.keeper.statistics()
    columns = {texts(f"level.{level}"): statistics.levels[level] for level in Level}
    rivalries = "".join(rivalry_markup(rivalry, texts) for rivalry in statistics.rivalries)
    return (
        f"<h3>{texts('statistics.computer')}</h3>{tally_table(columns, ROWS, texts)}"
        f"<h3>{texts('statistics.friends')}</h3>"
        + (rivalries or f"<p>{texts('statistics.no_friends')}</p>")
    )


def rivalry_markup(rivalry: Rivalry, texts: Texts) -> str:
    first = rivalry.tally
    second = first._replace(
        wins=first.games - first.wins - first.draws,
        points=TOTAL_POINTS * first.games - first.points,
        match_wins=first.matches - first.match_wins,
    )
    columns = dict(zip(map(isolated, rivalry.names), (first, second), strict=True))
    rows = ("wins", "draws", "average", "match_wins")
    return f'<div class="rivalry">{tally_table(columns, rows, texts)}</div>'


def tally_table(columns: dict[str, Tally], rows: tuple[str, ...], texts: Texts) -> str:
    def cell(tally: Tally, row: str) -> object:
        if row == "average":
            return round(tally.points / tally.games) if tally.games else "–"
        return getattr(tally, row)

    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in columns)
    body = "".join(
        table_row(texts(f"statistics.{row}"), (cell(tally, row) for tally in columns.values()))
        for row in rows
    )
    return f"<table><thead><tr><td></td>{head}</tr></thead><tbody>{body}</tbody></table>"


def history_markup(session: Session) -> str:
    texts = session.texts
    entries = (
        history_entry(suffix, past, texts) for suffix, past in history(session.store).items()
    )
    return "".join(entries) or f"<p>{texts('history.none')}</p>"


def history_entry(suffix: str, past: PastGame, texts: Texts) -> str:
    cast, when = Cast(texts, past.setup), window.Date.new(past.ended * 1000.0)
    other = cast.name(1) if past.setup.friends else texts(f"level.{past.setup.level}")
    month = texts("history.months").split()[when.getMonth()]
    date = (
        f"{when.getDate()} {month} {when.getFullYear()}, {when.getHours()}:{when.getMinutes():02}"
    )
    return (
        f'<button data-action="review-kept" data-value="{escape(suffix)}">'
        f"<span>{escape(cast.name(0))} – {escape(other)}</span>"
        f"<b>{past.points} – {TOTAL_POINTS - past.points}</b><small>{date}</small></button>"
    )
