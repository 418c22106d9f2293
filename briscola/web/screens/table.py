from briscola.app.scenes.page import Look
from briscola.app.scenes.parts import Deck, Edge
from briscola.app.scenes.table import TableScene
from briscola.web.browser.elements import node, tag
from briscola.web.page import Page
from briscola.web.table import middle, overlays, sounds
from briscola.web.table.motion import Motion
from briscola.web.table.seats import clear_seat, draw_seat


class Painter:
    def __init__(self, page: Page) -> None:
        self.page, self.motion = page, Motion(page.clock)
        self.before: TableScene | None = None
        self.deck: Deck | None = None

    def draw(self, scene: TableScene, look: Look) -> None:
        before, self.before, motion = self.before, scene, self.motion
        is_news = not before or scene.beat is not before.beat
        if before and (len(before.seats), before.face_to_face) != (
            len(scene.seats),
            scene.face_to_face,
        ):
            self.clear()
            before, self.before = None, scene
        moving = is_news and not motion.reduced.matches
        motion.pace, motion.deck = look.pace, look.deck
        if moving and before:
            motion.prepare(before, scene)
        self.paint(scene, before if look.deck is self.deck else None, look.deck)
        if moving:
            motion.show(before, scene)
        if is_news and look.settings["sound"]:  # once the frame is drawn
            self.page.clock.later(0.03, lambda: sounds.play(self.page.speaker, scene.beat.sounds))

    def paint(self, scene: TableScene, before: TableScene | None, deck: Deck) -> None:
        """What is the same as `before` is left alone."""
        self.deck = deck
        node("#table").set(
            data_seats=len(scene.seats),
            data_layout=not scene.face_to_face and ("two" if len(scene.seats) == 2 else "many"),
            data_face_to_face=scene.face_to_face and scene.active,
            data_peeking=scene.peeking,
            data_lesson=scene.lesson,
            data_everyday=scene.everyday,
            data_solved=None if scene.solved is None else str(scene.solved).lower(),
            data_over_review=scene.over_review,
            data_ended=bool(scene.counting or scene.result),
        )
        for index, seat in enumerate(scene.seats):
            active = seat.edge is scene.active
            if active or not before or seat != before.seats[index] or seat.edge is before.active:
                draw_seat(seat, deck, scene.move_number if active else None)
        if not before or scene.stock != before.stock:
            middle.draw_stock(scene.stock, deck)
        if not before or scene.standing != before.standing:
            middle.draw_standing(scene.standing)
        if not before or scene.memory != before.memory:
            middle.draw_memory(scene.memory, deck)
        middle.draw_trick(scene, deck)
        middle.draw_tools(scene.tools)
        overlays.draw_count(scene.counting, deck)
        overlays.draw_result(scene.result, deck, face_to_face=scene.face_to_face)
        overlays.draw_cover(scene.cover, deck)
        # One line at a time; a screen reader queues each as it is added.
        node("#announcer").show(tag("p", scene.announcement) if scene.announcement else None)

    def clear(self) -> None:
        self.before = None
        self.motion.clear()
        for edge in Edge:
            clear_seat(edge)
        middle.clear_middle()
        overlays.draw_cover(None, Deck.FRENCH)
        overlays.draw_count(None, Deck.FRENCH)
        overlays.draw_result(None, Deck.FRENCH, face_to_face=False)
        node("#announcer").show()
