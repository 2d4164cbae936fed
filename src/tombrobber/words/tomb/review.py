"""Tell the few facts that decided a finished game, for its post-mortem."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from tombrobber.core.players import other_player
from tombrobber.core.text import harmless, listed
from tombrobber.core.tomb.table import worth
from tombrobber.play.tomb.recording import Frame
from tombrobber.play.tomb.review import Review, Treasure
from tombrobber.play.tomb.slips import Slip
from tombrobber.words.tomb.legend import ENTRIES, Topic
from tombrobber.words.tomb.suggestions import reason
from tombrobber.words.tomb.tiles import Names, card_name, cell_name

MOST_FACTS, _MOST_SLIPS, _MOST_MOVES_TOLD = 5, 3, 12
_CUT_BY = {
    "blast": "lighting a bomb",
    "sealed": "entering a one-way door",
    "crumbled": "leaving a crumbling floor",
}


class Fact(NamedTuple):
    """A sentence about a game, with the index of the replay's frame that shows it.

    A slip's frame is the one before the move, and `better` is kept back until the player asks for it.
    """

    text: str
    frame: int
    slip: Slip | None = None
    better: str = ""


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def facts(review: Review, names: Names, slips: Sequence[Slip] = ()) -> list[Fact]:
    """Return up to `MOST_FACTS` facts about a finished game: its slips, and then the chief others."""
    finders = _cave_in_facts, _prize_facts, _lost_treasure_facts, _near_miss_facts, _bluff_facts, _death_facts
    told = [Fact(_slip_told(slip, names), slip.frame, slip, _better(slip)) for slip in slips[:_MOST_SLIPS]]
    laid_at = {slip.frame + 1 for slip in slips[:_MOST_SLIPS] if slip.sort == "gave-away"}
    # A slip of the explorer says more exactly how a treasure was lost.
    passed_over = _lost_treasure_facts if any(slip.sort != "gave-away" for slip in slips) else None
    found = (fact for find in finders if find != passed_over for fact in find(review, names))
    others = [fact for fact in found if fact.frame not in laid_at]
    return [*told, *others][:MOST_FACTS]


def _slip_told(slip: Slip, names: Names) -> str:
    who, money, when = names[slip.player - 1], f"${slip.money:,}", f"on turn {slip.view.table.turn}"
    if slip.cause:
        return f"{who} cut off the way home {when}, by {_CUT_BY[slip.cause.kind]}, and lost {money}."
    if slip.sort == "missed-win":
        return f"{who} had a certain win of {money} {when}, and passed it by."
    return f"{who} chose to lay {money} within reach {when}, and {names[2 - slip.player]} found it."


def _better(slip: Slip) -> str:
    if slip.win:
        rest = ", and so on" if len(slip.win) > _MOST_MOVES_TOLD else ""
        return f"This wins: {', '.join(map(str, slip.win[:_MOST_MOVES_TOLD]))}{rest}."
    return f"Better: {harmless(str(slip.better.move))}. {reason(slip.view.table, slip.better)}"


def _winning_tile(review: Review) -> Treasure | None:
    """Return the treasure tile that the game was won with, or None if nobody won or it is ambiguous.

    Treasures of one value are alike, so a tile is named only if no other that could be it was turned up.
    """
    values = {thing.value for thing in review.table.carrying}
    seen = [one for one in review.treasures if one.flipped_by and one.value in values]
    return seen[0] if review.table.winner and len(seen) == 1 else None


def _prize_facts(review: Review, names: Names) -> Iterator[Fact]:
    """Yield one fact on who laid the winning treasure and how, or else on when it was lifted."""
    if not (prize := _winning_tile(review)):
        lifts = [(index, event) for index, event in review.events if event.kind == "took"]
        if lifts and review.table.winner:
            index, took = lifts[-1]
            who, money = names[took.table.explorer - 1], f"${worth(took.things):,}"
            yield Fact(f"{who} lifted {money} on turn {took.table.turn}, and got home.", index)
        return
    layer, money, when = names[prize.back.laid_by - 1], f"${prize.value:,}", f"on turn {prize.back.turn}"
    rival = names[2 - prize.back.laid_by]
    if prize.back.laid_by == review.table.winner:
        lifters = [event.table.explorer for _, event in review.events if event.kind == "took"]
        ending = "came back for it" if lifters[-1] == prize.back.laid_by else f"took it over from {rival}"
        where = "in plain reach" if prize.back.in_reach else "out of the way"
        text = f"{layer} laid the winning {money} {where} {when}, and {ending}."
        if prize.had_to and prize.back.in_reach:
            text = f"{layer} had to lay the winning {money} {when}, and {ending}."
    elif prize.had_to:
        text = f"{layer} had to lay a treasure {when}, and {rival} won with it: {money}."
    else:
        text = f"{rival} won with the {money} that was laid {when}."
    yield Fact(text, prize.laid_at)


def _cave_in_facts(review: Review, names: Names) -> Iterator[Fact]:
    """Yield a fact on the last cave-in that kept a player from winning, or else on one that failed."""
    falls = [(index, event) for index, event in review.events if event.kind == "caved-in"]
    stopped = [(index, event) for index, event in falls if event.table.explorer != review.table.winner]
    for index, event in (stopped or falls)[-1:]:
        table = event.table
        dm, explorer, money = names[table.dm - 1], names[table.explorer - 1], f"${worth(table.carrying):,}"
        result = (
            f"and {explorer} never got the {money} home" if stopped else f"but {explorer} won all the same"
        )
        yield Fact(f"{dm} brought down {cell_name(table, event.cell)} on turn {table.turn}, {result}.", index)


def _near_miss_facts(review: Review, names: Names) -> Iterator[Fact]:
    """Yield a fact on the face-down treasure that was most often passed by a player who did not win."""
    missed = [
        one
        for one in review.treasures
        if one.passed and other_player(one.back.laid_by) != review.table.winner
    ]
    for one in sorted(missed, key=lambda one: (-len(one.passed), -one.value))[:1]:
        who, how_often = names[2 - one.back.laid_by], _times(len(one.passed))
        yield Fact(
            f"{who} passed ${one.value:,} {how_often}, at {cell_name(review.table, one.cell)}.", one.passed[0]
        )


def _lost_treasure_facts(review: Review, names: Names) -> Iterator[Fact]:
    """Yield a fact on the last run that took a treasure and did not get it home, though no tile fell."""
    lifted, fell, death, lost = None, False, "", []
    for index, event in review.events:
        if event.kind == "took":
            lifted = lifted or (index, event)
        elif event.kind == "caved-in":
            fell = True
        elif event.kind == "died" and lifted and event.table.explorer == lifted[1].table.explorer:
            death = f"died by the {ENTRIES[cast('Topic', event.cause)].name}"
        elif event.kind == "new-run":
            if lifted and not fell:
                frame, took = lifted
                who = names[took.table.explorer - 1]
                end = death or "did not get it home"
                text = f"{who} lifted ${worth(took.things):,} on turn {took.table.turn}, but {end}."
                lost.append(Fact(text, frame))
            lifted, fell, death = None, False, ""
    yield from lost[-1:]


def _bluff_facts(review: Review, names: Names) -> Iterator[Fact]:
    """Yield a fact on the last death by a bluff, if any: a trap laid overhead, as treasure often is."""
    for index, event in reversed(review.events):
        if event.kind == "died" and index in review.steps_into_the_unknown:
            cell, back, kind = event.table.flips[-1]
            baited = cell == event.cell and not back.in_reach and back.side == "up"
            if baited and back.laid_by == event.table.dm and event.cause in (kind.feature, kind.holds):
                victim, bait = names[event.table.explorer - 1], card_name(event.table, kind)
                text = f"{victim} fell for a bluff on turn {event.table.turn}: {bait}, laid overhead."
                yield Fact(text, index)
                return


def _death_facts(review: Review, names: Names) -> Iterator[Fact]:
    """Yield a fact on how often and how a player died, if he did not win and died more than once."""
    for player in (1, 2):
        deaths = [(at, e) for at, e in review.events if e.kind == "died" and e.table.explorer == player]
        if len(deaths) > 1 and player != review.table.winner:
            labels = {str(topic): entry.name for topic, entry in ENTRIES.items()}
            causes = Counter(labels[str(event.cause)] for _, event in deaths).most_common()
            how = listed(f"{cause} {_times(count)}" if count > 1 else cause for cause, count in causes)
            how = f", by the {causes[0][0]}" if len(causes) == 1 else f": {how}"
            yield Fact(f"{names[player - 1]} died {_times(len(deaths))}{how}.", deaths[-1][0])


def discard(frame: Frame) -> str:
    """Return " Discarded: ..." with the tile that a frame's placement left over, or "" if there is none."""
    spares = [card_name(frame.view.table, kind) for side, kind in frame.laid if not side]
    return "".join(f" Discarded: {name}." for name in spares)
