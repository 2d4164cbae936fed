"""The tiles that a player has yet to see."""

from typing import NamedTuple

from tombrobber.ai.tomb.trials import gear, kills
from tombrobber.core.text import plural
from tombrobber.core.tomb.state import View, unaccounted
from tombrobber.core.tomb.tileset import Kind
from tombrobber.words.tomb.tiles import card_name

CAVEAT = "The DM chooses what to lay, so a tile in your path is worse than these odds."


class Row(NamedTuple):
    kind: Kind
    name: str
    left: int
    share: float
    ends_run: bool  # with what the explorer carries now


def rows(view: View) -> list[Row]:
    """Treasures first, then what would end the run, then the commonest."""
    unseen, load = unaccounted(view), gear(view.table.carrying)
    total = unseen.total()
    found = [
        Row(kind, card_name(view.table, kind), count, count / total, kills(kind, load))
        for kind, count in unseen.items()
    ]
    return sorted(found, key=lambda row: (row.kind.holds != "treasure", not row.ends_run, -row.left))


def shares(view: View) -> tuple[float, float]:
    """Of treasures, and of tiles that would end the run."""
    found = rows(view)
    return (
        sum(row.share for row in found if row.kind.holds == "treasure"),
        sum(row.share for row in found if row.ends_run),
    )


def summary(view: View) -> str:
    total = unaccounted(view).total()
    if not total:
        return "You have seen every tile."
    face_down, (treasure, deadly) = len(view.table.backs) - len(view.known), shares(view)
    return (
        f"You have not seen {plural(total, 'tile')}: {face_down} face down, {total - face_down} in the bag. "
        f"Of these, {treasure:.0%} hold treasure and {deadly:.0%} would end the run. {CAVEAT}"
    )
