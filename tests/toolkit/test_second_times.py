"""The terminal's state, when the same thing is asked of it twice."""

from tests.helpers import slider_game
from tests.screens.player import Player
from tombrobber.toolkit.interface.guard import Guard
from tombrobber.toolkit.interface.keys import Press
from tombrobber.toolkit.terminal.console import Console
from tombrobber.toolkit.terminal.decoder import Decoder
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes
from tombrobber.toolkit.terminal.keyboard import MOST_WAITING, Keyboard

CODES = EscapeCodes.of("xterm-256color")
RIGHT = Press("right")


def console_and_player():
    player = Player(slider_game("first-steps"))
    console = Console(player.app, CODES)
    console.opening()
    console.frame(0)
    return console, player


def taken(keyboard, now):
    return [press.key for press in iter(lambda: keyboard.take(now), None)]


def test_every_resize_asks_for_a_whole_frame_at_the_new_size():
    console, _ = console_and_player()
    for size in ((90, 30), (80, 24), (80, 24)):
        console.resize(*size)
        assert (console.app.size, console.app.stale) == (size, True)
        assert "SLIDER" in console.frame(0)
        assert console.frame(0) == ""


def test_every_return_from_the_shell_restores_the_picture_the_mouse_and_the_cursor():
    console, player = console_and_player()
    player.press(":")
    console.frame(0)
    for _ in range(2):
        console.closing()
        console.opening()
        assert console.app.stale
        frame = console.frame(0)
        assert all(part in frame for part in ("SLIDER", CODES.mouse(None, True), CODES.cursor(True)))


def test_each_bell_and_each_copy_is_sent_once():
    console, _ = console_and_player()
    for text, sent in (("one", "b25l"), ("two", "dHdv")):
        console.app.ringing = True
        assert (console.frame(0), console.frame(0)) == ("\a", "")
        console.app.to_copy = text
        assert (sent in console.frame(0), console.frame(0)) == (True, "")


def test_the_mouse_and_the_cursor_are_switched_once_at_every_change():
    console, player = console_and_player()
    for on in (False, True, False, True):
        console.app.mouse = on
        assert (console.frame(0), console.frame(0)) == (CODES.mouse(not on, on), "")
        console.keyboard.feed(b"\x1b[A" * 3, 0)
        assert taken(console.keyboard, 0) == ["up"] * 3 * on
    for key in (":", "esc", ":", "esc"):
        player.press(key)
        assert (CODES.cursor(key == ":") in console.frame(0), console.frame(0)) == (True, "")


def test_a_second_flood_is_dropped_for_as_long_as_it_lasts_and_is_told():
    console, _ = console_and_player()
    for began in (10, 20):
        console.keyboard.feed(b"." * (MOST_WAITING + 1), began)
        for later in (0.2, 0.4, 0.6):
            console.keyboard.feed(b".", began + later)
        console.take_keys(began + 1)
        assert console.app.stale
        assert "too many keys" in console.app.render().text
        assert console.app.screens[-1].seat.state.played == 0


def test_a_second_lone_esc_is_a_key_and_its_late_tail_is_not_typed():
    keyboard = Keyboard(CODES.keys())
    for now in (10, 20):
        keyboard.feed(b"\x1b", now)
        assert (taken(keyboard, now + 0.01), taken(keyboard, now + 0.1)) == ([], ["esc"])
        keyboard.feed(b"[A", now + 0.2)
        keyboard.feed(b"[", now + 0.3)
        assert taken(keyboard, now + 0.4) == ["up", "["]


def test_the_keyboard_comes_back_after_each_paste_that_has_lost_its_end():
    decoder = Decoder(CODES.keys())
    for now in (100, 200):
        assert decoder.feed(b"\x1b[200~a long paste", now) == []
        assert [press.key for press in decoder.feed(b"u", now + 20)] == ["paste", "u"]


def test_a_line_feed_is_dropped_only_straight_after_a_return_and_half_a_letter_is_always_forgotten():
    decoder = Decoder(CODES.keys())
    half = "Г".encode()[:1] + b"\t" + "Г".encode()[1:]
    for _ in range(2):
        assert [press.key for press in decoder.feed(b"\r\n\ru\n" + half, 0)] == [
            *("enter", "enter", "u", "enter", "tab")
        ]


def test_the_guard_drops_a_held_key_each_time_it_is_raised():
    guard = Guard()
    for now in (10, 20):
        guard.raise_()
        assert not guard.admits(RIGHT, now, moving=False)
        guard.tick(now + 1)
        assert not any(guard.admits(RIGHT, now + 1 + step / 10, moving=False) for step in range(1, 5))
        assert guard.admits(RIGHT, now + 3, moving=True)
        guard.raise_(through_motion=True)
        guard.tick(now + 4)
        assert not guard.admits(RIGHT, now + 5, moving=True)


def test_the_guard_tells_a_double_from_a_second_tap_each_time():
    guard = Guard()
    for now in (10, 20):
        assert guard.admits(RIGHT, now, moving=False)
        guard.suspect()
        assert not guard.admits(RIGHT, now + 0.5, moving=False)
        assert [guard.tick(now + later) for later in (0.55, 0.66, 0.67)] == [None, RIGHT, None]
        assert guard.admits(RIGHT, now + 0.68, moving=False)
        guard.suspect()
        assert not guard.admits(RIGHT, now + 0.9, moving=False)
        assert not guard.admits(Press("left"), now + 0.95, moving=False)
        assert guard.tick(now + 2) is None


def test_each_notice_lasts_until_the_next_key():
    player = Player()
    for text in ("First news.", "Second news."):
        player.app.notify(text)
        assert text in player.settle().text
        assert text not in player.press("down").text


def test_a_prompt_can_be_edited_in_its_middle_again_and_again():
    player = Player(slider_game("first-steps")).press(": a b c d left left x left left delete y")
    assert ": ayxcd" in player.text
