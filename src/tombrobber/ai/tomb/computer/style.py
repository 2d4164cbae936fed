"""The numbers that make the computer's levels differ.

They are judgements, tuned by playing the levels against each other.
"""

from typing import NamedTuple

from tombrobber.core.tomb.table import GUN, SLIPPERS, TRAPDOOR, WAGON, WHIP

MINOR_GEAR = GUN, SLIPPERS, WHIP, WAGON, TRAPDOOR  # Useful, but less so than a rope or a flare.


class Style(NamedTuple):
    """The numbers by which one level plays. The defaults are those of the hard level.

    The first group limits the searches. A unit of work takes roughly a microsecond.

    - `work` is spent on looking for a certain win, `gamble_work` on looking for the best gamble, and
      `hiding_work` on learning whether a treasure in one cell could be fetched.
    - `max_alterations` is the most drops, throws and switches in one plan.
    - `horizon` is how many turns beyond the best gamble so far he looks for a better one.
    - `alters_for_gambles` lets him spend a rope or a bomb just to reach a face-down tile.
    - `bombs` lets him plan with bombs at all.

    The second group is for the explorer. Its worths and costs are chances of winning.

    - `reads_rival` makes him infer what a tile is from where the DM laid it.
    - `stale_odds` scales the odds of treasure in a tile that the DM had a run to fetch, and left.
    - `run_worth` is the worth of going on instead of giving up, and `cut_off_loss` is the share of it that he
      loses when he is cut off from the exit.
    - `quitting_cost` is the cost of leaving the rival a flare, and `turn_cost` is that of one turn.
    - `new_cell_worth` is the worth of each new cell that the DM must fill. `ropeless_new_cell_worth` replaces
      it when no rope is in sight, because each such cell is then a hiding place.
    - `step_noise` is the random noise in his choice between the tiles next to him.
    - `rope_worth`, `flare_worth` and `gear_worth` are for carrying a rope, a flare or one of `MINOR_GEAR`.
    - `find_worth` is the worth of turning up a treasure. When he is cut off, `cut_off_find_worth` replaces
      it, and only `cut_off_share` of the worth of new ground still counts.
    - `nearness_worth` draws him toward a treasure that he knows of but cannot yet fetch.
    - `minds_way_back` makes him count the risk that he cannot step back from a tile.

    The third group is for the DM. A sure trap in the explorer's path is worth 1.

    - `bluffs` makes him weigh a treasure's place together with the rest of his hand. Without it,
      `hiding_chance` is how often he thinks of hiding a treasure for himself.
    - Without `judges_reach`, he hides treasure overhead even when the explorer is on a ladder.
    - `hiding_gain` is the worth of a treasure that his own next run could fetch.
    - `hiding_risk` is the chance that an explorer who could fetch it does so.
    - `out_of_reach_chance` is the chance that the explorer ever enters a cell that is now out of reach.
    - `ladder_cost` and `gift_cost` are the costs of giving the explorer a ladder and a useful item.
    - `drop_harm` and `block_harm` are the worths of stranding the explorer and of blocking him.
    - `tile_noise` is the random noise in each choice of tile: a little varies his play, and a lot makes him
      blunder. `treasure_noise` adds more to the choice of where a treasure goes.
    - `giveaway_cost` is the cost of a treasure that the explorer finds. `ropeless_giveaway_cost` is higher,
      because an explorer without a rope had little other hope.
    """

    work: int = 16_000
    gamble_work: int = 6_000
    hiding_work: int = 7_000
    max_alterations: int = 3
    horizon: float = 14
    alters_for_gambles: bool = True
    bombs: bool = True

    reads_rival: bool = True
    stale_odds: float = 0.1
    run_worth: float = 0.3
    quitting_cost: float = 0.05
    cut_off_loss: float = 1.01
    turn_cost: float = 0.0003
    new_cell_worth: float = 0.0
    ropeless_new_cell_worth: float = -0.003
    step_noise: float = 0.008
    rope_worth: float = 0.012
    gear_worth: float = 0.006
    flare_worth: float = 0.06
    find_worth: float = 0.5
    cut_off_find_worth: float = 0.08
    cut_off_share: float = 0.3
    nearness_worth: float = 0.05
    minds_way_back: bool = True

    hiding_chance: float = 1.0
    judges_reach: bool = True
    bluffs: bool = True
    hiding_gain: float = 0.9
    hiding_risk: float = 0.6
    out_of_reach_chance: float = 0.12
    ladder_cost: float = 0.03
    gift_cost: float = 0.4
    drop_harm: float = 0.35
    block_harm: float = 0.3
    tile_noise: float = 0.03
    treasure_noise: float = 0.3
    giveaway_cost: float = 2
    ropeless_giveaway_cost: float = 3.5


# Normal plans its routes soundly, but infers nothing from where the DM laid a tile.
_NORMAL = Style(
    work=12_000,
    gamble_work=7_000,
    hiding_work=5_000,
    max_alterations=2,
    horizon=3,
    reads_rival=False,
    new_cell_worth=0.003,
    ropeless_new_cell_worth=0.003,
    step_noise=0,
    flare_worth=0.01,
    hiding_chance=0.6,
    bluffs=False,
    gift_cost=0.1,
    tile_noise=0.3,
)
# Easy rushes at the nearest tile, drops down any hole, never ropes up to a face-down tile, and
# hides treasure overhead without looking for a ladder.
_EASY = _NORMAL._replace(
    work=8_000,
    max_alterations=1,
    horizon=1,
    alters_for_gambles=False,
    bombs=False,
    minds_way_back=False,
    hiding_chance=1,
    judges_reach=False,
    tile_noise=1.2,
    rope_worth=0,
)
LEVELS = {"easy": _EASY, "normal": _NORMAL, "hard": Style()}
