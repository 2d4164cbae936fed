"""The player's best results, streaks and duels, and what has been explained to him."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple, TypeVar, cast, get_args

from tombrobber.core.errors import BadFile
from tombrobber.core.game import Status
from tombrobber.core.puzzle import Puzzle
from tombrobber.core.text import harmless
from tombrobber.play import daily, files
from tombrobber.play.attempts import Attempts, Ending
from tombrobber.play.daily import MARATHONS, Daily, local_day
from tombrobber.play.rivalry import Meeting, Rivalry, rivalry_of, same_name, told_apart
from tombrobber.play.scoring import Campaign, Score
from tombrobber.play.setup import Setup
from tombrobber.play.slider import marathon
from tombrobber.play.stored.listing import saved_games
from tombrobber.play.stored.progress_file import Entry, ProgressFile, Tables, parse
from tombrobber.play.tomb.setup import TombSetup

T = TypeVar("T")

_PLAYER_WENT_FIRST = "own start"  # In `seen` only while it is true of the latest duel.


class DuelWon(NamedTuple):
    """A win against the computer. `sources` name its tile sets, and are empty if none was recorded."""

    level: str
    sources: tuple[str, ...]
    hinted: bool


class Progress:
    """The player's records. Call `store` on leaving. A guest's are not `stored`."""

    def __init__(self, stored: bool = True) -> None:
        self._file = ProgressFile(stored, _complete_from_saves)
        self.path, self.store = self._file.path, self._file.fold
        self._sums: dict[object, tuple[object, object]] = {}
        if stored:
            self._merge_moved_files()

    @property
    def _tables(self) -> Tables:
        return self._file.tables

    def notices(self) -> list[str]:
        """Return the warnings for the player that have come up since the last call."""
        notices, self._file.notices = self._file.notices, []
        return notices

    def _summed(self, table: str, add_up: Callable[[Tables, str], T]) -> T:
        """Return what `add_up` makes of a whole table, cached until the table or the day changes."""
        state = self._file.revisions[table], local_day(), marathon.seed()
        if self._sums.get((table, add_up), (None,))[0] != state:
            self._sums[table, add_up] = state, add_up(self._tables, table)
        return cast("T", self._sums[table, add_up][1])

    def best(self, puzzle: Puzzle) -> Score | None:
        entry = self._tables["boards"].get(_fingerprint(puzzle))
        if entry is None:
            return None
        par = entry.get("par")
        return Score(
            entry["turns"], puzzle.known_par or (par if isinstance(par, int) else None), entry["hinted"]
        )

    def record_puzzle(self, puzzle: Puzzle, score: Score) -> None:
        new: Entry = {"title": puzzle.title, "turns": score.turns, "hinted": score.hinted}
        self._keep_better("boards", _fingerprint(puzzle), new)
        self.note_par(puzzle, score.par)

    def note_par(self, puzzle: Puzzle, par: int | None) -> None:
        """Add a proved par to the puzzle's record, if it has one, so that lists can show its stars."""
        key = _fingerprint(puzzle)
        if par:
            self._file.change(
                "boards", key, lambda tables: (old := tables["boards"].get(key)) and old | {"par": par}
            )

    def first_unsolved(self, campaign: Campaign) -> str:
        unsolved = (name for name in campaign.names if not self.best(campaign.load(name)))
        return next(unsolved, campaign.names[0])

    def has_finished(self, campaign: Campaign) -> bool:
        # The last is the likeliest to be unsolved, and each costs the reading of a file.
        return all(self.best(campaign.load(name)) for name in reversed(campaign.names))

    def attempts_at(self, puzzle: Puzzle) -> Attempts:
        return _attempts_in(self._tables, _fingerprint(puzzle))

    def change_attempts(self, puzzle: Puzzle, change: Callable[[Attempts], Attempts]) -> None:
        key = _fingerprint(puzzle)

        def changed(tables: Tables) -> Entry:
            new = change(_attempts_in(tables, key))
            return cast(
                "Entry", new._asdict() | {"endings": list(new.endings), "hinted_at": list(new.hinted_at)}
            )

        self._file.change("stories", key, changed)

    def marathon_solved(self, day: str) -> bool:
        return day in self._tables[MARATHONS]

    def daily_score(self, series: str, day: str) -> Score | None:
        entry = _unless_early(day, self._tables[series].get(day))
        return Score(entry["turns"], entry["par"], entry["hinted"]) if entry else None

    def streak(self, series: str) -> int:
        """Return for how many days in a row, up to now, the series' puzzle was solved on time."""
        return self._summed(series, _streak_in)

    def note_daily_begun(self, puzzle: Daily) -> None:
        """Note a move in this puzzle on its own day, so that a later win of it is on time."""
        if puzzle.series != MARATHONS and not self.daily_score(puzzle.series, puzzle.day):
            self._file.change("begun", _begun_key(puzzle), lambda _: {})

    def record_daily(self, puzzle: Daily, score: Score) -> None:
        """Note a win of a day's puzzle. The best result is kept, and whether any was on time."""
        series, day = puzzle.series, puzzle.day
        if series == MARATHONS:
            key = day if puzzle.level == "normal" else f"{day} {puzzle.level}"
            days = [local_day()] if day == marathon.seed() else []
            self._keep_better(series, key, {"turns": score.turns, "days": days})
            return
        on_time = day == local_day() or _begun_key(puzzle) in self._tables["begun"]
        par = score.par or score.turns
        self._keep_better(
            series, day, {"turns": score.turns, "par": par, "hinted": score.hinted, "on_time": on_time}
        )
        self._file.change("begun", _begun_key(puzzle), lambda _: None)

    def record_duel(
        self, game_id: str, level: str, result: Status, sources: Sequence[str], hinted: bool = False
    ) -> None:
        """Note the result of a game against the computer on these tile sets, once for each `game_id`."""
        new: Entry = {"level": level, "result": result, "sets": sorted(set(sources))}
        self._keep_better("duels", game_id, new | {"hinted": True} if hinted else new)

    def record_meeting(self, game_id: str, meeting: Meeting) -> None:
        """Note a match between two people as far as it has come. A game that is noted stays as it is."""
        new: Entry = {
            "names": list(meeting.names),
            "games": list(map(list, meeting.games)),
            "over": meeting.is_over,
        }

        def longer(tables: Tables) -> Entry:
            old = tables["rivals"].get(game_id, {"games": []})
            is_sequel = (
                len(old["games"]) < len(new["games"]) and new["games"][: len(old["games"])] == old["games"]
            )
            return new if is_sequel else old

        self._file.change("rivals", game_id, longer)

    def rivalry(self, names: tuple[str, str]) -> Rivalry:
        names = told_apart(*names)
        found = (
            rivalry for rivalry in self._summed("rivals", _rivalries) if _pair(rivalry.names) == _pair(names)
        )
        rivalry = next(found, Rivalry(names))
        is_swapped = same_name(rivalry.names[0]) != same_name(names[0])
        return (rivalry.swapped() if is_swapped else rivalry)._replace(names=names)

    def rivalries(self) -> list[Rivalry]:
        """Return the record of every pair, the latest to meet first."""
        return self._summed("rivals", _rivalries)

    def against(self, level: str) -> tuple[int, ...]:
        """Return the numbers of games won, lost and drawn against the computer at this level."""
        counts = self._summed("duels", _results_by_level)
        return tuple(counts[level, result] for result in ("won", "lost", "drawn"))

    def duels_won(self) -> set[DuelWon]:
        return self._summed("duels", _kinds_of_win)

    def has_seen(self, what: str) -> bool:
        return what in self._tables["seen"]

    def see(self, what: str) -> None:
        """`what` names something that is shown once or ticked off, such as an explanation or a lesson."""
        self._file.change("seen", what, lambda _: {})

    def first_explorer(self, seed: str | None) -> int:
        """Return the player, 1 or 2, who explores first in the next game against the computer.

        They take turns, but with a seed it is always 1, since that game may not depend on earlier ones.
        """
        return 2 if self.has_seen(_PLAYER_WENT_FIRST) and seed is None else 1

    def note_start(self, setup: Setup) -> None:
        """Note who explores first in a new game against the computer, so that the other starts the next."""
        if isinstance(setup, TombSetup) and setup.line_up.computers_level:
            self._file.change(
                "seen", _PLAYER_WENT_FIRST, lambda _: {} if setup.first == 1 else None, at_once=False
            )

    def _keep_better(self, table: str, key: str, new: Entry) -> None:
        self._file.change(table, key, lambda tables: _better(tables[table].get(key, new), new))

    def _merge_moved_files(self) -> None:
        """Take in the records of any progress file that was moved here from another folder."""
        for path in self.path.parent.glob("progress-moved-*.json"):
            with suppress(BadFile, OSError), files.locked():
                for table, entries in parse(files.read_bytes(path, 16 * files.MEGABYTE))[1].items():
                    for key, entry in entries.items():
                        self._keep_better(table, key, entry)
                path.replace(path.with_suffix(".merged"))


