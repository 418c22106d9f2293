"""What each panel shows, beyond its fixed words."""

from typing import TYPE_CHECKING

from briscola.app.links.fragments import deal_fragment, game_fragment
from briscola.app.panels.records import history_scene, statistics_scene
from briscola.app.scenes.page import Panel
from briscola.app.scenes.panels import FairScene, LastTrickScene, PanelScene, RulesScene, ShareScene
from briscola.app.storage.bookmarks import Deal, ReviewMark
from briscola.app.storage.history import history_suffixes
from briscola.app.table.screen import TableScreen
from briscola.app.table.summaries import last_trick
from briscola.engine.cards import points_of, split_cards
from briscola.engine.rules import Rules

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def contents_of(panel: Panel, tab: "Tab") -> PanelScene | None:
    screen, texts = tab.navigation.screen, tab.texts
    _, mark = screen.bookmark or (None, None)
    match panel:
        case Panel.RULES:
            ladder = (texts.face(c)._replace(value=points_of(c)) for c in split_cards("Ad3dKdQdJd"))
            return RulesScene(topics(rules_in_force(tab, mark)), tuple(ladder))
        case Panel.FAIR:
            return FairScene(bool(history_suffixes(tab.store)))
        case Panel.STATISTICS:
            return statistics_scene(tab)
        case Panel.HISTORY:
            return history_scene(tab)
        case Panel.LAST_TRICK if isinstance(screen, TableScreen):
            trick = last_trick(screen)
            return LastTrickScene(
                trick, "" if trick else texts("table.no_trick"), screen.scene().active
            )
        case Panel.SHARE if isinstance(mark, ReviewMark):
            rules, page = mark.past.setup.rules, tab.ports.browser.address
            deal = Deal(split_cards(mark.past.deck), mark.seat, rules.seats, rules.exchange)
            return ShareScene(
                page + deal_fragment(deal), page + game_fragment(mark.past, mark.seat)
            )
    return None


def rules_in_force(tab: "Tab", mark: object) -> Rules:
    if isinstance(screen := tab.navigation.screen, TableScreen):
        return screen.referee.setup.rules
    return (mark.past.setup if isinstance(mark, ReviewMark) else tab.menu.choices.setup).rules


def topics(rules: Rules) -> tuple[str, ...]:
    agreed = ["signals"] * rules.signals + ["shown"] * rules.shown_hands
    return str(rules.seats), str(rules.exchange), *agreed
