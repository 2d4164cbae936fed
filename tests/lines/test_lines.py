import io
import re
import sys

import pytest

from tests.helpers import SAMPLES, objects, run
from tombrobber.lines.plain_menu import choose_game
from tombrobber.play.line_up import ALONE, ONE_KEYBOARD, TWO_SCREENS, against_computer
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.play.tomb.setup import TombSetup


def said(*args, typed):
    result = run(*args, typed=typed.replace("; ", "\n") + "\n")
    assert (result.exit_code, "\x1b" in result.output) == (0, False)
    return result.output


def test_json_gives_one_object_at_the_start_and_one_for_each_line():
    start, moved, refused, blank = objects("slider", "--board", "first-steps", typed="a5\nb2\n\n")
    assert (start["turn"], start["red"], start["mover"], start["items"]) == (1, "a1", "red", ["a5", "b3"])
    assert (moved["carrying"], moved["legal"]) == ({"red": True, "blue": False}, sorted(moved["legal"]))
    assert [event["kind"] for event in moved["events"]] == ["slid", "picked-up"]
    assert refused.pop("error")
    assert blank.pop("error")
    assert refused == blank == moved


def test_json_shows_each_tomb_player_his_own_view():
    args = "tomb", "--players", 2, "--seed", 1
    placing = objects(*args)[0]
    assert (placing["phase"], placing["player"], len(placing["hand"]), placing["tiles"][0]["name"]) == (
        "place",
        2,
        5,
        "exit",
    )
    _, exploring, swapped = objects(*args, typed=f"{placing['legal'][0]}\ngive-up\n")
    assert (exploring["hand"], exploring["bag"]) == ([], placing["bag"] - 4)
    assert [sum(tile["name"] is None for tile in view["tiles"]) for view in (exploring, swapped)] == [4, 0]
    assert [event["kind"] for event in swapped["events"]] == ["placed", "gave-up", "new-run"]


def test_json_answers_after_the_computer_has_replied():
    assert [view["player"] for view in objects("tomb", "--seed", 1, typed="give-up\n")] == [1, 1]


def test_the_end_of_input_saves_and_resume_goes_on():
    objects("slider", "--board", "crossing", typed="a1\n")
    assert objects("resume")[0]["red"] == "a1"


def test_bytes_that_are_not_text_and_endless_lines_are_refused():
    assert [
        "error" in view for view in objects("slider", typed=b"\xff\x00\n" + b"x" * 3_000_000 + b"\nwait")
    ] == [False, True, True, False]


def test_slider_can_be_played_by_ear():
    text = said(
        "slider",
        "--board",
        "high-water",
        typed="look; look a4; moves; hint; hint; a4; undo; redo; restart; help; rules; history",
    )
    for part in (
        "A safe zone: d5",
        "a4: open, a red item.",
        "Moves: a2",
        "Hint: Fetch a4",
        "Hint: play",
        "Undone.",
        "Par is the",
    ):
        assert part in text


def test_plain_describes_the_walls():
    assert "Walls: e2, e3, e4, e5." in said("slider", "--board", "the-fence", typed="")


def test_plain_says_when_a_position_is_lost_and_goes_back():
    text = said("slider", "--board", "high-water", typed="wait; wait; wait; moves; d1; back")
    assert "caught by the wave: " in text
    assert text.split("can no longer be won")[1].count("Turn 4. Blue to move") == 1


def test_a_tomb_can_be_played_by_ear():
    text = said(
        "tomb", "--seed", 3, typed="look; look up; moves; hint; pass; undo; peek; home; walk 9,9; help; quit"
    )
    for part in (
        "0,-1: face down.",
        "laid by Computer",
        "Moves: down",
        "Suggestion:",
        "Undone.",
        "no known safe way",
        "Saved.",
    ):
        assert part in text


def test_two_people_are_told_that_plain_cannot_hide_a_hand():
    text = said("tomb", "--players", 2, typed="moves")
    assert "cannot hide" in text
    assert "Hand: " in text


def test_the_launcher_and_a_replay_speak_plainly_in_a_pipe():
    assert "Treasure Slider: Ferry" in said(typed="slider; 1; ferry")
    assert "Treasure Slider: Ferry" in said(typed="")
    assert "18. Blue slides g6 to a5" in said("replay", SAMPLES / "slider-1.save", typed="")


def test_escape_codes_in_a_title_are_harmless(tmp_path):
    (tmp_path / "a.txt").write_text(f"title: \x1b[2J\x9b{'x' * 10_000}\nR.rB", "utf-8")
    assert max(map(len, said("slider", "--board", tmp_path / "a.txt", typed="look").splitlines())) < 400


def test_quit_ends_the_talk_and_a_blank_line_does_nothing():
    text = said("slider", "--board", "crossing", typed="wait; ; QUIT; wait")
    assert (text.count("waits."), text.count("Turn "), "Saved. To go on" in text) == (1, 2, True)


def test_a_won_board_names_the_next_and_a_lost_one_the_ways_back():
    won, lost = (
        said("slider", typed="a5; b3; a2; g4"),
        said("slider", "--board", "high-water", typed="wait; wait; wait; d1; wait"),
    )
    assert ("Next: tombrobber slider --board side-step" in won, "Type undo" in won) == (True, False)
    assert ("Next:" in lost, "Type undo" in lost, "Saved" in won + lost) == (False, True, False)


def test_a_walk_is_told_step_by_step_and_undone_as_one(tmp_path):
    (tmp_path / "a.toml").write_text('[[tile]]\nname = "a"\ncount = 30\nholds = "treasure"')
    text = said(
        "tomb", "--tileset", tmp_path / "a.toml", typed="right; right; home; undo; walk 1,0; walk 3,0"
    )
    assert re.findall(r"Turn \d+. Player 1 is at ([^,]*(?:,0)?)", text) == [
        "the exit",
        "1,0",
        "2,0",
        "the exit",
        "2,0",
        "1,0",
    ]
    assert (text.count("goes left."), text.count("no known safe way there")) == (3, 1)


@pytest.mark.parametrize(
    ("typed", "seed", "setup"),
    [
        ("; ; ", None, SliderSetup(sources=("first-steps",))),
        ("chess; SLIDER; 2; easy", None, SliderSetup(ONE_KEYBOARD, difficulty="easy")),
        ("; ; ", "7", SliderSetup(ALONE, "7")),
        ("tomb; ; ; ", None, TombSetup(against_computer("easy"), sources=("first-dig",))),
        ("tomb; 1; starter; hard", "7", TombSetup(against_computer("hard"), "7", ("starter",))),
        ("tomb; 2; ; 2", None, TombSetup(ONE_KEYBOARD, sources=("first-dig",) * 2)),
        ("tomb; 2; ; ", None, TombSetup(ONE_KEYBOARD, sources=("first-dig", "shifting-sands"))),
        ("tomb; 2; ; open", None, TombSetup(ONE_KEYBOARD, sources=("first-dig",), open_hands=True)),
        ("tomb; 2; ; 1", None, TombSetup(ONE_KEYBOARD, sources=("first-dig",))),
        ("tomb; host; ; 1", None, TombSetup(TWO_SCREENS, sources=("first-dig",))),
        ("tomb; q; 2; ; ", None, None),
        ("slider", None, None),
    ],
)
def test_the_plain_launcher_sets_up_what_is_typed(typed, seed, setup, monkeypatch):
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.replace("; ", "\n").encode() + b"\n"))
    )
    assert choose_game(seed, Settings(), Progress(), print) == setup
