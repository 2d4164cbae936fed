"""The input layer: bytes in, presses out."""

import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tombrobber.toolkit.interface.keys import Press
from tombrobber.toolkit.terminal.decoder import LONGEST_PASTE, Decoder
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes
from tombrobber.toolkit.terminal.keyboard import Keyboard

KEYS = EscapeCodes.of("xterm-256color").keys()
MEANINGS = {
    b"u": [Press("u", text="u")],
    b"U": [Press("u", text="U")],
    b" ": [Press("space", text=" ")],
    "Г".encode(): [Press("г", text="Г")],
    "🎨".encode(): [Press("🎨", text="🎨")],
    b"\r": [Press("enter")],
    b"\r\n": [Press("enter")],
    b"\t": [Press("tab")],
    b"\x7f": [Press("backspace")],
    b"\x15": [Press("ctrl-u")],
    b"\x1b[A": [Press("up")],
    b"\x1bOB": [Press("down")],
    b"\x1b[6~": [Press("page-down")],
    b"\x1b[3~": [Press("delete")],
    b"\x1bOP": [Press("f1")],
    b"\x1b[<0;5;3M": [Press("click", 4, 2)],
    b"\x1b[<0;5;3m": [],
    b"\x1b[<2;5;3M": [],
    b"\x1b[<65;1;1M": [Press("wheel-down")],
    b"\x1b[M \xe8h": [Press("click", 199, 71)],
    b"\x1b[200~h\x1b[Aq\xc3\xa9\x03\r\x1b[201\x1b[201~": [Press("paste", text="h\x1b[Aqé\x03\r\x1b[201")],
    b"\x1b[200~\x1b[201~": [Press("paste")],
    b"\x1b[99;9;9z": [],
    b"\x1b[?1;2c": [],
    b"\x1b[3$": [],
    b"\x1b[[A": [],
    b"\x1bh": [],
    b"\xff": [],
}


def decoded(parts, gap):
    decoder, presses = Decoder(KEYS), []
    for number, part in enumerate(parts):
        presses += decoder.expire(number * gap) + decoder.feed(part, number * gap)
    return presses + decoder.expire(10**6)


def cut(data, places):
    ends = sorted({0, len(data), *(int(place * len(data)) for place in places)})
    return [data[start:end] for start, end in pairwise(ends)]


@pytest.mark.parametrize("sequence", MEANINGS, ids=ascii)
def test_each_sequence_whole_and_byte_by_byte(sequence):
    assert decoded([sequence], 0) == decoded([bytes([byte]) for byte in sequence], 0.01) == MEANINGS[sequence]


@given(
    st.lists(st.sampled_from(list(MEANINGS))), st.lists(st.floats(0, 1)), st.sampled_from([0, 0.04, 0.1, 0.9])
)
def test_any_split_gives_the_same_presses_a_lone_esc_aside(sequences, places, gap):
    parts = cut(b"".join(sequences), places)
    if gap > 0.05:  # the pause would make it the Esc key, or Alt and a key
        joined = re.sub(rb"(\x1b[\[O]?)\0", rb"\1", b"\0".join(parts).replace(b"\x1b\0", b"\x1b"))
        parts = [part for part in joined.split(b"\0") if part]
    assert decoded(parts, gap) == [press for sequence in sequences for press in MEANINGS[sequence]]


@given(
    st.lists(st.sampled_from(list(b"\x1b\x1b\x1b[[O]PM<;0125~$mAh\r\n\x07\\\xc3\xa9"))),
    st.lists(st.floats(0, 1)),
)
def test_so_does_any_split_of_any_bytes(data, places):
    assert decoded(cut(bytes(data), places), 0.01) == decoded([bytes(data)], 0)


def test_a_lone_esc_is_the_key_but_a_late_tail_is_never_typed():
    assert decoded([b"\x1b", b"h"], 0.1) == [Press("esc"), Press("h", text="h")]
    assert decoded([b"\x1b\x1b"], 0) == [Press("esc")] * 2
    assert decoded([b"\x1b", b"[200~hh\x1b[201~"], 0.3) == [Press("esc"), Press("paste", text="hh")]


def test_a_paste_is_capped_and_one_without_an_end_gives_the_keyboard_back():
    (paste,) = decoded([b"\x1b[200~", *[b"x" * 50_000] * 9, b"\x1b[201~"], 0.1)
    assert len(paste.text) == LONGEST_PASTE
    assert [press.key for press in decoded([b"\x1b[200~lost", b"q"], 60)] == ["paste", "q"]
    assert [press.key for press in decoded([b"\x1b]", b"q"], 2)] == ["q"]


def test_the_linux_console_has_keys_of_its_own():
    assert Decoder(EscapeCodes.of("linux").keys()).feed(b"\x1b[[A", 0) == [Press("f1")]


def taken(keyboard, now):
    keys = []
    while "ctrl-c" not in keys and (press := keyboard.take(now)):
        keys.append(press.key)
    return keys


def test_a_flood_is_dropped_until_it_ends_but_ctrl_c_gets_through():
    keyboard = Keyboard(KEYS)
    for now, data in ((0, b"h" * 5000), (0.2, b"hh"), (0.4, b"h"), (1, b"j")):
        keyboard.feed(data, now)
    assert taken(keyboard, 1) == ["flood", "j"]
    keyboard.feed(b"h" * 5000 + b"\x03", 2)
    assert taken(keyboard, 2) == ["flood", "ctrl-c"]


def test_a_code_pasted_with_no_marks_is_a_paste_but_keys_typed_ahead_are_keys():
    keyboard, message = Keyboard(KEYS), "Try:\nts1KwN1gbGDMqVmvvprJjvtyylpfYZfpYrTkidV3"
    keyboard.feed(message.replace("\n", "\r").encode(), 0)
    assert keyboard.take(0) == Press("paste", text=message)
    keyboard.feed(b"hjkl" * 20, 1)
    assert taken(keyboard, 1) == list("hjkl" * 20)


def test_a_spun_wheel_is_a_few_notches_and_loses_no_key():
    keyboard = Keyboard(KEYS)
    keyboard.feed(b"\x1b[<65;1;1M" * 3000 + b"q", 0)
    assert taken(keyboard, 0) == ["wheel-down"] * 12 + ["q"]


def test_arrows_from_a_wheel_are_told_from_those_of_a_finger():
    keyboard = Keyboard(KEYS)
    keyboard.wheel_sends_arrows = True
    for data in (b"\x1b[B" * 3, b"\x1b[A", b"\x1b[C" * 3):
        keyboard.feed(data, 0)
    assert taken(keyboard, 0) == ["up", "right", "right", "right"]


@pytest.mark.parametrize("gap", [0.06, 0.3, 2])
@pytest.mark.parametrize("key", b"]P_X^[O")
def test_alt_and_a_key_that_could_begin_a_sequence_costs_no_other_key(key, gap):
    typed = [b"u", b"5", b"j", b"\x1b[A"] * 3
    assert [press.key for press in decoded([bytes([27, key]), *typed], gap)] == ["u", "5", "j", "up"] * 3


@pytest.mark.parametrize("reply", [b"\x1b]11;rgb:00/00/00\x07", b"\x1bP>|hjkl\x1b\\"])
def test_a_reply_to_another_program_is_not_typed(reply):
    assert decoded([reply + b"u"], 0) == [Press("u", text="u")]


def test_keys_do_not_keep_a_paste_open_that_has_lost_its_end():
    presses = decoded([b"\x1b[200~some text", *[b"u"] * 30], 0.5)
    assert [press.key for press in presses] == ["paste", *["u"] * 10]
