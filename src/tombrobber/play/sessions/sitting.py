"""All the games that two people play in a row, with their table talk. None of it is saved."""

from collections import deque
from time import monotonic
from typing import NamedTuple

from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.players import other_player
from tombrobber.core.text import harmless
from tombrobber.play.line_up import PLAYERS

LONGEST_REMARK = 120
MOST_REMARKS, WINDOW_SECONDS = 5, 10.0  # One player may make this many remarks in any such time.
_REMARKS_KEPT = 20


class Remark(NamedTuple):
    """Something that `player` said to the other, and the `cell` that he pointed at, if any."""

    player: int
    text: str
    cell: Cell | None = None


class Sitting:
    """Carries remarks between the players.

    `transcript` has the latest remarks that each player has made or heard, and `muted` has the players who
    do not want to hear any. `solved` has the id of each puzzle that they have won.
    """

    def __init__(self) -> None:
        self.transcript = {player: deque[Remark](maxlen=_REMARKS_KEPT) for player in PLAYERS}
        self.muted: set[int] = set()
        self._unheard = {player: deque[Remark](maxlen=_REMARKS_KEPT) for player in PLAYERS}
        self._spoke_at = {player: deque[float](maxlen=MOST_REMARKS) for player in PLAYERS}
        self.solved: set[str] = set()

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
