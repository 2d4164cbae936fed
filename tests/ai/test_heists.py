"""The campaign of heists: its pars, what each heist needs, and its idle parts."""

from collections import Counter
from functools import cache

import pytest

from tests.helpers import ROOT, how_many
from tombrobber.ai.heist.parts import idle_parts, parts_of
from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import finish
from tombrobber.core.heist.heist import TILES, start
from tombrobber.core.heist.share_code import read_code, write_code
from tombrobber.play.content import bundled
from tombrobber.play.content.library import load_heist
from tombrobber.play.heist.campaign import HEISTS

TOOLS = ("rope", "bomb", "trapdoor", "key", "whip", "gun", "slippers", "wagon", "hat")
OTHER_PIECES = ("damsel", "monster", "snake", *(name for name, kind in TILES.items() if kind.feature))
ALL = {name: load_heist(name) for name in HEISTS.names}


@cache
def shortest(name):
    return finish(solve(start(ALL[name])))


def test_the_campaign_is_all_the_bundled_heists_and_shares_no_name_with_a_board():
    assert sorted(HEISTS.names) == sorted(path.stem for path in (ROOT / "boards" / "heists").iterdir())
    assert (len(HEISTS.names) >= 36, set(HEISTS.names) & set(bundled.by_name("boards"))) == (True, set())


def test_no_two_heists_share_a_title_an_idea_or_a_tomb():
    for field in ("title", "hint", "layout"):
        values = Counter(getattr(heist, field) for heist in ALL.values())
        assert [value for value, copies in values.items() if copies > 1 or not value] == []


@pytest.mark.parametrize("name", HEISTS.names)
def test_a_heist_is_small_and_has_a_short_code(name):
    heist = ALL[name]
    assert (heist.width <= 7, heist.height <= 5) == (True, True)
    assert (len(write_code(heist)) <= 300, read_code(write_code(heist))) == (True, heist)


@pytest.mark.parametrize("name", HEISTS.names[: how_many(20, None)])
def test_a_heist_has_the_par_that_it_states_and_no_idle_part(name):
    assert shortest(name).par == ALL[name].par
    assert finish(idle_parts(ALL[name], shortest(name))) == []


def par_without(piece, more_turns):
    """For each heist that has this piece, its par and the result of a search without the piece."""
    for heist in ALL.values():
        for part in parts_of(heist):
            if part.name == piece:
                yield heist.par, finish(solve(start(part.without), within=heist.par + more_turns))
                break


@pytest.mark.parametrize("tool", TOOLS)
def test_each_tool_is_needed_by_two(tool):
    needing = (1 for _, found in par_without(tool, 2) if found.result == "unwinnable")
    assert (next(needing, 0), next(needing, 0)) == (1, 1)


@pytest.mark.parametrize("piece", OTHER_PIECES)
def test_each_other_piece_decides_a_par(piece):
    assert any(found.result != "unknown" and found.par != par for par, found in par_without(piece, 0))


@pytest.mark.parametrize("name", HEISTS.names)
def test_a_hint_is_a_question_and_then_short_ideas(name):
    question, *ideas = ALL[name].hint_sentences
    assert (question[-1], {idea[-1] for idea in ideas}) == ("?", {"."})
    assert max(map(len, (question, *ideas))) <= 90


def test_the_campaign_ends_with_fifteen_long_heists():
    assert [ALL[name].par >= 16 for name in HEISTS.chapters[-1].names] == [True] * 15
