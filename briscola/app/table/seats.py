"""Each player's part of the scene. A card that the viewer may not see is simply not put in."""

from typing import TYPE_CHECKING

from briscola.app.scenes.parts import Edge
from briscola.app.scenes.table import Confided, Held, Pile, Plate, SeatScene, SignalScene
from briscola.app.table.choosing import Choosing
from briscola.app.table.ending import Over
from briscola.app.table.phases import HandingOver, Thinking
from briscola.engine.cards import WINNING_POINTS, Card
from briscola.engine.moves import SWAP
from briscola.engine.rules import HAND_SIZE
from briscola.engine.seating import FIRST_PLAYER, Player
from briscola.engine.view import View

if TYPE_CHECKING:
    from briscola.app.table.screen import TableScreen

EDGES = {
    2: (Edge.NEAR, Edge.FAR),
    3: (Edge.NEAR, Edge.RIGHT, Edge.LEFT),
    4: tuple(Edge),
}


def edges_of(table: "TableScreen") -> dict[Player, Edge]:
    """From the near edge on. Whoever holds the device sits there, or else whoever will next."""
    referee, near = table.referee, table.holder if table.passing else FIRST_PLAYER
    seats = referee.setup.rules.seats
    if near is None:
        coming = (Player((referee.turn + step) % seats) for step in range(seats))
        people = referee.setup.people
        near = FIRST_PLAYER if referee.table.finished else next(p for p in coming if p in people)
    return {Player((near + step) % seats): edge for step, edge in enumerate(EDGES[seats])}


class Seats:
    def __init__(self, table: "TableScreen", edges: dict[Player, Edge]) -> None:
        self.table, self.referee, self.edges = table, table.referee, edges
        self.texts, self.settings, self.cast = table.tab.texts, table.tab.settings, table.cast
        self.phase, self.viewer = table.phase, table.viewer
        self.undrawn = self.phase.undrawn
        self.view: View | None = None
        if self.viewer is not None:
            self.view = self.referee.view(self.viewer, undrawn=self.undrawn)

    def scene(self, player: Player, status: str, *, advice: bool) -> SeatScene:
        hand = self.hand(player)
        count = sum(held is not None for held in hand)
        if player == self.viewer or (self.table.face_to_face and player == self.referee.turn):
            label = self.cast.says("table.hand", player)
        else:
            label = self.cast.says("table.cards_held", player, count=count)
        return SeatScene(
            self.referee.seating.seat_of(player),
            self.edges[player],
            self.plate(player),
            hand,
            label,
            self.pile(player),
            self.confided(player),
            status,
            advice,
        )

    def is_partner(self, player: Player) -> bool:
        return self.viewer not in (None, player) and self.viewer in self.cast.side_mates(player)

    def hand(self, player: Player) -> tuple[Held | None, ...]:
        if player == self.viewer:
            places = enumerate(self.referee.places(player, undrawn=self.undrawn))
            return tuple(self.own_card(card, place) if card else None for place, card in places)
        if isinstance(self.phase, HandingOver) and self.edges[player] is Edge.NEAR:
            return (None,) * HAND_SIZE
        shown = self.view.partner_hand if self.view and self.is_partner(player) else None
        if shown is not None and not self.table.face_to_face:
            faces = [Held(face := self.texts.face(card), face.label) for card in shown]
            return (*faces, *[None] * (HAND_SIZE - len(faces)))
        filled = self.referee.filled_places(player, undrawn=self.undrawn)
        if not self.table.face_to_face:
            filled.sort(reverse=True)  # the place a card came from would tell how long it was held
        mover = isinstance(self.phase, Choosing) and player == self.referee.turn
        selected = self.phase.selected if isinstance(self.phase, Choosing) and mover else None
        return tuple(
            Held(None, self.texts("card.face_down", number=place + 1), selected=place == selected)
            if is_filled
            else None
            for place, is_filled in enumerate(filled)
        )

    def own_card(self, card: Card, place: int) -> Held:
        public, phase = self.referee.table, self.phase
        face = self.texts.face_in_full(card, public.trump, value=not self.settings.hide_values)
        if not isinstance(phase, Choosing):
            return Held(face, face.label)
        hinted = phase.hint and (public.swappable if phase.hint.move == SWAP else phase.hint.move)
        return Held(face, face.label, card == hinted, card in phase.guided, place == phase.selected)

    def plate(self, player: Player) -> Plate:
        occupant, remark = self.referee.setup.occupants[player], self.table.remark
        moving = isinstance(self.phase, Choosing | Thinking | HandingOver)
        speaks = remark and remark.player == player and self.settings.remarks
        return Plate(
            self.cast.names[player],
            occupant.colour,
            self.referee.setup.character(player),
            self.texts(f"level.{occupant.level}") if occupant.level else "",
            self.texts("table.dealer") if self.referee.seating.dealer == player else "",
            moving and self.referee.turn == player,
            self.texts(remark.key) if remark and speaks else "",
        )

    def pile(self, player: Player) -> Pile | None:
        """A side's pile lies with its first player from the near edge."""
        public, rules = self.referee.table, self.referee.setup.rules
        own = list(self.edges).index(player) < len(rules.sides)
        if not own and not self.table.face_to_face:
            return None
        side = self.referee.seating.side_of(player)
        hidden = self.settings.hide_score and not isinstance(self.phase, Over)
        gathered = public.tricks[: len(public.tricks) - self.undrawn]
        title = self.texts("table.us" if self.edges[player] is Edge.NEAR else "table.them")
        return Pile(
            self.cast.side_mates(player)[0],
            own,
            title if rules.in_pairs and not self.table.face_to_face else "",
            self.texts("table.points_of", name=self.cast.side_name(player)),
            "?" if hidden else str(public.points(side)),
            not hidden and public.points(side) >= WINNING_POINTS,
            any(rules.side_of(trick.taker) == side for trick in gathered),
        )

    def confided(self, player: Player) -> Confided | None:
        """At the partner's seat; but face to face, under the viewer's own shielding hand."""
        here = player == self.viewer if self.table.face_to_face else self.is_partner(player)
        if not self.view or not here or self.referee.table.finished:
            return None
        if (seat := self.view.table.rules.partner_of(self.view.seat)) is None:
            return None
        partner = self.referee.seating.player_at(seat)
        if (shown := self.view.partner_hand) is not None:
            title = self.cast.says("table.hand", partner)
            faces = tuple(map(self.texts.face, shown))
            return Confided(title, (), faces) if self.table.face_to_face and faces else None
        if self.view.signals is None:
            return None
        signals = tuple(
            SignalScene(f"signal-{signal or 'none'}", self.texts.signal(signal))
            for signal in self.view.signals or [None]
        )
        return Confided(self.texts("table.signals", name=self.cast.names[partner]), signals, ())
