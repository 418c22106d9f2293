"""Running totals for each level and for each pair of named friends."""

from typing import NamedTuple

from briscola.ai import Level
from briscola.app.kept.contest import Contest
from briscola.app.kept.store import Format
from briscola.app.names import clean_name
from briscola.engine.fields import Fields
from briscola.engine.seating import Player

RIVALRY_LIMIT = 300  # the pair that has not met for longest makes room
COUNTED_LIMIT = 200


class Tally(NamedTuple):
    """From one player's side."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    points: int = 0
    streak: int = 0
    best_streak: int = 0
    matches: int = 0
    match_wins: int = 0

    def after(self, contest: Contest, player: Player) -> "Tally":
        game, seat = contest.match.game, contest.match.seating.seat_of(player)
        streak = self.streak + 1 if game.table.winner == seat else 0
        match_counts = contest.over and contest.kind == "match"
        return Tally(
            self.games + 1,
            self.wins + (game.table.winner == seat),
            self.draws + (game.table.winner is None),
            self.points + game.table.points(seat),
            streak,
            max(streak, self.best_streak),
            self.matches + match_counts,
            self.match_wins + (match_counts and contest.match.winner == player),
        )


class Rivalry(NamedTuple):
    names: tuple[str, ...]
    tally: Tally  # of the first name


class Statistics(NamedTuple):
    levels: dict[str, Tally]
    rivalries: tuple[Rivalry, ...]  # the latest first
    counted: tuple[str, ...]  # ids of the latest games, so that none counts twice

    def after(self, contest: Contest) -> "Statistics":
        """Takes in the finished game on the table."""
        linked_deal = contest.kind == "linked" and len(contest.match.games) == 1
        if linked_deal or contest.game_id in self.counted:
            return self
        counted = (contest.game_id, *self.counted)[:COUNTED_LIMIT]
        if contest.setup.friends:
            return Statistics(self.levels, self.rivalries_after(contest), counted)
        level = contest.setup.level
        levels = self.levels | {level: self.levels[level].after(contest, 0)}
        return Statistics(levels, self.rivalries, counted)

    def rivalries_after(self, contest: Contest) -> tuple[Rivalry, ...]:
        keys = [name.casefold() for name in contest.setup.names]
        if not all(keys) or keys[0] == keys[1]:
            return self.rivalries
        known = (r for r in self.rivalries if {name.casefold() for name in r.names} == set(keys))
        rivalry = next(known, Rivalry(contest.setup.names, Tally()))
        tally = rivalry.tally.after(contest, keys.index(rivalry.names[0].casefold()))
        others = [other for other in self.rivalries if other is not rivalry]
        return (Rivalry(rivalry.names, tally), *others)[:RIVALRY_LIMIT]


NO_STATISTICS = Statistics(dict.fromkeys(Level, Tally()), (), ())


def read_tally(fields: Fields) -> Tally:
    return Tally(*map(fields.count, Tally._fields))


def read_statistics(fields: Fields) -> Statistics:
    return Statistics(
        {level: read_tally(Fields(fields.get(level, dict))) for level in Level},
        tuple(
            Rivalry(tuple(clean_name(r.get(n, str)) for n in ("first", "second")), read_tally(r))
            for r in fields.objects("rivalries", RIVALRY_LIMIT)
        ),
        fields.items("counted", str, COUNTED_LIMIT),
    )


def write_statistics(statistics: Statistics) -> dict[str, object]:
    return {
        **{level: tally._asdict() for level, tally in statistics.levels.items()},
        "rivalries": [
            {"first": names[0], "second": names[1], **tally._asdict()}
            for names, tally in statistics.rivalries
        ],
        "counted": statistics.counted,
    }


STATISTICS = Format("statistics", read_statistics, write_statistics)
