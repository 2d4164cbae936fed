"""Makes the README's pictures by playing the real program: python -m docs.make_pictures.

Needs the `dev` extra and the DejaVu Sans Mono font.
"""

import os
import tempfile
from pathlib import Path

from docs import photographs
from tests.helpers import suggestion, tomb_game
from tests.terminal import Terminal
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.progress import Progress


def picture(terminal, seconds=0.8):
    screen = terminal.settle(seconds).screen
    cells = [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]
    return photographs.photograph(
        [[(cell.data, cell.fg, cell.bg, cell.bold) for cell in row] for row in cells]
    )


def photograph(terminal, name):
    picture(terminal).save(Path(__file__).parent / "pictures" / f"{name}.png", optimize=True)


def tomb_in_progress(name, seed, moves, phase):
    session = tomb_game(name, seed=seed)
    while len(session.moves) < moves or session.table.phase != phase:
        session.follow(str(suggestion(session)))
    return Keeper(session, Progress()).path


def main():
    with Terminal(COLORTERM="truecolor") as terminal:
        photograph(terminal.expect("Settings"), "title")
    with Terminal("slider", "--board", "colonnade", COLORTERM="truecolor") as terminal:
        photograph(terminal.expect("? help").press("! ! enter " * 7 + "! !"), "slider")
    with Terminal(
        "resume", tomb_in_progress("first-dig", "3", 10, "place"), COLORTERM="truecolor"
    ) as terminal:
        photograph(terminal.expect("look away").press("space 1"), "hand")
    with Terminal(
        "resume",
        tomb_in_progress("pharaohs-hoard", "5", 36, "explore"),
        size=(160, 48),
        COLORTERM="truecolor",
    ) as terminal:
        photograph(terminal.expect("? help"), "tomb")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TOMBROBBER_HOME"] = home
        main()
