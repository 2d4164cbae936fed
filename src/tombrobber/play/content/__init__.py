"""Find and load boards, heists and tile sets.

`bundled` lists those that come with the game, and `shelf` those that the player keeps in his data folder.
`library` is the way in. It takes a source, which is whatever a player may type to name one: a bundled name, a
name on the shelf, a path or a share code.
"""
