"""Makes the table match a scene."""

from briscola.app.narration import Cast, goal, outcome, status, taken_text
from briscola.app.scene import FACE_DOWN, Scene
from briscola.app.sitting import OVER, Sitting
from briscola.app.texts import Texts
from briscola.engine.cards import points_of
from briscola.web.dom import Node, node
from briscola.web.markup import button, card_image, emblem, escape, face, place, row_of
from briscola.web.memory import draw_memory
from briscola.web.seats import EDGES, active_edge, clear_seats, draw_hand, draw_plate


def trick_place(index: int) -> Node:
    return node(f"#trick .place:nth-child({index + 1})")


def draw_table(sitting: Sitting, scene: Scene, cast: Cast) -> None:
    node("#table").set(
        data_face_to_face=sitting.face_to_face and active_edge(sitting),
        data_lesson=sitting.contest.kind == "lesson",
    )
    for edge, side in zip(EDGES, (scene.near, scene.far), strict=True):
        draw_hand(edge, side, scene, sitting, cast)
        draw_plate(edge, side, sitting, cast)
    draw_stock(scene, cast.texts)
    draw_trick(sitting, scene, cast)
    draw_status(sitting, scene, cast)
    draw_memory(sitting, cast.texts)
    draw_cover(sitting, scene, cast)
    node("#over").set(hidden=sitting.phase not in OVER)
    node("#over").html(game_over(sitting, scene, cast) if sitting.phase in OVER else "")


def clear_table() -> None:
    """Leaves no card behind in the page while another screen is up."""
    clear_seats()
    for selector in ("#trump", "#memory", "#cover-trick", "#over", "#flight"):
        node(selector).html("")
    for edge in EDGES:
        node(f"#{edge}-status").text("")
    for index in (0, 1):
        trick_place(index).html("")


def draw_stock(scene: Scene, texts: Texts) -> None:
    trump = texts("table.trump_is", suit=texts.suit(scene.trump))
    node("#trump-name").text(trump)
    if scene.face_up:
        node("#trump").html(card_image(scene.face_up, texts))
        node("#stock .card").html(face(FACE_DOWN, texts.deck))
        node("#stock b").text(str(scene.stock_count))
        node("#stock .spoken").text(texts("table.stock", count=scene.stock_count))
    else:
        disc = f'class="disc" role="img" aria-label="{trump}"'
        node("#trump").html(f"<span {disc}>{emblem(scene.trump, texts.deck)}</span>")
    node("#trump").set(data_suit=scene.trump)
    node("#stock").set(data_empty=not scene.face_up, data_thin=scene.stock_count <= 6)


def draw_trick(sitting: Sitting, scene: Scene, cast: Cast) -> None:
    taker = next((side for side in (scene.near, scene.far) if side.player == scene.taker), None)
    node("#trick").set(aria_label=cast.texts("table.trick"), data_colour=taker and taker.colour)
    for index in (0, 1):
        player, card = scene.trick[index] if index < len(scene.trick) else (None, None)
        trick_place(index).html(card_image(card, cast.texts) if card else "")
        trick_place(index).set(data_takes=taker is not None and player == scene.taker)
    mark = f"<span>{escape(cast.name(taker.player))}</span>" if taker else ""
    if taker and not sitting.host.settings.hide_values:
        mark += f" +{points_of(*(card for _, card in scene.trick))}"
    node("#taken").html(mark)


def draw_status(sitting: Sitting, scene: Scene, cast: Cast) -> None:
    line, contest = status(sitting, cast), sitting.contest
    advice = sitting.phase == "play" and bool(sitting.hinted or sitting.lesson_topic)
    for edge in EDGES:
        reads = sitting.resting or edge == active_edge(sitting)
        node(f"#{edge}-status").text(line[:1].upper() + line[1:] if reads else "")
        node(f"#{edge}-status").set(data_advice=advice and reads)
    if contest.on_the_side:
        score = cast.texts(f"table.{contest.kind}")
    else:
        aim = goal(cast.texts, contest.match.wins_needed)
        sides = sorted((scene.near, scene.far))
        wins = " – ".join(f'<span data-colour="{side.colour}">{side.wins}</span>' for side in sides)
        score = f"<b>{wins}</b> {aim}"
    node("#match-score").html(score)
    node("#hint").set(hidden=not sitting.offers_hints)


def draw_cover(sitting: Sitting, scene: Scene, cast: Cast) -> None:
    covered, tricks, texts = sitting.phase == "handoff", sitting.game.table.tricks, cast.texts
    node("#cover").set(hidden=not covered, data_colour=scene.near.colour)
    node("#cover-title").text(texts("cover.pass", name=cast.name(scene.near.player)) * covered)
    node("#cover button").set(disabled=not (covered and sitting.cover_ready))
    last = ""
    if covered and tricks:
        winner = tricks[-1].card_of(tricks[-1].taker)
        cards = row_of(
            place(card_image(card, texts), "data-takes" * (card == winner))
            for card in tricks[-1].cards
        )
        taken = escape(taken_text(sitting, cast, "table.took"))
        last = f"{cards}<p><b>{texts('last-trick.title')}</b><br>{taken}</p>"
    node("#cover-trick").html(last)


def game_over(sitting: Sitting, scene: Scene, cast: Cast) -> str:
    texts, (headline, standing) = cast.texts, outcome(sitting, cast)
    points = "".join(
        f"<span><b>{side.points}</b>{escape(cast.name(side.player))}</span>"
        for side in sorted((scene.near, scene.far))
    )
    buttons = [button("review", texts("over.review")), button("menu", texts("menu.title"))]
    if sitting.contest.on_the_side:
        buttons.insert(0, button("back", texts("over.done"), "primary"))
    else:
        action = "rematch" if sitting.contest.over else "next"
        buttons.insert(0, button(action, texts(f"over.{action}"), "primary"))
    return (
        f"{emblem(scene.trump, texts.deck)}<h2>{escape(headline)}</h2>"
        f'<p class="final">{points}</p>'
        f'<p>{escape(standing)}</p><div class="row">{"".join(buttons)}</div>'
    )
