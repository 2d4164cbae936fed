"""The line modes: `--plain` for people, and `--json` for bots.

Both are a `Conversation`, which is given one line at a time and writes lines back, so the same code serves
standard input and a guest over ssh. `conversation` has the JSON mode, `plain` what all plain modes share, and
`puzzles` what those of boards and heists share. `slider`, `tomb` and `heist` hold each game's own part, and
`games` finds the right one. `entry` runs a conversation on the standard streams, through `stream`.
`plain_menu` and `lessons` are the plain versions of the title screen and the lessons, and `editor` has what
the plain editors share.
"""
