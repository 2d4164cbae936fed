"""The launcher and replays, in plain sentences."""

from collections.abc import Sequence

from tombrobber.core.text import listed
from tombrobber.lines.stream import heard, say
from tombrobber.play.begin import first_unsolved
from tombrobber.play.content import library
from tombrobber.play.sessions.session import AnySession
from tombrobber.play.setup import LEVELS, Setup
from tombrobber.play.stored.keeper import Saved, latest_unfinished
from tombrobber.play.stored.progress import Progress


class _Left(Exception):
    pass


def _ask(question: str, options: Sequence[str], others: Sequence[str] = ()) -> str:
    """An empty line takes the first option."""
    more = " or another name from 'tombrobber list'" * bool(others)
    say(f"{question} Type {listed(options, 'or')}{more}. Enter chooses {options[0]}.")
    for line in heard():
        answer = line.lower() or options[0]
        if answer in ("quit", "q"):
            break
        if answer in (*options, *others):
            return answer
        say(f"Type {listed(options, 'or')}, or quit.")
    raise _Left


def choose_game(seed: str | None, progress: Progress) -> Setup | Saved | None:
    unfinished = latest_unfinished() if seed is None else None
    say("tombrobber: Treasure Slider, a sliding puzzle, and Tomb Robber, a duel.")
    try:
        game = _ask("Which game?", ["continue"] * bool(unfinished) + ["slider", "tomb"])
        if game == "continue":
            return unfinished
        players = int(_ask("How many players?", ["1", "2"]))
        if game == "tomb":
            return _choose_tomb(players, seed, progress)
        offered = [first_unsolved(progress), *LEVELS] if seed is None else ["normal", "easy", "hard"]
        board = _ask("Which board, or a new one of which level?", offered, library.board_names())
    except _Left:
        return None
    return (
        Setup("slider", players, seed, level=board)
        if board in LEVELS
        else Setup("slider", players, sources=(board,))
    )


def _choose_tomb(players: int, seed: str | None, progress: Progress) -> Setup:
    tileset = _ask("Which tile set?", library.tileset_names())
    if players == 2:
        return Setup("tomb", 2, seed, sources=(tileset,) * int(_ask("How many games?", ["2", "1"])))
    level, first = _ask("Which level?", ["normal", "easy", "hard"]), progress.first_explorer(seed)
    progress.note_first_explorer(first)
    return Setup("tomb", 1, seed, sources=(tileset,), level=level, first=first)


def tell_replay(session: AnySession) -> None:
    from tombrobber.play.sessions import replay
    from tombrobber.play.sessions.slider import SliderSession
    from tombrobber.play.sessions.tomb import TombSession
    from tombrobber.play.stored.settings import load_settings
    from tombrobber.words import slider, tomb, tomb_events

    if isinstance(session, SliderSession):
        stories = [slider.story(frame.events) for frame in replay.slider_frames(session.board, session.moves)]
    else:
        assert isinstance(session, TombSession)
        names = tomb.player_names(load_settings()[0], session.solo)
        stories = [tomb_events.story(frame.events, names) for frame in replay.tomb_frames(session)]
        if session.status != "playing":
            stories[1:] = [
                f"{story} ({move})" for story, move in zip(stories[1:], session.moves, strict=True)
            ]
    say(f"Replay of {session.title}.", *(f"{number}. {story}" for number, story in enumerate(stories[1:], 1)))
    say("The game is unfinished." if session.status == "playing" else "The end.")
