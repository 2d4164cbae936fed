"""The menus in which a player chooses what to play or to edit.

`boards`, `heists` and `tombs` are the three lists, which the navigator loads on demand. All build on
`picker`, which lists the player's shelf and opens files, and the first two on `puzzles`, which adds a
campaign. A friend's code leads to `pasted`. The list of boards leads on to the `calendar` of daily riddles,
and to `new_board` for the editor.
"""
