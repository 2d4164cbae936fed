"""One-sided players. Each does one thing always, and otherwise plays as hard does."""

from tombrobber.ai.tomb.computer import dm
from tombrobber.ai.tomb.computer.explorer import Explorer
from tombrobber.ai.tomb.computer.habits import category_of
from tombrobber.ai.tomb.computer.player import play
from tombrobber.ai.tomb.computer.style import LEVELS
from tombrobber.core.tomb.moves import GIVE_UP
from tombrobber.core.tomb.table import worth
from tombrobber.core.tomb.terrain import reach

HARD = LEVELS["hard"]


def never_explores(view, dice):
    """He fetches a treasure that he knows how to, and otherwise hands over at once."""
    if view.table.phase != "explore" or worth(view.table.carrying):
        return play(view, HARD, dice)
    verdict = Explorer(view, HARD).decide()
    return verdict.move if verdict.worth == 1 else GIVE_UP


def laying(liking):
    """`liking` ranks placements; hard chooses among the best."""

    def player(view, dice):
        if view.table.phase != "place" or view.table.forced:
            return play(view, HARD, dice)
        sorts = {kind.name: category_of(kind) for kind in view.hand}
        merits = dm.placement_merits(view, HARD, dice)
        return max(
            merits, key=lambda move: (liking(view.table, {s: sorts[n] for s, n in move.tiles}), merits[move])
        )

    return player


def bluff(table, layout):
    """A trap overhead, and one treasure in plain reach, but never in the explorer's only way on."""
    ways = [side for side in table.to_fill if reach(table, side) == "now"]
    baited = layout.get("up") == "trap" and "up" not in ways
    treasures = [side for side in layout if layout[side] == "treasure"]
    in_plain_reach = len(treasures) == 1 and treasures[0] in ways and (baited or len(ways) > 1)
    return in_plain_reach, not treasures, baited


def hide_overhead(table, layout):
    """Overhead wherever there is no ladder, and nowhere else."""
    hidden = "up" in table.to_fill and reach(table, "up") != "now" and layout.get("up") == "treasure"
    return hidden, -list(layout.values()).count("treasure")


PANEL = {
    "never-explores": never_explores,
    "always-bluffs": laying(bluff),
    "always-overhead": laying(hide_overhead),
}
