"""Boards, tile sets and games for tests."""

import asyncio
import json
import os
import random
import time
from pathlib import Path

from click.testing import CliRunner

from tombrobber.ai.search import finish
from tombrobber.cli import program
from tombrobber.core.heist.heist import THINGS, TILES, Heist, Spot, misplaced
from tombrobber.core.heist.heist_file import read_heist
from tombrobber.core.slider import engine as slider
from tombrobber.core.slider.board import Board
from tombrobber.core.tomb.names import CREATURES, FEATURES, ITEMS
from tombrobber.core.tomb.tileset import Kind, TileSet
from tombrobber.play.daily import MARATHONS, RIDDLES, Daily
from tombrobber.play.games import begin, sit
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.line_up import ALONE, ONE_KEYBOARD, Place, against_computer
from tombrobber.play.scoring import Score
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.play.tomb.setup import TombSetup

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"


def how_many(quick, thorough):
    """A test that repeats itself on many seeds or cases tries a few in the README's command, and more in
    `.ci/run`.
    """
    return thorough if os.environ.get("THOROUGH") else quick


def board(rows, wave=5):
    return Board(tuple(rows.split()), wave)


def slid(rows, moves="", wave=5):
    """The position after some moves."""
    state = slider.start(board(rows, wave))
    for move in moves.split():
        state, _ = slider.apply(state, slider.parse(move))
    return state


def small_board(seed):
    dice = random.Random(seed)
    width, height = dice.randint(4, 7), dice.randint(3, 5)
    cells = [
        *"RB",
        *dice.choice(["r", "b", "rb", "rb"]),
        *"+" * dice.randint(0, 6),
        *"#" * dice.randint(0, 5),
    ]
    cells = (cells + ["."] * width * height)[: width * height]
    dice.shuffle(cells)
    rows = tuple("".join(cells[y * width : (y + 1) * width]) for y in range(height))
    return Board(rows, dice.choice([2, 3, 4, 5, 5, 6, 9]))


def heist(rows, runs=1):
    """Rows are parted by ` / `."""
    return read_heist(f"runs: {runs}\n" + rows.replace(" / ", "\n"))


def small_heist(seed, runs=None):
    """Any piece may be anywhere, so most of these are strange, and many cannot be won."""
    dice = random.Random(seed)
    width, height = dice.choice([(3, 2), (4, 2), (2, 3), (3, 3), (5, 1), (4, 3)])
    tiles = [name for name in TILES if name != "exit"] + ["floor", "air", "ladder", "crumbling"] * 3
    spots = [Spot("exit"), Spot(dice.choice(["floor", "air", "crumbling", "gate"]), ("treasure",))]
    spots += [Spot(dice.choice(tiles)) for _ in range(width * height - 2)]
    for name in dice.choices(THINGS[1:], k=dice.randint(1, 3)):
        at = dice.randrange(len(spots))
        spots[at] = spots[at] if misplaced(spots[at].with_thing(name)) else spots[at].with_thing(name)
    dice.shuffle(spots)
    rows = tuple(tuple(spots[y * width : (y + 1) * width]) for y in range(height))
    return Heist(rows, runs or dice.choice([1, 1, 2]))


def heist_game(name="first-rope"):
    return finish(begin(HeistSetup(sources=(str(name),))))


def odd_tileset(seed):
    """Any combination is allowed, so try the strange ones."""
    dice = random.Random(seed)
    kinds = [Kind("gold", ladder=True, holds="treasure", value=dice.randint(1, 500)), Kind("rock", "stone")]
    for number in range(dice.randint(1, 12)):
        ground = dice.choice(["floor", "floor", "open", "trapdoor"])
        walls = tuple(side for side in ("left", "right") if dice.random() < 0.1)
        feature, holds = dice.choice(FEATURES + (None,) * 8), dice.choice(ITEMS + CREATURES + (None,) * 5)
        kinds.append(Kind(f"tile-{number}", ground, dice.random() < 0.4, walls, feature, holds))
    counts = tuple(sorted((kind, dice.randint(1, 4)) for kind in kinds))
    tileset = TileSet(counts, "Odd", stall_limit=dice.randint(2, 12), turn_limit=dice.randint(5, 60))
    return tileset._replace(cave_in=dice.random() < 0.5, quitters_flare=dice.random() < 0.5)


def slider_game(name="crossing", players=1):
    return finish(begin(SliderSetup(ALONE if players == 1 else ONE_KEYBOARD, sources=(name,))))


def tomb_game(*names, seed="1", players=2, level="normal", **setup):
    line_up = against_computer(level) if players == 1 else ONE_KEYBOARD
    return finish(begin(TombSetup(line_up, seed, names or ("starter",), **setup)))


def record_riddle(progress, day, turns, par, hinted=False, on_time=True):
    riddle = Daily(RIDDLES, day)
    if on_time:
        progress._file.change("begun", f"{RIDDLES} {day}", lambda _: {})
    progress.record_daily(riddle, Score(turns, par, hinted))


def record_marathon(progress, day, level, turns):
    progress.record_daily(Daily(MARATHONS, day, level=level), Score(turns, None))


def riddle_stars(progress, day):
    score = progress.daily_score(RIDDLES, day)
    return score.stars if score else 0


def tomb_seat(session, *players):
    """A seat for just these players, whatever the line-up."""
    return TombSeat(session, Place(players, "automatic"))


def play_on(session, moves, seed=0):
    """Random moves, though seldom giving up; the computer plays its own."""
    dice, seat = random.Random(seed), sit(session)
    for _ in range(moves):
        if not seat.advance() and (legal := session.legal()):
            session.play(dice.choices(legal, [0.05 if move == "give-up" else 1 for move in legal])[0])
    session.listeners.pop()
    return session


def play_to_the_end(session):
    while session.status == "playing":
        if not tomb_seat(session).advance():
            session.play(str(suggestion(session)))


def suggestion(session):
    return tomb_seat(session, session.decider).suggestion().move


def run(*args, typed=""):
    result = CliRunner().invoke(program, [str(arg) for arg in args], input=typed, catch_exceptions=False)
    assert "Traceback" not in result.output
    return result


def objects(*args, typed=""):
    result = run(*args, "--json", typed=typed)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


async def until(done, describe=lambda: ""):
    stop = time.monotonic() + 30
    while not done():
        assert time.monotonic() < stop, describe()
        await asyncio.sleep(0.005)


def text_of(screen):
    """This is many times quicker than pyte's own `display`, which measures every character."""
    lines = (screen.buffer[y] for y in range(screen.lines))
    return "\n".join("".join([line[x].data for x in range(screen.columns)]).rstrip() for line in lines)
