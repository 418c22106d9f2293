"""Where each of the network's answers stands in its last layer."""

PLACE_SCORE = 0  # by place in the hand. A card's preference is this plus its CARD_SCORE
CARD_SCORE = 3  # by card, with the suits in standard order
WIN = 43  # log-odds that the mover's side wins, a tie counting as its share
POINTS_TO_COME = 44  # log-odds that an untaken point goes to the mover's side
PLACE_GAIN = 45  # by place: the chance to win after that card, less the hand's mean, in GAIN_UNITs
THEY_HOLD = 48  # by other seat and card: log-weight of its being there, squashed to BELIEF_LIMIT

GAIN_UNIT = 0.1
BELIEF_LIMIT = 4.0
ACTIVATION_LIMIT = 8  # a hidden unit saturates here, which bounds every sum in the next layer


def output_count(seats: int) -> int:
    return THEY_HOLD + 40 * (seats - 1)
