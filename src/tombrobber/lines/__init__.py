"""This package holds the line modes: `--plain` for people, and `--json` for bots.

Both are a `Conversation`, which is given one line at a time and writes lines back, so the same code serves
standard input and a guest over ssh. `conversation` has the JSON mode, and `plain` what the two games' plain
modes share. `slider` and `tomb` hold each game's own part, and `games` finds the right one. `entry` runs a
conversation on the standard streams, through `stream`. `plain_menu` and `lessons` are the plain versions of
the title screen and the lessons.
"""
