"""From a hand record to its findings, by the same rule code that plays the game."""
