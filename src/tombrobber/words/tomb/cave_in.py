"""Tell the DM what a cave-in would do."""

from tombrobber.ai.tomb.cave_in_advice import gap_at
from tombrobber.core.grid import Cell
from tombrobber.core.text import plural
from tombrobber.core.tomb.state import View


def cost_of_cave_in(view: View, cell: Cell) -> str:
    """A cave-in at `cell` must be legal."""
    gap = gap_at(view, cell)
    if gap is None:
        return "He has no open way home as it is."
    if gap.detour is not None:
        return (
            f"He could walk round it, in {plural(gap.detour, 'more turn')}."
            if gap.detour
            else "It would cost him nothing."
        )
    return (
        f"That cuts him off until you fill the gap. {gap.mending_share:.0%} of the tiles would mend it, "
        f"so the odds that both of yours do are {gap.must_mend:.0%}."
    )
