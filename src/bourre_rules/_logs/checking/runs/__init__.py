"""From hand to hand at one table: which follows which, and what it starts with."""
