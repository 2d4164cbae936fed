"""Heists on the full screen."""

from pathlib import Path

import pytest

from tests.helpers import heist_game, how_many
from tests.screens.player import Player
from tests.screens.test_editor import Author
from tombrobber.core.heist.share_code import write_code
from tombrobber.play.content.library import load_heist
from tombrobber.play.heist import drawing
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.heist.draft import HeistDraft
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.tomb.lessons import LESSONS
from tombrobber.screens.tomb.pictures.minimap import bounds
from tombrobber.toolkit.drawing.theme import Display

WIN = "left t right f right right t left"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def robbing(rows, runs=1, **options):
    Path("mine.heist").write_text(f"runs: {runs}\n" + rows.replace(" / ", "\n"))
    return Player(heist_game("mine.heist"), **options)


def click_cell(player, cell):
    """A click on the middle of a cell of the tomb."""
    scene = getattr(player.screen, "scene", None) or player.screen._scene
    spots = [(x, y) for y in range(1, 20) for x in range(56) if scene.cell_at(x, y) == cell]
    x, y = spots[len(spots) // 2]
    return player.tap("click", x=x, y=y).settle()


def test_from_the_title_to_a_win_its_stars_and_the_next_heist():
    player = Player()
    player.heists()
    assert ("First Rope  par 4" in player.text, "no harm" in player.text) == (True, False)
    assert "SOLVED" in player.press(f"enter {WIN}").text
    assert ("★ ★ ★" in player.text, "The idea: Spikes do no harm" in player.text) == (True, True)
    assert load_heist(HEISTS.names[1]).title in player.press("enter").text
    assert "First Rope ★★★" in player.press("q").heists().words


def test_the_list_offers_the_editor_only_for_a_heist_that_is_solved():
    player = Player().heists()
    assert "e edit" not in player.text
    assert player.press(f"enter {WIN} esc").screen.chosen_entry().label == load_heist(HEISTS.names[1]).title
    assert "EDITOR" in player.press("up e").text


def test_the_arrow_that_throws_can_step_at_once():
    player = Player(heist_game()).press("left t right f").tap("right")
    assert player.pass_time(0.2).tap("right").seat.table.at == (1, 0)


def test_a_throw_can_be_called_off():
    player = Player(heist_game()).press("left t f esc right")
    assert (player.seat.table.at, [thing.name for thing in player.seat.table.carrying]) == ((0, 0), ["rope"])


def test_undo_redo_and_restart_ask_nothing_and_undo_reverses_a_restart():
    player = Player(heist_game()).press("left t right u u y")
    assert list(player.seat.moves) == ["left", "take rope"]
    assert (list(player.press("r").seat.moves), len(player.press("u").seat.moves)) == ([], 2)


def test_a_death_loses_and_can_be_taken_back():
    player = Player(heist_game()).press("left right right")
    assert ("LOST" in player.text, "< goes back to turn 3" in player.text) == (True, True)
    assert (
        player.screen.scene.overrides[1, 0].effect,
        player.screen.mode.view.table.at in player.seat.table.tiles,
    ) == ("dead", False)
    assert (player.press("<").seat.status, len(player.seat.moves)) == ("playing", 2)
    assert list(player.press("right r").seat.moves) == []


@pytest.mark.parametrize("notice", [True, False])
def test_a_lost_position_is_noticed_unless_that_is_turned_off(notice):
    player = Player(heist_game(), dead_end_notice=notice).press("left t right f left . . . . .")
    assert "can no longer be won" not in player.text
    assert ("can no longer be won" in player.press(".").text) == notice
    notice = "can no longer be won. You used up a rope that you needed later. < goes back to turn 3"
    assert notice in player.press("!").words
    assert ("no longer" in player.press("<").text, player.seat.moves[-1]) == (False, "right")


def test_hints_alone_lead_to_a_win_at_par_that_is_marked_as_hinted():
    player = Player(heist_game("die-with-your-hat-on"))
    for sentence in load_heist("die-with-your-hat-on").hint_sentences:
        assert f"Hint: {sentence} Press" in player.press("!").words
    assert ("Take the hat at c2" in player.press("!").words, player.screen.scene.pointed) == (
        True,
        (2, -1),
    )
    player.press("! enter")
    for _ in range(20):
        if player.seat.status == "playing":
            player.press("! ! enter")
    assert "! ★ ★ ★  hinted" in player.text


def test_the_par_line_comes_after_a_win():
    player = Player(heist_game()).press(f". . {WIN}")
    assert "move 7 of 7" in player.press("p end").text
    assert "move 9 of 9" in player.press("p end").text


@pytest.mark.parametrize("display", [Display(), Display(colours=0, unicode=False)], ids=["painted", "typed"])
def test_each_cell_of_a_blast_shows_the_fuse(display):
    player = robbing("exit+bomb floor floor+treasure / stone stone stone", display=display).press("t right d")
    for moves in (3, 2):
        assert player.screen.scene.dangers.blasts.keys() == {(1, 0), (2, 0), (1, 1)}
        scene = "\n".join(line[:56] for line in player.text.split("\n")[1:20])
        assert (
            sum(line[20:].count(f" {moves}") for line in scene.split("\n")),
            f"In {moves} turns" in player.text,
        ) == (3, True)
        player.press("left")


def test_the_mouse_steps_walks_takes_and_throws():
    player = click_cell(robbing("floor+rope floor exit spikes+treasure"), (-2, 0)).click("take the rope")
    click_cell(click_cell(player, (0, 0)).click("throw the rope"), (1, 0))
    assert click_cell(click_cell(player, (1, 0)).click("take the treasure"), (0, 0)).seat.status == "won"


def test_the_coach_goes_on_after_a_walk():
    player = click_cell(robbing("exit crumbling floor floor+treasure / stone floor stone stone"), (3, 0))
    assert "cannot be won" in player.text


def test_a_run_can_start_at_a_hat():
    player = robbing("exit floor floor+hat floor+treasure", runs=2).press("g right")
    assert ("Run 2 of 2" in player.text, player.press("enter").seat.table.at) == (True, (2, 0))


def test_the_largest_bundled_size_is_whole_on_a_standard_screen():
    rows = " / ".join(
        ["exit" + " floor" * 6, *["ladder" + " stone" * 6] * 3, "ladder+treasure" + " floor" * 6]
    )
    player = robbing(rows)
    assert (player.screen.scene.cell_at(0, 1), player.screen.scene.cell_at(55, 20)) == ((0, 0), (6, 4))
    assert ("m map" in player.text, "Bring the treasure" in player.text) == (False, True)


@pytest.mark.parametrize("name", HEISTS.names[:: how_many(7, 1)])
def test_a_bundled_heist_is_whole_and_so_is_its_idea(name):
    player = Player(heist_game(name), dead_end_notice=False).press("!")
    left, top, right, bottom = bounds(player.seat.table)
    (x1, y1), (x2, y2) = player.screen.scene.cell_at(0, 1), player.screen.scene.cell_at(55, 19)
    assert (x1 <= left, y1 <= top, x2 >= right, y2 >= bottom) == (True,) * 4
    assert f"{load_heist(name).hint_sentences[0]} Press ! for more." in player.words


def test_continue_goes_on_with_a_heist():
    Player(heist_game()).press("left t q")
    assert "Carrying rope" in Player().press("enter").text


def test_the_last_tomb_lesson_leads_into_the_heists():
    player = Player().click("Learn to play").click(LESSONS[-1].title).press("n")
    assert ("HEISTS" in player.text, "LEARN TO PLAY" in player.press("esc").text) == (True, True)


def test_a_pasted_code_can_be_shelved_and_played():
    player = Player().tap("paste", text=f"Try this: {write_code(load_heist('hat-trick'))}!").settle()
    assert "A SHARED HEIST" in player.text
    assert "HEIST · Hat Trick" in player.press("down enter").text
    assert load_heist("hat-trick-2") == load_heist("hat-trick")


def test_a_heist_is_drawn_from_the_launcher_tested_saved_and_shared():
    player = Player().heists().choose("Make a heist").press("down space")
    assert (
        "Par 4. Every part matters." in " ".join(line[57:].strip() for line in player.text.split("\n")),
        "→ → [take treasure] ← ←" in player.text,
    ) == (True, True)
    assert "It cannot be won" in player.press("left 3 left up 3").text
    assert "Gas: kills you" in player.press("u u down right 6").text
    assert "Par 5" in player.click("spikes").press("w").text
    assert "SOLVED" in player.press("p g t enter f right right right t left left").text
    player.press("q s").tap("paste", text="My Pit").press("enter c")
    assert (player.app.to_copy, load_heist("my-pit").par) == (write_code(load_heist("my-pit")), 5)
    assert "My Pit" in player.press("esc esc end").text


def test_the_editor_marks_idle_parts_moves_the_exit_and_rubs_out_things_first():
    Path("mine.heist").write_text("exit floor+gun floor+treasure\n")
    author = Author("mine.heist")
    assert ("needed: gun at" in author.text, author.screen._scene.badges.keys()) == (True, {(1, 0)})
    assert author.press("4 backspace").board.layout == "heist 1/exit ladder floor+treasure"
    assert author.press("5 enter").board.layout == "heist 1/floor exit floor+treasure"
    assert "cuts off the treasure" in author.press("x left").text
    assert author.press("right right down enter").board.layout.endswith(
        "treasure stone/stone stone stone stone"
    )


def test_a_drag_paints_a_row_and_one_undo_takes_it_back():
    author = Author("new.heist").press("3 u")
    click_cell(author, (1, 0)).tap("drag", x=44, y=3).settle()
    assert ([spot.tile for spot in author.board.rows[0]], author.press("u").board.find("stone")) == (
        ["floor", *["stone"] * 4],
        [],
    )


def test_an_unsaved_heist_is_offered_again():
    player = Player().heists().choose("Make a heist").press("space q enter")
    assert ("YOUR DRAFTS" in player.text, "This is your draft" in player.press("enter").text) == (True, True)


def test_with_two_bombs_lit_the_warning_counts_down_to_the_first():
    player = robbing("exit+bomb floor+bomb floor floor floor+treasure", animation="off")
    for move in ("take bomb", "drop bomb", "right", "take bomb", "drop bomb"):
        player.type(move)
    assert "In 2 turns the blast" in player.words


def test_a_drag_passes_over_a_cell_that_cannot_take_the_brush():
    author = Author(HeistSetup())
    author.screen.choose_brush("monster")
    click_cell(author, (1, 3))
    x, y = next((x, y) for y in range(20) for x in range(56) if author.screen.cell_at(x, y) == (0, 3))
    assert author.tap("drag", x=x, y=y).screen.draft.puzzle.find("monster") == [(1, 3)]


def test_painting_the_treasure_where_it_lies_changes_nothing():
    heist = load_heist("first-rope")
    assert drawing.painted(heist, heist.find("treasure")[0], "treasure") == heist
    assert drawing.painted(heist, heist.find("exit")[0], "treasure").par is None


def test_resumed_work_that_is_undone_can_be_reached_after_a_change():
    HeistDraft.opened("first-rope", "").set_text("title", "An hour of work")
    draft = HeistDraft.opened("first-rope", "")
    draft.undo()
    draft.set_text("author", "Ann")
    draft.undo()
    draft.undo()
    assert [kept.puzzle.title for kept in HeistDraft.kept()] == ["An hour of work"]


def test_a_rope_that_can_go_nowhere_is_refused_with_the_engines_reasons():
    player = robbing("stone exit+rope locked-door floor+treasure")
    assert "The rope cannot go right" in player.press("t f").words


def test_a_badge_covers_no_label_and_the_cursor_no_badge():
    player = Player(heist_game()).press("left t right f")
    assert all(part in player.text for part in ("←", "→"))
    assert "idle" in Author(HeistSetup()).press("enter up 6 enter").text


def test_every_code_that_was_shared_is_printed_on_quitting():
    player = Player(heist_game()).press(f"{WIN} c esc")
    player.app.print_on_quitting("a result")
    assert player.app.parting_lines() == [write_code(load_heist("first-rope")), "a result"]


def test_a_held_bomb_shows_what_it_would_blast_before_it_is_lit():
    player = robbing("exit+bomb floor floor+treasure / stone stone stone")
    assert "*" not in player.text
    assert "".join(line[:56] for line in player.press("t right").text.split("\n")[:19]).count("*") == 3


def test_the_help_begins_with_this_heists_own_pieces():
    page = robbing("exit gate+monster floor+treasure").press("?").words
    assert ("Gate" in page, "Monster" in page, "Snake" in page) == (True, True, False)


def test_the_axes_name_the_cells_as_the_editor_does():
    lines = robbing("floor exit floor+treasure / floor ladder floor").text.split("\n")
    assert any(line[:56].split() == ["a", "b", "c"] for line in lines)
    assert [line[:56].split()[0] for line in lines[2:19] if line[:56].strip()[:1].isdigit()] == ["1", "2"]