def _better(old: Entry, new: Entry) -> Entry:
    """Return the entry with fewer turns, or else with no hint, or else `old`. It gains the days of both."""
    best = min(old, new, key=lambda entry: (entry.get("turns", 0), entry.get("hinted", False))).copy()
    if "on_time" in best:
        best["on_time"] = old["on_time"] or new["on_time"]
    if "days" in new:
        best["days"] = sorted({*_strings(old.get("days")), *_strings(new["days"])})
    return best


def _unless_early(day: str, entry: Entry | None) -> Entry | None:
    """Return a daily's entry, unless it is that of a win before its day, which version 1.0 recorded."""
    return entry if entry and (entry["on_time"] or day < local_day()) else None


def _streak_in(tables: Tables, series: str) -> int:
    if series != MARATHONS:
        return daily.streak({day for day, entry in tables[series].items() if entry["on_time"]})
    days: dict[str, set[str]] = {}
    for key, entry in tables[series].items():
        days.setdefault(key.partition(" ")[0], set()).update(_strings(entry.get("days")))
    return marathon.streak(days)


def _results_by_level(tables: Tables, table: str) -> Counter[tuple[str, str]]:
    return Counter((duel["level"], duel["result"]) for duel in tables[table].values())


def _kinds_of_win(tables: Tables, table: str) -> set[DuelWon]:
    wins = (duel for duel in tables[table].values() if duel["result"] == "won")
    return {
        DuelWon(win["level"], tuple(_strings(win.get("sets"))), win.get("hinted") is True) for win in wins
    }


