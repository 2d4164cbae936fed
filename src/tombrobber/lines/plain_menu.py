"""The opening menu, in plain sentences."""

import time
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from tombrobber.core.errors import BadFile
from tombrobber.core.text import harmless, listed, plural
from tombrobber.lines.entry import replay
from tombrobber.lines.lessons import TITLES, teach
from tombrobber.lines.stream import say, unbuffered_input_lines
from tombrobber.play import files
from tombrobber.play.advice import lesson_mark
from tombrobber.play.content import library
from tombrobber.play.daily import level_of, past_day, this_day
from tombrobber.play.games import GAMES
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.line_up import ALONE, ONE_KEYBOARD, TWO_PEOPLE, TWO_SCREENS, LineUp, against_computer
from tombrobber.play.rivalry import second_tomb
from tombrobber.play.setup import LEVELS, Setup
from tombrobber.play.slider import marathon
from tombrobber.play.slider.campaign import CAMPAIGN
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored import saves
from tombrobber.play.stored.ladder import Ladder
from tombrobber.play.stored.listing import SaveSummary, delete, latest_unfinished, saved_games
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings, clean_name, store_setting
from tombrobber.play.tomb.setup import TombSetup
from tombrobber.words import commands
from tombrobber.words.progress import overview
from tombrobber.words.tomb.ladder import beaten_on

_SAVES_AT_A_TIME = 10
_WHO = "How many players? For two on two screens, host. Two play as {} and {}."


class _PlayerLeft(Exception):
    """The player has quit the menu, or the input has ended."""


def _next_answer() -> str:
    line = next(unbuffered_input_lines(), "quit")
    if line.lower() in ("quit", "q"):
        raise _PlayerLeft
    return line


def _ask(question: str, options: Sequence[str], load: Callable[[str], object] | None = None) -> str:
    """Ask until the player types one of `options`, and return it. An empty line chooses the first.

    Any other line that `load` accepts is returned too. Raise `_PlayerLeft` if he quits.
    """
    more = f", or a file, or another name from '{commands.program()} list'" if load else ""
    say(f"{question} Type {listed(options, 'or')}{more}. Enter chooses {options[0]}.")
    while True:
        line = _next_answer()
        answer = line.lower() or options[0]
        if answer in options:
            return answer
        if load:
            try:
                load(line)
                return line
            except BadFile as fault:
                say(str(fault))
        say(f"Type {listed(options, 'or')}, or quit.")


def choose_game(
    seed: str | None, settings: Settings, progress: Progress, use_settings: Callable[[Settings], None]
) -> Setup | SaveSummary | None:
    """Ask what to play. Return a new game's setup, a save to resume, or None if the player has left.

    Lessons and replays are played here, and the menu then goes on. `use_settings` is given any new names.
    """
    unfinished = latest_unfinished() if seed is None else None
    say("tombrobber: Treasure Slider, a sliding puzzle, and Tomb Robber, a duel or a heist for one.")
    say(*progress.notices())
    options = [*(["continue"] if unfinished else []), *GAMES, "daily", "learn", "saved", "progress"]
    try:
        while True:
            choice = _ask("Which game?", options)
            if choice == "continue":
                return unfinished
            if choice == "daily":
                return SliderSetup.of_day(this_day())
            if choice == "heist":
                return _choose_heist(progress)
            if choice == "learn":
                _learn(settings, progress)
            elif choice == "progress":
                say(*overview(progress))
            elif choice == "saved":
                if saved := _choose_save(settings):
                    return saved
            else:
                while (who := _ask(_WHO.format(*settings.names), ["1", "2", "host", "names"])) == "names":
                    settings = _ask_names(settings)
                    use_settings(settings)
                choosers: dict[str, Callable[[LineUp, str | None, Progress], Setup]] = {
                    "slider": _choose_board,
                    "tomb": partial(_choose_tomb, names=settings.names),
                }
                return choosers[choice](
                    {"1": ALONE, "2": ONE_KEYBOARD, "host": TWO_SCREENS}[who], seed, progress
                )
    except _PlayerLeft:
        return None


def _ask_names(settings: Settings) -> Settings:
    for key, name in zip(("player_1", "player_2"), settings.names, strict=True):
        say(f"Type a name in place of {name}. Enter keeps it.")
        if new := clean_name(_next_answer()):
            settings = settings.changed(key, new)
            if not store_setting(key, new):
                say("The settings file cannot be written, so that name lasts only until you quit.")
    return settings


def _learn(settings: Settings, progress: Progress) -> None:
    """Ask for a game and a lesson, and teach from there on. Raise `_PlayerLeft` if the player quits."""
    answer = _ask("Learn which game?", [*TITLES])
    game = next(name for name in TITLES if name == answer)
    done = [progress.has_seen(lesson_mark(game, number)) for number in range(len(TITLES[game]))]
    for number, title in enumerate(TITLES[game]):
        say(f"{number + 1}. {title}{', done' if done[number] else ''}.")
    first = done.index(False) if False in done else 0
    numbers = [str(number + 1) for number in (first, *range(first), *range(first + 1, len(done)))]
    if not teach(game, int(_ask("Which lesson?", numbers)) - 1, settings, progress, unbuffered_input_lines()):
        raise _PlayerLeft
    if game == "tomb":
        say("Now type heist: the heists teach the other items, a puzzle at a time.")
    else:
        say("Now type slider, and take the board that it offers: the campaign starts gently.")


