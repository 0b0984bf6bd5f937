"""Whether any start of a hand, settled by the rules, gives the amounts that a log states."""
