"""Commands that a player can type to get a game again."""

import shlex
from pathlib import Path

from tombrobber.core.text import harmless
from tombrobber.play.games import GAMES
from tombrobber.play.setup import Setup
from tombrobber.play.stored.keeper import Keeper


def _typed(word: str) -> str:
    return shlex.quote(harmless(word, 300))


def again(setup: Setup) -> str:
    game = GAMES[setup.game]
    words = ["tombrobber", setup.game]
    words += [f"--{game.content} {_typed(source)}" for source in setup.sources]
    if setup.players == 2:
        words.append("--players 2")
    if setup.first == 2:
        words.append("--first 2")
    if setup.level != "normal":
        words.append(f"--{game.level_option} {setup.level}")
    if setup.seed is not None and game.uses_seed(setup):
        printable = harmless(setup.seed, 300) == setup.seed
        words.append(f"--seed {_typed(setup.seed) if printable else '(as in the save)'}")
    return " ".join(words)


def resume(path: Path, recover: bool = False) -> str:
    command = "tombrobber resume --recover" if recover else "tombrobber resume"
    return f"{command} {_typed(str(path))}"


def apology(error: Exception, keeper: Keeper | None) -> str:
    """For a fault of ours: enough to report it, and the way back into the game."""
    import traceback

    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(place.filename).name}, line {place.lineno}"
    text = f"tombrobber has an internal error: {type(error).__name__} in {where}."
    return f"{text}\nYour game is saved. To go on: {resume(keeper.path)}" if keeper and keeper.saved else text
