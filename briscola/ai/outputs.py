"""Where each of the network's answers stands in its last layer."""

PLACE_SCORE = 0  # by place in the hand. A card's preference is this plus its CARD_SCORE
CARD_SCORE = 3  # by card, with the suits in standard order
WIN = 43  # log-odds of winning, a draw counting half
THEY_HOLD = 44  # by card: log-weight of its being in the other hand, squashed to BELIEF_LIMIT
OUTPUT_COUNT = 84

BELIEF_LIMIT = 4.0
ACTIVATION_LIMIT = 8  # a hidden unit saturates here, which bounds every sum in the next layer
