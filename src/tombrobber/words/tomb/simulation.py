"""A simulation's figures, and the report that a tile set's author reads."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from tombrobber.ai.tomb.simulation import Record, Totals, margin
from tombrobber.core.text import plural, quoted
from tombrobber.core.tomb.names import ITEMS
from tombrobber.core.tomb.stages import FRESH_KIT
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.play.setup import OWN_BOTS
from tombrobber.words.tomb import verdicts
from tombrobber.words.tomb.verdicts import QUICK_GAME

_LENGTHS = ((1, QUICK_GAME), (7, 14), (15, 24), (25, 40), (41, 80), (81, None))
_BAR = 30


def figures(tileset: TileSet, seed: str, bots: Sequence[str], records: list[Record]) -> dict[str, Any]:
    totals = Totals(records)
    held = [thing.name for thing in FRESH_KIT]
    held += [kind.holds for kind, _ in tileset.counts if kind.holds in ITEMS]
    used = Counter(item for record in records for item in record.used)
    wins = [sum(record.winner == player for record in records) for player in (1, 2)]
    return {
        "tileset": tileset.title,
        "seed": seed,
        "bots": bots,
        "games": len(records),
        "wins": wins,
        "margins": [round(margin(count, len(records)), 4) for count in wins],
        "forfeits": [
            sum(bool(record.forfeit) and record.winner != player for record in records) for player in (1, 2)
        ],
        "forfeit_causes": _by_count(Counter(record.forfeit for record in records if record.forfeit)),
        "draws": totals.draws,
        "first_explorer_wins": totals.first_explorer_wins,
        "lifts": totals.lifts,
        "first_lifter_wins": totals.first_lifter_wins,
        "cave_ins": sum(record.cave_ins for record in records),
        "median_turns": totals.turns.value,
        "median_turns_range": [totals.turns.low, totals.turns.high],
        "median_hand_overs": totals.hand_overs.value,
        "lengths": {f"{low}-{high or ''}": totals.games_lasting(low, high) for low, high in _LENGTHS},
        "run_endings": _by_count(totals.endings),
        "items_used": _by_count(Counter(dict.fromkeys(held, 0) | used)),
        "traps_sprung": _by_count(Counter(trap for record in records for trap in record.sprung)),
        "verdicts": verdicts.verdicts(tileset, bots, totals),
    }


def _by_count(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))


def _chart(title: str, counts: dict[str, int], total: int) -> Iterator[str]:
    yield f"\n{title}"
    for name, count in counts.items():
        bar = "#" * round(_BAR * count / total)
        yield f"  {name:<20}{count / total:>6.1%} +-{margin(count, total):>5.1%}  {bar}".rstrip()


def report(found: dict[str, Any]) -> Iterator[str]:
    games, (one, two), (low, high) = found["games"], found["bots"], found["median_turns_range"]
    yield f"{found['tileset']}: {games} games, seed {quoted(found['seed'])}. Margins are at 95%."
    turns, hand_overs = found["median_turns"], found["median_hand_overs"]
    yield f"Median {turns:g} turns ({low} to {high}), {hand_overs:g} hand-overs."
    labels = [f"{seat} ({bot if bot in OWN_BOTS else 'a program'})" for seat, bot in (("A", one), ("B", two))]
    wins = dict(zip(labels, found["wins"], strict=True)) | {"drawn": found["draws"]}
    yield from _chart("Wins", wins | {"first explorer": found["first_explorer_wins"]}, games)
    if found["lifts"]:
        home = {"wins on that run": found["first_lifter_wins"]}
        yield from _chart("The first to lift a treasure", home, found["lifts"])
    if any(found["forfeits"]):
        yield from _chart("Forfeits", dict(zip(labels, found["forfeits"], strict=True)), games)
        for cause, count in list(found["forfeit_causes"].items())[:3]:
            yield f"  {plural(count, 'time')} {cause}"
    yield from _chart("Length in turns", found["lengths"], games)
    yield from _chart("How runs end", found["run_endings"], sum(found["run_endings"].values()))
    yield from _chart("Games in which an item is used", found["items_used"], games)
    yield from _chart("Games in which a trap acts", found["traps_sprung"], games)
    yield from verdicts.report(found["verdicts"])
