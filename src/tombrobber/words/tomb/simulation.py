"""Work out a simulation's figures, and write the report that a tile set's author reads."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tombrobber.ai.tomb.simulation import Record, Totals, margin
from tombrobber.core.text import plural, quoted
from tombrobber.core.tomb.names import ITEMS
from tombrobber.core.tomb.stages import FRESH_KIT
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.play.setup import OWN_BOTS
from tombrobber.words.tomb import verdicts
from tombrobber.words.tomb.verdicts import QUICK_GAME

_LENGTHS = ((1, QUICK_GAME), (7, 14), (15, 24), (25, 40), (41, 80), (81, None))
_BAR_WIDTH = 30
_NOT_TOOLS = {"rope", "treasure", "damsel", "switch"}


class Figures:
    """The records of a simulation, summed up. In `wins`, `margins` and `forfeits`, bot A comes first.

    `simulate --json` prints every attribute, under its own name and in this order, so none may be renamed.
    """

    def __init__(self, tileset: TileSet, seed: str, bots: Sequence[str], records: list[Record]) -> None:
        totals = Totals(records)
        held = [thing.name for thing in FRESH_KIT]
        held += [kind.holds for kind, _ in tileset.counts if kind.holds in ITEMS]
        used = Counter(item for record in records for item in record.used)
        forfeited = [record for record in records if record.forfeit]
        self.tileset = tileset.title
        self.seed = seed
        self.bots = bots
        self.games = len(records)
        self.wins = [sum(record.winner == player for record in records) for player in (1, 2)]
        self.margins = [round(margin(count, len(records)), 4) for count in self.wins]
        self.forfeits = [sum(record.winner != player for record in forfeited) for player in (1, 2)]
        self.forfeit_causes = _by_count(Counter(record.forfeit for record in records if record.forfeit))
        self.draws = totals.draws
        self.first_explorer_wins = totals.first_explorer_wins
        self.lifts = totals.lifts
        self.first_lifter_wins = totals.first_lifter_wins
        self.cave_ins = sum(record.cave_ins for record in records)
        self.median_turns = totals.turns.value
        self.median_turns_range = [totals.turns.low, totals.turns.high]
        self.median_hand_overs = totals.hand_overs.value
        self.lengths = {f"{low}-{high or ''}": totals.games_lasting(low, high) for low, high in _LENGTHS}
        self.run_endings = _by_count(totals.endings)
        self.items_used = _by_count(Counter(dict.fromkeys(held, 0) | used))
        self.traps_sprung = _by_count(Counter(trap for record in records for trap in record.sprung))
        self.verdicts = verdicts.verdicts(tileset, bots, totals)
        self.won_with_a_tool = sum(bool(record.used_to_win - _NOT_TOOLS) for record in records)


def _by_count(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))


def _chart(title: str, counts: dict[str, int], total: int) -> Iterator[str]:
    """Yield a title, and then a line for each count, with its share of `total`, its margin and a bar."""
    yield f"\n{title}"
    for name, count in counts.items():
        bar = "#" * round(_BAR_WIDTH * count / total)
        yield f"  {name:<20}{count / total:>6.1%} +-{margin(count, total):>5.1%}  {bar}".rstrip()


def report(figures: Figures) -> Iterator[str]:
    games, (one, two), (low, high) = figures.games, figures.bots, figures.median_turns_range
    yield f"{figures.tileset}: {games} games, seed {quoted(figures.seed)}. Margins are at 95%."
    turns, hand_overs = figures.median_turns, figures.median_hand_overs
    yield f"Median {turns:g} turns ({low} to {high}), {hand_overs:g} hand-overs."
    labels = [f"{seat} ({bot if bot in OWN_BOTS else 'a program'})" for seat, bot in (("A", one), ("B", two))]
    wins = dict(zip(labels, figures.wins, strict=True)) | {"drawn": figures.draws}
    yield from _chart("Wins", wins | {"first explorer": figures.first_explorer_wins}, games)
    if figures.lifts:
        home = {"wins on that run": figures.first_lifter_wins}
        yield from _chart("The first to lift a treasure", home, figures.lifts)
    if any(figures.forfeits):
        yield from _chart("Forfeits", dict(zip(labels, figures.forfeits, strict=True)), games)
        for cause, count in list(figures.forfeit_causes.items())[:3]:
            yield f"  {plural(count, 'time')} {cause}"
    yield from _chart("Length in turns", figures.lengths, games)
    yield from _chart("How runs end", figures.run_endings, sum(figures.run_endings.values()))
    yield from _chart("Games in which an item makes a difference", figures.items_used, games)
    tool = {"other than the rope": figures.won_with_a_tool}
    yield from _chart("Games whose winning run uses a tool", tool, games)
    yield from _chart("Games in which a trap acts", figures.traps_sprung, games)
    yield from verdicts.report(figures.verdicts)
