"""The daily heist, from the command line and the title screen to its streak and its line."""

import pytest

from tests.helpers import run
from tests.play.test_records import set_clock
from tests.screens.player import Player
from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import finish
from tombrobber.core.heist.heist import start
from tombrobber.core.heist.heist_file import read_heist
from tombrobber.play.daily import DAILY_HEISTS
from tombrobber.play.stored.progress import Progress

MONDAY, TUESDAY, MONDAY_AGAIN = "2027-01-04", "2027-01-05", "2027-07-05"


def heist_of(day):
    return read_heist(run("generate", "--heist", "--date", day).output)


def win(day):
    return [str(move) for move in finish(solve(start(heist_of(day)))).moves]


def play(day, first=(), *options):
    return run("heist", "--date", day, "--plain", *options, typed="\n".join([*first, *win(day)])).output


def test_the_file_of_a_day_states_its_true_par():
    assert heist_of(MONDAY).par == finish(solve(start(heist_of(MONDAY)))).par


def test_the_line_has_the_stars_the_turns_and_a_mark_for_each_attempt(monkeypatch):
    set_clock(monkeypatch, f"{MONDAY} 12:00")
    par = heist_of(MONDAY).par
    said = play(MONDAY, ["pass", "restart", "pass", "restart", "hint"])
    assert f"Tomb Robber heist {MONDAY}: !★★★ {par} turns (par {par}) ××✓, 1 hint, streak 1" in said
    set_clock(monkeypatch, f"{TUESDAY} 12:00")
    assert ": *** " in play(TUESDAY, (), "--ascii")
    assert (Progress().streak(DAILY_HEISTS), Progress().streak("riddles")) == (2, 0)


def test_a_heist_that_is_won_early_or_late_adds_nothing_to_the_streak(monkeypatch):
    set_clock(monkeypatch, "2027-01-04 12:00")
    assert "streak" not in play(TUESDAY)
    assert "streak 0" in play("2027-01-03")
    assert [Progress().daily_score(DAILY_HEISTS, day) is None for day in (TUESDAY, "2027-01-03")] == [
        True,
        False,
    ]


def test_a_heist_that_has_come_round_again_begins_with_a_clean_record(monkeypatch):
    set_clock(monkeypatch, f"{MONDAY} 12:00")
    play(MONDAY, ["hint"])
    set_clock(monkeypatch, f"{MONDAY_AGAIN} 12:00")
    assert heist_of(MONDAY_AGAIN).rows == heist_of(MONDAY).rows
    assert ") ✓, streak 1" in play(MONDAY_AGAIN)


def test_its_first_hints_ask_a_question_and_then_name_what_it_needs():
    hints = [line for line in play(MONDAY, ["hint"] * 2).split("\n") if line.startswith("Hint")]
    assert (hints[0][-1], "A win near par needs" in hints[1]) == ("?", True)


def test_it_is_on_the_title_goes_on_after_quitting_and_shows_in_the_calendar(monkeypatch):
    set_clock(monkeypatch, f"{MONDAY} 12:00")
    first, *rest = win(MONDAY)
    Player(animation="off").choose("Today's heist").type(first)
    player = Player(animation="off").choose("Today's heist")
    for move in rest:
        player.type(move)
    assert player.press("c").app.to_copy.endswith(") ✓, streak 1")
    assert "► Today's heist streak 1 ★★★" in player.press("q").words
    assert "★★★" in player.heists().choose("Calendar").text
    assert f"{MONDAY}, easy: 3 stars" in run("--plain", typed="heist\ncalendar").output


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("heist first-rope --daily", "do not name one"),
        ("heist --date 2027-02-30", "--date"),
        ("generate --heist --seed 1", "only with --date"),
        ("generate --date 2027-01-04", "--riddle or --heist"),
    ],
)
def test_options_that_clash_are_refused_with_the_cause(words, cause):
    result = run(*words.split())
    assert (result.exit_code, cause in result.output) == (2, True)


@pytest.mark.parametrize("other_date", ["2026-07-06", MONDAY_AGAIN])
def test_a_hint_on_another_date_of_todays_heist_marks_todays_win(monkeypatch, other_date):
    set_clock(monkeypatch, f"{MONDAY} 12:00")
    run("heist", "--date", other_date, "--plain", typed="hint")
    assert "1 hint, streak 1" in play(MONDAY)
