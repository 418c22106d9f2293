"""What the table says, on the screen and to a screen reader."""

from typing import TYPE_CHECKING

from briscola.app.table.choosing import Choosing
from briscola.app.table.ending import Counting, Over
from briscola.app.table.phases import HandingOver, Resting, Thinking
from briscola.app.table.summaries import outcome_lines, swap_text, taken_text
from briscola.engine.events import Dealt, Played, Swapped, Taken
from briscola.engine.moves import SWAP
from briscola.engine.rules import HAND_SIZE

if TYPE_CHECKING:
    from briscola.app.table.screen import TableScreen


def status(table: "TableScreen") -> tuple[str, bool]:
    """The line beside the hand, and whether it is the coach's. Only a turn invites a tap."""
    phase, referee, cast = table.phase, table.referee, table.cast
    if isinstance(phase, Choosing):
        return choosing_status(table, phase)
    if isinstance(phase, HandingOver | Counting | Over):
        return "", False
    match table.beat.events:
        case (Swapped() as swap,):
            return swap_text(table, swap), False
        case (_, Taken()) if isinstance(phase, Resting):
            return taken_text(table, "table.takes"), False
        case _ if isinstance(phase, Thinking):
            return cast.says("table.to_reply", referee.turn), False
        case (Dealt(),):
            return cast.says("table.deals", referee.seating.dealer), False
    return "", False


def choosing_status(table: "TableScreen", phase: Choosing) -> tuple[str, bool]:
    texts, view = table.tab.texts, phase.view
    # Face to face, the others can read the screen too.
    private = table.viewer is not None
    prompt = texts(phase.nudge) if phase.nudge else ""
    if phase.selected is not None and not prompt:
        prompt = texts("table.slide" if phase.peeking else "table.tap_again")
    advice = table.guide.words(view, texts) if table.guide else ""
    if phase.hint and private:
        from briscola.app.learning.advice import hint_text

        advice = hint_text(phase.hint, view, texts, table.tab.settings)
    if phase.hint_pending:
        return texts("table.weighing"), False
    if advice:
        return (f"{prompt} {advice}" if phase.nudge else f"{advice} {prompt}").strip(), True
    return prompt or turn_text(table, phase), False


def turn_text(table: "TableScreen", phase: Choosing) -> str:
    texts, public = table.tab.texts, phase.view.table
    key = "table.to_reply" if public.current else "table.to_lead"
    # Face to face, the line is turned to its reader and stands beside their name.
    parts = [
        texts(f"{key}.you") if table.face_to_face else table.cast.says(key, table.referee.turn)
    ]
    if table.face_to_face and not phase.peeking:
        looked = phase.has_peeked and not phase.hint
        parts.append(texts("table.tap_to_play" if looked else "table.hold"))
    if public.stock_count == public.rules.seats:
        parts.append(texts("table.last_draw" if public.rules.seats == 2 else "table.last_draws"))
    return " · ".join(parts)


def announcement(table: "TableScreen") -> str:
    """Only what has just become visible, so nothing hidden is ever spoken."""
    texts, phase, referee, cast = table.tab.texts, table.phase, table.referee, table.cast
    if isinstance(phase, Over):
        return sentences([*outcome_lines(table), score_text(table)])
    parts = []
    for event in table.beat.events:
        if isinstance(event, Played):
            player = referee.seating.player_at(event.seat)
            parts.append(cast.says("say.plays", player, card=texts.the_card(event.card)))
        elif isinstance(event, Swapped):
            parts.append(swap_text(table, event))
    if isinstance(phase, Resting):
        parts.append(taken_text(table, "table.takes"))
        parts += [] if table.tab.settings.hide_score else [score_text(table)]
    elif isinstance(phase, HandingOver):
        parts.append(texts("cover.pass", name=cast.names[referee.turn]))
    elif isinstance(phase, Choosing):
        parts += turn_news(table, phase)
    return sentences(parts)


def turn_news(table: "TableScreen", phase: Choosing) -> list[str]:
    texts, view, news = table.tab.texts, phase.view, []
    if table.face_to_face:
        news.append(table.cast.names[table.referee.turn])
    if not view.table.tricks:
        news.append(texts("table.trump_is", suit=texts.suit(view.table.trump)))
    if table.viewer is not None:
        drawn = table.referee.last_drawn(table.viewer)
        if drawn and drawn in view.hand and len(view.hand) == HAND_SIZE:
            news.append(texts("say.drew", card=texts.the_card(drawn)))
        if view.signals is not None and view.partner_hand is None:
            meanings = [texts.signal(signal) for signal in view.signals or [None]]
            news.append(texts("say.signals", signals=texts.listed(meanings)))
        marked = [phase.hint.move] if phase.hint else phase.guided
        news += [texts("say.hint", card=texts.the_card(card)) for card in marked if card != SWAP]
    return [*news, choosing_status(table, phase)[0]]


def score_text(table: "TableScreen") -> str:
    seating, public = table.referee.seating, table.referee.table
    scores = ((p, public.points(seating.side_of(p))) for p in seating.captains)
    return ", ".join(f"{table.cast.side_name(player)} {points}" for player, points in scores)


def sentences(parts: list[str]) -> str:
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)
