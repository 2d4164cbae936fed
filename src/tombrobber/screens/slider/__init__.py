"""This package holds the screens of Treasure Slider.

`screen.SliderScreen` plays a game. For each position it makes an `aim.Aim`, which is the move being chosen,
and a `helper.Helper`, which searches in the background for doomed landings, dead ends and hints. `scene`
draws and animates the board from the cells that `pictures` makes, `panel` writes beside it, and `remarks`
words the messages under it. `ending` has the keys and messages of a finished board. `lesson` adds a coach,
`replay` steps through a recorded game, and `review` shows where a win lost turns against par. The launcher
opens a game, lesson or replay through `screens`. `typing_cells` lets the letters of the columns begin a move.
"""
