"""A puzzle's story tells how a player came to his first win of it. It outlasts every restart and new game."""

from typing import Literal, NamedTuple

# An attempt is lost, given up by a restart, taken back from a dead end, left for a new game, or won.
Ending = Literal["lost", "restarted", "stuck", "left", "won"]


class Story(NamedTuple):
    """A `Story` has how each attempt ended, and counts the undos and the hints, all up to the first win.

    `turns` is the length of that win, or 0 before it. `open_in` is the id of the game in which an attempt is
    under way, if one is. `helped` says that some of the solution has been shown, even after the win, so that
    every later win counts as hinted.
    """

    endings: tuple[Ending, ...] = ()
    undos: int = 0
    hints: int = 0
    turns: int = 0
    open_in: str = ""
    helped: bool = False

    def after_move_in(self, game_id: str) -> "Story":
        """Return the story with an attempt under way in this game. One in another game has been left."""
        story = self.after_ending("left") if self.open_in != game_id else self
        return self if self.turns else story._replace(open_in=game_id)

    def after_ending(self, ending: Ending, turns: int = 0) -> "Story":
        """Return the story with the attempt that is under way ended so. A win gives its `turns`."""
        if not self.open_in:
            return self
        return self._replace(endings=(*self.endings, ending), turns=turns, open_in="")

    def after_undo(self) -> "Story":
        return self if self.turns else self._replace(undos=self.undos + 1)

    def after_hint(self) -> "Story":
        return self._replace(hints=self.hints if self.turns else self.hints + 1, helped=True)
