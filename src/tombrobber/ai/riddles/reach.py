"""Where the tokens can be on each turn, with a trick forbidden and pacing ignored.

The solver's sweep is quicker on a large board, but cannot forbid a trick or work backwards.
"""

from collections.abc import Iterator

from tombrobber.ai.riddles.errands import DONE, Changes, errand, load_of, permits
from tombrobber.ai.riddles.floor import Floor, Shifts
from tombrobber.ai.search import Search, finish
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import HOMES, ITEMS, TOKENS, Board
from tombrobber.core.slider.state import State
from tombrobber.core.slider.tricks import Ban, Past, no_ban

LayerKey = tuple[int, Past]  # a load, and what the trick remembers
Layer = dict[LayerKey, int]
# From which key and positions, by which shifts, to which key and positions.
_Link = tuple[LayerKey, int, Shifts, LayerKey, int]


class Reach:
    def __init__(self, board: Board, floor: Floor, ban: Ban = no_ban) -> None:
        self.floor, self.ban, self.start = floor, ban, engine.start(board)
        self._items = board.items
        self._symbols = "".join(board.rows[y][x] for x, y in self._items)
        self._places = [floor.on(token, board.marked(HOMES[token])) for token in TOKENS]
        self._places += [floor.on(ITEMS.index(board.rows[y][x]), [(x, y)]) for x, y in self._items]
        self._layers: list[Layer] = [{self.key(self.start, "apart"): 1 << floor.bit(self.start.at)}]
        self._links: list[list[_Link]] = []

    def key(self, state: State, past: Past) -> LayerKey:
        return load_of(state, self._items), past

    def can_end(self, turn: int) -> bool:
        return any(load == DONE for load, _ in self.layer(turn))

    def soonest(self, limit: int) -> int | None:
        """No win takes fewer turns. None if none is within the limit."""
        return next((turn for turn in range(1, limit + 1) if self.can_end(turn)), None)

    def layer(self, turn: int) -> Layer:
        while len(self._layers) <= turn:
            finish(self.advance())
        return self._layers[turn]

    @property
    def bytes_held(self) -> int:
        return sum(map(len, self._links)) * self.floor.together.bit_length() // 4

    def winning(self, turn: int) -> Iterator[Layer]:
        """From that turn back to the start, the positions that lie on the way to a win on it."""
        later = {key: positions for key, positions in self.layer(turn).items() if key[0] == DONE}
        yield later
        for links in reversed(self._links[:turn]):
            layer: Layer = {}
            for key, starts, shifts, after, ends in links:
                if after in later and (goal := later[after] & ends):
                    layer[key] = layer.get(key, 0) | shifts.back(goal) & starts
            yield layer
            later = layer

    def advance(self) -> Search[None]:
        floor, played = self.floor, len(self._links)
        token, on_wave = played % 2, (played + 1) % self.start.board.wave == 0
        layer: Layer = {}
        links: list[_Link] = []
        for key, positions in self._layers[-1].items():
            for load, starts, shifts, changes, now in self._departures(key, positions, token, on_wave):
                moved = shifts.forward(starts)
                for after, ends in self._parted(moved & floor.sheltered if on_wave else moved, load, changes):
                    layer[after, now] = layer.get((after, now), 0) | ends
                    links.append((key, starts, shifts, (after, now), ends))
            yield
        self._layers.append(layer)
        self._links.append(links)

    def _departures(
        self, key: LayerKey, positions: int, token: int, on_wave: bool
    ) -> Iterator[tuple[int, int, Shifts, Changes, Past]]:
        floor, (load, past) = self.floor, key
        if load == DONE:
            return
        task, pairs = errand(self._symbols, load), positions & floor.together
        settled = self._parted(positions, load, task.let_go, pairs) if pairs else [(load, positions)]
        for permit, now in permits(self.ban, past, on_wave):
            shifts = floor.shifts(token, permit)
            if not permit.tows:
                for held, starts in settled:
                    yield held, starts, shifts, errand(self._symbols, held).alone[token], now
            elif pairs and task.towed is not None:
                yield load, pairs, shifts, task.towed, now

    def _parted(self, positions: int, load: int, changes: Changes, among: int = 0) -> list[tuple[int, int]]:
        """By the load that they leave."""
        parts = []
        for place, after in changes if positions else ():
            if part := (among or positions) & self._places[place]:
                parts.append((after, part))
                positions ^= part
        if positions:
            parts.append((load, positions))
        return parts