def _choose_save(settings: Settings) -> SaveSummary | None:
    """List the saves, ten at a time, and ask for one. Return it if it is to be resumed, or else None."""
    games, told = list(saved_games()), 0
    if not games:
        say("There are no saved games yet.")
        return None
    while True:
        for number, saved in enumerate(games[told : told + _SAVES_AT_A_TIME], told + 1):
            state = f"turn {saved.turn}" if saved.status == "playing" else saved.status
            when = time.strftime("%d %b %Y, %H:%M", time.localtime(saved.when))
            say(f"{number}. {harmless(saved.title or saved.path.name)}, {state}. Last played {when}.")
        told = min(len(games), told + _SAVES_AT_A_TIME)
        options = [*map(str, range(1, told + 1)), *(["more"] if told < len(games) else []), "back"]
        answer = _ask("Which one?", options)
        if answer != "more":
            return None if answer == "back" else _use_save(games[int(answer) - 1], settings)


def _use_save(saved: SaveSummary, settings: Settings) -> SaveSummary | None:
    """Ask whether to resume, replay or delete a save. Return it to resume; else act, and return None."""
    uses = ["resume", "replay"] if saved.status == "playing" else ["replay", "resume"]
    use = _ask("What do you want to do with it?", [*uses, "delete", "back"])
    try:
        if use == "replay":
            replay(saves.load(saved.path)[0], settings)
        elif use == "delete" and _ask("Delete it for good?", ["no", "yes"]) == "yes":
            delete(saved)
            say("Deleted.")
    except BadFile as fault:
        say(str(fault))
    except OSError as error:
        say(f"Cannot delete it: {files.cause(error)}.")
    return saved if use == "resume" else None


def _choose_heist(progress: Progress) -> Setup:
    heist = _ask("Which heist?", [progress.first_unsolved(HEISTS), "daily", "calendar"], library.load_heist)
    if heist in ("daily", "calendar"):
        return HeistSetup.of_day(this_day() if heist == "daily" else _choose_day(HeistSetup, progress))
    return HeistSetup.on(heist)


def _choose_board(line_up: LineUp, seed: str | None, progress: Progress) -> Setup:
    offered = ["normal", "easy", "hard", "riddle"]
    if seed is None:
        offered = [progress.first_unsolved(CAMPAIGN), "daily", "calendar", "marathon", "riddle", *LEVELS]
    board = _ask("Which board, or a new one of which level?", offered, library.load_board)
    if board == "daily":
        return SliderSetup.of_day(this_day(), line_up)
    if board == "calendar":
        return SliderSetup.of_day(_choose_day(SliderSetup, progress), line_up)
    if board == "marathon":
        return marathon.setup(line_up)
    if board == "riddle":
        level = _ask("Which level?", ["normal", "easy", "hard"])
        return SliderSetup(line_up, seed, difficulty=level, riddle=True)
    if board in LEVELS:
        return SliderSetup(line_up, seed, difficulty=board)
    return SliderSetup(line_up, sources=(board,))


def _choose_day(game: type[Setup], progress: Progress) -> date:
    """List the past week's dailies of this game, and return the date that the player chooses."""
    say(f"Your streak of daily {game.daily_noun}s: {plural(progress.streak(game.series), 'day')}.")
    for day in (this_day() - timedelta(back) for back in range(7)):
        score = progress.daily_score(game.series, day.isoformat())
        result = plural(score.stars, "star") + (", hinted" if score.hinted else "") if score else "unsolved"
        say(f"{day:%A} {day}, {level_of(day)}: {result}.")
    say("Which day? Type any past date, in that form. Enter chooses today.")
    while not (chosen := past_day(_next_answer() or this_day().isoformat())):
        say(f"Type a date up to {this_day()}, or quit.")
    return chosen


def _choose_tomb(line_up: LineUp, seed: str | None, progress: Progress, names: tuple[str, str]) -> Setup:
    played = progress.rivalry(names).tombs if line_up in TWO_PEOPLE and seed is None else frozenset()
    offered_tombs = sorted(library.tileset_names(), key=lambda name: name in played)
    tileset = _ask("Which tile set?", offered_tombs, library.load_tileset)
    if line_up in TWO_PEOPLE:
        second = second_tomb(tileset, library.tileset_names(), played)
        question = f"How many games? A match goes on to {second}. For one game with nothing hidden, open."
        games = _ask(question, ["match", "2", "1", "open"])
        sources = {"match": (tileset, second), "2": (tileset, tileset)}.get(games, (tileset,))
        return TombSetup(line_up, seed, sources, open_hands=games == "open")
    ladder, source = Ladder(progress), library.tileset_source(tileset)
    offered = ladder.next_level(source) if seed is None else "normal"
    question = f"{beaten_on(ladder, source)} Which level?".strip()
    line_up = against_computer(_ask(question, list(dict.fromkeys([offered, *LEVELS]))))
    setup = TombSetup(line_up, seed, (tileset,), first=progress.first_explorer(seed))
    progress.note_start(setup)
    return setup
