"""How each level plays. The numbers are judgements, tuned by playing the levels against each other."""

from typing import NamedTuple


class Style(NamedTuple):
    work: int = 20_000  # for one decision, in units of roughly a microsecond
    chores: int = 3  # the most ropes, bombs and switches in one plan
    horizon: float = 14  # how many turns farther he looks for a better gamble than the best so far
    probes: bool = True  # whether he spends a rope or a bomb just to reach a face-down tile
    bombs: bool = True
    # As explorer
    reads: bool = True  # whether he asks why the DM laid a tile where he did
    stale_odds: float = 0.1  # of treasure in a tile that the DM had a run to fetch, and left
    ropeless: float = 0.3
    ropeless_curiosity: float = -0.003
    hiding_work: int = 9000
    caprice: float = 0.008
    gamble_work: int = 10000
    run_worth: float = 0.3  # what going on is worth over handing over, as a chance of winning
    cut_off: float = 1.01  # the share of that which is lost with the way home
    haste: float = 0.0003  # the cost of a turn
    curiosity: float = 0.0  # the worth of each new cell that the DM must fill
    rope_worth: float = 0.012
    gear_worth: float = 0.006
    flare_worth: float = 0.06
    find_worth: float = 0.5  # of turning up a treasure
    far_find_worth: float = 0.08  # the same, with no way home
    far_hope: float = 0.3  # how much new ground still counts then
    pull: float = 0.05  # toward a treasure that he cannot yet fetch
    minds_way_back: bool = True
    # As DM
    hides: float = 1.0  # how often he thinks of hiding a treasure for himself
    judges_reach: bool = True  # or he hides it overhead even when the explorer is on a ladder
    bluffs: bool = True
    second_hoard: float = 2
    overhead_lure: float = 3
    fetch_lure: float = 0.5
    old_lure: float = 0.15
    onward_lure: float = 0.25
    detour_lure: float = 0.3
    patience: float = 2
    giveaway: float = 2
    ropeless_giveaway: float = 3.5
    ladder_lure: float = 1.3
    down_lure: float = 1
    unseen_risk: float = 0
    daring: float = 0.3
    rope_reach: float = 2
    hiding_gain: float = 0.9
    hiding_risk: float = 0.6  # the chance that an explorer who could fetch it does so
    reach_hidden: float = 0.12  # the chance that the explorer ever enters a cell now out of his reach
    ladder_cost: float = 0.03
    gift_cost: float = 0.4
    drop_harm: float = 0.35
    block_harm: float = 0.3
    whim: float = 0.03  # noise in each choice of tile: small, it varies his play; large, he blunders


# Normal plans its routes soundly, but does not ask why the DM laid a tile where he did.
_NORMAL = Style(
    work=12_000,
    chores=2,
    horizon=3,
    reads=False,
    curiosity=0.003,
    ropeless_curiosity=0.003,
    hiding_work=3000,
    caprice=0,
    bluffs=False,
    flare_worth=0.01,
    hides=0.6,
    gift_cost=0.1,
    whim=0.3,
)
# Easy rushes at the nearest tile, drops down any hole, never ropes up to a face-down tile, and
# hides treasure overhead without looking for a ladder.
_EASY = _NORMAL._replace(
    work=5_000,
    chores=1,
    horizon=1,
    probes=False,
    bombs=False,
    minds_way_back=False,
    hides=1,
    judges_reach=False,
    whim=1.5,
    rope_worth=0,
)
LEVELS = {"easy": _EASY, "normal": _NORMAL, "hard": Style()}
