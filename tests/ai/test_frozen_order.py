"""Seeds depend on the orders in `frozen_order`, and on no order in which other code lists things."""

import random
from functools import cached_property

import pytest

from tests.helpers import how_many
from tombrobber.ai.riddles import tables as riddle_tables
from tombrobber.ai.riddles.maker import make_riddle
from tombrobber.ai.riddles.reach import Reachable
from tombrobber.ai.riddles.wins import Wins
from tombrobber.ai.search import Budget, finish
from tombrobber.ai.slider import generator, tables, walk_back
from tombrobber.ai.slider.sweep import Sweep
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board

LISTINGS = [
    (engine, "legal"),
    *((module, name) for module in (engine, tables, riddle_tables) for name in ("slide_ends", "step_ends")),
    (Reachable, "_departures"),
    (Wins, "_candidates"),
    (Sweep, "endings"),
    (tables.ItemChange, "before"),
    (walk_back, "_origins"),
    (walk_back._WalkBack, "_arrivals"),
]


def shuffle_every_listing(monkeypatch):
    dice, find_zones = random.Random(1), Board.zones.func

    def shuffled(things):
        things = list(things)
        return dice.sample(things, len(things))

    def shuffled_zones(board):
        zones = [tuple(shuffled(zone)) for zone in shuffled(dict.fromkeys(find_zones(board).values()))]
        return {cell: zone for zone in zones for cell in zone}

    for owner, name in LISTINGS:
        listing = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args, listing=listing: shuffled(listing(*args)))
    zones = cached_property(shuffled_zones)
    zones.__set_name__(Board, "zones")
    monkeypatch.setattr(Board, "zones", zones)


@pytest.mark.parametrize(
    ("level", "seeds"), how_many([("easy", "12")], [("easy", "123"), ("normal", "12"), ("hard", "1")])
)
def test_shuffling_what_the_searches_are_offered_changes_no_riddle(monkeypatch, level, seeds):
    riddles = [finish(make_riddle(seed, level)) for seed in seeds]
    shuffle_every_listing(monkeypatch)
    assert [finish(make_riddle(seed, level)) for seed in seeds] == riddles


@pytest.mark.parametrize("level", how_many(["easy"], generator.DIFFICULTIES))
def test_shuffling_what_the_searches_are_offered_changes_no_board_nor_the_work_counted(monkeypatch, level):
    """Few attempts come near their budget, so the work shows a change that the boards would hide."""

    def boards_and_work():
        budgets = []
        monkeypatch.setattr(
            generator, "Budget", lambda *limits: budgets.append(Budget(*limits)) or budgets[-1]
        )
        return [finish(generator.generate(seed, level)) for seed in "12"], [each.spent for each in budgets]

    released = boards_and_work()
    shuffle_every_listing(monkeypatch)
    assert boards_and_work() == released
