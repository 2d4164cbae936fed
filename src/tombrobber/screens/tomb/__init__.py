"""The screens of Tomb Robber.

`screen.TombScreen` plays a game. It is always in one `mode.Mode`, chosen from the game's phase and from who
is to move, and the mode supplies the keys, the panel and the view that is drawn. The explorer's modes are in
`explorer`, and the DM's in `dm`. `waiting` covers the rival's moves, `looking` the cursor that explains
cells, and `ending` the finished game, which `replay` reviews. `scene` lays out the tomb and animates it, from
the pictures of single cells that `pictures` makes, and `camera` keeps the right ones in sight. `overview`
fills a tall panel. `table_screen` has the part of the screen that heists share. The launcher opens all of
this through `screens`.
"""
