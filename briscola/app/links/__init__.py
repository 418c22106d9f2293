"""Links that carry a deal or a whole game in their fragment, which no server ever sees."""
