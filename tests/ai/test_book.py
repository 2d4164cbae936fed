"""The books of daily riddles. Set EVERY_SEED=1 to prove every riddle in them."""

import json
import os
from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest
from click.testing import CliRunner

from tests.helpers import how_many, run
from tombrobber import make_book
from tombrobber.ai.riddles.candidates import Candidate, candidate
from tombrobber.ai.riddles.needs import distinct, tricks_needed
from tombrobber.ai.riddles.selection import choose_book
from tombrobber.ai.search import Budget, finish
from tombrobber.ai.slider.solver import solve
from tombrobber.core.slider import engine
from tombrobber.core.slider.board_file import read_board, write_board
from tombrobber.play.content import bundled
from tombrobber.play.slider import book
from tombrobber.words.slider.aims import next_aim

DAYS = book.days()
PAGES = [book.page_of(day) for day in DAYS]


def shortest_win(board):
    return finish(solve(engine.start(board), Budget(1e9, 10**9)))


def test_the_first_book_never_changes_and_the_books_have_whole_weeks():
    text = bundled.books()[0].read_text(encoding="utf-8")
    assert sha256(text.encode()).hexdigest()[:16] == "ac9378c881df12af"
    assert DAYS[:371] == [str(date(2027, 1, 4) + timedelta(number)) for number in range(371)]


@pytest.mark.parametrize("day", DAYS if os.environ.get("EVERY_SEED") else DAYS[:: how_many(41, 13)])
def test_a_riddle_has_its_par_and_needs_just_its_tricks(day):
    board, tricks = book.page_of(day)
    assert read_board(run("generate", "--riddle", "--date", day).stdout) == board
    solution = shortest_win(board)
    assert (solution.result, solution.par) == ("shortest", board.par)
    assert sorted(distinct(finish(tricks_needed(board, solution.moves)))) == sorted(tricks)


def check_variety(riddles):
    for first in range(len(riddles) - 27):
        weeks = riddles[first : first + 28]
        assert max(Counter(trick for riddle in weeks for trick in riddle.tricks).values()) <= 6
        assert max(Counter((riddle.board.width, riddle.board.height) for riddle in weeks).values()) <= 8
        assert max(Counter(riddle.board.par for riddle in weeks).values()) <= 8
    assert not any(set(one.tricks) & set(other.tricks) for one, other in pairwise(riddles))
    assert max(riddle.board.par for riddle in riddles[::7]) < min(
        riddle.board.par for riddle in riddles[6::7]
    )
    assert {number % 7 for number, riddle in enumerate(riddles) if len(riddle.tricks) > 1} == {6}
    assert len({riddle.board.rows for riddle in riddles}) == len(riddles)


def test_any_four_weeks_are_varied():
    check_variety(PAGES)
    for first in range(0, len(PAGES) - 27, 7):
        boards = [page.board for page in PAGES[first : first + 28]]
        assert len({board.wave for board in boards}) >= 3
        assert 0 < sum(any(row[0] == "R" for row in board.rows) for board in boards) < 20


def test_a_shorter_book_can_be_chosen_from_these_riddles_but_not_from_too_few():
    pool = [Candidate(*page, quality=0) for page in PAGES]
    check_variety(choose_book(pool, 35))
    with pytest.raises(ValueError, match="No candidate is left"):
        choose_book(pool[:3], 7)


def test_the_limits_hold_from_one_book_into_the_next():
    pool = [Candidate(*page, quality=0) for page in PAGES[:371]]
    for last in (343, 357, 371):
        before = pool[last - 28 : last]
        check_variety(before + choose_book(pool[:280], 14, before))


def test_a_candidate_is_a_proved_riddle():
    board, tricks, _ = candidate("2027-01-04 85")
    solution = shortest_win(board)
    assert (solution.par, distinct(finish(tricks_needed(board, solution.moves)))) == (board.par, list(tricks))


@pytest.mark.parametrize(
    ("day", "level"), [("2026-12-29", "easy"), ("2027-01-03", "hard"), ("2028-01-10", "easy")]
)
def test_a_day_outside_the_books_keeps_the_riddle_of_its_seed(day, level):
    by_seed = run("generate", "--riddle", "--seed", day, "--difficulty", level).stdout
    assert run("generate", "--riddle", "--date", day).stdout == by_seed


def test_the_seed_of_a_day_in_the_book_keeps_its_own_riddle_and_is_no_daily():
    by_seed = run("slider", "--riddle", "--seed", "2027-01-04", "--difficulty", "easy", "--plain").stdout
    assert "Easy riddle 2027-01-04" in by_seed
    assert "Daily riddle 2027-01-04" in run("slider", "--riddle", "--date", "2027-01-04", "--plain").stdout


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("generate --date 2027-01-04", "goes with --riddle"),
        ("generate --riddle --date 2027-01-04 --seed 1", "cannot go with --seed"),
        ("slider --riddle --date 2027-01-04 --difficulty hard", "cannot go with --difficulty"),
        ("generate --riddle --date 2027-02-30", "2027-02-30"),
    ],
)
def test_a_date_is_refused_with_the_reason(words, reason):
    result = run(*words.split())
    assert (result.exit_code, reason in result.output) == (2, True)


@pytest.mark.parametrize(
    ("trick", "words"), [("stuck", "wait in the open"), ("tempo", "tows twice"), ("let-go", "let go at")]
)
def test_on_the_way_to_a_win_the_aims_name_the_trick(trick, words):
    for page in [page for page in PAGES if page.tricks == (trick,)][:3]:
        state, moves, aims = engine.start(page.board), shortest_win(page.board).moves, []
        for index, move in enumerate(moves):
            travels = [earlier for earlier in moves[:index] if earlier.to]
            aims.append(next_aim(state, moves[index:], any(last.tethered for last in travels[-1:])))
            state = engine.advance(state, move)
        assert words in " ".join(aims).lower()


def test_the_next_book_goes_on_from_the_stored_tries_and_says_when_they_are_too_few(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(bundled, "books_folder", lambda: tmp_path)
    first_day = make_book.first_free_monday(DAYS)
    stored = [json.dumps([write_board(board), tricks, 0]) for board, tricks in PAGES[:210]]
    (tmp_path / f".book-{first_day}.jsonl").write_text("\n".join(["null", *stored, ""]), encoding="utf-8")
    assert "a larger --tries" in CliRunner().invoke(make_book.main, "riddles --weeks 2 --tries 4").output
    assert (
        "14 riddles, chosen from 210"
        in CliRunner().invoke(make_book.main, "riddles --weeks 2 --tries 211").output
    )
    days, riddles = zip(
        *(line.split(" ", 1) for line in (tmp_path / f"{first_day}.txt").read_text().splitlines()),
        strict=True,
    )
    assert (first_day.weekday(), days[0] > DAYS[-1], days[-1]) == (0, True, str(first_day + timedelta(13)))
    assert set(riddles) < {book.line_for("", *page).strip() for page in PAGES}
