"""State machines that play both games at random, on odd boards and tile sets."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.helpers import how_many, odd_tileset, small_board
from tombrobber.core.errors import Refused
from tombrobber.core.grid import SIDES, around
from tombrobber.core.puzzle import cell_name
from tombrobber.core.tomb.moves import FIRST_WORDS
from tombrobber.core.tomb.names import CREATURES, ITEMS
from tombrobber.core.tomb.table import EXIT, FLARE, WAGON
from tombrobber.play.games import sit
from tombrobber.play.line_up import ONE_KEYBOARD
from tombrobber.play.slider.kind import BOARDS
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored.saves import SaveWriter, read_save
from tombrobber.play.tomb.session import TombSession
from tombrobber.play.tomb.setup import TombSetup


class Game(RuleBasedStateMachine):
    @rule(picks=st.lists(st.integers(0, 999), min_size=1, max_size=6))
    def play_legal_moves(self, picks):
        for pick in picks:
            if legal := self.session.legal():
                self.session.play(legal[pick % len(legal)])

    @rule()
    def undo(self):
        before = list(self.session.moves)
        try:
            sit(self.session).undo()
        except Refused:
            assert self.session.moves == before

    @rule()
    def every_other_move_is_refused_and_changes_nothing(self):
        before = self.session._state
        for move in set(self.spellings()) - set(self.session.legal()):
            with pytest.raises(Refused, match=r"^[A-Za-z'].+[.?'a-z]$"):
                self.session.play(move)
        assert self.session._state is before

    @rule()
    def a_save_replays_to_the_same_state(self):
        assert read_save(SaveWriter(self.session).data().decode())._state == self.session._state

    @invariant()
    def the_game_is_over_or_can_go_on(self):
        assert bool(self.session.legal()) == (self.session.status == "playing")


class Slider(Game):
    @initialize(seed=st.integers(0, 10**6))
    def begin(self, seed):
        self.session = BOARDS.session(SliderSetup(), small_board(seed))

    def spellings(self):
        return [
            "wait",
            *(cell_name(cell) + tether for cell in product(range(8), range(6)) for tether in ("", "+")),
        ]

    @invariant()
    def items_are_conserved(self):
        state = self.session.state
        assert all(0 <= state.delivered(token) <= len(state.board.marked("rb"[token])) for token in (0, 1))
        assert set(state.at) <= set(state.board.cells)


class Tomb(Game):
    @initialize(seed=st.integers(0, 10**6))
    def begin(self, seed):
        self.session = TombSession(TombSetup(ONE_KEYBOARD, str(seed)), [odd_tileset(seed)])

    def spellings(self):
        things = (*ITEMS, *CREATURES, "lit-bomb")
        names = [kind.name for kind, _ in self.session.table.tileset.counts][:3]
        return [
            *FIRST_WORDS,
            *(f"{verb} {thing}" for verb in ("take", "drop") for thing in things),
            *(f"throw {side}" for side in SIDES),
            *("start exit", "start 1,0", "start 0,1"),
            *("cave-in 0,0", "cave-in 1,0", "cave-in 0,1"),
            *(f"place {side}={name}" for side in SIDES for name in names),
            *(f"place left={one} down={other}" for one in names for other in names),
        ]

    @invariant()
    def tiles_are_conserved(self):
        table, secrets, _ = self.session._state
        laid = [tile.kind for cell, tile in table.tiles.items() if cell != EXIT]
        assert Counter([*laid, *secrets.face_down.values(), *secrets.bag, *secrets.hand]) == dict(
            table.tileset.counts
        )
        assert table.bag == len(secrets.bag) + len(secrets.hand)
        assert set(table.backs) == set(secrets.face_down)

    @invariant()
    def things_are_where_they_can_be(self):
        table = self.session.table
        assert table.at in table.tiles
        assert len(table.carrying) < 2 or WAGON in table.carrying
        assert not any(thing.name in CREATURES for thing in table.pile(EXIT))
        for cell, pile in table.things.items():
            assert cell in table.tiles or all(thing.value for thing in pile)
            assert FLARE not in pile or table.backs.keys().isdisjoint(around(cell))


TestSlider, TestTomb = Slider.TestCase, Tomb.TestCase
TestSlider.settings = TestTomb.settings = settings(
    stateful_step_count=30, max_examples=how_many(20, settings().max_examples)
)


@pytest.mark.parametrize("seed", range(20))
def test_every_tomb_ends(seed):
    session = TombSession(TombSetup(ONE_KEYBOARD, str(seed)), [odd_tileset(seed)])
    while legal := [move for move in session.legal() if not move.startswith(("take", "drop", "switch"))]:
        session.play(legal[(seed + len(session.moves)) % len(legal)])
    assert session.turn <= session.table.tileset.turn_limit
    assert session.status in ("won", "drawn")
