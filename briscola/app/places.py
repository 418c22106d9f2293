from briscola.engine.cards import Card
from briscola.engine.game import Game, deal
from briscola.engine.rules import FOR_TWO, Seat


def hand_places(game: Game, seat: Seat, *, drawn: bool = True) -> tuple[Card | None, ...]:
    """A drawn card takes the place of the one played, so the others never shift."""
    start = deal(game.deck)
    places: list[Card | None] = list(start.hands[seat])
    stock, tricks = start.stock, game.table.tricks
    for number, trick in enumerate(tricks):
        index = FOR_TWO.seats * number + (seat != trick.taker)
        draws = index < len(stock) and (drawn or number < len(tricks) - 1)
        places[places.index(trick.card_of(seat))] = stock[index] if draws else None
    return tuple(card if card in game.hands[seat] else None for card in places)
