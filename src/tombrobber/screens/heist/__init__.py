"""The screens of a heist, built from those of the duel in `screens.tomb` and from `screens.puzzles`.

`screen` plays one, in the `modes` that a heist adds. `panel` draws what stands beside the tomb, and previews
for menus. The launcher opens all of this through `screen.HEIST_SCREENS`.
"""
