"""Shows events in motion. The page is already right; this only shows how it came to be."""

from random import uniform
from typing import NamedTuple

from pyscript import document, window

from briscola.app.ports import Clock
from briscola.app.scenes.parts import Deck, Edge, Face
from briscola.app.scenes.table import SeatScene, TableScene
from briscola.app.timeline import Timeline
from briscola.engine.cards import SUITS
from briscola.engine.events import Dealt, Drew, Played, Swapped, Taken
from briscola.engine.rules import HAND_SIZE, Seat
from briscola.web.browser.elements import Js, Node, js_object, node
from briscola.web.cards import card_art, emblem
from briscola.web.table.middle import trick_place
from briscola.web.table.seats import grip, part

FLIGHT = 340  # milliseconds, at the normal pace
EASING = "cubic-bezier(.25,.7,.3,1)"
TURNS = {Edge.NEAR: 0, Edge.RIGHT: -90, Edge.FAR: 180, Edge.LEFT: 90}  # of seats, face to face


class Lie(NamedTuple):
    """Where a card lies: its centre, its width, and how far it is turned."""

    x: float
    y: float
    width: float
    angle: int = 0

    def seen_from(self, home: "Lie") -> str:
        shift = f"translate({self.x - home.x}px,{self.y - home.y}px)"
        size = self.width / max(home.width, 1)
        return f"rotate({-home.angle}deg) {shift} rotate({self.angle}deg) scale({size})"


def lie_of(element: Js, angle: int = 0) -> Lie:
    box = element.getBoundingClientRect()
    width, height = box.width, box.height
    return Lie(box.x + width / 2, box.y + height / 2, min(width, height), angle)


def seat_in(scene: TableScene, seat: Seat) -> SeatScene:
    return next(found for found in scene.seats if found.seat == seat)


def hand_lie(scene: TableScene, seat: SeatScene, index: int) -> Lie:
    turn = TURNS[seat.edge] if scene.face_to_face else 0
    return lie_of(grip(seat.edge, index).element.parentElement, turn)


def changed_place(before: SeatScene, after: SeatScene) -> int:
    """The one that was emptied or filled, or else whose card is another."""
    pairs = list(enumerate(zip(before.hand, after.hand, strict=True)))
    moved = [index for index, (old, new) in pairs if (old is None) != (new is None)]
    moved += [index for index, (old, new) in pairs if old and new and old.face != new.face]
    return moved[0] if moved else 1


