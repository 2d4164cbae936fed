"""Games in progress, and the seats from which they are played.

A `Session` has the true state of one game or match, with all of its secrets. A front end or an automatic
player holds only a `Seat`, which shows what its players may know, refuses a move out of turn, and collects
the `News` of every change. `play.puzzles` and `play.tomb` subclass both. A `Sitting` outlasts the games of
two people, with their score and their remarks, and `talk` is one seat's end of it.
"""
