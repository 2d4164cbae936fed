"""This module keeps the player's best results, streaks and duels, and what has been explained to him."""

import json
import os
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple, TypedDict, cast, get_args

from tombrobber.core.errors import BadFile
from tombrobber.core.game import Status
from tombrobber.core.puzzle import Puzzle
from tombrobber.play import files
from tombrobber.play.puzzles.scoring import Campaign, Score
from tombrobber.play.setup import Setup, local_day
from tombrobber.play.slider import daily_riddle, marathon
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.story import Ending, Story
from tombrobber.play.tomb.setup import TombSetup

VERSION = 3
_ADDED_IN = {"riddles": 2, "stories": 3}  # These tables came with later versions.
_PLAYER_WENT_FIRST = "own start"  # This is in `seen` only while it is true of the latest duel.
_SHAPES: dict[str, dict[str, type]] = {
    "boards": {"title": str, "turns": int, "hinted": bool},
    "daily": {"turns": int},
    "riddles": {"turns": int, "par": int, "hinted": bool, "on_time": bool},
    "duels": {"level": str, "result": str},
    "stories": {"endings": list, "undos": int, "hints": int, "turns": int, "open_in": str, "helped": bool},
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
    sets: list[str]
    endings: list[Ending]
    undos: int
    hints: int
    open_in: str
    helped: bool


Tables = dict[str, dict[str, _Entry]]


class DuelWon(NamedTuple):
    """This is a win against the computer.

    `sources` name its tile sets, and are empty if none was recorded.
    """

    id: str
    level: str
    sources: list[str]


class Progress:
    """`Progress` holds the player's records, and keeps them in a JSON file.

    Each change is made to the file as it is at that moment, so two games at once lose nothing.
    """

    def __init__(self, stored: bool = True) -> None:
        """Read the records. A guest's are not `stored`: he neither reads the host's nor adds to them."""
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
        """Return the warnings for the player that have come up since the last call."""
        notices, self._notices = self._notices, []
        return notices

    def best(self, puzzle: Puzzle) -> Score | None:
        """Return the player's best win of this puzzle, or None if he has not solved it."""
        entry = self._tables["boards"].get(_fingerprint(puzzle.layout))
        if entry is None:
            return None
        par = entry.get("par")
        return Score(entry["turns"], par if isinstance(par, int) else puzzle.par, entry["hinted"])

    def first_unsolved(self, campaign: Campaign) -> str:
        """Return the name of the campaign's first unsolved puzzle, or of its first if all are solved."""
        unsolved = (name for name in campaign.names if not self.best(campaign.load(name)))
        return next(unsolved, campaign.names[0])

    def marathon_solved(self, day: str) -> bool:
        return day in self._tables["daily"]

    def riddle_score(self, day: str) -> Score | None:
        """Return the player's best win of this day's riddle, or None if he has not solved it."""
        entry = self._tables["riddles"].get(day)
        return Score(entry["turns"], entry["par"], entry["hinted"]) if entry else None

    def has_finished(self, campaign: Campaign) -> bool:
        """Return whether every puzzle of the campaign is solved.

        They are checked from the last, which is the likeliest to be unsolved.
        """
        return all(self.best(campaign.load(name)) for name in reversed(campaign.names))

    def story_of(self, layout: str) -> Story:
        """Return the story so far of the puzzle that has this layout."""
        return _story_in(self._tables, _fingerprint(layout))

    def change_story(self, layout: str, change: Callable[[Story], Story]) -> None:
        """Replace the story of the puzzle that has this layout with what `change` makes of it."""
        key = _fingerprint(layout)

        def changed(tables: Tables) -> _Entry:
            """Return the entry for the changed story."""
            story = change(_story_in(tables, key))
            return cast("_Entry", story._asdict() | {"endings": list(story.endings)})

        self._merge("stories", key, changed)

    def streak_for(self, daily: SliderSetup) -> int:
        """Return the streak in days of riddles or of marathons, whichever kind `daily` is."""
        return self.riddle_streak() if daily.riddle else self.marathon_streak()

    def riddle_streak(self) -> int:
        """Return for how many days in a row, up to now, the daily riddle was solved on time."""
        on_time = {day for day, entry in self._tables["riddles"].items() if entry["on_time"]}
        return daily_riddle.streak(on_time)

    def marathon_streak(self) -> int:
        """Return for how many days in a row, up to now, the daily marathon was solved."""
        days: dict[str, set[str]] = {}
        for key, entry in self._tables["daily"].items():
            days.setdefault(key.partition(" ")[0], set()).update(_days_solved(entry))
        return marathon.streak(days)

    def against(self, level: str) -> tuple[int, ...]:
        """Return the numbers of games won, lost and drawn against the computer at this level."""
        results = [duel["result"] for duel in self._tables["duels"].values() if duel["level"] == level]
        return tuple(results.count(result) for result in ("won", "lost", "drawn"))

    def has_seen(self, what: str) -> bool:
        """Return whether `what`, such as an explanation or a finished lesson, has been noted by `see`."""
        return what in self._tables["seen"]

    def see(self, what: str) -> None:
        """Note that the player has seen `what`, such as an explanation or a lesson."""
        self._put_if_better("seen", what, {})

    def first_explorer(self, seed: str | None) -> int:
        """Return the player, 1 or 2, who explores first in the next game against the computer.

        They take turns, but with a seed it is always 1, since that game may not depend on earlier ones.
        """
        return 2 if self.has_seen(_PLAYER_WENT_FIRST) and seed is None else 1

    def note_start(self, setup: Setup) -> None:
        """Note who explores first in a new game against the computer, so that the other starts the next."""
        if not (isinstance(setup, TombSetup) and setup.line_up.computers_level):
            return
        if setup.first == 1:
            self.see(_PLAYER_WENT_FIRST)
        else:
            self._change(lambda tables: tables["seen"].pop(_PLAYER_WENT_FIRST, None))

    def record_puzzle(
        self, layout: str, title: str, turns: int, hinted: bool, par: int | None = None
    ) -> None:
        """Note a win of the puzzle that has this layout, if it is the best so far.

        Its file may lack `par`.
        """
        entry: _Entry = {"title": title, "turns": turns, "hinted": hinted}
        if par:
            entry["par"] = par
        self._put_if_better("boards", _fingerprint(layout), entry)

    def record_marathon(self, day: str, level: str, turns: int) -> None:
        """Note a win of the marathon of `day`, and today's date if that is still the present marathon."""
        key = day if level == "normal" else f"{day} {level}"
        solved = [local_day()] if day == marathon.seed() else []

        def merged(tables: Tables) -> _Entry:
            """Return the marathon's entry, with the fewer turns and all the days of old and new wins."""
            old = tables["daily"].get(key, {"turns": turns})
            return {"turns": min(turns, old["turns"]), "days": sorted({*_days_solved(old), *solved})}

        self._merge("daily", key, merged)

    def record_riddle(self, day: str, turns: int, par: int, hinted: bool, on_time: bool) -> None:
        """Note a win of the riddle of `day`. The best result is kept, and whether any was on time."""
        new: _Entry = {"turns": turns, "par": par, "hinted": hinted, "on_time": on_time}

        def merged(tables: Tables) -> _Entry:
            """Return the better of the stored entry and the new one, on time if either was."""
            old = tables["riddles"].get(day, new)
            return min(old, new, key=_rank) | {"on_time": on_time or old["on_time"]}

        self._merge("riddles", day, merged)

    def _merge(self, table: str, key: str, merged: Callable[[Tables], _Entry]) -> None:
        """Store under `key` the entry that `merged` makes from the tables, unless it is there already."""
        if merged(self._tables) != self._tables[table].get(key):
            self._change(lambda tables: tables[table].update({key: merged(tables)}))

    def record_duel(self, game_id: str, level: str, result: Status, sources: Sequence[str]) -> None:
        """Note the result of a game against the computer on these tile sets, once for each `game_id`."""
        new: _Entry = {"level": level, "result": result, "sets": sorted(set(sources))}
        # An entry from an earlier release has no sets, and gains them here.
        self._merge("duels", game_id, lambda tables: new | tables["duels"].get(game_id, {}))

    def duels_won(self) -> list[DuelWon]:
        """Return each game or match that the player has won against the computer."""
        return [
            DuelWon(game_id, duel["level"], _strings(duel.get("sets")))
            for game_id, duel in self._tables["duels"].items()
            if duel["result"] == "won"
        ]

    def _put_if_better(self, table: str, key: str, entry: _Entry) -> None:
        """Store the entry unless one as good is there, so that recording a game twice does no harm."""
        self._merge(table, key, lambda tables: min(tables[table].get(key, entry), entry, key=_rank))

    def _change(self, change: Callable[[Tables], object]) -> None:
        """Apply a change to the tables in memory, and then try to make it in the file too."""
        change(self._tables)
        self._unsaved.append(change)
        self.store()

    def store(self) -> None:
        """Write to the file the changes that have not reached it yet. A failure becomes a notice."""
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
        """Add a notice that progress is not being kept, unless one has been given before."""
        if not self._warned:
            self._notices.append(f"Progress is not being kept. {cause}.")
        self._warned = True

    def _read(self) -> Tables:
        """Return the file's tables, or empty ones for a guest or a missing file. It may raise `BadFile`."""
        if not (self._stored and os.path.exists(self.path)):
            return {table: {} for table in _SHAPES}
        with files.errors_about(self.path):
            return _parse_tables(files.read_text(self.path, 16 * files.MEGABYTE))


def _parse_tables(text: str) -> Tables:
    """Return the tables in a progress file's text, or raise `BadFile` if it is damaged or too new."""
    try:
        stored = json.loads(text)
        if stored["format"] > VERSION:
            raise BadFile("it is from a newer tombrobber")
        stored |= {table: {} for table, version in _ADDED_IN.items() if stored["format"] < version}
        tables = {table: stored[table] for table in _SHAPES}
        for table, shape in _SHAPES.items():
            for entry in tables[table].values():
                if {key: type(value) for key, value in entry.items() if key in shape} != shape:
                    raise TypeError
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise BadFile("it is damaged; mend it or delete it") from None
    return tables


def _story_in(tables: Tables, key: str) -> Story:
    """Return the story stored under `key`. That of a puzzle won before stories were kept has only its end."""
    if entry := tables["stories"].get(key):
        endings = tuple(ending for ending in entry["endings"] if ending in get_args(Ending))
        return Story(
            endings, entry["undos"], entry["hints"], entry["turns"], entry["open_in"], entry["helped"]
        )
    best = tables["boards"].get(key)
    return Story(turns=best["turns"], helped=best["hinted"]) if best else Story()


def _days_solved(entry: _Entry) -> list[str]:
    """Return the local dates on which a marathon was solved. The first release's entries have none."""
    return _strings(entry.get("days"))


def _strings(field: object) -> list[str]:
    """Return the strings in an optional field that should be a list of them."""
    return [item for item in field if isinstance(item, str)] if isinstance(field, list) else []


def _rank(entry: _Entry) -> tuple[int, bool]:
    """Return the sort key (turns, hinted) of an entry, by which the better result is the lower."""
    return entry.get("turns", 0), entry.get("hinted", False)


def _fingerprint(layout: str) -> str:
    """Return the short hash of a puzzle's layout under which its best result is stored."""
    return sha256(layout.encode()).hexdigest()[:16]
