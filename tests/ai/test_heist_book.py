"""The book of daily heists, and the maker of the next."""

import json
import os
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise
from random import Random
from statistics import median

import pytest
from click.testing import CliRunner

from tests.helpers import heist
from tombrobber import make_book
from tombrobber.ai.heist.making.candidates import judged, rated, tidied
from tombrobber.ai.heist.making.climb import Climb, Recipe
from tombrobber.ai.heist.making.selection import MOST_OF_A_KEY, STEPS, WINDOW, is_near_copy
from tombrobber.core.heist.heist import Spot
from tombrobber.core.heist.heist_file import write_heist
from tombrobber.play.content import bundled
from tombrobber.play.content.library import load_heist
from tombrobber.play.heist import book

DAYS = [date.fromisoformat(day) for day in book.days()]
PAGES = [book.page_of(day) for day in DAYS]
PROVED = range(0, len(DAYS), 1 if os.environ.get("EVERY_SEED") else 23)


def test_the_released_book_never_changes():
    text = (bundled.books_folder() / "heists-2026-12-28.txt").read_text(encoding="utf-8")
    assert sha256(text.encode()).hexdigest()[:16] == "e29ffcfe24397bff"


def test_it_is_26_weeks_from_a_monday_and_every_other_date_comes_round_to_it():
    assert [DAYS[0] + timedelta(number) for number in range(182)] == DAYS[:182]
    assert DAYS[0].weekday() == 0
    for day in (date(1, 1, 1), date(2026, 12, 27), date(9999, 12, 31)):
        assert book.page_of(day).heist.rows in [page.heist.rows for page in PAGES[day.weekday() :: 7]]


def test_no_piece_is_a_key_too_often_or_two_days_running_even_round_the_end():
    keys = [page.keys for page in PAGES + PAGES[:WINDOW]]
    assert not any(set(one) & set(other) for one, other in pairwise(keys))
    for first in range(len(PAGES)):
        assert (
            max(Counter(key for day in keys[first : first + WINDOW] for key in day).values()) <= MOST_OF_A_KEY
        )


def test_each_is_small_enough_for_a_standard_screen_and_sundays_are_the_longest():
    assert all(page.heist.width <= 6 and page.heist.height <= 4 for page in PAGES)
    pars = [median(page.heist.par for page in PAGES[weekday::7]) for weekday in range(7)]
    assert (pars[0], pars[6]) == (min(pars), max(pars))


@pytest.mark.parametrize("number", PROVED)
def test_a_days_heist_has_its_par_and_keys_no_idle_part_and_its_weekdays_difficulty(number):
    page = PAGES[number]
    found = judged(page.heist)
    assert (found.heist, found.keys) == (page.heist, page.keys)
    assert STEPS[number % 7] <= found.difficulty < STEPS[number % 7 + 1]


def test_a_later_book_changes_no_day_before_its_own(tmp_path, monkeypatch):
    first, later = bundled.books(book.PREFIX)[0], DAYS[-1] + timedelta(15)
    before = [book.page_of(later - timedelta(back)) for back in range(1, 30)]
    (tmp_path / first.name).write_bytes(first.read_bytes())
    (tmp_path / f"heists-{later}.txt").write_text(book.line_for(later, load_heist("first-rope"), ["rope"]))
    monkeypatch.setattr(bundled, "books_folder", lambda: tmp_path)
    assert [book.page_of(later - timedelta(back)) for back in range(1, 30)] == before
    assert book.page_of(later + timedelta(3)).heist.par == 4


def test_tidying_takes_out_idle_parts_and_edges():
    cluttered = heist("floor+rope exit+whip floor+key / stone spikes+treasure stone / stone stone stone")
    plain, best = tidied(cluttered)
    assert (plain.height, plain.find("key"), best.par) == (2, [], tidied(plain)[1].par)


@pytest.mark.parametrize(
    "rows",
    [
        "floor+key floor exit locked-door floor floor+treasure",
        "exit floor+damsel floor+damsel floor+damsel floor+damsel floor+treasure",
    ],
    ids=["errand", "chore"],
)
def test_errands_and_chores_are_rejected(rows):
    assert judged(heist(rows)) is None


def test_a_mirrored_or_touched_up_heist_is_a_near_copy():
    one = load_heist("time-lock")
    mirrored = replace(one, rows=tuple(row[::-1] for row in one.rows))
    touched = rated(one)._replace(heist=mirrored.with_spot((0, 0), Spot("gas")), line="")
    others = rated(mirrored), touched, rated(load_heist("mousetrap"))
    assert [is_near_copy(rated(one), other) for other in others] == [True, True, False]


def test_a_climb_gives_one_winnable_heist_for_its_seed():
    one, again = (Climb(Random(2), Recipe(("rope", "spikes"), 4, 3, 1, 5)).best() for _ in range(2))
    assert (one == again, tidied(one)[1].result) == (True, "shortest")


def test_the_maker_goes_on_from_its_stored_tries_and_says_when_they_are_too_few(tmp_path, monkeypatch):
    found = [rated(page.heist) for page in PAGES[:14]]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(bundled, "books_folder", lambda: tmp_path)
    monkeypatch.setattr(make_book.HEISTS, "names", ())
    monday = make_book.first_free_monday([])
    stored = [json.dumps([write_heist(one.heist), *one[1:]]) for one in found]
    (tmp_path / f".book-heists-{monday}.jsonl").write_text("\n".join([*stored, "null", ""]))
    assert "a larger --tries" in CliRunner().invoke(make_book.main, "heists --weeks 3 --tries 15").output
    assert (
        "7 heists, chosen from 14" in CliRunner().invoke(make_book.main, "heists --weeks 1 --tries 15").output
    )
    assert book.days() == [str(monday + timedelta(number)) for number in range(7)]
