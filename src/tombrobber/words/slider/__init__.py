"""Put Treasure Slider into words, for both the full screen and the plain mode.

`sentences` describes moves, positions and results. `wording` turns the solver's findings into hints and
reviews, with the help of `aims`, and `verdict` holds what the board editor says of a draft. A token is given
as its index in `COLOURS`.
"""
