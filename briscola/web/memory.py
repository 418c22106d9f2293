"""The card-memory strip."""

from itertools import groupby

from briscola.app.sitting import Sitting
from briscola.app.texts import Texts
from briscola.engine.cards import Card, suit_of
from briscola.web.dom import node
from briscola.web.markup import card_image, emblem, place, row_of

ITALIAN_INDICES = {"J": "F", "Q": "C", "K": "R"}


def draw_memory(sitting: Sitting, texts: Texts) -> None:
    wanted = sitting.host.settings.memory and sitting.phase in ("play", "waiting")
    node("#memory").set(hidden=not wanted, aria_label=texts("memory.title"))
    node("#memory").html(memory_markup(sitting, texts) if wanted else "")


def memory_markup(sitting: Sitting, texts: Texts) -> str:
    from briscola.coach.memory import memory_of  # the coach stays out of the start-up

    viewer = sitting.shown_player
    seat = sitting.game.table.turn if viewer is None else sitting.match.seating.seat_of(viewer)
    memory = memory_of(sitting.game.view(seat))

    def chip(card: Card) -> str:
        index = ITALIAN_INDICES.get(card[0], card[0]) if texts.deck == "italian" else card[0]
        return f"<i{' data-gone' * memory.gone[card]}>{index}</i>"

    # Deduced from the viewer's own cards, so it is as private as they are.
    if memory.their_hand and viewer is not None and not sitting.resting:
        cards = row_of(place(card_image(card, texts, live=False)) for card in memory.their_hand)
        top = f'<p class="deduced">{texts("memory.their_hand")}{cards}</p>'
    else:
        gone = ", ".join(texts.card(card) for card, out in memory.gone.items() if out)
        label = texts("memory.gone", cards=gone) if gone else texts("memory.none_gone")
        suits = "".join(
            f'<span class="suit">{emblem(suit, texts.deck)}{"".join(map(chip, cards))}</span>'
            for suit, cards in groupby(memory.gone, suit_of)
        )
        top = f'<p class="suits" role="img" aria-label="{label}">{suits}</p>'
    if sitting.host.settings.hide_score:
        return top
    needed = f" · {texts('memory.needed', need=memory.points_needed)}" * bool(memory.points_needed)
    return f"{top}<p>{texts('memory.points', out=memory.points_out)}{needed}</p>"
