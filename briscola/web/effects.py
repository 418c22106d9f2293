"""Decides, from what changed on the table, what moves and what is heard."""

from collections.abc import Callable
from functools import partial

from briscola.app.kept.setup import HUMAN
from briscola.app.scene import Scene
from briscola.app.sitting import OVER, Sitting
from briscola.app.timeline import Clock
from briscola.web.motion import Motion
from briscola.web.sound import Sound


class Effects:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.motion, self.sound = Motion(clock), Sound()
        self.before: Scene | None = None
        self.phase = ""
        self.saw_play = False  # a game that was found already over is not celebrated again

    def forget(self) -> None:
        self.before, self.saw_play = None, False
        self.motion.clear()

    def show(self, sitting: Sitting, scene: Scene, deck: str, draw: Callable[[], None]) -> None:
        before, motion, moving = self.before, self.motion, not self.motion.reduced.matches
        taker = before.taker if before and not scene.trick and scene[:2] == before[:2] else None
        if moving and taker is not None:
            motion.lift_trick()
        draw()
        motion.pace, motion.deck = sitting.paced(1), deck
        sounds = []
        if not before or before.game_id != scene.game_id:
            self.forget()
            if sitting.fresh:
                sounds.append("deal")
                if moving:
                    motion.deal(scene, sitting.match.turn)
        elif scene.move_number == before.move_number + 1 and scene.trick:
            self.saw_play = True
            sounds.append("play")
            if gold(scene, sitting) and not gold(before, sitting):
                sounds.append("sixty-one")
            if moving:
                motion.play(before, scene)
        elif taker is not None:
            sounds.append("gather")
            if moving:
                motion.gather(before, scene, taker)
        elif sitting.phase in OVER and self.phase not in OVER and self.saw_play:
            won, match_over = gold(scene, sitting), sitting.phase == "match-over"
            sounds.append("not-won" if not won else "match-won" if match_over else "game-won")
            if moving and won and match_over:
                motion.celebrate()
        self.before, self.phase = scene, sitting.phase
        for name in sounds if sitting.host.settings.sound else ():
            self.clock.later(0.03, partial(self.sound.play, name))  # once the frame is drawn


def gold(scene: Scene, sitting: Sitting) -> bool:
    """A person has passed 60."""
    people = (0, 1) if sitting.contest.setup.friends else (HUMAN,)
    return any(side.gold and side.player in people for side in (scene.near, scene.far))
