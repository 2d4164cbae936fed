"""What a player can read off the Tomb's screen."""

import pytest

from tests.core.tomb import Tomb
from tests.helpers import play_to_the_end, run, tomb_game
from tests.screens.player import Player
from tombrobber.core.tomb.sketch import KINDS, pile_of
from tombrobber.core.tomb.table import Back
from tombrobber.play.line_up import ONE_KEYBOARD
from tombrobber.play.tomb.session import TombSession
from tombrobber.play.tomb.setup import TombSetup
from tombrobber.screens.slider.pictures.square import Square
from tombrobber.screens.slider.pictures.typed_art import typed
from tombrobber.screens.tomb.pictures import art, minimap
from tombrobber.screens.tomb.pictures.layers import of_cell, of_kind
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.words.tomb import odds


def showing(tomb, size=(80, 24), **changes):
    state = tomb.state._replace(table=tomb.state.table._replace(**changes))
    return Player(TombSession(TombSetup(ONE_KEYBOARD, "1"), [state.table.tileset], state), size)


def letters(picture):
    return "".join(glyph[0] for row in picture for glyph in row)


@pytest.mark.parametrize("size", art.SIZES)
@pytest.mark.parametrize("under", ["ladder", "wall-left", "wall-right"])
def test_no_thing_or_explorer_hides_a_ladder_or_a_wall(size, under):
    x = -1 if under == "wall-right" else 0

    def edge(layers):
        return [row[x] for row in art.picture(layers, "sandstone", Display(), size)[1:-1]]

    bare = of_kind(KINDS[under])
    for thing in ("monster", "treasure", "hat", "key", "snake"):
        for covered in (
            of_kind(KINDS[under], lying=pile_of([thing])),
            bare._replace(explorer=(0, 0), load=thing),
        ):
            assert edge(covered) == edge(bare), covered


def test_he_is_drawn_with_his_load_and_the_panel_names_his_tile():
    laden, empty = (showing(Tomb("exit ladder+key@", carrying=load)) for load in ("damsel", ""))
    assert "Here key ladder" in " ".join(line[57:].strip() for line in laden.text.split("\n")).replace(
        "    ", ""
    )
    assert [row[:56] for row in laden.canvas.rows] != [row[:56] for row in empty.canvas.rows]
    assert "+1" in "".join(line[:56] for line in laden.text.split("\n"))


def test_a_back_says_who_laid_it_and_whether_it_was_in_reach():
    tomb = Tomb(". ?floor / exit floor@ / . ?floor")
    backs = {(1, -1): Back(2, "up", "with-load"), (1, 1): Back(1, "down", "no")}
    player = showing(tomb, backs=backs)
    assert "laid by Player 1 where the explorer could not go" in player.press("x down").words
    assert letters(art.picture(of_cell(player.seat.table, (1, -1)), "moss", Display())).startswith(" P2")


def test_the_engine_notes_how_each_tile_could_be_reached_when_it_was_laid():
    tomb = Tomb("exit floor@", bag="floor floor floor", carrying="rope")
    tomb.play("place up=floor right=floor down=floor")
    assert [back.reach for back in tomb.backs.values()] == ["with-load", "now", "no"]


@pytest.mark.parametrize("display", [Display(), Display(colours=0)])
def test_the_map_marks_spikes_as_deadly_only_while_they_are_bare(display):
    table = Tomb("exit spikes spikes+rope").state.table
    bare, roped = (letters(minimap.picture(of_cell(table, (x, 0)), "moss", display, 4)) for x in (1, 2))
    assert ("!" in bare, "!" in roped) == (True, False)


@pytest.mark.parametrize("width", [2, 4, 6])
def test_on_the_map_a_treasure_does_not_hide_a_danger(width):
    table = Tomb("exit spikes+treasure").state.table
    assert "!$" in letters(minimap.picture(of_cell(table, (1, 0)), "moss", Display(), width))


def test_the_map_does_not_hide_a_countdown():
    tomb = Tomb("exit floor@")
    player = showing(tomb, turn=tomb.state.table.tileset.turn_limit - 2)
    assert "Drawn in" in player.press("m").text


