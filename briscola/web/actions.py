"""What each button and setting does."""

from pyscript import window

from briscola.app.excursions import practise, review_kept, review_table, start_lesson, swap_seats
from briscola.app.reviewing import Reviewing
from briscola.app.session import Session
from briscola.app.sitting import Sitting
from briscola.engine.rules import FOR_TWO
from briscola.web.art import CardArt
from briscola.web.device import ask_to_keep_data, copied
from briscola.web.dom import Js, js_object, node
from briscola.web.files import export_data
from briscola.web.menu import start_from_form
from briscola.web.offline import Offline
from briscola.web.panels import close_dialogs
from briscola.web.runtime import spawn


def perform(session: Session, offline: Offline, art: CardArt, control: Js, event: Js) -> None:
    action, value = control.dataset.action, control.getAttribute("data-value")
    settings = session.settings
    match action, session.screen:
        case "start", None:
            start(session)
        case "continue", None:
            session.continue_match()
        case "give-up", None:
            session.give_up()
        case "confirm" | "cancel", _:
            session.answer(yes=action == "confirm")
        case "menu", _:
            session.notices.drop("notice.deal_waiting")
            session.to_menu()
        case "back", Sitting() | Reviewing():
            session.back()
        case "lesson", _:
            close_dialogs()
            start_lesson(session)
        case "no-lesson", _:
            session.change_settings(offer_lesson=False)
        case "language", _:
            session.change_settings(language="it" if session.texts.language == "en" else "en")
        case "mute", _:
            session.change_settings(sound=not settings.sound)
        case "dismiss", _:
            session.dismiss_notice()
        case "update", _:
            session.before_reloading(offline.update)
        case "retry", _:
            session.brains.retry()
            session.dismiss_notice()
        case "retry-art", _:
            art.retry()
            session.dismiss_notice()
        case "reload", _:
            window.location.reload()
        case "export", _:
            export_data(session)
        case "copy", _:
            spawn(copy_link(session, node(f"#{value}").element))
        case "review-kept", _:
            close_dialogs()
            review_kept(session, value)
        case "swap-seats", _:
            close_dialogs()
            swap_seats(session)
        case _, Sitting() as sitting:
            at_the_table(session, sitting, action)
        case _, Reviewing() as reviewing:
            in_review(session, reviewing, action, value, event)


def start(session: Session) -> None:
    start_from_form(session)
    spawn(ask_to_keep_data())


def at_the_table(session: Session, sitting: Sitting, action: str) -> None:
    match action:
        case "reveal":
            sitting.reveal()
        case "next":
            sitting.next_game()
        case "hint":
            sitting.ask_hint()
        case "rematch":
            session.rematch()
        case "review":
            review_table(session)


def in_review(session: Session, reviewing: Reviewing, action: str, value: str, event: Js) -> None:
    match action:
        case "trick":
            reviewing.go_to(int(value))
            node(".replay").element.scrollIntoView(js_object({"block": "nearest"}))
        case "previous-trick" | "next-trick":
            reviewing.step(1 if action == "next-trick" else -1)
        case "graph":
            box = node("#review-graph").element.getBoundingClientRect()
            reviewing.go_to(int(FOR_TWO.tricks * (event.clientX - box.x) / box.width))
        case "grade-player":
            reviewing.grade_player(int(value))
        case "try-again" | "other-side":
            practise(session, reviewing, other_side=action == "other-side")


async def copy_link(session: Session, field: Js) -> None:
    field.select()
    done = await copied(field.value)
    node("#copied").text(session.texts("share.copied" if done else "share.copy_by_hand"))
