"""From bytes to hand records. Nothing here knows whether a hand was played by the rules."""
