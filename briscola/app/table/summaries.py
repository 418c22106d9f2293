"""Accounts of what is past: the last trick, a swap, and the game itself."""

from typing import TYPE_CHECKING

from briscola.app.intents import Action
from briscola.app.match.setup import Kind
from briscola.app.scenes.parts import Button, PlayedCard, TrickSummary
from briscola.app.scenes.table import Result, Score
from briscola.app.texts import Texts
from briscola.engine.cards import TOTAL_POINTS, Suit, suit_of
from briscola.engine.events import Swapped
from briscola.engine.trick import Trick, best_card

if TYPE_CHECKING:
    from briscola.app.table.screen import TableScreen


def taken_text(table: "TableScreen", key: str) -> str:
    trick = table.referee.table.tricks[-1]
    taker = table.referee.seating.player_at(trick.taker)
    if table.tab.settings.hide_values or not trick.points:
        return table.cast.says(f"{key}_it", taker)
    return table.cast.says(key, taker, points=table.tab.texts.points(trick.points))


def swap_text(table: "TableScreen", swap: Swapped) -> str:
    texts, player = table.tab.texts, table.referee.seating.player_at(swap.seat)
    cards = {"given": texts.the_card(swap.given), "taken": texts.the_card(swap.taken)}
    return table.cast.says("table.swaps", player, **cards)


def why_won(texts: Texts, trick: Trick, trump: Suit) -> str:
    """Against the card that would have taken the trick without it."""
    won = trick.card_of(trick.taker)
    others = tuple(card for card in trick.cards if card != won)
    lost = best_card((*(c for c in others if suit_of(c) == suit_of(won)), *others), trump)
    kind = (
        "higher" if suit_of(won) == suit_of(lost) else "trump" if suit_of(won) == trump else "led"
    )
    return texts(f"why.{kind}", won=texts.the_card(won).capitalize(), lost=texts.the_card(lost))


def last_trick(table: "TableScreen") -> TrickSummary | None:
    public, texts = table.referee.table, table.tab.texts
    if not public.tricks:
        return None
    trick = public.tricks[-1]
    cards = tuple(
        PlayedCard(
            texts.face(trick.card_of(seat)),
            table.cast.names[table.referee.seating.player_at(seat)],
            seat == trick.taker,
        )
        for seat in public.rules.seats_from(trick.leader)
    )
    return TrickSummary(cards, taken_text(table, "table.took"), why_won(texts, trick, public.trump))


def goal(texts: Texts, wins: int) -> str:
    return texts("table.first_to", wins=wins) if wins > 1 else texts("table.single_game")


def outcome_lines(table: "TableScreen") -> list[str]:
    """A headline, then the match, then whether it counts."""
    referee, texts, winner = table.referee, table.tab.texts, table.referee.table.winner
    if winner is None:
        lines = [texts("over.draw")]
    else:
        key = "over.match" if referee.over and not referee.kind.on_the_side else "over.game"
        lines = [table.cast.side_says(key, referee.seating.players_on(winner)[0])]
    if referee.setup.wins > 1:
        wins = " – ".join(str(referee.wins(player)) for player in referee.seating.captains)
        lines.append(f"{wins} · {goal(texts, referee.setup.wins)}")
    if not referee.counts:
        lines.append(texts("over.uncounted"))
    elif referee.kind is Kind.LINKED and referee.over:
        lines.append(texts("over.match_uncounted"))
    return lines


def result(table: "TableScreen") -> Result:
    referee, texts, public = table.referee, table.tab.texts, table.referee.table
    scores = tuple(
        Score(
            table.cast.side_name(player),
            referee.setup.occupants[player].colour,
            public.points(side := referee.seating.side_of(player)),
            side == public.winner,
        )
        for player in referee.seating.captains
    )
    if referee.kind.on_the_side:
        onward = Button(
            Action.BACK, texts("review.back" if table.is_over_a_review else "over.done")
        )
    else:
        action = Action.REMATCH if referee.over else Action.NEXT
        onward = Button(action, texts(f"over.{action}"))
    review = Button(Action.REVIEW, texts("over.review"))
    headline, *lines = outcome_lines(table)
    return Result(
        headline,
        texts("over.cappotto") if TOTAL_POINTS in public.scores else "",
        scores,
        tuple(lines),
        last_trick(table) if table.passing else None,  # only its last player has seen it whole
        (onward, review, Button(Action.MENU, texts("menu.title"))),
    )
