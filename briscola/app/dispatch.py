"""Takes each intent to the part that it is meant for."""

from typing import TYPE_CHECKING

from briscola.app.intents import (
    Action,
    Choose,
    Fill,
    Import,
    Intent,
    OpenLink,
    Press,
    Report,
    StoredElsewhere,
    Tap,
)
from briscola.app.notices import Notice, Question
from briscola.app.other_tabs import stored_elsewhere
from briscola.app.scenes.page import Panel, ScreenName

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def dispatch(tab: "Tab", intent: Intent) -> None:
    """What few visits need is imported when it is asked for, to spare the start."""
    match intent:
        case Tap(spot):
            tab.taps.note(spot)
        case Press():
            pressed(tab, intent)
        case Choose(setting, value):
            choose(tab, setting, value)
        case Fill():
            tab.menu.handle(intent)
        case OpenLink(fragment):
            from briscola.app.links.opening import open_link

            open_link(tab, fragment)
        case Import(file):
            from briscola.app.transfer import offer_import

            offer_import(tab, file)
        case StoredElsewhere(key):
            stored_elsewhere(tab, key)
            tab.navigation.screen.handle(intent)
        case Report.ART_MISSING | Report.ART_ARRIVED:
            tab.notices.hold(Notice.NO_ART, true=intent is Report.ART_MISSING)
        case Report.UPDATE_READY:
            tab.notices.tell(Notice.UPDATE)
        case Report.MAYBE_ONLINE:
            tab.networks.retry()
        case _:
            tab.navigation.screen.handle(intent)


def pressed(tab: "Tab", press: Press) -> None:
    navigation, notices = tab.navigation, tab.notices
    match press.action:
        case Action.BACK:
            navigation.back()
        case Action.MENU:
            navigation.to_menu()
        case Action.OPEN:
            navigation.open_panel(Panel(press.value))
        case Action.CLOSE if navigation.panel == press.value:
            navigation.back()
        case Action.SHOW_ALL:
            navigation.whole_panel = True
        case Action.CONFIRM | Action.CANCEL:
            notices.answer(yes=press.action is Action.CONFIRM)
        case Action.DISMISS:
            notices.dismiss()
        case Action.LANGUAGE:
            choose(tab, "language", "it" if tab.texts.language == "en" else "en")
        case Action.MUTE:
            choose(tab, "sound", not tab.settings.sound)
        case Action.UPDATE if tab.current.at_risk:
            notices.ask(Question.LOSE_MOVES, tab.ports.browser.reload)
        case Action.UPDATE | Action.RELOAD:
            tab.ports.browser.reload()
        case Action.RETRY:
            notices.withdraw(Notice.NO_NETWORK)
            tab.networks.retry()
        case Action.RETRY_ART:
            notices.withdraw(Notice.NO_ART)
        case Action.EXPORT:
            from briscola.app.transfer import export

            export(tab)
        case Action.EVERYDAY:
            from briscola.app.learning.everyday.screen import EverydayScreen

            navigation.show(EverydayScreen(tab))
        case Action.REVIEW if navigation.screen.name is ScreenName.EVERYDAY:
            navigation.screen.handle(press)
        case Action.LESSON | Action.REVIEW_PAST | Action.SWAP_SEATS | Action.REVIEW:
            from briscola.app.learning.entrances import enter

            enter(tab, press)
        case _:
            navigation.screen.handle(press)


def choose(tab: "Tab", setting: str, value: str | bool) -> None:
    changes = {setting: value}
    if setting == "language" and (tab.current.unfinished or tab.navigation.screen is not tab.menu):
        changes["deck"] = str(tab.preferences.look.deck)  # it follows the language only until play
    tab.preferences.change(**changes)
    tab.navigation.screen.handle(Choose(setting, value))
