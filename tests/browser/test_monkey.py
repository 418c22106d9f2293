"""Random use of the page. After every step, no move is lost or doubled and no card has leaked."""

import os
from collections import Counter
from random import Random

import pytest
from briscola.app.kept.setup import MODES, Setup

from briscola.app.storage.match import MATCH
from tests.browser.player import OVER
from tests.browser.secrets import SNAPSHOT, cards_in, public_cards
from tests.games import cut, random_game
from tests.saves import saved_match, saved_settings

STEPS = int(os.environ.get("MONKEY_STEPS", "400")) // len(MODES)
SEED = int(os.environ.get("MONKEY_SEED", "1"))
WEIGHTS = {"taps": 30, "keys": 12, "onward": 40, "stray": 8, "setting": 4, "back": 3, "reload": 1}
RARE_PHASES = (*OVER, "review")
MOVING_STEPS = ("taps", "keys", "onward", "stray")
KEYS = ["1", "2", "3", "Enter", " ", "ArrowLeft", "ArrowRight", "Tab", "h", "p", "Escape"]
# The deduced hand is public knowledge, but the check for leaks could not tell.
SETTINGS = '#settings [data-setting]:not([data-setting="memory"])'
# These leave the match, or the browser, for something that other tests cover.
STRAYS = (
    "button:not([data-action=lesson], [data-action=try-again], [data-action=other-side],"
    "[data-action=swap-seats], [data-action=export], [data-action=confirm]), #setup [type=radio]"
)
ONWARD = (
    "[data-close], [data-action=cancel], [data-action=continue], [data-action=start],"
    "[data-action=reveal], #over .primary, #review [data-action=back]"
)
CLICK = """([selector, picks]) => {
  const scope = document.querySelector("dialog[open]") ?? document;
  for (const pick of picks) {
    const all = [...scope.querySelectorAll(selector)].filter((e) => e.checkVisibility());
    all[Math.floor(pick * all.length)]?.click();
  }
}"""


def choose_step(phase, contest, reloads, rng):
    ending = contest and len(contest.match.game.table.plays) >= 39
    if phase == "waiting" and ending and not reloads["review"]:
        return "wait"  # or a step could pass straight through the first game's end
    if not reloads[phase] or (phase in RARE_PHASES and rng.random() < 0.15):
        return "reload"
    if phase in OVER and (not reloads["review"] or rng.random() < 0.2):
        return "review"
    return rng.choices(list(WEIGHTS), list(WEIGHTS.values()))[0]


def take_step(player, step, rng):
    """Returns how many moves the step must have made, at the least."""
    page = player.page
    if step == "taps":
        picks = [rng.random() for _ in range(rng.randint(1, 5))]
        page.evaluate(CLICK, [".hand button, #trick, [data-action=reveal]", picks])
    elif step == "keys":
        page.keyboard.press(rng.choice(KEYS))
    elif step == "onward":
        phase = player.until("menu", "play", "handoff", *RARE_PHASES)
        if phase == "play" and not page.locator("dialog[open]").count():
            page.keyboard.press("p+1")  # peeks first, in case the table is face to face
            return 1
        page.evaluate(CLICK, [ONWARD, [0]])
    elif step == "wait":
        player.until("play", "handoff", *OVER)
    elif step == "review":
        page.evaluate(CLICK, ["[data-action=review], [data-close]", [0]])
    elif step == "stray":
        page.evaluate(CLICK, [STRAYS, [rng.random()]])
    elif step == "setting":
        page.locator(SETTINGS).nth(rng.randrange(page.locator(SETTINGS).count())).dispatch_event(
            "click"
        )
    elif step == "back" and page.evaluate("history.state"):  # otherwise it would leave the site
        page.evaluate("new Promise((done) => { onpopstate = () => done(); history.back() })")
    elif step == "reload":
        player.reload()
    return 0


def human_moves(contest):
    return sum(
        len(game.table.plays)
        if contest.setup.friends
        else len(game.table.tricks)
        + (
            game.table.lead is not None
            and game.table.leader == (contest.match.first_leader + n) % 2
        )
        for n, game in enumerate(contest.match.games)
    )


def check_progress(before, after, step, *, at_least, was_asked):
    if after and before and after.id == before.id:
        for old, new in zip(
            before.match.games, after.match.games[: len(before.match.games)], strict=True
        ):
            assert (new.deck, new.table.plays[: len(old.table.plays)]) == (
                old.deck,
                old.table.plays,
            )
        assert at_least <= human_moves(after) - human_moves(before) <= (step in MOVING_STEPS)
    elif before and not before.over and len(before.match.game.table.plays) != 39:
        # At 39 the computer may have ended the match since the last look.
        assert (step, was_asked) == ("keys", True), "only Enter on the question can give a match up"


def check_shown_is_saved(player, contest):
    """Nothing changes by itself in this phase, so the page and the save must agree."""
    number = player.page.get_attribute("[data-zone=hand] [data-move]", "data-move")
    assert int(number) == len(contest.match.game.table.plays)


def check_secrets(snapshot, contest):
    phase, shown = snapshot["phase"], cards_in(snapshot)
    assert phase != "error"
    if phase == "menu":
        assert not shown
    elif phase != "review":
        match = contest.match
        private = shown - public_cards(match.game)
        if phase == "handoff":
            viewers = []
        elif contest.setup.friends:
            viewers = [match.turn] if phase == "play" else [0, 1]
        else:
            viewers = [0]
        assert not private or any(
            private <= set(match.game.hands[match.seating.seat_of(p)]) for p in viewers
        )


@pytest.mark.parametrize("mode", MODES)
def test_monkey(visit, mode):
    stored = saved_settings(setup=Setup(mode, "master", wins=3))
    stored |= saved_match(cut(random_game(1), 34), mode=mode, level="master", wins=3)
    player, rng = visit(stored, offline=True, size=(320, 568)), Random(f"{SEED} {mode}")
    before, phase, was_asked = player.saved, player.phase, False
    phases, reloads, moves = Counter(), Counter(), 0
    for number in range(1, STEPS + 1):
        step = choose_step(phase, before, reloads, rng)
        reloads[phase] += step == "reload"
        at_least = take_step(player, step, rng)
        snapshot = player.page.evaluate(SNAPSHOT)
        after = snapshot["match"] and MATCH.parse(snapshot["match"])
        check_progress(before, after, step, at_least=at_least, was_asked=was_asked)
        check_secrets(snapshot, after)
        if snapshot["phase"] == "play":
            check_shown_is_saved(player, after)
        if after and before and after.id == before.id:
            moves += human_moves(after) - human_moves(before)
        before, phase, was_asked = after, snapshot["phase"], snapshot["asking"]
        phases[phase] += 1
        if not number % 500:
            print(f"{number} steps, {moves} moves, in {phases}; reloads in {reloads}", flush=True)
    assert moves > STEPS / 20
    expected = {"play", "waiting", "game-over", "review"}
    expected |= {"menu", "match-over"} if STEPS >= 5000 else set()
    assert expected | ({"handoff"} if mode == "friend" else set()) <= set(+reloads)
