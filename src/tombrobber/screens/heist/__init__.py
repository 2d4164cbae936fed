"""This package holds the screens of a heist, which are built from those of the duel in `screens.tomb`.

`screen` plays one, in the `modes` that a heist adds, while `helper` searches in the background. `panel` draws
what stands beside the tomb, and previews for menus. The launcher opens all of this through `screens`.
"""
