"""What the network is told: the mover's knowledge, as a list of the inputs that are on."""
