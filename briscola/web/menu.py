"""The menu's form, and the strip for a match in progress."""

from collections.abc import Container
from dataclasses import replace

from briscola.app.kept.setup import Setup
from briscola.app.names import NAME_LIMIT, clean_name
from briscola.app.narration import Cast
from briscola.app.session import Session
from briscola.engine.errors import BriscolaError
from briscola.web.dom import Js, node


def field(name: str) -> Js:
    return node("#setup").element.elements.namedItem(name)


def fill_form(setup: Setup, *, leave: Container[str] = ()) -> None:
    values = {"mode": setup.mode, "level": setup.level, "wins": str(setup.wins)}
    for player in (0, 1):
        values |= {f"name{player}": setup.names[player], f"colour{player}": setup.colours[player]}
    for name, value in values.items():
        if name not in leave:
            field(name).value = value


def adopt_early_choices(session: Session, touched: list[str], *, started: bool) -> None:
    """What was chosen before Python was up stands; the saved choices fill in the rest."""
    in_use = ["mode", "level", "wins"] if started or touched else []
    fill_form(session.settings.setup, leave=touched + in_use)
    if "face_to_face" in touched:
        session.settings = replace(session.settings, face_to_face=field("face_to_face").checked)


def start_from_form(session: Session) -> None:
    mode, names = field("mode").value, []
    node("#name-error").text("")
    for player in (0, 1):
        typed = field(f"name{player}")
        try:
            names.append(clean_name(typed.value))
        except BriscolaError:
            if mode == "friend":
                node("#name-error").text(session.texts("menu.name_too_long", limit=NAME_LIMIT))
                typed.focus()
                return
            names.append("")
    colours = (field("colour0").value, field("colour1").value)
    session.start(
        Setup(mode, field("level").value, int(field("wins").value), tuple(names), colours)
    )


def draw_menu(session: Session) -> None:
    contest = session.keeper.unfinished
    node("#saved").set(hidden=contest is None)
    if contest:
        score = Cast(session.texts, contest.setup).score_line(*map(contest.match.wins, (0, 1)))
        node("#saved-score").text(score)
    node("#shared-deal").set(hidden=session.waiting_deal is None)
    node("html").set(data_no_offer=not session.settings.offer_lesson)
