"""The game and nothing else.

The rules are plain functions in `deal`, `draw`, `tricks`, `cinch` and `stakes`. `progress` steps a
hand from move to move, and the states are in `table`, `hand` and `view`.
"""
