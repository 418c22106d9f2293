"""Self-play training of the network. Never shipped to the browser."""
