"""Find the slips of a finished duel that can be proved from what the player knew at the time.

The dice of a suggestion can be thrown again, so a save need not say which moves the game advised or filled
in: any move that it would have made is passed over.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from tombrobber.ai.search import Search
from tombrobber.ai.tomb.advice import way_home
from tombrobber.ai.tomb.computer.suggesting import Suggestion, completed, suggest
from tombrobber.ai.tomb.proofs import certain_win
from tombrobber.core.players import other_player
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.stages import lit_bomb_cells
from tombrobber.core.tomb.state import Event, View, first_of, seen_by
from tombrobber.core.tomb.table import worth
from tombrobber.play.tomb.recording import TombRecording
from tombrobber.play.tomb.review import Review, Treasure

_LIGHTING = Move("drop", item="bomb")


class Slip(NamedTuple):
    """What `player` did wrong in the position of `frame`, which he saw as `view`.

    `money` is the treasure at stake. `cause` is the event that cut off his way home. `win` has the moves of
    a certain win if he had one, and `better` is the game's suggestion.
    """

    sort: Literal["missed-win", "cut-off", "gave-away"]
    player: int
    frame: int
    view: View
    money: int
    better: Suggestion
    cause: Event | None = None
    win: Sequence[Move] = ()


class _Game:
    """One game's frames, as the players saw them."""

    def __init__(self, recording: TombRecording, review: Review) -> None:
        self._recording, self._review = recording, review

    def _view(self, index: int) -> View:
        whole = self._recording.frame(index).view
        if self._recording.hides_nothing:
            return whole
        return seen_by(whole, whole.table.decider or whole.table.explorer)

    def _move_from(self, index: int) -> Move:
        return engine.parse(self._recording.frame(index + 1).move or "")

    def _other_advice(self, index: int) -> Suggestion | None:
        """Return what the game would have suggested at this frame, unless it is what he played."""
        better = suggest(self._view(index), self._recording.dice(index), self._recording.frame(index).events)
        return None if better.move == self._move_from(index) else better

    def lost_runs(self) -> Iterator[tuple[int, list[int]]]:
        """Yield each run of a person that did not win, as its player and the frames of his decisions."""
        review = self._review
        for player, run in groupby(enumerate(review.explorers, review.first), key=lambda frame: frame[1]):
            frames = [index for index, _ in run]
            if player in self._recording.people and not (frames[-1] == review.last and review.table.winner):
                yield player, [index for index in frames if self._view(index).table.phase == "explore"]

    def missed_win(self, player: int, frames: list[int], least: int) -> Search[Slip | None]:
        """Find the run's last position with a certain win of more than `least`."""
        for index in reversed(frames):
            yield
            win = certain_win(view := self._view(index))
            if win and win[1] > least and win[0][0] != self._move_from(index):
                better = self._other_advice(index)
                return better and Slip("missed-win", player, index, view, win[1], better, win=win[0])
        return None

    def cut_off(self, player: int, frames: list[int]) -> Search[Slip | None]:
        """Find the move by which he ended the last way home that he knew, in a run that lifted a treasure."""
        money = max((worth(self._view(index).table.carrying) for index in frames), default=0)
        for index in reversed(frames if money else ()):
            yield
            view = self._view(index)
            if not lit_bomb_cells(view.table) and way_home(view) is not None:
                cause = self._own_undoing(index, frames)
                better = cause and self._other_advice(index)
                return better and Slip("cut-off", player, index, view, money, better, cause)
        return None

    def _own_undoing(self, index: int, frames: list[int]) -> Event | None:
        """Return the event by which his move from this frame ended his way home, if nothing else had a part.

        A bomb does its harm some turns after it is lit, and any other move at once.
        """
        settled = next(
            (later for later in frames if later > index and not lit_bomb_cells(self._view(later).table)), None
        )
        if settled is None:
            return None
        events = [event for at in range(index, settled) for event in self._recording.frame(at + 1).events]
        if first_of(events, "caved-in", "scared"):
            return None
        if self._move_from(index) != _LIGHTING:
            return None if first_of(events, "flipped") else first_of(events, "sealed", "crumbled")
        blast = first_of(events, "blast")
        # He would still have his way home, if the blasted tiles were there.
        before = self._view(index).table
        now = self._view(settled)
        gone = {cell: before.tiles[cell] for cell in (blast.cells if blast else ()) if cell in before.tiles}
        backs = {cell: back for cell, back in now.table.backs.items() if cell not in gone}
        mended = now.table._replace(tiles={**now.table.tiles, **gone}, backs=backs)
        known = {cell: kind for cell, kind in now.known.items() if cell in backs}
        return blast if gone and way_home(now._replace(table=mended, known=known)) is not None else None

    def gave_away(self, treasure: Treasure) -> Slip | None:
        """Return a slip if the DM chose to lay this treasure within reach, and the explorer turned it up."""
        index, back = treasure.laid_at - 1, treasure.back
        was_found = treasure.flipped_by == other_player(back.laid_by)
        if back.laid_by not in self._recording.people or not (back.in_reach and was_found) or treasure.had_to:
            return None
        view, move = self._view(index), self._move_from(index)
        others = {side: name for side, name in move.tiles if side != back.side}
        if completed(view, self._recording.dice(index), others) == move or not (
            better := self._other_advice(index)
        ):
            return None
        return (
            None
            if better.reason == "risks"
            else Slip("gave-away", back.laid_by, index, view, treasure.value, better)
        )


def slips_in(recording: TombRecording, reviews: Sequence[Review], number: int) -> Search[list[Slip]]:
    """Return the slips of the game at this index of `reviews`: the loser's first, and the latest first.

    In a match's last game, a win that would not have won the match is no slip to pass by.
    """
    review, found = reviews[number], list[Slip | None]()
    game, money = _Game(recording, review), Counter[int | None]()
    for earlier in reviews[:number] if number + 1 == recording.games else ():
        money[earlier.table.winner] += earlier.table.prize
    for player, frames in game.lost_runs():
        cut_off = yield from game.cut_off(player, frames)
        behind = money[other_player(player)] - money[player]
        missed = yield from game.missed_win(player, frames, least=behind)
        if cut_off and missed and missed.frame == cut_off.frame:
            cut_off, missed = cut_off._replace(win=missed.win), None
        found += [cut_off, missed]
    for treasure in review.treasures:
        yield
        found.append(game.gave_away(treasure))
    return sorted(filter(None, found), key=lambda slip: (slip.player == review.table.winner, -slip.frame))
