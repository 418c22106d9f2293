"""The guided first game: seven set tricks take the learner to exactly 61, then play is free."""

from briscola.engine.cards import DECK, Card, Cards, split_cards
from briscola.engine.table import Table

LEARNER_SEAT = 1
OPENING = split_cards("3d7c5c Ad4c2d Qh 3sKs 7s2s Ac2h JcKc QsAh 6dJd")
# A stride of 8 through the other 21 cards mixes the suits.
REST = [card for card in DECK if card not in OPENING]
LESSON_DECK: Cards = (*OPENING, *(REST[8 * i % len(REST)] for i in range(len(REST))))
SCRIPT = split_cards("3dAd 4c7c 5c2d Ks3s 2s7s Ac2h AhKc")
TOPICS = ("points", "draw", "other_suit", "order", "lead_low", "trump", "best_trump")


def scripted_card(table: Table) -> Card | None:
    played = len(table.plays)
    return SCRIPT[played] if played < len(SCRIPT) else None


def topic(table: Table) -> str | None:
    """What to explain on the learner's turn."""
    later = {len(TOPICS): "sixty_one", 16: "face_up", 17: "ending"}
    tricks = len(table.tricks)
    return TOPICS[tricks] if tricks < len(TOPICS) else later.get(tricks)
