"""Judge a simulated tile set against targets, and say what usually cures a miss."""

from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import NamedTuple, TypedDict

from tombrobber.ai.tomb.simulation import Estimate, Totals, share
from tombrobber.core.text import listed
from tombrobber.core.tomb.tileset import TileSet

QUICK_GAME = 6  # turns
_FEWEST_GAMES = 20  # With fewer, the margins themselves cannot be trusted.
_FAIR_TESTS = ("normal", "normal"), ("hard", "hard")


class Target(NamedTuple):
    """The range, `low` to `high`, in which one figure of a good tile set lies.

    `if_low` and `if_high` advise the author of a set that misses it. `is_share` marks a fraction of 1.
    """

    label: str
    low: float
    high: float
    if_low: str
    if_high: str
    is_share: bool = True

    def shown(self, value: float) -> str:
        return f"{100 * value:.3g}%" if self.is_share else f"{value:g}"

    @property
    def aim(self) -> str:
        high = self.shown(self.high)
        return f"{self.shown(self.low)} to {high}" if self.low else f"at most {high}"


TARGETS = {
    "median_turns": Target(
        "median turns",
        15,
        40,
        "Use less treasure: 7 to 9% of the tiles, or about 10% with the cave-in.",
        "Use more treasure: 7 to 9% of the tiles, or about 10% with the cave-in.",
        is_share=False,
    ),
    "hand_overs": Target(
        "median hand-overs", 0, 20, "", "Use more treasure, so that less must be dug.", is_share=False
    ),
    "draws": Target(
        "games drawn",
        0,
        0.03,
        "",
        "Use more ladders or more treasure, so that the bag does not run out with every treasure cut off. "
        "See too that neither turn_limit nor stall_limit is low.",
    ),
    "first_explorer": Target(
        "first explorer wins",
        0.35,
        0.55,
        "Add ladders and ropes, since he starts without a rope.",
        "Use less treasure, so that the DM can keep it away from the first run, or fewer ladders.",
    ),
    "quick_games": Target(
        f"games over in {QUICK_GAME} turns",
        0,
        0.15,
        "",
        "Use less treasure: a DM who draws two can discard only one.",
    ),
    "stalls": Target(
        "runs stalled", 0, 0.02, "", "Raise stall_limit to about 20, so that there is time to walk home."
    ),
    "first_lifter": Target(
        "first lifter gets home",
        0.5,
        0.75,
        "Add ladders and ropes, so that there is a second way home after a cave-in.",
        "Use fewer ladders and ropes, or put treasure behind one-way doors.",
    ),
}


def _estimates(tileset: TileSet, totals: Totals) -> dict[str, Estimate]:
    """Return the measured value and margin for each target that applies, keyed as in `TARGETS`."""
    games, endings = totals.games, totals.endings
    found = {
        "median_turns": totals.turns,
        "hand_overs": totals.hand_overs,
        "draws": share(totals.draws, games),
        "first_explorer": share(totals.first_explorer_wins, games),
        "quick_games": share(totals.games_lasting(0, QUICK_GAME), games),
        # The runs of one game are not independent, so the margin is that of the games.
        "stalls": share(games * endings["stalled"] / max(1, endings.total()), games),
    }
    if tileset.cave_in and totals.lifts:
        found["first_lifter"] = share(totals.first_lifter_wins, totals.lifts)
    return found


class Verdict(TypedDict):
    """Whether the measured `value` has "met" its target, has "missed" it, or is "unsure".

    "unsure" means that the value is outside the target, but its margin reaches it. `cure` is the advice for a
    value that is outside.
    """

    verdict: str
    value: float
    cure: str | None


def verdicts(tileset: TileSet, bots: Sequence[str], totals: Totals) -> dict[str, Verdict] | None:
    """Return the verdict on each target, keyed as in `TARGETS`.

    Return None if the games are too few, or the bots are not two equal computers of normal or hard level.
    """
    if tuple(bots) not in _FAIR_TESTS or totals.games < _FEWEST_GAMES:
        return None
    found: dict[str, Verdict] = {}
    for name, (value, low, high) in _estimates(tileset, totals).items():
        target = TARGETS[name]
        if target.low <= value <= target.high:
            verdict, cure = "met", None
        else:
            verdict = "missed" if high < target.low or low > target.high else "unsure"
            cure = target.if_low if value < target.low else target.if_high
        found[name] = {"verdict": verdict, "value": round(value, 4), "cure": cure}
    return found


def report(found: dict[str, Verdict] | None) -> Iterator[str]:
    if found is None:
        yield f"\nFor a verdict, play {_FEWEST_GAMES} games or more of normal,normal or hard,hard."
        return
    yield "\nVerdict"
    for verdict, heading in (("missed", "Missed"), ("unsure", "Too close to call")):
        for name, entry in found.items():
            if entry["verdict"] == verdict:
                target = TARGETS[name]
                yield f"  {heading}: {target.label} {target.shown(entry['value'])}; aim for {target.aim}."
                advice = (verdict == "missed" and entry["cure"]) or "More games would tell."
                yield fill(advice, 79, initial_indent="    ", subsequent_indent="    ")
    met = [TARGETS[name].label for name, entry in found.items() if entry["verdict"] == "met"]
    if met:
        text = "Every target is met." if len(met) == len(found) else f"Met: {listed(met)}."
        yield fill(text, 79, initial_indent="  ", subsequent_indent="    ")
