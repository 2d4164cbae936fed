"""The launcher, in plain sentences."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from tombrobber.core.errors import BadFile
from tombrobber.core.text import listed, plural
from tombrobber.lines.stream import heard_singly, say
from tombrobber.play import marathon
from tombrobber.play.content import library
from tombrobber.play.daily_riddle import level_of, past_day, riddle_of, this_day
from tombrobber.play.games import GAMES
from tombrobber.play.setup import LEVELS, Setup
from tombrobber.play.stored.listing import Saved, latest_unfinished
from tombrobber.play.stored.progress import Progress
from tombrobber.words import commands


class NewGame(NamedTuple):
    setup: Setup
    hosted: bool


class _Left(Exception):
    pass


def _ask(question: str, options: Sequence[str], load: Callable[[str], object] | None = None) -> str:
    """An empty line takes the first option. Whatever else `load` can load will also do."""
    more = f", or a file, or another name from '{commands.program()} list'" if load else ""
    say(f"{question} Type {listed(options, 'or')}{more}. Enter chooses {options[0]}.")
    for line in heard_singly():
        answer = line.lower() or options[0]
        if answer in ("quit", "q"):
            break
        if answer in options:
            return answer
        if load:
            try:
                load(line)
                return line
            except BadFile as fault:
                say(str(fault))
        say(f"Type {listed(options, 'or')}, or quit.")
    raise _Left


def choose_game(seed: str | None, progress: Progress) -> NewGame | Saved | None:
    unfinished = latest_unfinished() if seed is None else None
    say("tombrobber: Treasure Slider, a sliding puzzle, and Tomb Robber, a duel.")
    try:
        game = _ask("Which game?", ["continue", *GAMES] if unfinished else [*GAMES])
        if game == "continue":
            return unfinished
        who = _ask("How many players? For two on two screens, host.", ["1", "2", "host"])
        choose = {"slider": _choose_board, "tomb": _choose_tomb}[game]
        return NewGame(choose(1 if who == "1" else 2, seed, progress), hosted=who == "host")
    except _Left:
        return None


def _choose_board(players: int, seed: str | None, progress: Progress) -> Setup:
    offered = ["normal", "easy", "hard", "riddle"]
    if seed is None:
        offered = [progress.first_unsolved(), "daily", "calendar", "marathon", "riddle", *LEVELS]
    board = _ask("Which board, or a new one of which level?", offered, library.load_board)
    if board == "daily":
        return riddle_of(this_day(), players)
    if board == "calendar":
        return riddle_of(_choose_day(progress), players)
    if board == "marathon":
        return marathon.setup(players)
    if board == "riddle":
        return Setup(
            "slider", players, seed, level=_ask("Which level?", ["normal", "easy", "hard"]), riddle=True
        )
    if board in LEVELS:
        return Setup("slider", players, seed, level=board)
    return Setup("slider", players, sources=(board,))


def _choose_day(progress: Progress) -> date:
    say(f"Your streak of daily riddles: {plural(progress.riddle_streak(), 'day')}.")
    for day in (this_day() - timedelta(back) for back in range(7)):
        stars = progress.riddle_stars(day.isoformat())
        say(f"{day:%A} {day}, {level_of(day)}: {plural(stars, 'star') if stars else 'unsolved'}.")
    say("Which day? Type any past date, in that form. Enter chooses today.")
    for line in heard_singly():
        if line.lower() in ("quit", "q"):
            break
        if chosen := past_day(line or this_day().isoformat()):
            return chosen
        say(f"Type a date up to {this_day()}, or quit.")
    raise _Left


def _choose_tomb(players: int, seed: str | None, progress: Progress) -> Setup:
    tileset = _ask("Which tile set?", library.tileset_names(), library.load_tileset)
    if players == 2:
        return Setup("tomb", 2, seed, sources=(tileset,) * int(_ask("How many games?", ["2", "1"])))
    level, first = _ask("Which level?", ["normal", "easy", "hard"]), progress.first_explorer(seed)
    progress.note_first_explorer(first)
    return Setup("tomb", 1, seed, sources=(tileset,), level=level, first=first)
