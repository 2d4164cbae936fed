"""Aiming in Treasure Slider changes little of a small screen, so that it is quick over a slow connection."""

from random import Random

import pytest

from tests.helpers import ROOT, how_many, slider_game
from tests.screens.player import Player
from tombrobber.ai.search import Budget, finish
from tombrobber.ai.slider.solver import solve
from tombrobber.toolkit.drawing.theme import THEMES
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes
from tombrobber.toolkit.terminal.painter import Painter

BOARDS = sorted(path.stem for path in ROOT.glob("boards/*.txt"))


def bytes_of_aiming_keys(name, theme, presses=8):
    """Follow the board's par line, and yield the bytes of some random aiming keys in each position."""
    player, dice = Player(slider_game(name), animation="off", palette=theme), Random(name)
    painter = Painter(EscapeCodes.of("xterm").move)
    for move in finish(solve(player.seat.state, Budget(1e9, 10**9))).moves:
        painter.frame(player.canvas)
        for key in dice.choices(["up", "down", "left", "right", "tab"], k=presses):
            yield len(painter.frame(player.press(key).canvas).encode())
        player.type(str(move))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("name", BOARDS[:: how_many(23, 7)])
def test_an_aiming_key_sends_at_most_200_bytes(name, theme):
    assert 100 < max(bytes_of_aiming_keys(name, theme)) <= 200


def test_the_aim_has_a_line_of_its_own_and_moves_no_other():
    player = Player(slider_game("crossing")).type("b5")
    before = player.text.split("\n")[-4:-1]
    after = player.press("i 6").press("i 5").text.split("\n")[-4:-1]
    assert before == [" b5", " Red steps to b5.", ""]
    assert after == [" b5", " Red steps to b5.", " ► Blue would move to i5: left 3."]
