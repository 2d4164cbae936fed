"""Routes, against a search that plays every step on the engine."""

import random

import pytest

from tests.core.tomb import Tomb
from tests.helpers import how_many
from tombrobber.ai.tomb.advice import danger, walk_to
from tombrobber.ai.tomb.search.routes import RouteFinder
from tombrobber.core.errors import Refused
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import GO

TILES = [
    *["floor", "ladder", "shaft", "air", "hatch"] * 3,
    *[
        "stone",
        "spikes",
        "spikes+rope",
        "monster",
        "snake",
        "crumbling",
        "one-way",
        "conveyor-left",
        "wall-left",
    ],
    *["locked-door", "air+key", "damsel", "floor+flare"],
    *["?floor", "?floor", "?air", "?air", "?shaft", "?monster", "?snake", "?spikes", "?flare", "?stone"],
]


def random_tomb(seed):
    dice = random.Random(seed)
    rows = [[dice.choice(TILES) for _ in range(4)] for _ in range(3)]
    rows[dice.randrange(3)][1] = "exit"
    picture = " / ".join(map(" ".join, rows))
    return Tomb(picture, carrying=dice.choice(["", "", "key", "whip", "flare", "gun", "slippers"]))


def fewest_steps(view, most=6):
    found, level = {view.table.at: 0}, [view]
    for steps in range(1, most + 1):
        following = {}
        for before in level:
            for move in GO.values():
                if engine.objection(before, move):
                    continue
                outlook = foresee(before, move)
                table = outlook.view.table
                if not outlook.first("died", "scared") and table.carrying == view.table.carrying:
                    found.setdefault(table.at, steps)
                    following[table.at, frozenset(table.tiles.items()), frozenset(table.things.items())] = (
                        outlook.view
                    )
        level = following.values()
    return found


@pytest.mark.parametrize("batch", range(how_many(1, 4)))
def test_a_walk_is_found_whenever_there_is_one_and_is_the_shortest(batch):
    walks = 0
    for seed in range(batch * 60, batch * 60 + 60):
        tomb = random_tomb(seed).play("pass")
        view = tomb.view("all")
        if tomb.death:
            continue
        reach = fewest_steps(view)
        for goal in {*view.table.tiles, *view.table.backs} - {view.table.at}:
            try:
                steps = len(walk_to(view, goal))
            except Refused:
                steps = None
            assert steps == reach.get(goal) or (goal not in reach and steps > 6), (seed, goal)
            walks += steps is not None
    assert walks > 60


@pytest.mark.parametrize(
    ("picture", "cell", "taken_as_face_up"),
    [
        ("exit ?floor", (1, 0), True),
        ("exit ?shaft", (1, 0), True),
        ("exit ?hatch", (1, 0), True),
        *((f"exit ?{tile}", (1, 0), False) for tile in ("air", "spikes", "monster", "snake", "flare")),
        ("exit floor / . ?ladder", (1, 1), False),
        ("exit ?floor / . ?rope", (1, 1), False),
        ("exit hatch / . ?ladder", (1, 1), True),
        ("exit air / . ?ladder", (1, 1), True),
        ("exit floor+key / . ?floor", (1, 1), True),
        ("exit hatch+key / . ?floor", (1, 1), True),
        ("exit air+key / . ?floor", (1, 1), False),
    ],
)
def test_a_known_tile_is_taken_as_face_up_only_if_flipping_it_changes_nothing(
    picture, cell, taken_as_face_up
):
    assert (cell in RouteFinder().start(Tomb(picture).view(2)).tomb.table.tiles) == taken_as_face_up


def test_a_way_says_whether_it_flips_and_whether_it_ends_in_the_unknown():
    finder = RouteFinder()
    view = Tomb(". ?floor . / floor exit ?switch").view(1)
    view = view._replace(known={(1, 0): Tomb("exit ?switch").view(2).known[1, 0]})
    ways = {str(way.move): (way.flips, way.unknown) for way in finder.steps(finder.start(view))}
    assert ways == {"up": (False, "up"), "left": (False, None), "right": (True, None)}


@pytest.mark.parametrize(
    ("picture", "limits", "refusal"),
    [
        ("exit ?floor floor floor floor@", {"stall_limit": 2}, "would stall"),
        ("exit floor floor floor ?floor floor@", {"stall_limit": 2}, "would stall"),
        ("exit floor floor floor@", {"turn_limit": 2}, "drawn on the way"),
        ("exit@ floor", {}, "there already"),
        ("exit floor+lit-bomb floor floor floor@", {}, "no known safe way"),
    ],
)
def test_no_walk_runs_into_a_limit_or_a_blast_unwarned(picture, limits, refusal):
    with pytest.raises(Refused, match=refusal):
        walk_to(Tomb(picture, carrying="treasure", limits=limits).view(2), (0, 0))


@pytest.mark.parametrize("limits", [{"stall_limit": 3}, {"turn_limit": 3}])
def test_a_walk_may_win_on_the_last_turn_that_a_limit_allows(limits):
    assert (
        len(walk_to(Tomb("exit floor floor floor@", carrying="treasure", limits=limits).view(1), (0, 0))) == 3
    )


@pytest.mark.parametrize(
    ("picture", "carrying", "move", "kind"),
    [
        ("exit / ladder", "", "down", None),
        ("exit hatch@ / . floor", "", "down", "no-way-back"),
        ("exit hatch@ / . floor", "rope", "down", None),
        ("exit air / . floor+rope", "", "right", None),
        ("exit air / . air / . floor", "rope", "right", "no-way-back"),
        ("exit stone hatch@ / . . floor", "", "down", None),
        ("exit air / . ?floor", "", "right", None),
        ("exit air / . snake", "", "right", None),
        ("exit one-way", "", "right", None),
        ("exit air@ / . floor", "", "pass", None),
    ],
)
def test_a_drop_is_warned_of_only_when_it_costs_the_way_home(picture, carrying, move, kind):
    risk = danger(Tomb(picture, carrying=carrying).view(2 if "?" not in picture else 1), engine.parse(move))
    assert (risk and risk.kind) == kind


def test_the_last_quiet_turn_is_warned_of():
    assert danger(Tomb("exit", limits={"stall_limit": 1}).view(1), engine.parse("pass")).kind == "stall"
