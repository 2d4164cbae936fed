"""The screens of Treasure Slider, built on those in `screens.puzzles`.

`screen.SliderScreen` plays a game. For each position it makes an `aim.Aim`, which is the move being chosen,
and a `landings.Landings`, which finds in the background the moves that the wave dooms. `scene` draws and
animates the board from the cells that `pictures` makes, `panel` writes beside it, and `remarks` words the
messages under it. `typing_cells` lets the letters of the columns begin a move, and `lesson` adds a coach. The
launcher opens a game or a replay through `screen.SLIDER_SCREENS`.
"""
