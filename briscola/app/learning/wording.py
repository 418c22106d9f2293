"""Puts the coach's reasons into words."""

import re

from briscola.app.texts import TEXTS, Texts
from briscola.coach.lines import Line, best_line
from briscola.coach.reasons.kinds import Reason, Why
from briscola.coach.reasons.partner import partners_trumps
from briscola.engine.moves import SWAP, Move
from briscola.engine.view import View

OPTIONAL = r"\[([^|\]]*)\|?([^\]]*)\]"
NEEDS_NO_WARNING = (Why.CLOSE, Why.ALL_CLOSE)


def reason_text(texts: Texts, view: View, reason: Reason, *, discreet: bool = False) -> str:
    """A `discreet` sentence tells neither the score nor what any card is worth."""
    why, points, counts, cards = reason.point
    better, worse = move_name(texts, reason.better), move_name(texts, reason.worse)
    first, last = (texts.the_card(cards[n]) if cards else "" for n in (0, -1))
    words = texts(
        sentence_key(view, why),
        better=better,
        worse=worse,
        card=first,
        other_card=last,
        either=texts.either_card(cards) if cards else "",
        told=what_the_partner_told(texts, view, reason),
        risks=counted(texts, "risks", points[0]),
        threats=counted(texts, "threats", counts[0]),
        prey=counted(texts, "prey", counts[0], card=first),
        safer=counted(texts, "safer", min(counts[0], 1), better=better),
        **{f"total{n}": value for n, value in enumerate(points, 1)},
        **{f"points{n}": counted(texts, "points", value) for n, value in enumerate(points, 1)},
        **{f"times{n}": counted(texts, "times", value) for n, value in enumerate(counts, 1)},
        **{f"higher{n}": counted(texts, "higher", value) for n, value in enumerate(counts, 1)},
    )
    words = re.sub(OPTIONAL, r"\2" if discreet else r"\1", words)
    if reason.slight and why not in NEEDS_NO_WARNING:
        words = f"{texts('reason.slight')} {words}"
    return sentence(words)


def sentence(words: str) -> str:
    """A card's name may open any sentence."""
    return re.sub(r"(^|\. )\w", lambda start: start[0].upper(), words)


def sentence_key(view: View, why: Why) -> str:
    key = f"reason.{why}"
    return f"{key}.pairs" if view.table.rules.in_pairs and f"{key}.pairs" in TEXTS else key


def move_name(texts: Texts, move: Move) -> str:
    return texts("phrase.swap") if move == SWAP else texts.the_card(move)


def counted(texts: Texts, phrase: str, count: int, **details: object) -> str:
    key = f"phrase.{phrase}"
    return texts(f"{key}.{count}" if f"{key}.{count}" in TEXTS else key, count=count, **details)


def what_the_partner_told(texts: Texts, view: View, reason: Reason) -> str:
    how, cards = "signalled" if view.partner_hand is None else "shown", reason.point.cards
    if reason.point.why is Why.SETS_UP_PARTNER:
        return texts(f"phrase.{how}", what=texts("phrase.carico"))
    if not partners_trumps(view):
        return texts(f"phrase.{how}.none")
    what = texts.the_card(cards[0]) if cards else texts("phrase.low_trump")
    return texts(f"phrase.{how}", what=what)


def lines_of(view: View, reason: Reason) -> dict[Move, Line]:
    """In the last tricks of a game for two, how each of the two cards plays out."""
    if reason.better == reason.worse or not (line := best_line(view, reason.better)):
        return {}
    return {reason.better: line, reason.worse: best_line(view, reason.worse)}


def line_text(texts: Texts, view: View, card: Move, line: Line) -> str:
    tricks = (
        texts(
            "line.yours" if trick.taker == view.seat else "line.theirs",
            lead=texts.the_card(trick.cards[0]),
            reply=texts.the_card(trick.cards[1]),
            points=texts.points(trick.points),
        )
        for trick in line
    )
    return texts("line.after", card=texts.the_card(card), tricks="; ".join(tricks))
