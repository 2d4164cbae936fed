"""All the games that two people play in a row, with their score and their table talk. None of it is saved."""

from collections import deque
from time import monotonic
from typing import NamedTuple

from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.players import other_player
from tombrobber.core.text import harmless
from tombrobber.play.line_up import FIRST, PLAYERS, SECOND

LONGEST_REMARK = 120
MOST_REMARKS, WINDOW_SECONDS = 5, 10.0  # One player may make this many remarks in any such time.
_REMARKS_KEPT = 20


class Remark(NamedTuple):
    """Something that `player` said to the other, and the `cell` that he pointed at, if any."""

    player: int
    text: str
    cell: Cell | None = None


class SittingScore(NamedTuple):
    """The number of `games` that have been finished, and how many each player has won."""

    games: int
    wins: tuple[int, int]


class Sitting:
    """Carries remarks between the players, and counts their wins.

    `transcript` has the latest remarks that each player has made or heard, and `muted` has the players who
    do not want to hear any.
    """

    def __init__(self) -> None:
        self.transcript = {player: deque[Remark](maxlen=_REMARKS_KEPT) for player in PLAYERS}
        self.muted: set[int] = set()
        self._unheard = {player: deque[Remark](maxlen=_REMARKS_KEPT) for player in PLAYERS}
        self._spoke_at = {player: deque[float](maxlen=MOST_REMARKS) for player in PLAYERS}
        self._winners: dict[str, int | None] = {}

    def say(self, player: int, text: str, cell: Cell | None = None) -> None:
        """Pass a remark to the other player, made printable and cut short.

        Raise `Refused` if it is empty, or comes too soon after the last few.
        """
        remark = Remark(player, harmless(" ".join(text.split()), LONGEST_REMARK), cell)
        now, times, listener = monotonic(), self._spoke_at[player], other_player(player)
        if not remark.text:
            raise Refused("There is nothing to say. Type the words after it, like 'say well played'.")
        if len(times) == MOST_REMARKS and now - times[0] < WINDOW_SECONDS:
            raise Refused(
                f"That was not sent: the limit is {MOST_REMARKS} remarks in {WINDOW_SECONDS:g} seconds."
            )
        times.append(now)
        self.transcript[player].append(remark)
        if listener not in self.muted:
            self.transcript[listener].append(remark)
            self._unheard[listener].append(remark)

    def take_unheard(self, player: int) -> list[Remark]:
        remarks = list(self._unheard[player])
        self._unheard[player].clear()
        return remarks

    def note_result(self, game_id: str, winner: int | None) -> None:
        """Record a finished game. A second call with the same id replaces the first.

        A draw or a solved puzzle has no `winner`.
        """
        self._winners[game_id] = winner

    @property
    def score(self) -> SittingScore:
        winners = list(self._winners.values())
        return SittingScore(len(winners), (winners.count(FIRST), winners.count(SECOND)))
