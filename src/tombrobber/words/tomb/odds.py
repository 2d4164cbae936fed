"""List and sum up the tiles that a player has yet to see."""

from typing import NamedTuple

from tombrobber.ai.tomb.search.trials import gear, kills
from tombrobber.core.text import plural
from tombrobber.core.tomb.state import View, unaccounted
from tombrobber.core.tomb.tileset import Kind
from tombrobber.words.tomb.tiles import card_name

CAVEAT = "The DM chooses what to lay, so a tile in your path is worse than these odds."


class UnseenKind(NamedTuple):
    """One row of the list of unseen tiles.

    `left` tiles of this kind are unseen, which is the fraction `share` of all the unseen ones. `ends_run`
    says whether such a tile would kill the explorer with what he carries now.
    """

    kind: Kind
    name: str
    left: int
    share: float
    ends_run: bool


def rows(view: View) -> list[UnseenKind]:
    """Return a row for each kind of unseen tile: treasures first, then killers, then the commonest."""
    unseen, load = unaccounted(view), gear(view.table.carrying)
    total = unseen.total()
    found = [
        UnseenKind(kind, card_name(view.table, kind), count, count / total, kills(kind, load))
        for kind, count in unseen.items()
    ]
    return sorted(found, key=lambda row: (row.kind.holds != "treasure", not row.ends_run, -row.left))


def shares(view: View) -> tuple[float, float]:
    """Return two fractions of the unseen tiles: those with treasure, and those that would end the run."""
    found = rows(view)
    treasure = sum(row.share for row in found if row.kind.holds == "treasure")
    deadly = sum(row.share for row in found if row.ends_run)
    return treasure, deadly


def summary(view: View) -> str:
    total = unaccounted(view).total()
    if not total:
        return "You have seen every tile."
    face_down, (treasure, deadly) = len(view.table.backs) - len(view.known), shares(view)
    return (
        f"You have not seen {plural(total, 'tile')}: {face_down} face down, {total - face_down} in the bag. "
        f"Of these, {treasure:.0%} hold treasure and {deadly:.0%} would end the run. {CAVEAT}"
    )
