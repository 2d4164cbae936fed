"""Test the tomb's pictures blind: python -m tests.benchmarks.legibility FOLDER SEED [ANSWERS].

It writes the legend, the task, and thirty screens of 80 x 24 from the middle of heists and duels. All but the
tomb is covered, and the cells that are whole in sight are lettered and numbered outside the screen. A file of
answers, in the form that the task gives, is scored.
"""

import json
import os
import random
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from tests.helpers import heist_game, tomb_game
from tests.pictures.photographs import FONTS, HEIGHT, WIDTH, photograph_of
from tests.screens.player import Player
from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import finish
from tombrobber.ai.tomb.computer.player import choose, seat_stream
from tombrobber.core.puzzle import cell_name
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import deadly_cells
from tombrobber.core.tomb.table import EXIT, worth
from tombrobber.core.tomb.terrain import unsupported
from tombrobber.play.content.library import tileset_names
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.screens.common.game_screen import game_layout
from tombrobber.screens.tomb.pictures import legend
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.reader import legend_page

TASK = """Each screen shows a tomb from the side. Its cells have letters above and numbers at the left, so
that a cell is called c2. Leave out cells that have no letter or no number. For each screen, list:

air: face-up cells of open air, with no floor, ladder or rope. Outside the tomb there is no cell.
deadly: face-up cells, other than his own, that would kill the explorer if he entered them now with what he
  carries, at once or by a fall or a conveyor. Leave out lit bombs, and cells that he could not enter.
explorer, exit, treasure: where each is, if it is in sight. Count a treasure that he carries.

Answer in JSON:
{"1": {"air": ["a1"], "deadly": [], "explorer": ["b2"], "exit": ["b1"], "treasure": ["d3"]}, ...}
"""
MARGIN = 30


def heists(dice):
    for name in dice.sample(HEISTS.names[15:45], 20):
        session = heist_game(name)
        moves = finish(solve(session.start)).moves
        for move in moves[: dice.randint(1, len(moves) * 2 // 3)]:
            session.play(str(move))
        yield session


def duels(dice):
    while True:
        seed, turn = str(dice.random()), dice.randint(12, 30)
        session = tomb_game(dice.choice(tileset_names()), seed=seed)
        while session.decider and (session.turn < turn or session._state.table.phase != "explore"):
            view = engine.view(session._state, session.decider)
            session.play(str(choose(view, "normal", seat_stream(seed, session.decider, len(session.moves)))))
        if session.decider:
            yield session


def question(session, path):
    """Write the picture, and return the right answers."""
    player = Player(session, animation="off")
    scene, view, box = player.screen.scene, player.screen.mode.view, game_layout(player.canvas).scene
    if view.table.is_heist and session.puzzle.height * 4 > box.height:
        box = box._replace(height=box.height + 1)
    left, top, width, height = scene._exit_box
    xs = [x for x in range(-99, 99) if box.x <= left + x * width <= box.right - width]
    ys = [y for y in range(-99, 99) if box.y <= top + y * height <= box.bottom - height]
    shot = photograph_of(player.canvas).crop((0, HEIGHT, box.right * WIDTH, box.bottom * HEIGHT))
    image = Image.new("RGB", (shot.width + MARGIN, shot.height + MARGIN), "white")
    image.paste(shot, (MARGIN, MARGIN))
    draw, names = ImageDraw.Draw(image), {}
    for column, x in enumerate(xs):
        for row, y in enumerate(ys):
            name = names[x, y] = cell_name((column, row))
            across, down = MARGIN + (left + x * width) * WIDTH, MARGIN + (top - 1 + y * height) * HEIGHT
            for offset in (0, 1):
                edge_x, edge_y = across + offset * width * WIDTH, down + offset * height * HEIGHT
                draw.line((edge_x, 0, edge_x, MARGIN), "black")
                draw.line((0, edge_y, MARGIN, edge_y), "black")
            draw.text((across + width * WIDTH // 2 - 5, 5), name[0].upper(), "black", FONTS[1])
            draw.text((10, down + height * HEIGHT // 2 - 10), name[1:], "black", FONTS[1])
    image.save(path)
    table = view.table
    piles = {**table.things, table.at: table.here + table.carrying}
    truth = {
        "air": [cell for cell in table.tiles if unsupported(table, cell)],
        "deadly": deadly_cells(view),
        "explorer": [table.at],
        "exit": [EXIT],
        "treasure": [cell for cell, pile in piles.items() if worth(pile)],
    }
    return {asked: {names[cell] for cell in cells if cell in names} for asked, cells in truth.items()}


def write(folder, seed):
    dice = random.Random(seed)
    sessions = [*heists(dice), *(session for session, _ in zip(duels(dice), range(10), strict=False))]
    (folder / "task.txt").write_text(TASK)
    both = legend.entries(Display(), in_a_heist=True) + legend.entries(Display())
    entries = list({entry[1]: entry for entry in both}.values())
    for page in range(0, len(entries), 16):
        photograph_of(legend_page(entries[page : page + 16], 120, Display())).save(
            folder / f"legend-{page // 16}.png"
        )
    return {
        str(number): question(session, folder / f"{number:02}.png")
        for number, session in enumerate(sessions, 1)
    }


def score(truths, answers):
    """A mistake is a cell that was missed, or named wrongly."""
    mistakes, cells = Counter(), Counter()
    for number, truth in truths.items():
        for asked, right in truth.items():
            mistakes[asked] += len(right ^ {name.lower() for name in answers[number][asked]})
            cells[asked] += len(right)
    for asked in cells:
        print(f"{asked}: {mistakes[asked]} mistakes, in {cells[asked]} cells")
    print(f"in all: {mistakes.total()} mistakes, in {cells.total()} cells")


if __name__ == "__main__":
    folder, seed, *answers = Path(sys.argv[1]), *sys.argv[2:]
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ["TOMBROBBER_HOME"] = home
        truths = write(folder, seed)
    for path in answers:
        score(truths, json.loads(Path(path).read_text()))
