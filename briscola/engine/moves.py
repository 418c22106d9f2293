"""A move is a card to play, or a swap for the face-up card, after which the seat moves again."""

from briscola.engine.cards import parse_card

Move = str
Moves = tuple[Move, ...]

SWAP: Move = "swap"
JOINED_SWAP = "xx"  # as wide as a card, so that joined moves can be split again


def parse_move(text: object) -> Move:
    """
    >>> parse_move(" Swap"), parse_move("ad")
    ('swap', 'Ad')
    """
    return SWAP if isinstance(text, str) and text.strip().lower() == SWAP else parse_card(text)


def join_moves(moves: Moves) -> str:
    return "".join(JOINED_SWAP if move == SWAP else move for move in moves)


def split_moves(text: str) -> Moves:
    """
    >>> split_moves("Ad XX3h")
    ('Ad', 'swap', '3h')
    """
    codes = "".join(text.split())
    pairs = (codes[i : i + 2] for i in range(0, len(codes), 2))
    return tuple(SWAP if pair.lower() == JOINED_SWAP else parse_card(pair) for pair in pairs)
