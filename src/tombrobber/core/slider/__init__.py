"""The rules of Treasure Slider, and the formats of its boards.

A `Board` never changes. A `State` is a position on it, and `engine` says which moves are legal there and what
each one leads to, asking `paths` where a slide can go. `tricks` defines the ideas that a riddle can need.
`board_file` and `share_code` read and write boards as text. Red and Blue are the tokens 0 and 1.
"""
