"""The title screen, the menus under it, and the way from them into a game.

`navigator` opens games, replays and the editor, and starts and stops hosting. Every menu holds that one
`Navigator`, and builds on `menu`. From `title` a player reaches `lessons`, `saved`, `settings` (and from
there `rebinding`), or the `pickers` that choose a board, a tomb or a heist. `descriptions` has what the menus
say of each game, and `outsiders` and `invitation` serve a game with a guest or a program. `generating` waits
for a new board, `names` asks who two players are, `progress` shows how far the player has come, and `finale`
ends a campaign.
"""
