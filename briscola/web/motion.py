"""Animates the difference between two scenes. The page is already right; this only shows how."""

from random import uniform
from typing import NamedTuple

from pyscript import document, window

from briscola.app.scene import FACE_DOWN, Scene
from briscola.app.timeline import Clock, Timeline
from briscola.engine.cards import SUITS
from briscola.engine.seating import Player
from briscola.web.dom import Js, Node, js_object, node
from briscola.web.markup import emblem, face
from briscola.web.seats import hand_card, hand_place
from briscola.web.table import trick_place

FLIGHT = 340  # milliseconds, at the normal pace
EASING = "cubic-bezier(.25,.7,.3,1)"


class Spot(NamedTuple):
    """Where a card lies: its centre, its width, and how far it is turned."""

    x: float
    y: float
    width: float
    angle: int = 0

    def seen_from(self, home: "Spot") -> str:
        shift = f"translate({self.x - home.x}px,{self.y - home.y}px)"
        return f"{shift} rotate({self.angle}deg) scale({self.width / max(home.width, 1)})"


def spot(place: Node, angle: int = 0) -> Spot:
    box = place.element.getBoundingClientRect()
    width, height = box.width, box.height
    return Spot(box.x + width / 2, box.y + height / 2, min(width, height), angle)


def edge_of(player: Player, scene: Scene) -> str:
    return "near" if scene.near.player == player else "far"


def places_of(player: Player, scene: Scene) -> tuple[str | None, ...]:
    return (scene.near if scene.near.player == player else scene.far).places


class Motion:
    def __init__(self, clock: Clock) -> None:
        self.timeline = Timeline(clock)
        self.reduced = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.pace, self.deck = 1.0, "italian"
        self.origin = (0.0, 0.0)

    def deal(self, scene: Scene, leader: Player) -> None:
        stock = spot(node("#stock"))
        for turn in range(6):
            edge = edge_of((leader + turn) % 2, scene)
            self.arrive(edge, turn // 2, stock, 80 * turn)
        frames = [{"transform": "translateX(-60%)", "opacity": 0}, {"transform": "none"}]
        self.animate(node("#trump").element, frames, 480)

    def play(self, before: Scene, after: Scene) -> None:
        player, _ = after.trick[-1]
        held, left = places_of(player, before), places_of(player, after)
        index = next((i for i, card in enumerate(held) if card and not left[i]), 1)
        origin = spot(hand_place(edge_of(player, before), index))
        target = trick_place(len(after.trick) - 1)
        frames = [{"transform": origin.seen_from(spot(target))}, {"transform": "none"}]
        self.animate(target.element.firstElementChild, frames, 0)

    def lift_trick(self) -> None:
        """Keeps the trick's cards as mere pictures for `gather`. Copies would cost 10 MB."""
        self.clear()
        for place in map(trick_place, (0, 1)):
            place.disown_content()
            card = place.element.firstElementChild
            card.classList.add("lifted")
            for name in ("data-card", "role", "aria-label"):
                card.removeAttribute(name)

    def gather(self, before: Scene, after: Scene, taker: Player) -> None:
        """The trick goes to its pile; then the taker draws, and then the other player."""
        table = node("#flight").element.getBoundingClientRect()
        self.origin = (table.x, table.y)
        pile = spot(node(f"#{edge_of(taker, after)}-plate .pile"), 90)
        stock, face_up = spot(node("#stock")), spot(node("#trump"), 90)
        for place in map(trick_place, (0, 1)):
            self.fly(place.element.firstElementChild, spot(place), pile, 0)
        for order, player in enumerate((taker, 1 - taker) if before.stock_count else ()):
            edge, delay = edge_of(player, after), 140 + 200 * order
            index = places_of(player, before).index(None)
            target, shown = spot(hand_place(edge, index)), places_of(player, after)[index]
            if order and before.face_up and not after.face_up:
                self.ghost(before.face_up, face_up, target, delay, slowness=1.8)
                self.hide_until_landed(edge, index, delay, 1.1)
            elif shown and after.face_up:
                self.arrive(edge, index, stock, delay)
            else:
                self.ghost(FACE_DOWN, stock, target, delay)
                self.hide_until_landed(edge, index, delay, 0.7)
        self.timeline.after(1.1 * self.pace, self.clear)

    def celebrate(self) -> None:
        self.clear()
        confetti = node("#confetti")
        confetti.html("".join(emblem(suit, "italian") for suit in SUITS) * 6)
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
        node("#flight").element.replaceChildren()
        node("#confetti").html("")
        for card in document.querySelectorAll(".lifted"):
            card.remove()

    def arrive(self, edge: str, index: int, origin: Spot, delay: int) -> None:
        start = origin.seen_from(spot(hand_place(edge, index)))
        frames: list[dict[str, object]] = [
            {"transform": start, "opacity": 0},
            {"opacity": 1, "offset": 0.15},
            {"transform": "none", "opacity": 1},
        ]
        self.animate(hand_card(edge, index).element, frames, delay)

    def hide_until_landed(self, edge: str, index: int, delay: int, slowness: float) -> None:
        frames = [{"opacity": 0}, {"opacity": 0, "offset": 0.99}, {"opacity": 1}]
        self.animate(hand_card(edge, index).element, frames, delay, slowness)

    def ghost(self, card: str, start: Spot, end: Spot, delay: int, slowness: float = 1.2) -> None:
        """A picture of a card that has left its zone, on its way to somewhere else."""
        ghost = document.createElement("div")
        ghost.className = "place"
        ghost.innerHTML = f'<span class="card">{face(card, self.deck)}</span>'
        left = start.x - self.origin[0] - start.width / 2
        top = start.y - self.origin[1] - start.width * 0.725
        ghost.style.cssText = f"--w:{start.width}px;left:{left}px;top:{top}px"
        node("#flight").element.prepend(ghost)  # under the one that leaves first
        self.fly(ghost, start, end, delay, slowness)

    def fly(self, element: Js, start: Spot, end: Spot, delay: int, slowness: float = 1.2) -> None:
        frames: list[dict[str, object]] = [
            {"transform": start.seen_from(start), "opacity": 1},
            {"opacity": 1, "offset": 0.94},
            {"transform": end.seen_from(start), "opacity": 0},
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
