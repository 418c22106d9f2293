"""The dialogs: opening, filling and closing them."""

from pyscript import document, window

from briscola.app.kept.history import history_suffixes
from briscola.app.links import Deal, deal_fragment, game_fragment
from briscola.app.narration import Cast, taken_text, why_won
from briscola.app.reviewing import Reviewing
from briscola.app.session import Session
from briscola.app.sitting import Sitting
from briscola.web.dom import Js, node
from briscola.web.markup import card_image, escape, place, row_of, value_mark
from briscola.web.records import history_markup, statistics_markup


def open_dialog() -> Js:
    return document.querySelector("dialog[open]")


def close_dialogs() -> None:
    while dialog := open_dialog():
        dialog.close()


def open_panel(name: str, session: Session) -> None:
    close_dialogs()
    fill_panel(name, session)
    node(f"#{name}").element.showModal()


def empty_panel(name: str) -> None:
    """A closed panel keeps no card in the page, where it could outlive its game."""
    selectors = {
        "rules": ("#ladder",),
        "settings": ("#sample-italian", "#sample-french"),
        "last-trick": ("#last-trick .body",),
        "history": ("#history .body",),
        "share": ("#copied",),
    }
    for selector in selectors.get(name, ()):
        node(selector).html("")
    if name == "share":
        node("#deal-link").element.value = node("#game-link").element.value = ""


def fill_panel(name: str, session: Session) -> None:
    texts, screen = session.texts, session.screen
    match name:
        case "rules":
            ladder = (rank + "d" for rank in "A3KQJ")
            images = (card_image(c, texts, live=False, extra=value_mark(c)) for c in ladder)
            node("#ladder").html(row_of(map(place, images)))
        case "settings":
            for deck in ("italian", "french"):
                image = card_image("Kh", texts._replace(deck=deck), live=False)
                node(f"#sample-{deck}").html(row_of([place(image, 'aria-hidden="true"')]))
        case "fair":
            played = bool(history_suffixes(session.store))
            node("#swap-seats").set(hidden=not played)
            node("#first-finish").set(hidden=played)
        case "statistics" | "history":
            records = (statistics_markup if name == "statistics" else history_markup)(session)
            node(f"#{name} .body").html(damage_found(name, session) + records)
        case "last-trick" if isinstance(screen, Sitting):
            node("#last-trick .body").html(last_trick(screen, Cast(texts, screen.contest.setup)))
        case "share" if isinstance(screen, Reviewing):
            page, mark = window.location.origin + window.location.pathname, screen.bookmark
            deal = Deal(screen.review.game.deck, mark.seat)
            node("#deal-link").element.value = page + deal_fragment(deal)
            node("#game-link").element.value = page + game_fragment(mark.past, mark.seat)


def damage_found(panel: str, session: Session) -> str:
    """These records are first read for their panel, which then hides the notice."""
    record = "game" if panel == "history" else panel
    notice = session.notices.waiting.get(f"notice.unreadable_{record}")
    return f'<p class="lead">{escape(notice.words(session.texts))}</p>' if notice else ""


def last_trick(sitting: Sitting, cast: Cast) -> str:
    table, texts = sitting.game.table, cast.texts
    if not table.tricks:
        return f"<p>{texts('table.no_trick')}</p>"
    trick = table.tricks[-1]
    figures = "".join(
        f"<figure{' data-takes' * (seat == trick.taker)}>"
        f"{place(card_image(trick.card_of(seat), texts))}"
        f"<figcaption>{escape(cast.name(sitting.match.seating.player_at(seat)))}</figcaption></figure>"
        for seat in (trick.leader, 1 - trick.leader)
    )
    return (
        f'<div class="cards">{figures}</div>'
        f'<p class="lead">{escape(taken_text(sitting, cast, "table.took"))}</p>'
        f"<p>{why_won(texts, trick, table.trump)}</p>"
    )
