"""Best results, the daily streak, the record against the computer, and what has been explained."""

import json
import os
from collections.abc import Callable
from hashlib import sha256
from typing import TypedDict

from tombrobber.core.errors import BadFile
from tombrobber.core.game import Status
from tombrobber.play import files
from tombrobber.play.puzzles.scoring import Campaign, Puzzle, Score
from tombrobber.play.setup import Setup, local_day
from tombrobber.play.slider import daily_riddle, marathon
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.tomb.setup import TombSetup

VERSION = 2  # which added the riddles
_SHAPES: dict[str, dict[str, type]] = {
    "boards": {"title": str, "turns": int, "hinted": bool},
    "daily": {"turns": int},
    "riddles": {"turns": int, "par": int, "hinted": bool, "on_time": bool},
    "duels": {"level": str, "result": str},
    "seen": {},
}


class _Entry(TypedDict, total=False):
    """This has the fields of every table's entries. `_SHAPES` says which of them each table must have."""

    title: str
    turns: int
    par: int
    hinted: bool
    on_time: bool
    days: list[str]
    level: str
    result: str


Tables = dict[str, dict[str, _Entry]]


class Progress:
    """Each change is made to the file as it is at that moment, so two games at once lose nothing."""

    def __init__(self, stored: bool = True) -> None:
        """A guest's is not `stored`: he neither reads the host's nor adds to it."""
        self._stored = stored
        self.path = files.data_folder() / "progress.json"
        self._tables: Tables = {table: {} for table in _SHAPES}
        self._notices: list[str] = []
        self._warned = False
        self._unsaved: list[Callable[[Tables], object]] = []
        try:
            self._tables = self._read()
        except BadFile as error:
            self._warn(str(error))

    def notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def best(self, puzzle: Puzzle) -> Score | None:
        """Return the player's best win of this puzzle, or None if he has not solved it."""
        entry = self._tables["boards"].get(_fingerprint(puzzle.layout))
        return Score(entry["turns"], puzzle.par, entry["hinted"]) if entry else None

    def first_unsolved(self, campaign: Campaign) -> str:
        """Return the name of the campaign's first unsolved puzzle, or of its first if all are solved."""
        unsolved = (name for name in campaign.names if not self.best(campaign.load(name)))
        return next(unsolved, campaign.names[0])

    def marathon_solved(self, day: str) -> bool:
        return day in self._tables["daily"]

    def riddle_stars(self, day: str) -> int:
        """No stars for a day whose riddle is unsolved."""
        entry = self._tables["riddles"].get(day)
        return Score(entry["turns"], entry["par"]).stars if entry else 0

    def streak_for(self, daily: SliderSetup) -> int:
        return self.riddle_streak() if daily.riddle else self.marathon_streak()

    def riddle_streak(self) -> int:
        on_time = {day for day, entry in self._tables["riddles"].items() if entry["on_time"]}
        return daily_riddle.streak(on_time)

    def marathon_streak(self) -> int:
        days: dict[str, set[str]] = {}
        for key, entry in self._tables["daily"].items():
            days.setdefault(key.partition(" ")[0], set()).update(_days_solved(entry))
        return marathon.streak(days)

    def against(self, level: str) -> tuple[int, ...]:
        """Games won, lost and drawn."""
        results = [duel["result"] for duel in self._tables["duels"].values() if duel["level"] == level]
        return tuple(results.count(result) for result in ("won", "lost", "drawn"))

    def has_seen(self, what: str) -> bool:
        return what in self._tables["seen"]

    def see(self, what: str) -> None:
        self._put_if_better("seen", what, {})

    def first_explorer(self, seed: str | None) -> int:
        """Who starts the next game against the computer. A seed's session may not depend on earlier ones."""
        return 2 if self.has_seen("own start") and seed is None else 1

    def note_start(self, setup: Setup) -> None:
        """Note who explores first in a new game against the computer, so that the other starts the next."""
        if not (isinstance(setup, TombSetup) and setup.line_up.computers_level):
            return
        if setup.first == 1:
            self.see("own start")
        else:
            self._change(lambda tables: tables["seen"].pop("own start", None))

    def record_puzzle(self, layout: str, title: str, turns: int, hinted: bool) -> None:
        self._put_if_better(
            "boards", _fingerprint(layout), {"title": title, "turns": turns, "hinted": hinted}
        )

    def record_marathon(self, day: str, level: str, turns: int) -> None:
        key = day if level == "normal" else f"{day} {level}"
        solved = [local_day()] if day == marathon.seed() else []

        def merged(tables: Tables) -> _Entry:
            old = tables["daily"].get(key, {"turns": turns})
            return {"turns": min(turns, old["turns"]), "days": sorted({*_days_solved(old), *solved})}

        self._merge("daily", key, merged)

    def record_riddle(self, day: str, turns: int, par: int, hinted: bool, on_time: bool) -> None:
        new: _Entry = {"turns": turns, "par": par, "hinted": hinted, "on_time": on_time}

        def merged(tables: Tables) -> _Entry:
            old = tables["riddles"].get(day, new)
            return min(old, new, key=_rank) | {"on_time": on_time or old["on_time"]}

        self._merge("riddles", day, merged)

    def _merge(self, table: str, key: str, merged: Callable[[Tables], _Entry]) -> None:
        if merged(self._tables) != self._tables[table].get(key):
            self._change(lambda tables: tables[table].update({key: merged(tables)}))

    def record_duel(self, game_id: str, level: str, result: Status) -> None:
        self._put_if_better("duels", game_id, {"level": level, "result": result})

    def _put_if_better(self, table: str, key: str, entry: _Entry) -> None:
        """Only a better entry replaces one, so recording a game twice is the same as once."""
        self._merge(table, key, lambda tables: min(tables[table].get(key, entry), entry, key=_rank))

    def _change(self, change: Callable[[Tables], object]) -> None:
        change(self._tables)
        self._unsaved.append(change)
        self.store()

    def store(self) -> None:
        """Whatever has not reached the file yet."""
        if not (self._stored and self._unsaved):
            return
        try:
            with files.locked(self.path.parent):
                tables = self._read()
                for unsaved in self._unsaved:
                    unsaved(tables)
                text = json.dumps({"format": VERSION, **tables}, indent=1) + "\n"
                files.replace_file(self.path, text.encode())
            self._tables, self._unsaved = tables, []
        except BadFile as error:
            self._warn(str(error))
        except OSError as error:
            self._warn(f"{files.shown(self.path)}: {files.cause(error)}")

    def _warn(self, cause: str) -> None:
        if not self._warned:
            self._notices.append(f"Progress is not being kept. {cause}.")
        self._warned = True

    def _read(self) -> Tables:
        if not (self._stored and os.path.exists(self.path)):
            return {table: {} for table in _SHAPES}
        with files.errors_about(self.path):
            return _parse_tables(files.read_text(self.path, 16 * files.MEGABYTE))


def _parse_tables(text: str) -> Tables:
    try:
        stored = json.loads(text)
        if stored["format"] > VERSION:
            raise BadFile("it is from a newer tombrobber")
        if stored["format"] == 1:
            stored["riddles"] = {}
        tables = {table: stored[table] for table in _SHAPES}
        for table, shape in _SHAPES.items():
            for entry in tables[table].values():
                if {key: type(value) for key, value in entry.items() if key in shape} != shape:
                    raise TypeError
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise BadFile("it is damaged; mend it or delete it") from None
    return tables


def _days_solved(entry: _Entry) -> list[str]:
    """By the player's own calendar. The first release did not note them."""
    days = entry.get("days")
    return [day for day in days if isinstance(day, str)] if isinstance(days, list) else []


def _rank(entry: _Entry) -> tuple[int, bool]:
    return entry.get("turns", 0), entry.get("hinted", False)


def _fingerprint(layout: str) -> str:
    return sha256(layout.encode()).hexdigest()[:16]
