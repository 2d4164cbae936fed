"""These tests check the generated boards and the campaign."""

import pytest

from tests import ideas
from tests.helpers import ROOT, SAMPLES, how_many
from tombrobber.ai.search import finish
from tombrobber.ai.slider.generator import DIFFICULTIES, generate
from tombrobber.ai.slider.solver import solve
from tombrobber.core.slider import engine
from tombrobber.play.content.library import load_board
from tombrobber.play.slider.campaign import CAMPAIGN

CATALOGUE = [line.split(" | ") for line in (SAMPLES / "seeds.txt").read_text(encoding="utf-8").splitlines()]
CATALOGUE = CATALOGUE[:: how_many(8, 1)]


@pytest.mark.parametrize(
    ("level", "seed", "par", "rows"), CATALOGUE, ids=[f"{row[0]}-{row[1]}" for row in CATALOGUE]
)
def test_a_seed_gives_the_board_that_it_always_has_and_that_board_is_fair(level, seed, par, rows):
    board = finish(generate(seed, level))
    assert (board.par, "/".join(board.rows)) == (int(par), rows)
    assert finish(solve(engine.start(board))).par == board.par
    assert board.par in DIFFICULTIES[level].pars
    assert ideas.tether(board)
    assert level != "hard" or (
        ideas.fewest(board, "for-good") > 1.25 * board.par and len(board.marked("#")) == 8
    )


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_an_unlucky_seed_gets_a_board_all_the_same(level):
    assert finish(generate("unlucky", level, attempts=0)).rows == finish(generate("spare", level)).rows


def test_the_campaign_is_all_the_bundled_boards():
    assert sorted(CAMPAIGN.names) == sorted(path.stem for path in (ROOT / "boards").glob("*.*"))
    assert len(CAMPAIGN.names) >= 30


@pytest.mark.parametrize(
    ("chapter", "name"), [(chapter.title, name) for chapter in CAMPAIGN.chapters for name in chapter.names]
)
def test_a_campaign_board_states_its_true_par_and_needs_its_idea(chapter, name):
    board = load_board(name)
    assert finish(solve(engine.start(board))).par == board.par
    assert ideas.IDEAS[chapter](board)