def test_a_landings_number_is_never_cut_in_half():
    assert letters(typed(Square(".", item=0, mark="safe", number="12"), 2, 1, Display())) == "12"


@pytest.mark.parametrize(("size", "width"), [((80, 24), 8), ((120, 36), 12), ((160, 48), 16)])
def test_tiles_grow_with_the_window(size, width):
    player = showing(Tomb("exit floor@ gate+key"), size)
    assert player.screen.scene.cell_at(player.find("EXIT")[0] + 2 * width, player.find("EXIT")[1]) == (2, 0)


def test_the_dm_sees_that_a_rope_reaches_overhead_and_what_he_would_discard():
    tomb = Tomb("stone stone . / stone exit floor@ / stone stone stone", "floor spikes treasure", "rope")
    player = showing(tomb).press("space 1 2")
    assert "↑ 1 floor, by his rope" in player.text
    assert "× 3 back in the bag" in player.text


def test_a_long_name_on_a_card_is_whole_where_there_is_room():
    box = {"ladder": True, "feature": "locked-door", "holds": "treasure", "value": 400}
    tomb = Tomb("stone stone . / stone exit floor@ / stone stone stone", "floor floor box", box=box)
    assert "$400, locked door, ladder" in showing(tomb).press("space").text


def test_a_match_ends_with_its_winner_in_large_letters():
    session = tomb_game("first-dig", "first-dig", seed="4")
    play_to_the_end(session)
    high, low = sorted(session.match.score, reverse=True)
    assert f"★ the match, ${high} to ${low} ★" in Player(session).text
    assert f"PLAYER {session.match.winner} WINS" in Player(session, display=Display(colours=0)).text


def test_the_unseen_tiles_leave_out_what_the_viewer_knows():
    tomb = Tomb("?treasure exit ?spikes floor", bag="spikes floor")
    tomb.play("place up=floor down=spikes")
    assert [(row.name, row.left, row.share) for row in odds.rows(tomb.view(1))] == [
        ("$100", 1, 0.25),
        ("spikes", 2, 0.5),
        ("floor", 1, 0.25),
    ]
    assert odds.summary(tomb.view(2)) == "You have seen every tile."
    player = showing(tomb)
    assert "deadly" not in player.text
    assert "4 face down, 0 in the bag" in player.press("b").words
    assert "25%" in player.text and "50%" in player.text
    assert odds.shares(showing(tomb, carrying=pile_of(["whip"])).seat.view()) == (0.25, 0)


def test_a_trap_behind_a_wall_would_end_a_run_but_a_shiny_would_not():
    tomb = Tomb("exit ?shiny ?pit", pit={"feature": "spikes", "walls": ("left",)})
    assert {row.kind.name: row.ends_run for row in odds.rows(tomb.view(1))} == {"pit": True, "shiny": False}


def test_the_plain_mode_lists_them_too():
    assert "spikes: 4, 8%." in run("tomb", "--seed", 1, "--plain", typed="bag\n").output


@pytest.mark.parametrize(
    ("picture", "load", "deadly"),
    [
        ("exit floor@ spikes spikes+rope", "", {(2, 0)}),
        ("exit floor@ spikes", "whip", set()),
        ("exit floor@ floor gate+monster", "", {(2, 0)}),
        ("exit floor@ floor floor+monster", "slippers", set()),
        ("exit floor@ air / stone stone spikes", "", {(2, 0), (2, 1)}),
        ("exit floor@ conveyor-right gas", "", {(2, 0), (3, 0)}),
        ("exit floor@ shiny", "", set()),
    ],
)
def test_a_cell_is_red_if_entering_it_would_kill_him_as_he_is_now(picture, load, deadly):
    player = showing(Tomb(picture, carrying=load))
    assert player.screen.scene.dangers.deadly == deadly
    assert "".join(line[:56] for line in player.text.split("\n")[1:19]).count("!") == len(deadly)


def test_a_shiny_is_not_drawn_as_deadly_in_the_legend_or_on_a_card():
    assert [of_kind(KINDS[name]).threat for name in ("shiny", "spikes")] == ["", "ends the run"]