def _pair(names: tuple[str, str]) -> frozenset[str]:
    return frozenset(map(same_name, names))


def _rivalries(tables: Tables, table: str) -> list[Rivalry]:
    by_pair: dict[frozenset[str], list[Meeting]] = {}
    for _, entry in sorted(tables[table].items(), reverse=True):  # An id begins with its date.
        games = []
        for game in entry["games"]:
            match game:
                case [str(tomb), int(winner), int(prize)] if winner in (0, 1, 2):
                    games.append((tomb, winner, prize))
        if len(names := _strings(entry["names"])) == 2:
            pair = harmless(names[0]), harmless(names[1])
            by_pair.setdefault(_pair(pair), []).append(Meeting(pair, games, entry["over"]))
    return [rivalry_of(meetings) for meetings in by_pair.values()]


def _begun_key(puzzle: Daily) -> str:
    return f"{puzzle.series} {puzzle.day}"


def _complete_from_saves(tables: Tables) -> None:
    """Add what formats before 4 kept only in the saves: a duel's tile sets, and the dailies under way."""
    for saved in saved_games():
        if saved.setup is None:
            continue
        if duel := tables["duels"].get(saved.id):
            duel.setdefault("sets", sorted(set(saved.setup.sources)))
        puzzle = saved.setup.as_daily
        if puzzle and saved.status != "won" and saved.id.startswith(puzzle.day.replace("-", "")):
            tables["begun"][_begun_key(puzzle)] = {}


def _attempts_in(tables: Tables, key: str) -> Attempts:
    """Return the attempts stored under `key`. Of a win from before format 3, only the length is known."""
    if entry := tables["stories"].get(key):
        endings = tuple(ending for ending in entry["endings"] if ending in get_args(Ending))
        counts = entry["undos"], entry["hints"], entry["turns"]
        return Attempts(
            endings, *counts, entry["open_in"], entry["helped"], tuple(_strings(entry.get("hinted_at")))
        )
    best = tables["boards"].get(key)
    return Attempts(turns=best["turns"], helped=best["hinted"]) if best else Attempts()


def _strings(field: object) -> list[str]:
    return [item for item in field if isinstance(item, str)] if isinstance(field, list) else []


def _fingerprint(puzzle: Puzzle) -> str:
    return sha256((puzzle.layout + puzzle.occasion).encode()).hexdigest()[:16]
