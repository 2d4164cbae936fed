"""Text is measured in cells, of which a Chinese or Japanese letter takes two."""

from pathlib import Path

from tests.helpers import run, slider_game
from tests.screens.player import Player
from tombrobber.toolkit.drawing.canvas import fitted, text_width, wrapped
from tombrobber.toolkit.interface.menu import Choice

LONG = "红色和蓝色要在波浪来临之前一起回到安全区" * 3


def test_a_wide_hint_is_wrapped_whole(tmp_path):
    assert max(map(text_width, wrapped(LONG, 21))) == 20
    (tmp_path / "wide.txt").write_text(f"hint: {LONG}\nRR.B\n....\n....\nr...", encoding="utf-8")
    assert LONG in "".join(Player(slider_game(str(tmp_path / "wide.txt"))).text.split())


def test_a_question_has_room_for_its_wide_title_and_options():
    player = Player()
    player.app.open(Choice(player.app, LONG[:25], [(LONG[5:35], print)]))
    assert (LONG[:25] in player.settle().text, LONG[5:35] in player.text) == (True, True)


def test_columns_line_up(tmp_path):
    assert [fitted("红色和", width) for width in (7, 5, 4)] == ["红色和 ", "红色…", "红… "]
    Path(tmp_path / "红色.txt").write_text("RR.B\n....\n....\nr...")
    run("add", tmp_path / "红色.txt")
    lines = [line for line in run("list").output.split("\n") if " x " in line]
    assert len({text_width(line.partition(" x ")[0]) for line in lines}) == 1
