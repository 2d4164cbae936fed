"""How a player came to his first win of a puzzle, which outlasts every restart and new game."""

from typing import Literal, NamedTuple

# An attempt is lost, given up by a restart, taken back from a dead end, left for a new game, or won.
Ending = Literal["lost", "restarted", "stuck", "left", "won"]


class Attempts(NamedTuple):
    """How each attempt ended, with the counts of undos and of hinted positions, all up to the first win.

    `turns` is the length of that win, or 0 before it. `open_in` is the id of the game in which an attempt is
    under way, if one is. `helped` says that some of the solution has been shown, even after the win, so that
    every later win counts as hinted. `hinted_at` names the positions that `hints` has counted.
    """

    endings: tuple[Ending, ...] = ()
    undos: int = 0
    hints: int = 0
    turns: int = 0
    open_in: str = ""
    helped: bool = False
    hinted_at: tuple[str, ...] = ()

    def after_move_in(self, game_id: str) -> "Attempts":
        """Open an attempt in this game. One that is under way in another game counts as left."""
        attempts = self.after_ending("left") if self.open_in != game_id else self
        return self if self.turns else attempts._replace(open_in=game_id)

    def after_ending(self, ending: Ending, turns: int = 0) -> "Attempts":
        """End the attempt that is under way, if there is one. Only a win gives its `turns`."""
        if not self.open_in:
            return self
        hinted_at = () if turns else self.hinted_at
        return self._replace(endings=(*self.endings, ending), turns=turns, open_in="", hinted_at=hinted_at)

    def after_undo(self) -> "Attempts":
        return self if self.turns else self._replace(undos=self.undos + 1)

    def after_hint(self, position: str = "solution") -> "Attempts":
        """Count a hint, once for each `position`. By default, the whole solution has been shown."""
        if self.turns or position in self.hinted_at:
            return self._replace(helped=True)
        return self._replace(hints=self.hints + 1, helped=True, hinted_at=(*self.hinted_at, position))
