"""Contact sheets, to test the tomb's pictures blind: python -m tests.benchmarks.contact_sheets FOLDER [SEED].

For each size it writes the legend, and sheets of numbered cells in a shuffled order. Every feature, in
every condition, is shown under every thing and under the explorer. A file of answers, after the seed, is
scored. An answer is a line like `8 17 spikes monster`: size, number, feature, and what is on it.
"""

import random
import sys
from pathlib import Path

from tests.pictures.photographs import photograph_of
from tombrobber.ai.tomb.search import trials
from tombrobber.core.tomb.names import CREATURES, FEATURES, THINGS
from tombrobber.core.tomb.sketch import KINDS, lay_out, pile_of
from tombrobber.core.tomb.table import Tile
from tombrobber.screens.tomb.pictures import legend
from tombrobber.screens.tomb.pictures.art import picture
from tombrobber.screens.tomb.pictures.features import picture_name
from tombrobber.screens.tomb.pictures.layers import of_cell
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.reader import legend_page

SIZES = {"8": (Display(), 8), "12": (Display(), 12), "16": (Display(), 16), "ascii": (Display(colours=0), 8)}
TERRAIN = "floor", "ladder", "air", "hatch", "wall-left", "wall-right"
VITAL = {"spikes", "gas", "stalactite", "gate", "locked-door", "one-way", "wall-left", "wall-right"}
VITAL |= {*CREATURES, "lit-bomb"}
ACROSS, DOWN = 8, 5


def grounds():
    table, cell = lay_out("exit floor").table, (1, 0)
    for name in (*TERRAIN, *FEATURES):
        yield name, table._replace(tiles={cell: Tile.new(KINDS[name])}), cell
    for feature in FEATURES:
        for condition, example in trials.conditions(feature).items():
            yield picture_name(feature, condition), *example


def cells():
    for ground, table, cell in grounds():
        for thing in THINGS:
            yield ground, thing, of_cell(table._replace(things={cell: pile_of([thing])}), cell)
        yield ground, "explorer", of_cell(table, cell)._replace(explorer=(0, 0))


def write(folder, seed):
    key = {}
    for name, (display, size) in SIZES.items():
        shuffled = random.Random(f"{seed} {name}").sample(list(cells()), len(list(cells())))
        key[name] = [cell[:2] for cell in shuffled]
        entries = legend.entries(display, size)
        for page in range(0, len(entries), 16):
            photograph_of(legend_page(entries[page : page + 16], 150, display)).save(
                folder / f"legend-{name}-{page // 16}.png"
            )
        for first in range(0, len(shuffled), ACROSS * DOWN):
            canvas = Canvas(ACROSS * (size + 2), DOWN * (size // 2 + 2), display)
            for index, (_, _, layers) in enumerate(shuffled[first : first + ACROSS * DOWN]):
                x, y = index % ACROSS * (size + 2) + 1, index // ACROSS * (size // 2 + 2)
                canvas.write(x, y, f"#{first + index}")
                canvas.paste(x, y + 1, picture(layers, "sandstone", display, size))
            photograph_of(canvas).save(folder / f"sheet-{name}-{first:03}.png")
    return key


def score(key, answers):
    given = {tuple(words[:2]): words[2:] for words in map(str.split, answers.splitlines()) if len(words) == 4}
    for name, truths in key.items():
        marks = [
            (true, true == said)
            for number, truth in enumerate(truths)
            for true, said in zip(truth, given.get((name, str(number)), "??"), strict=True)
        ]
        vital = [right for true, right in marks if true in VITAL]
        every = [right for _, right in marks]
        print(f"{name}: {sum(vital)} of {len(vital)} that kill or block; {sum(every)} of {len(every)} in all")


if __name__ == "__main__":
    folder, seed, *answers = Path(sys.argv[1]), *(sys.argv[2:] or ["1"])
    folder.mkdir(exist_ok=True)
    key = write(folder, seed)
    if answers:
        score(key, Path(answers[0]).read_text())
