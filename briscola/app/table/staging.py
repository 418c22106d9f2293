"""Makes the table's scene from what the referee tells everyone, and what it tells the viewer."""

from typing import TYPE_CHECKING

from briscola.app.match.setup import Kind
from briscola.app.scenes.parts import Edge
from briscola.app.scenes.table import (
    Count,
    Cover,
    Laid,
    MemoryScene,
    Standing,
    Stock,
    TableScene,
    Tools,
)
from briscola.app.table.choosing import Choosing, offers_hints
from briscola.app.table.ending import Counting, Over
from briscola.app.table.narration import announcement, status
from briscola.app.table.phases import HandingOver, Resting
from briscola.app.table.seats import Seats, edges_of
from briscola.app.table.summaries import goal, last_trick, result, swap_text
from briscola.engine.cards import WINNING_POINTS, points_of
from briscola.engine.events import Drew
from briscola.engine.moves import SWAP
from briscola.engine.seating import Player
from briscola.engine.trick import best_card
from briscola.engine.view import View

if TYPE_CHECKING:
    from briscola.app.table.screen import TableScreen


def table_scene(table: "TableScreen") -> TableScene:
    phase, referee, edges = table.phase, table.referee, edges_of(table)
    seats, (line, advice) = Seats(table, edges), status(table)
    active = Edge.NEAR
    if table.face_to_face and referee.turn in referee.setup.people:
        active = edges[referee.turn]
    ended = None
    if isinstance(phase, Over):
        speakers = (plate for plate in map(seats.plate, edges) if plate.remark)
        ended = result(table)._replace(last_word=next(speakers, None))

    def line_for(player: Player) -> str:
        if not table.face_to_face or isinstance(phase, Choosing):
            return line if edges[player] is active else ""
        if player not in referee.setup.people:
            return ""
        if not ended:
            return line
        own = table.cast.side_mates(player)[0]
        scores = (*ended.scores[own:], *ended.scores[:own])
        return f"{ended.headline} · " + "\xa0–\xa0".join(str(score.points) for score in scores)

    return TableScene(
        tuple(seats.scene(p, line_for(p), advice=advice and edges[p] is active) for p in edges),
        active,
        table.face_to_face,
        phase.peeking,
        referee.kind is Kind.LESSON,
        table.is_over_a_review,
        referee.move_number,
        trick(table, edges),
        table.tab.texts("table.trick"),
        taken(table),
        stock(table),
        standing(table),
        memory(table, seats.view),
        tools(table),
        cover(table, phase) if isinstance(phase, HandingOver) else None,
        count(table, phase) if isinstance(phase, Counting) else None,
        ended,
        announcement(table),
        table.beat,
    )


def trick(table: "TableScreen", edges: dict[Player, Edge]) -> tuple[Laid, ...]:
    public, referee = table.referee.table, table.referee
    leader, cards = (
        public.tricks[-1][:2] if table.phase.undrawn else (public.leader, public.current)
    )
    # Between two, a lone card is plainly winning.
    marked = len(cards) > 1 or (cards and public.rules.seats > 2)
    best = best_card(cards, public.trump) if marked else None
    laid = []
    for order, seat in enumerate(public.rules.seats_from(leader)):
        player, card = referee.seating.player_at(seat), cards[order] if order < len(cards) else None
        name, colour = table.cast.names[player], referee.setup.occupants[player].colour
        face = table.tab.texts.face(card) if card else None
        laid.append(Laid(edges[player], face, name, colour, bool(card) and card == best))
    return tuple(laid)


def taken(table: "TableScreen") -> tuple[str, ...]:
    if not isinstance(table.phase, Resting):
        return ()
    last = table.referee.table.tricks[-1]
    name = table.cast.names[table.referee.seating.player_at(last.taker)]
    return (name,) if table.tab.settings.hide_values else (name, f"+{last.points}")


def stock(table: "TableScreen") -> Stock:
    public, texts, phase = table.referee.table, table.tab.texts, table.phase
    waiting = phase.remaining if isinstance(phase, Resting) else ()
    left = public.stock_count + sum(isinstance(event, Drew) for event in waiting)
    return Stock(
        left,
        texts("table.stock", count=left),
        texts.face(public.face_up) if left else None,
        public.trump,
        texts("table.trump_is", suit=texts.suit(public.trump)),
    )


def standing(table: "TableScreen") -> Standing:
    referee, texts = table.referee, table.tab.texts
    if referee.kind.on_the_side:
        return Standing((), texts(f"table.{referee.kind}"), "")
    # The game just finished is not given away before its result.
    untold = None if isinstance(table.phase, Over) else referee.table.winner
    captains = referee.seating.captains
    wins = [referee.wins(p) - (referee.seating.side_of(p) == untold) for p in captains]
    colours = [referee.setup.occupants[player].colour for player in captains]
    aim = goal(texts, referee.setup.wins)
    return Standing(
        tuple(zip(colours, wins, strict=True)),
        aim if referee.counts else f"{aim} · {texts('table.linked')}",
        table.cast.score_line(wins),
    )


def memory(table: "TableScreen", view: View | None) -> MemoryScene | None:
    settings, referee = table.tab.settings, table.referee
    if not settings.memory or table.phase.overlay:
        return None
    from briscola.app.learning.advice import memory_scene

    onlooker = View(referee.table.turn, (), referee.table)
    private = view is not None and not table.phase.undrawn
    return memory_scene(view or onlooker, table.tab.texts, settings, private=private)


def tools(table: "TableScreen") -> Tools:
    phase, public, texts = table.phase, table.referee.table, table.tab.texts
    swap = ""
    if isinstance(phase, Choosing) and phase.may_swap and public.swappable:
        cards = {"given": texts.the_card(public.swappable), "taken": texts.the_card(public.face_up)}
        swap = texts("table.swap_for", **cards)
    return Tools(offers_hints(table), swap, isinstance(phase, Choosing) and phase.may_finish)


def cover(table: "TableScreen", phase: HandingOver) -> Cover:
    """Since their last turn there has been the end of one trick, and the start of this one."""
    referee, public = table.referee, table.referee.table
    unseen_cards = len(public.current)
    if public.tricks:
        unseen_cards += (public.tricks[-1].leader - public.turn - 1) % public.rules.seats
    cards = [number for number, move in enumerate(public.moves) if move != SWAP]
    last_look = cards[-unseen_cards - 1] if unseen_cards < len(cards) else 0
    swaps = public.swaps[public.moves[:last_look].count(SWAP) :]
    return Cover(
        table.tab.texts("cover.pass", name=table.cast.names[referee.turn]),
        referee.setup.occupants[referee.turn].colour,
        last_trick(table),
        ". ".join(swap_text(table, swap) for swap in swaps),
        phase.ready,
        table.tab.taps.spot,
    )


def count(table: "TableScreen", phase: Counting) -> Count:
    texts, total = table.tab.texts, points_of(*phase.counted)
    return Count(
        table.cast.side_says("count.title", phase.player),
        table.referee.setup.occupants[phase.player].colour,
        tuple(texts.face(card)._replace(value=points_of(card)) for card in phase.counted),
        total,
        total >= WINNING_POINTS,
    )
