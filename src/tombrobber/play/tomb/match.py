"""The score of a Tomb Robber match. A single game is a match of one."""

from typing import NamedTuple

from tombrobber.core.tomb.tileset import TileSet


class Result(NamedTuple):
    """How one game ended. `title` is its tile set's, and `winner` is None for a draw."""

    title: str
    winner: int | None
    prize: int
    turns: int


class Match(NamedTuple):
    """The title of each game's tile set, the number of the present game (from 1), and the results."""

    titles: tuple[str, ...]
    game: int = 1
    results: tuple[Result, ...] = ()

    @property
    def games(self) -> int:
        return len(self.titles)

    @property
    def over(self) -> bool:
        return len(self.results) == self.games

    @property
    def between_games(self) -> bool:
        return len(self.results) == self.game and not self.over

    @property
    def score(self) -> tuple[int, int]:
        one, two = (sum(game.prize for game in self.results if game.winner == player) for player in (1, 2))
        return one, two

    @property
    def winner(self) -> int | None:
        """None if the match is drawn or is not over."""
        one, two = self.score
        if not self.over or one == two:
            return None
        return 1 if one > two else 2


def undo_limit(tileset: TileSet) -> str:
    """Return the words for the events that undo cannot go back past."""
    return "placement, flip or cave-in" if tileset.cave_in else "placement or flip"
