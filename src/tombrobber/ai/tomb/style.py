"""How each level plays. The numbers are judgements, tuned by playing the levels against each other."""

from typing import NamedTuple


class Style(NamedTuple):
    # Work is counted in units of roughly a microsecond.
    work: int = 16_000  # to look for a certain win
    gamble_work: int = 6_000  # to look for the best gamble
    hiding_work: int = 7_000  # to learn whether a treasure in one cell could be fetched
    chores: int = 3  # the most ropes, bombs and switches in one plan
    horizon: float = 14  # how many turns farther he looks for a better gamble than the best so far
    probes: bool = True  # whether he spends a rope or a bomb just to reach a face-down tile
    bombs: bool = True

    # As explorer. Worths are chances of winning.
    reads: bool = True  # whether he asks why the DM laid a tile where he did
    stale_odds: float = 0.1  # of treasure in a tile that the DM had a run to fetch, and left
    run_worth: float = 0.3  # of going on, over handing over
    quitting_cost: float = 0.05  # of leaving the rival a flare
    cut_off: float = 1.01  # the share of a run's worth that is lost with the way home
    haste: float = 0.0003  # the cost of a turn
    curiosity: float = 0.0  # the worth of each new cell that the DM must fill
    ropeless_curiosity: float = -0.003  # the same with no rope about, when each is a hiding place
    caprice: float = 0.008  # noise in the choice between the tiles next to him
    rope_worth: float = 0.012
    gear_worth: float = 0.006
    flare_worth: float = 0.06
    find_worth: float = 0.5  # of turning up a treasure
    far_find_worth: float = 0.08  # the same, with no way home
    far_hope: float = 0.3  # how much new ground still counts then
    pull: float = 0.05  # toward a treasure that he cannot yet fetch
    minds_way_back: bool = True

    # As DM. A sure trap in the explorer's path is worth 1.
    hides: float = 1.0  # how often he thinks of hiding a treasure for himself
    judges_reach: bool = True  # or he hides it overhead even when the explorer is on a ladder
    bluffs: bool = True  # whether he weighs a treasure's place against the rest of the hand
    hiding_gain: float = 0.9
    hiding_risk: float = 0.6  # the chance that an explorer who could fetch it does so
    reach_hidden: float = 0.12  # the chance that the explorer ever enters a cell now out of his reach
    ladder_cost: float = 0.03
    gift_cost: float = 0.4
    drop_harm: float = 0.35
    block_harm: float = 0.3
    whim: float = 0.03  # noise in each choice of tile: small, it varies his play; large, he blunders
    daring: float = 0.3  # more of it, in the choice of where a treasure goes
    giveaway: float = 2  # the cost of a treasure that the explorer finds
    ropeless_giveaway: float = 3.5  # more, since without a rope he had little other hope


# Normal plans its routes soundly, but does not ask why the DM laid a tile where he did.
_NORMAL = Style(
    work=12_000,
    gamble_work=7_000,
    hiding_work=5_000,
    chores=2,
    horizon=3,
    reads=False,
    curiosity=0.003,
    ropeless_curiosity=0.003,
    caprice=0,
    flare_worth=0.01,
    hides=0.6,
    bluffs=False,
    gift_cost=0.1,
    whim=0.3,
)
# Easy rushes at the nearest tile, drops down any hole, never ropes up to a face-down tile, and
# hides treasure overhead without looking for a ladder.
_EASY = _NORMAL._replace(
    work=8_000,
    chores=1,
    horizon=1,
    probes=False,
    bombs=False,
    minds_way_back=False,
    hides=1,
    judges_reach=False,
    whim=1.2,
    rope_worth=0,
)
LEVELS = {"easy": _EASY, "normal": _NORMAL, "hard": Style()}
