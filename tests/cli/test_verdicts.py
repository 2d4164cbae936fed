"""`simulate` tells an author which targets a tile set misses."""

from collections import Counter

import pytest

from tests.helpers import objects, run
from tombrobber.ai.tomb.simulation import Record, Totals
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.words.tomb.verdicts import TARGETS, verdicts

GOOD = Record(1, 1, 25, 12, Counter(won=1), frozenset(), frozenset(), frozenset(), 0, True)


def judged(count, total=200, cave_in=False, bots=("normal", "normal"), **changes):
    """Of so many games that are changed, among good ones."""
    games = [GOOD._replace(first=1 + n % 2, carried_home=n % 3 > 0) for n in range(total)]
    games[:count] = [game._replace(**changes) for game in games[:count]]
    found = verdicts(TileSet((), cave_in=cave_in), bots, Totals(games))
    return found and {name: entry for name, entry in found.items() if entry["verdict"] != "met"}


@pytest.mark.parametrize(
    ("name", "count", "changes", "cure"),
    [
        ("median_turns", 150, {"turns": 10}, "if_low"),
        ("median_turns", 150, {"turns": 50}, "if_high"),
        ("hand_overs", 150, {"hand_overs": 25}, "if_high"),
        ("draws", 20, {"winner": None}, "if_high"),
        ("first_explorer", 100, {"first": 2}, "if_low"),
        ("first_explorer", 100, {"first": 1}, "if_high"),
        ("quick_games", 50, {"turns": 6}, "if_high"),
        ("stalls", 20, {"endings": Counter(stalled=1)}, "if_high"),
        ("first_lifter", 150, {"carried_home": True}, "if_high"),
        ("first_lifter", 150, {"carried_home": False}, "if_low"),
    ],
)
def test_each_miss_is_named_with_its_own_cure(name, count, changes, cure):
    (missed, entry), *others = judged(count, cave_in=True, **changes).items()
    assert (missed, entry["verdict"], others) == (name, "missed", [])
    assert entry["cure"] == getattr(TARGETS[name], cure) != ""


def test_a_miss_within_the_margin_is_not_called_one():
    assert judged(8, winner=None)["draws"]["verdict"] == "unsure"
    assert judged(80, 2000, winner=None)["draws"]["verdict"] == "missed"


def test_no_verdict_is_given_where_the_games_cannot_bear_one():
    assert (judged(0, 10), judged(0, bots=("hard", "random")), judged(200, carried_home=True)) == (
        None,
        None,
        {},
    )


def test_a_tomb_full_of_treasure_is_told_to_use_less(tmp_path):
    path = tmp_path / "rich.toml"
    path.write_text('[[tile]]\nname = "gold"\ncount = 20\nladder = true\nholds = "treasure"')
    args = "simulate", "--tileset", path, "--games", 20, "--seed", 1, "--jobs", 1
    assert "Missed: median turns" in run(*args).output
    assert objects(*args)[0]["verdicts"]["quick_games"]["cure"].startswith("Use less treasure")
