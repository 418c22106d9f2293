"""Fills a dialog from its scene."""

from pyscript import window

from briscola.app.intents import Action
from briscola.app.scenes.page import Look, Panel
from briscola.app.scenes.panels import (
    FairScene,
    Figures,
    HistoryEntry,
    HistoryScene,
    LastTrickScene,
    PanelScene,
    RulesScene,
    ShareScene,
    StatisticsScene,
)
from briscola.app.scenes.parts import Button, Deck
from briscola.web.browser.elements import Child, Markup, node, tag
from briscola.web.browser.files import content_of
from briscola.web.browser.runtime import spawn
from briscola.web.cards import named_cards, picture, portrait, row_of
from briscola.web.widgets import button, table_rows

SIGNALS = ("A", "3", "K", "Q", "J", "low", "carico", "none")
PICTURES = {  # a closed panel keeps no card in the page, where it could outlive its game
    Panel.RULES: ("#ladder", *(f"#signal-{signal}" for signal in SIGNALS)),
    Panel.SETTINGS: tuple(f"#sample-{deck}" for deck in Deck),
    Panel.LAST_TRICK: ("#last-trick .body",),
    Panel.HISTORY: ("#history .body",),
    Panel.STATISTICS: ("#statistics .body",),
    Panel.LICENCES: ("#licences pre",),
}


def draw_panel(panel: Panel, scene: PanelScene | None, look: Look) -> None:
    match scene:
        case RulesScene(topics, ladder):
            node("#rules").set(data_topics=" ".join(topics))
            node("#ladder").show(row_of(ladder, look.deck, live=False))
            for signal in SIGNALS if "signals" in topics else ():
                node(f"#signal-{signal}").show(portrait(f"signal-{signal}"))
        case FairScene(has_played):
            node("#swap-seats").set(hidden=not has_played)
            node("#first-finish").set(hidden=has_played)
        case StatisticsScene(damage, tables, remark, show_all):
            parts = (said(damage, "p.lead"), map(figures, tables), said(remark), more(show_all))
            node("#statistics .body").show(parts)
        case HistoryScene(remark, entries, show_all):
            node("#history .body").show(said(remark), map(entry, entries), more(show_all))
        case LastTrickScene(trick, remark, facing):
            node("#last-trick").set(data_facing=facing)
            node("#last-trick .body").show(
                (named_cards(trick, look.deck), said(trick.taken, "p.lead"), said(trick.why))
                if trick
                else said(remark)
            )
        case ShareScene(deal, game):
            node("#deal-link").element.value, node("#game-link").element.value = deal, game
        case None if panel is Panel.SETTINGS:
            for deck in Deck:
                node(f"#sample-{deck}").show(picture("Qd", deck))
        case None if panel is Panel.LICENCES:
            spawn(show_licences())


def empty_panel(name: str) -> None:
    for panel, selectors in PICTURES.items():
        for selector in selectors if panel == name else ():
            node(selector).show()
    if name == Panel.SHARE:
        node("#deal-link").element.value = node("#game-link").element.value = ""
        node("#copied").set(data_done=None)


def said(words: str, kind: str = "p") -> Markup | None:
    return tag(kind, words) if words else None


def more(label: str) -> Markup | None:
    return button(Button(Action.SHOW_ALL, label)) if label else None


def figures(table: Figures) -> Child:
    head = tag("tr", tag("td"), (tag("th", name, scope="col") for name in table.columns))
    return said(table.heading, "h3"), tag("table", tag("thead", head), table_rows(table.rows))


def entry(game: HistoryEntry) -> Markup:
    content = tag("span", game.names), tag("b", game.points), tag("small", game.details)
    return tag("button.entry", content, data_action=Action.REVIEW_PAST, data_value=game.key)


async def show_licences() -> None:
    text = await content_of(window.fetch("licences.txt"))
    node("#licences p").set(hidden=text is not None)
    node("#licences pre").show((text or b"").decode())