class Motion:
    def __init__(self, clock: Clock) -> None:
        self.timeline = Timeline(clock)
        self.reduced = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.pace, self.deck = 1.0, Deck.FRENCH
        self.lifted: list[tuple[Node, Js, Lie]] = []

    def prepare(self, before: TableScene, after: TableScene) -> None:
        """Keeps a gathered trick's cards as mere pictures, to fly. Copies would cost 10 MB."""
        gathers = after.beat.events and isinstance(after.beat.events[0], Taken)
        if not gathers or not before.taken:
            return
        self.clear()
        for place in map(trick_place, range(len(before.trick))):
            card = place.element.firstElementChild
            self.lifted.append((place, card, lie_of(place.element)))
            place.disown_content()
            place.element.lastElementChild.remove()
            card.classList.add("lifted")
            for name in ("data-card", "data-name", "role", "aria-label"):
                card.removeAttribute(name)

    def show(self, before: TableScene | None, after: TableScene) -> None:
        draws = 0
        for event in after.beat.events:
            match event:
                case Dealt():
                    self.deal(after)
                case Played(seat) if before:
                    self.play(before, after, seat)
                case Swapped(seat) if before:
                    self.swap(before, after, seat)
                case Taken(trick) if self.lifted:
                    self.gather(after, trick.taker)
                case Drew(seat, _, face_up) if before:
                    shown = before.stock.face_up if face_up else None
                    self.draw(before, after, seat, shown, 140 + 400 * draws // len(after.seats))
                    draws += 1
        if after.beat.celebrate:
            self.celebrate()

    def deal(self, scene: TableScene) -> None:
        self.clear()
        stock, count = lie_of(node("#stock").element), len(scene.seats)
        for seat in scene.seats:
            for index in range(HAND_SIZE):
                self.arrive(scene, seat, index, stock, 160 * (count * index + seat.seat) // count)
        frames = [{"transform": "translateX(-60%)", "opacity": 0}, {"transform": "none"}]
        self.animate(node("#trump").element, frames, 480)

    def play(self, before: TableScene, after: TableScene, seat: Seat) -> None:
        old, new = seat_in(before, seat), seat_in(after, seat)
        # Where the table has turned to the next person, the card comes from its player's new edge.
        origin = hand_lie(after, new, changed_place(old, new) if old.edge is new.edge else 1)
        target = trick_place([laid.edge for laid in after.trick].index(new.edge)).element
        frames = [{"transform": origin.seen_from(lie_of(target))}, {"transform": "none"}]
        self.animate(target.firstElementChild, frames, 0)

    def swap(self, before: TableScene, after: TableScene, seat: Seat) -> None:
        swapper, trump = seat_in(after, seat), node("#trump").element
        index, under_stock = changed_place(seat_in(before, seat), swapper), lie_of(trump, 90)
        in_hand = hand_lie(after, swapper, index)
        self.ghost(before.stock.face_up, under_stock, in_hand, 0, 1.8)
        self.hide_until_landed(swapper, index, 0, 1.1)
        frames = [{"transform": in_hand.seen_from(lie_of(trump))}, {"transform": "none"}]
        self.animate(trump, frames, 0, 1.8)

    def gather(self, scene: TableScene, taker: Seat) -> None:
        colour = seat_in(scene, taker).plate.colour
        holders = [seat for seat in scene.seats if seat.pile and seat.plate.colour is colour]
        holder = next((seat for seat in holders if seat.seat == taker), holders[0])
        pile = lie_of(part(holder.edge, "pile").element, 90)
        for place, card, start in self.lifted:
            self.fly(card, lie_of(place.element), start, pile, 0, 1.2)
        self.lifted = []
        self.timeline.after(1.3 * self.pace, self.clear)

    def draw(
        self, before: TableScene, after: TableScene, seat: Seat, face_up: Face | None, delay: int
    ) -> None:
        old, new = seat_in(before, seat), seat_in(after, seat)
        index, stock = changed_place(old, new), lie_of(node("#stock").element)
        if face_up:
            self.ghost(
                face_up, lie_of(node("#trump").element, 90), hand_lie(after, new, index), delay, 1.8
            )
            self.hide_until_landed(new, index, delay, 1.1)
        else:
            self.arrive(after, new, index, stock, delay)

    def celebrate(self) -> None:
        self.clear()
        confetti = node("#confetti")
        confetti.show([emblem(suit, Deck.ITALIAN) for suit in SUITS] * 6)
        for piece in confetti.element.children:
            start = f"translate({uniform(0, 100)}vw,0)"
            end = f"translate({uniform(0, 100)}vw,125vh) rotate({uniform(-500, 500)}deg)"
            timing = {
                "duration": uniform(1800, 3000),
                "delay": uniform(0, 900),
                "easing": "ease-in",
            }
            piece.animate(js_object([{"transform": start}, {"transform": end}]), js_object(timing))
        self.timeline.after(4, self.clear)

    def clear(self) -> None:
        self.timeline.cancel()
        node("#flight").show()
        node("#confetti").show()
        for card in document.querySelectorAll(".lifted"):
            card.remove()

    def arrive(
        self, scene: TableScene, seat: SeatScene, index: int, origin: Lie, delay: int
    ) -> None:
        if not seat.hand[index]:
            return
        frames: list[dict[str, object]] = [
            {"transform": origin.seen_from(hand_lie(scene, seat, index)), "opacity": 0},
            {"opacity": 1, "offset": 0.15},
            {"transform": "none", "opacity": 1},
        ]
        self.animate(grip(seat.edge, index).element.firstElementChild, frames, delay)

    def hide_until_landed(self, seat: SeatScene, index: int, delay: int, slowness: float) -> None:
        frames = [{"opacity": 0}, {"opacity": 0, "offset": 0.99}, {"opacity": 1}]
        if seat.hand[index]:
            self.animate(grip(seat.edge, index).element.firstElementChild, frames, delay, slowness)

    def ghost(self, face: Face | None, start: Lie, end: Lie, delay: int, slowness: float) -> None:
        """A picture of a card that has left its zone, on its way to somewhere else."""
        holder = node("#flight")
        holder.show(card_art(face, self.deck))
        holder.element.style.setProperty("--w", f"{start.width}px")
        self.fly(
            holder.element.firstElementChild, lie_of(holder.element), start, end, delay, slowness
        )
        self.timeline.after(1.3 * self.pace, self.clear)

    def fly(
        self, element: Js, home: Lie, start: Lie, end: Lie, delay: int, slowness: float
    ) -> None:
        frames: list[dict[str, object]] = [
            {"transform": start.seen_from(home), "opacity": 1},
            {"opacity": 1, "offset": 0.94},
            {"transform": end.seen_from(home), "opacity": 0},
        ]
        self.animate(element, frames, delay, slowness)

    def animate(self, element: Js, frames: object, delay: int, slowness: float = 1) -> None:
        timing = {
            "duration": FLIGHT * slowness * self.pace,
            "delay": delay * self.pace,
            "easing": EASING,
            "fill": "backwards",
        }
        element.animate(js_object(frames), js_object(timing))
