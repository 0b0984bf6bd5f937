"""Turns a hand's record into findings, by the same rule code that plays the game.

`runs` gives the hand its `start` from the previous hand at the table. `hand` then checks the
`cards`, and after them the `result`. Where the log leaves the play or the start open, `endings`
lists how the hand may have ended, and `chips` searches for a start that gives the stated amounts.

A `finding` must hold however the log's gaps are filled. What cannot be decided is reported as
unchecked.
"""
