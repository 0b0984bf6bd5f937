"""The findings on the deal and the moves of one hand.

`check` runs the stages in this order:

1. `deal` reads the deal, and stops there if it is impossible.
2. `omitted_moves` fills in the folds, stays and draws that the log leaves out.
3. `turns` follows the moves, as far as they come in turn.
4. `whereabouts` gathers what they show of who had which card, and `_unseen` seeks a deal that fits.
   If there is none, `impossible_moves` explains the first move that cannot have been made.
5. `draws` and `duties` judge the moves before that one, which were possible but may be illegal.
"""
