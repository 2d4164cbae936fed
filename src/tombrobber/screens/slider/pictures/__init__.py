"""Draw a Treasure Slider board.

A hashable `square.Square` describes how one cell looks, so that pictures can be cached. `art` paints it in
pixels, and `typed_art` draws it in characters where pixels cannot be shown. `grid` chooses the cells' size,
and lays them out with labels and scrolling. `legend` pairs sample cells with their meanings for the help.
"""
