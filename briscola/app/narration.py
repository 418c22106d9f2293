"""What the table says, on the screen and to a screen reader."""

from typing import NamedTuple

from briscola.app.kept.setup import HUMAN, Setup
from briscola.app.names import isolated
from briscola.app.sitting import OVER, Sitting
from briscola.app.texts import Texts
from briscola.engine.cards import Card, Suit, suit_of
from briscola.engine.rules import HAND_SIZE
from briscola.engine.seating import Player
from briscola.engine.trick import Trick
from briscola.engine.view import View


class Cast(NamedTuple):
    """Names the two players, in sentences that agree with "you"."""

    texts: Texts
    setup: Setup

    def name(self, player: Player) -> str:
        if not self.setup.friends:
            return self.texts("name.you" if player == HUMAN else "name.computer")
        names = [
            name or self.texts("name.player", number=number)
            for number, name in enumerate(self.setup.names, 1)
        ]
        alike = names[0].casefold() == names[1].casefold()
        return isolated(names[player]) + (f" ({player + 1})" if alike else "")

    def score_line(self, first: int, second: int) -> str:
        return f"{self.name(0)} – {self.name(1)}: {first}\xa0–\xa0{second}"

    def says(self, key: str, player: Player, **details: object) -> str:
        if self.setup.friends:
            return self.texts(key, name=self.name(player), **details)
        if player == HUMAN:
            return self.texts(f"{key}.you", **details)
        sentence = self.texts(key, name=self.texts("name.the_computer"), **details)
        return sentence[0].upper() + sentence[1:]


def why_won(texts: Texts, trick: Trick, trump: Suit) -> str:
    won, lost = trick.card_of(trick.taker), trick.card_of(1 - trick.taker)
    kind = (
        "higher" if suit_of(won) == suit_of(lost) else "trump" if suit_of(won) == trump else "led"
    )
    return texts(f"why.{kind}", won=texts.the_card(won).capitalize(), lost=texts.the_card(lost))


def reason_text(texts: Texts, view: View, card: Card) -> str:
    from briscola.coach.reasons import reason_for  # the coach stays out of the start-up

    reason = reason_for(view, card)
    return texts(f"reason.{reason.kind}", points=texts.points(reason.points))


def taken_text(sitting: Sitting, cast: Cast, key: str) -> str:
    trick = sitting.game.table.tricks[-1]
    taker = sitting.match.seating.player_at(trick.taker)
    if sitting.host.settings.hide_values or not trick.points:
        return cast.says(f"{key}_it", taker)
    return cast.says(key, taker, points=cast.texts.points(trick.points))


def status(sitting: Sitting, cast: Cast) -> str:
    """The line beside the hand."""
    texts, table, turn = cast.texts, sitting.game.table, sitting.match.turn
    if sitting.resting:
        return taken_text(sitting, cast, "table.takes")
    if table.finished or sitting.phase == "handoff":
        return ""
    if sitting.phase == "play" and (advice := guidance(sitting, texts)):
        return advice
    line = cast.says("table.to_reply" if table.lead else "table.to_lead", turn)
    if sitting.face_to_face:
        return f"{line} · {texts('table.tap_to_play' if sitting.has_peeked else 'table.hold')}"
    return f"{line} · {texts('table.last_draw')}" if table.stock_count == 2 else line


def guidance(sitting: Sitting, texts: Texts) -> str:
    table, nudge = sitting.game.table, texts(sitting.nudge) if sitting.nudge else ""
    if sitting.selected_place is not None and not nudge:
        return texts("table.tap_again")
    if sitting.hint_pending:
        return texts("table.weighing")
    if sitting.hinted and not sitting.guided_card:
        # Face to face, the other player can read the screen too.
        secret = sitting.shown_player is None
        return (
            texts("table.hold")
            if secret
            else reason_text(texts, sitting.mover_view, sitting.hinted)
        )
    if lesson := sitting.lesson_topic:
        card = texts.the_card(sitting.guided_card or table.face_up)
        text = texts(
            f"lesson.{lesson}", card=card, trump=texts.suit(table.trump), queen=texts.rank("Q")
        )
        return f"{nudge} {text}".strip()
    return nudge


def outcome(sitting: Sitting, cast: Cast) -> tuple[str, str]:
    """A headline and a line on the match."""
    match, texts, winner = sitting.match, cast.texts, sitting.game.table.winner
    if winner is None:
        headline = texts("over.draw")
    else:
        key = "over.match" if sitting.phase == "match-over" else "over.game"
        headline = cast.says(key, match.seating.player_at(winner))
    if sitting.contest.on_the_side:
        return headline, texts("over.uncounted")
    if match.wins_needed == 1:
        return headline, ""
    return headline, f"{match.wins(0)} – {match.wins(1)} · {goal(texts, match.wins_needed)}"


def goal(texts: Texts, wins: int) -> str:
    return texts("table.first_to", wins=wins) if wins > 1 else texts("table.single_game")


def announcement(sitting: Sitting, cast: Cast) -> str:
    """Only what has just become visible, so nothing hidden is ever spoken."""
    texts, table, match = cast.texts, sitting.game.table, sitting.match
    points = texts(
        "say.score",
        **{f"name{p}": cast.name(p) for p in (0, 1)},
        **{f"points{p}": table.points(match.seating.seat_of(p)) for p in (0, 1)},
    )
    if sitting.phase in OVER:
        return ". ".join(filter(None, (*outcome(sitting, cast), points)))
    parts = []
    if sitting.resting or table.lead:
        seat = 1 - table.tricks[-1].leader if sitting.resting else table.leader
        card = texts.the_card(table.plays[-1])
        parts.append(cast.says("say.plays", match.seating.player_at(seat), card=card))
    elif table.finished:
        return ""
    if sitting.resting:
        parts.append(status(sitting, cast))
        parts += [] if sitting.host.settings.hide_score else [points]
    elif sitting.phase == "handoff":
        parts.append(texts("cover.pass", name=cast.name(match.turn)))
    elif sitting.phase == "play":
        parts += turn_news(sitting, cast)
    return ". ".join(part.rstrip(".") for part in parts)


def turn_news(sitting: Sitting, cast: Cast) -> list[str]:
    texts, view, marked = cast.texts, sitting.mover_view, sitting.hinted or sitting.guided_card
    news = []
    if not view.table.tricks:
        news.append(texts("table.trump_is", suit=texts.suit(view.table.trump)))
    if not sitting.contest.setup.friends and view.table.tricks and len(view.hand) == HAND_SIZE:
        news.append(texts("say.drew", card=texts.the_card(view.hand[-1])))
    if marked and sitting.shown_player is not None:
        news.append(texts("say.hint", card=texts.the_card(marked)))
    return [*news, status(sitting, cast)]
