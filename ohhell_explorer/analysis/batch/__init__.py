"""NumPy players for many hands at once, shared by the steady bot, the coach and `simulate`.

Arrays have a column per hand. Where they have a row per player, rows are in the order of bidding.
Holdings are masks and cards are bits, as laid out in `exact.masks`.
Arrays of masks name `int64`, since NumPy's default integer has 32 bits in a browser.
"""
