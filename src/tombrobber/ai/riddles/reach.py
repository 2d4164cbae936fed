"""Find where the tokens can be on each turn, with a trick forbidden and pacing ignored.

It is a breadth-first search over sets of positions (see `tables`). A turn's `Layer` holds one set for each
`LayerKey`, which is an item code together with what the trick's ban remembers. To play a turn, each set is
shifted by all the moves that the ban allows, cut down to the zones if the wave strikes, and split by the item
codes that its landings lead to.

Ignoring pacing only adds moves, so a turn whose layer has no win has no real win either. Running the same
moves backwards from a turn's wins leaves just the positions on the way to them, which are few enough for
`wins` to try on the engine.

The solver's sweep is quicker on a large board, but cannot forbid a trick or work backwards by whole sets.
"""

from collections.abc import Iterator

from tombrobber.ai.riddles import tables
from tombrobber.ai.riddles.tables import DONE, Geometry, Shifts, Transitions
from tombrobber.ai.search import Search, finish
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import HOMES, ITEMS, TOKENS, Board
from tombrobber.core.slider.state import State
from tombrobber.core.slider.tricks import TetherHistory, TrickBan, no_ban

LayerKey = tuple[int, TetherHistory]
Layer = dict[LayerKey, int]


class Reachable:
    """The layers of one board under one trick ban, added to on demand."""

    def __init__(self, board: Board, geometry: Geometry, ban: TrickBan = no_ban) -> None:
        self.geometry, self.ban, self.start = geometry, ban, engine.start(board)
        self._items = board.items
        self._symbols = "".join(board.rows[y][x] for x, y in self._items)
        self._places = [geometry.on(token, board.marked(HOMES[token])) for token in TOKENS]
        self._places += [geometry.on(ITEMS.index(board.rows[y][x]), [(x, y)]) for x, y in self._items]
        self._sets: dict[int, int] = {}
        self._layers: list[Layer] = [{self.key(self.start, "apart"): 1 << geometry.bit(self.start.at)}]

    def key(self, state: State, history: TetherHistory) -> LayerKey:
        return tables.item_code(state, self._items), history

    def can_end(self, turn: int) -> bool:
        """Return whether the game can be won on exactly this turn, if pacing is ignored."""
        return any(code == DONE for code, _ in self.layer(turn))

    def lower_bound(self, limit: int) -> int | None:
        """Return the fewest turns of a win if pacing is ignored, or None if there is none within `limit`."""
        return next((turn for turn in range(1, limit + 1) if self.can_end(turn)), None)

    def layer(self, turn: int) -> Layer:
        while len(self._layers) <= turn:
            finish(self.advance())
        return self._layers[turn]

    @property
    def bytes_held(self) -> int:
        return len(self._sets) * self.geometry.together.bit_length() // 8

    def winning(self, turn: int, or_sooner: bool) -> Iterator[Layer]:
        """Yield a layer for each turn from `turn` back to the start, with only what leads to a win on `turn`.

        With `or_sooner`, a win on any earlier turn counts too.
        """
        later = _won(self.layer(turn))
        yield later
        for played in reversed(range(turn)):
            layer = _won(self._layers[played]) if or_sooner else {}
            for key, positions in self._layers[played].items():
                for code, starts, shifts, changes, now in self._departures(key, positions, played):
                    goal = later.get((code, now), 0)
                    for place, after in changes:
                        if differences := goal ^ later.get((after, now), 0):
                            goal ^= differences & self._places[place]
                    if goal and (useful := shifts.back(goal) & starts):
                        layer[key] = layer.get(key, 0) | useful
            yield (later := self._shared(layer))

    def _shared(self, layer: Layer) -> Layer:
        """Return `layer` with each set replaced by an equal one that is already held. Most sets recur."""
        return {key: self._sets.setdefault(positions, positions) for key, positions in layer.items()}

    def advance(self) -> Search[None]:
        played = len(self._layers) - 1
        survivors = self.geometry.sheltered if self._is_wave_turn(played) else -1
        layer: Layer = {}
        for key, positions in self._layers[-1].items():
            for code, starts, shifts, changes, now in self._departures(key, positions, played):
                for after, ends in self._split_by_code(shifts.forward(starts) & survivors, code, changes):
                    layer[after, now] = layer.get((after, now), 0) | ends
            yield
        self._layers.append(self._shared(layer))

    def _is_wave_turn(self, played: int) -> bool:
        """Return whether the wave strikes right after the move that follows `played` moves."""
        return (played + 1) % self.start.board.wave == 0

    def _departures(
        self, key: LayerKey, positions: int, played: int
    ) -> Iterator[tuple[int, int, Shifts, Transitions, TetherHistory]]:
        """Yield each group of moves that is allowed from `positions` after `played` turns.

        A group is given as the item code during the move, the set of positions that make it, its shifts, the
        changes of code on landing, and the history after it.
        """
        geometry, (code, history), token = self.geometry, key, played % 2
        if code == DONE:
            return
        changes, pairs = tables.item_changes(self._symbols, code), positions & geometry.together
        settled = [(code, positions)]
        if pairs:
            settled = self._split_by_code(positions, code, changes.let_go, pairs)
        for group, now in tables.allowed_moves(self.ban, history, self._is_wave_turn(played)):
            shifts = geometry.shifts(token, group)
            if not group.tows:
                for held, starts in settled:
                    yield held, starts, shifts, tables.item_changes(self._symbols, held).alone[token], now
            elif pairs and changes.towed is not None:
                yield code, pairs, shifts, changes.towed, now

    def _split_by_code(
        self, positions: int, code: int, changes: Transitions, among: int = 0
    ) -> list[tuple[int, int]]:
        """Split `positions` by the item code that `changes` give them, and return (code, positions) pairs.

        Positions on none of the places keep `code`. If `among` is given, only positions in that set can
        change.
        """
        parts = []
        for place, after in changes if positions else ():
            if part := (among or positions) & self._places[place]:
                parts.append((after, part))
                positions ^= part
        if positions:
            parts.append((code, positions))
        return parts


def _won(layer: Layer) -> Layer:
    return {key: positions for key, positions in layer.items() if key[0] == DONE}
