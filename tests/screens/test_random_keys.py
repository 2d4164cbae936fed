"""Keys, clicks, pastes and resizes through every screen. RANDOM_KEYS sets how many for each seed."""

import os
import random
from collections import Counter
from itertools import combinations

import pytest
from wcwidth import wcswidth

from tests.helpers import heist_game, how_many, play_on, slider_game, tomb_game
from tests.screens.player import Player
from tests.screens.test_contrast import hard_to_read
from tombrobber.core.slider.share_code import write_code
from tombrobber.play.content.library import load_board
from tombrobber.screens.common.actions import NO
from tombrobber.toolkit.drawing.theme import THEMES, Display
from tombrobber.toolkit.terminal.painter import Painter

KEYS = [
    *"hjkltdrsgxwmpuvabnNRy.!?:q0123456 å漢",
    "esc",
    "tab",
    "backspace",
    "home",
    "end",
    "page-down",
    "wheel-up",
    "f5",
]
PASTES = [
    "wait",
    "e5+",
    "give-up",
    "pass",
    "\x1b[2J\x00",
    "漢字" * 90,
    "x" * 10_000,
    "7",
    write_code(load_board("low-tide")),
    "",
    "e\u0301\u202e",
]
SIZES = [(80, 24)] * 6 + [(76, 20), (120, 40), (20, 5), (1, 1), (77, 61), (200, 21)]
DISPLAYS = [
    Display(),
    Display(colours=256),
    Display(colours=16),
    Display(colours=8),
    Display(colours=0),
    Display(unicode=False),
]
STARTS = [
    lambda: None,
    lambda: slider_game("first-steps"),
    lambda: slider_game("the-nook", players=2),
    lambda: tomb_game("pharaohs-hoard", seed="漢\x1b"),
    lambda: tomb_game("serpent-temple", players=1, level="easy"),
    lambda: play_on(tomb_game("first-dig", "powder-mine"), 150),
    lambda: heist_game("hat-trick"),
    lambda: heist_game("the-serpents-pit"),
]


def random_press(player, dice):
    app, roll = player.app, dice.random()
    if roll < 0.01:
        app.size, app.stale = dice.choice(SIZES), True
    elif roll < 0.04:
        player.tap("paste", text=dice.choice(PASTES))
    elif roll < 0.14:
        player.tap("click", x=dice.randrange(-1, app.size[0] + 2), y=dice.randrange(-1, app.size[1] + 2))
    elif roll < 0.45:
        player.tap(dice.choice(["up", "left", "right", "down", "enter"]))
    elif roll < 0.8:
        working = [
            press for key in player.screen.keys() for press in key.presses(app.keymap)[:1] if press != "q"
        ]
        player.tap(dice.choice(working or ["esc"]))
    else:
        player.tap(dice.choice(KEYS))
    player.now += dice.choice([0.01, 0.2, 0.2, 1])
    player.settle(dice.choice([1, 2, 12]))
    player.now += 0.2 * (dice.random() < 0.9)


def actions_that_could_clash(keys):
    """Those that are live together, though the map thinks that they never meet. A no is always safe."""
    live = {action for key in keys for action in (key.action, *key.also) if action.name} - {NO}
    return [(one.name, other.name) for one, other in combinations(live, 2) if not one.meets(other)]


@pytest.mark.parametrize("seed", range(20))
def test_nothing_crashes_or_draws_outside_the_screen(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dice, painter, seen = random.Random(seed), Painter(lambda y, x: f"\x1b[{y};{x}H"), Counter()
    player = Player(
        STARTS[seed % 8]() if seed < 16 else None,
        display=DISPLAYS[seed // 2 % 6],
        animation=("fast", "off")[seed % 2],
        palette=list(THEMES)[seed % 3],
    )
    for count in range(int(os.environ.get("RANDOM_KEYS", how_many(200, 700)))):
        if not player.app.screens:
            player.navigator.go_to_title()
        if seed >= 16 and count % 100 == 0:
            player.navigator.go_to_title()
            player.navigator.edit(
                dice.choice([None, "low-tide", "mine.txt"] if seed < 18 else ["time-lock", "mine.heist"])
            )
            player.draw()
        if player.app.too_small and dice.random() < 0.3:
            player.app.size, player.app.stale = (80, 24), True
        player.frames.clear()
        random_press(player, dice)
        canvas = player.canvas
        assert [len(row) for row in canvas.rows] == [canvas.box.width] * canvas.box.height
        assert canvas.box.holds(*canvas.cursor)
        seen.update(type(screen).__name__ for screen in player.app.screens[-1:])
        if count % 10 == 0 and player.app.screens:
            assert actions_that_could_clash(player.screen.keys()) == []
            assert hard_to_read(canvas) == set()
            frame = painter.frame(canvas)
            assert canvas.display.unicode or frame.isascii()
            assert {wcswidth("".join(glyph[0] for glyph in row)) for row in canvas.rows} == {canvas.box.width}
    print(dict(seen))
    assert len(seen) > 1
