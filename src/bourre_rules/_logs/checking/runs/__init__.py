"""Checks each hand against the one before it at the same table.

A run is a table's hands that follow one another without a gap. `order` decides whether a hand
follows the previous one, `previous_hand` is what is remembered of that hand, and `next_start` works
out the new hand's start from it. The rule ids are `deal.rotation` and `table.*`.
"""
