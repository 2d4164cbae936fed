"""Makes the README's pictures by playing the real program: python -m tests.pictures.readme.

Needs the `dev` extra and the DejaVu Sans Mono font.
"""

import os
import tempfile
from pathlib import Path

from tests.helpers import suggestion, tomb_game
from tests.pictures import film, photographs
from tests.terminal import Terminal
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.progress import Progress

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"


def photograph(terminal, name):
    photographs.photograph_terminal(terminal.settle(0.8)).save(PICTURES / f"{name}.png", optimize=True)


def tomb_in_progress(name, seed, moves, phase):
    session = tomb_game(name, seed=seed)
    while len(session.moves) < moves or session.table.phase != phase:
        session.play(str(suggestion(session)))
    return Autosaver(session, Progress()).path


def main():
    with Terminal(COLORTERM="truecolor") as terminal:
        photograph(terminal.expect("Settings"), "title")
    with Terminal(
        "resume", tomb_in_progress("first-dig", "3", 10, "place"), COLORTERM="truecolor"
    ) as terminal:
        photograph(terminal.expect("look away").press("space").expect("Enter fill").press("!"), "hand")
    with Terminal(
        "resume",
        tomb_in_progress("pharaohs-hoard", "5", 36, "explore"),
        size=(160, 48),
        COLORTERM="truecolor",
    ) as terminal:
        photograph(terminal.expect("? help"), "tomb")
    with Terminal("edit", "the-reef", COLORTERM="truecolor") as terminal:
        photograph(terminal.expect("needs"), "editor")
    with Terminal("heist", "the-serpents-pit", COLORTERM="truecolor") as terminal:
        for key in ("up", "t", "up", "d"):
            terminal.expect("? help").press(key).settle(0.5)
        photograph(terminal.expect("In 3 turns"), "heist")
    with Terminal(COLORTERM="truecolor") as terminal:
        terminal.expect("Settings").press("home down down down down enter")
        photograph(terminal.expect("First Rope").press("up " * 12), "heists")
    film.make(PICTURES / "play.gif")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TOMBROBBER_HOME"] = home
        main()
