"""Heists, which are Tomb Robber as a puzzle for one.

A heist has no engine of its own. `heist.start` lays its tomb out face up, and from there the engine in
`core.tomb` plays it, asking `Table.rules` wherever the rules differ. `heist_file` reads and writes heists
as text, and `share_code` as one line.
"""
