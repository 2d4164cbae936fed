"""The few facts that decided a game."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tombrobber.core.text import listed
from tombrobber.core.tomb.table import worth
from tombrobber.play.tomb.recording import Frame
from tombrobber.play.tomb.review import Review, Treasure
from tombrobber.words.tomb.legend import ENTRIES
from tombrobber.words.tomb.tiles import Names, card_name, cell_name

MOST_FACTS = 5


class Fact(NamedTuple):
    text: str
    frame: int  # that shows it


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def facts(review: Review, names: Names) -> list[Fact]:
    found = [
        *_the_prize(review, names),
        *_near_misses(review, names),
        *_lost_loads(review, names),
        *_bluffs(review, names),
        *_deaths(review, names),
        *_discards(review, names),
    ]
    return found[:MOST_FACTS]


def _winning_tile(review: Review) -> Treasure | None:
    """Treasures of one value are alike, so it is named only if no other such had been turned up."""
    values = {thing.value for thing in review.table.carrying}
    seen = [one for one in review.treasures if one.flipped and one.value in values]
    return seen[0] if review.table.winner and len(seen) == 1 else None


def _the_prize(review: Review, names: Names) -> Iterator[Fact]:
    if not (prize := _winning_tile(review)):
        return
    layer, money, when = names[prize.back.laid_by - 1], f"${prize.value:,}", f"on turn {prize.back.turn}"
    winner = names[2 - prize.back.laid_by]
    if prize.back.laid_by == review.table.winner:
        lifters = [event.table.explorer for _, event in review.events if event.kind == "took"]
        ending = "came back for it" if lifters[-1] == prize.back.laid_by else f"took it over from {winner}"
        where = "in plain reach" if prize.back.in_reach else "out of the way"
        text = f"{layer} laid the winning {money} {where} {when}, and {ending}."
    elif prize.had_to:
        text = f"{layer} had to lay a treasure {when}, and {winner} won with it: {money}."
    else:
        text = f"{layer} could have discarded the {money} {when}, but laid it, and {winner} won with it."
    yield Fact(text, prize.laid_at)


def _near_misses(review: Review, names: Names) -> Iterator[Fact]:
    missed = [one for one in review.treasures if one.passed and 3 - one.back.laid_by != review.table.winner]
    for one in sorted(missed, key=lambda one: (-len(one.passed), -one.value))[:2]:
        who = names[2 - one.back.laid_by]
        yield Fact(
            f"{who} passed ${one.value:,} {_times(len(one.passed))}, at {cell_name(one.cell)}.", one.passed[0]
        )


def _lost_loads(review: Review, names: Names) -> Iterator[Fact]:
    """The last run that lifted a treasure and did not get it home."""
    lifted, fell, lost = None, False, []
    for index, event in review.events:
        if event.kind == "took":
            lifted = lifted or (index, event)
        elif event.kind == "caved-in":
            fell = True
        elif event.kind == "new-run":
            if lifted:
                took = lifted[1]
                why = ", but the roof caved in and that run ended" if fell else ", but that run ended"
                who = names[took.table.explorer - 1]
                lost.append(
                    Fact(f"{who} lifted ${worth(took.things):,} on turn {took.table.turn}{why}.", lifted[0])
                )
            lifted, fell = None, False
    yield from lost[-1:]


def _bluffs(review: Review, names: Names) -> Iterator[Fact]:
    """The last death on a tile, just flipped, that the rival had laid where treasure is hidden."""
    for index, event in reversed(review.events):
        if event.kind == "died" and index in review.steps_into_the_unknown:
            cell, back, kind = event.table.flips[-1]
            baited = cell == event.cell and not back.in_reach and back.side == "up"
            if baited and back.laid_by == event.table.dm and event.cause in (kind.feature, kind.holds):
                victim, bait = names[event.table.explorer - 1], card_name(event.table, kind)
                yield Fact(
                    f"{victim} fell for a bluff on turn {event.table.turn}: {bait}, laid overhead.", index
                )
                return


def _deaths(review: Review, names: Names) -> Iterator[Fact]:
    for player in (1, 2):
        deaths = [(at, e) for at, e in review.events if e.kind == "died" and e.table.explorer == player]
        if deaths and player != review.table.winner:
            labels = {str(topic): entry.name for topic, entry in ENTRIES.items()}
            causes = Counter(labels[str(event.cause)] for _, event in deaths)
            how = listed(
                f"{cause} {_times(count)}" if count > 1 else cause for cause, count in causes.most_common()
            )
            yield Fact(f"{names[player - 1]} died {_times(len(deaths))}: {how}.", deaths[-1][0])


def _discards(review: Review, names: Names) -> Iterator[Fact]:
    for player in (1, 2):
        if frames := [index for index, dm in review.discards if dm == player]:
            yield Fact(f"{names[player - 1]} discarded a treasure {_times(len(frames))}.", frames[0])


def discard(frame: Frame) -> str:
    """Of a placement, as a sentence."""
    return "".join(
        f" Discarded: {card_name(frame.view.table, kind)}." for side, kind in frame.laid if not side
    )
