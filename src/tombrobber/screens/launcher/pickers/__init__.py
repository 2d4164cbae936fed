"""This package holds the menus in which a player chooses what to play or to edit.

`boards` is Treasure Slider's list and `tombs` is Tomb Robber's. Both build on `picker`, which lists the
player's shelf and opens files. The list of boards leads on to the `calendar` of daily riddles, to `new_board`
for the editor, and to `pasted` for a friend's code.
"""
