"""Finds cards in the page's markup, in every form that the page has for one."""

import re

from briscola.app.texts import LANGUAGES, Texts
from briscola.engine.cards import DECK

SUITS = {"c": "club", "d": "diamond", "h": "heart", "s": "spade"}
RANKS = {"A": "1", "J": "jack", "Q": "queen", "K": "king"}
# The menu's fan, the rules and the deck samples are fixed pictures, whatever has been dealt.
SNAPSHOT = """() => ({
  phase: document.body.dataset.phase,
  markup: [...document.querySelectorAll("#table, #announcer, #notice, #last-trick")]
    .map((part) => part.outerHTML).join(""),
  coded: [...document.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
  match: localStorage.getItem("briscola.match"),
})"""


def traces(card):
    french = f"{SUITS[card[1]]}_{RANKS.get(card[0], card[0])}"
    names = [Texts(code, deck).card(card) for code in LANGUAGES for deck in ("french", "italian")]
    return re.compile("|".join([f'["#]{card}"', f'#{french}"', rf"\b(?i:{'|'.join(names)})"]))


TRACES = {card: traces(card) for card in DECK}


def cards_in(snapshot):
    return {card for card in DECK if TRACES[card].search(snapshot["markup"])} | {*snapshot["coded"]}


def public_cards(game):
    return {*game.table.plays, game.table.face_up}
