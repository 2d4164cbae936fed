import pytest

from tests.core.tomb import Tomb
from tombrobber.ai.tomb.item_use import items_used
from tombrobber.ai.tomb.simulation import record_of


@pytest.mark.parametrize(
    ("picture", "moves", "used"),
    [
        ("exit+key floor", "take key; right", ""),
        ("exit+key locked-door", "take key; right", "key"),
        ("exit+whip spikes", "take whip; right", "whip"),
        ("exit+whip spikes+rope", "take whip; right", ""),
        ("exit+rope spikes", "take rope; throw right; right", "rope"),
        ("exit+rope air / . floor", "take rope; throw right; right", "rope"),
        (". floor / exit+rope ladder", "take rope; right; drop rope; up", ""),
        (". floor / exit+rope floor", "take rope; right; drop rope; up", "rope"),
        ("exit+trapdoor floor / . floor", "take trapdoor; right; drop trapdoor; down", "trapdoor"),
        ("exit+slippers floor monster", "take slippers; right", "slippers"),
        ("exit+slippers snake", "take slippers; right", "slippers"),
        ("exit+gun floor floor", "take gun; right", ""),
        ("exit+gun floor monster", "take gun; right", "gun"),
        ("exit+bomb floor", "take bomb; drop bomb", ""),
        ("exit+bomb floor", "take bomb; drop bomb; pass; pass; pass", "bomb"),
        ("exit+flare floor ?floor", "take flare; right", "flare"),
        ("exit ?flare ?floor", "right", ""),
        ("exit+wagon+key locked-door", "take wagon; take key; right", "key"),
        ("exit+wagon+key+rope locked-door", "take wagon; take key; take rope; right", "key wagon"),
        ("exit switch floor", "right; switch; right", ""),
        ("exit switch gate", "right; switch; right", "switch"),
        ("exit floor hat", "give-up; start exit", ""),
        ("exit floor hat", "give-up; start 2,0", "hat"),
        ("exit treasure", "right; take treasure", ""),
    ],
)
def test_an_item_counts_only_when_it_changes_what_happens(picture, moves, used):
    assert items_used(Tomb(picture).play(moves).events) == set(used.split())


@pytest.mark.parametrize(
    ("between", "to_win"), [("", {"key", "treasure"}), ("give-up; right; ", {"treasure"})]
)
def test_only_the_last_run_counts_as_the_winning_one(between, to_win):
    tomb = Tomb("exit+key locked-door treasure")
    tomb.play(f"take key; right; drop key; {between}right; take treasure; left; left")
    record = record_of(tomb.events, tomb.state.table, 1)
    assert (record.used, record.used_to_win) == ({"key", "treasure"}, to_win)
