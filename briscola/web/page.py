"""Makes the whole page match the session."""

from pyscript import document

from briscola.app.kept.settings import Settings
from briscola.app.narration import Cast, announcement
from briscola.app.reviewing import Reviewing
from briscola.app.scene import scene_of
from briscola.app.session import Session
from briscola.app.sitting import Sitting
from briscola.web.art import CardArt
from briscola.web.device import WakeLock
from briscola.web.dom import node
from briscola.web.effects import Effects
from briscola.web.focus import settle_focus
from briscola.web.markup import button, escape, icon, spoken
from briscola.web.menu import draw_menu
from briscola.web.navigation import arm_back_button
from briscola.web.panels import close_dialogs, fill_panel
from briscola.web.table import clear_table, draw_table


class Page:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.effects = Effects(session.clock)
        self.art = CardArt(session)
        self.wake_lock = WakeLock()
        self.showing = ""
        self.starting = True  # a panel opened while Python was loading is still being read
        self.settings: Settings | None = None
        self.announced = ""

    def draw(self) -> None:
        session, screen = self.session, self.session.screen
        self.switch_to({Sitting: "table", Reviewing: "review"}.get(type(screen), "menu"))
        node("body").set(data_phase=session.phase)
        if session.settings is not self.settings:
            self.draw_settings()
        self.draw_notice()
        if isinstance(screen, Sitting):
            cast, scene = Cast(session.texts, screen.contest.setup), scene_of(screen)
            self.effects.show(
                screen, scene, cast.texts.deck, lambda: draw_table(screen, scene, cast)
            )
            self.announce(announcement(screen, cast))
            if node("#last-trick").element.open:
                fill_panel("last-trick", session)
        elif screen:
            from briscola.web.review import draw_review  # brings in the coach

            draw_review(screen, Cast(session.texts, screen.bookmark.past.setup))
        else:
            draw_menu(session)
        self.draw_question()
        settle_focus(session.phase)
        if screen:
            arm_back_button()

    def switch_to(self, name: str) -> None:
        if name == self.showing:
            return
        if self.showing == "table":
            clear_table()
            self.effects.forget()
            self.announce("")
        elif self.showing == "review":
            from briscola.web.review import clear_review

            clear_review()
        if not self.starting:
            close_dialogs()
        self.showing = name
        node("html").set(data_screen=name)
        self.wake_lock.want(awake=name == "table")

    def draw_settings(self) -> None:
        self.settings, texts = self.session.settings, self.session.texts
        node("html").set(lang=texts.language)
        self.art.want(texts.deck)
        node("#mute").set(aria_pressed=str(self.settings.sound).lower())
        values = vars(self.settings) | texts._asdict()
        for control in document.querySelectorAll("[data-setting]"):
            value = values[control.dataset.setting]
            control.checked = value if isinstance(value, bool) else control.value == value

    def draw_notice(self) -> None:
        notice, texts, markup = self.session.notices.current, self.session.texts, ""
        if notice:
            action = notice.action and button(notice.action, texts(f"action.{notice.action}"))
            markup = (
                f'<div class="notice paper"><p>{escape(notice.words(texts))}</p>{action}'
                f'<button class="icon" data-action="dismiss">{icon("close")}'
                f"{spoken(texts('action.close'))}</button></div>"
            )
        node("#notice").html(markup)

    def draw_question(self) -> None:
        question, dialog = self.session.question, node("#question").element
        if question:
            node("#question-text").text(self.session.texts(f"ask.{question.key}"))
            node("#confirm").text(self.session.texts(f"ask.{question.key}.yes"))
            if not dialog.open:
                close_dialogs()
                # The second tap of a double tap must not answer the question that the first raised.
                node("#confirm").set(disabled=True)
                self.session.clock.later(0.5, lambda: node("#confirm").set(disabled=False))
                dialog.showModal()
                arm_back_button()
        elif dialog.open:
            dialog.close()

    def announce(self, words: str) -> None:
        """One line at a time; a screen reader queues each as it is added."""
        if words != self.announced:
            self.announced = words
            node("#announcer").html(f"<p>{escape(words)}</p>" if words else "")
