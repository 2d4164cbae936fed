"""The editor, on the screen and by ear."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.helpers import SAMPLES, board, run, small_board
from tests.screens.player import Player
from tombrobber.ai.search import finish
from tombrobber.ai.slider.solver import solve
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.share_code import read_code
from tombrobber.play import files
from tombrobber.play.content.library import load_board
from tombrobber.play.slider import drawing
from tombrobber.play.slider.appraisal import appraise
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.words.slider.verdict import verdict

POND = "title: Pond\n\nR.B\n...\n...\nr..\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pond.txt").write_text(POND)


class Author(Player):
    def begin(self, start):
        self.navigator.edit(start)

    def write(self, key, text):
        return self.press(f"{key} ctrl-u").tap("paste", text=text).press("enter")

    @property
    def board(self):
        return self.screen.draft.puzzle


def test_a_board_is_drawn_from_the_launcher_saved_and_found_in_the_picker():
    player = Player().boards().choose("Make a board").press("enter up 4")
    assert "Par " in player.text
    player.press("s").tap("paste", text="My Pond").press("enter")
    assert "Saved on your shelf as my-pond" in player.text
    saved = load_board("my-pond")
    assert (saved.rows[2], saved.par) == ("....r....", finish(solve(engine.start(saved))).par)
    assert read_code(player.press("c").app.to_copy) == saved
    assert ("My Pond" in player.press("esc esc esc end").text, BoardDraft.kept()) == (True, [])


def test_it_shows_par_the_tricks_and_a_shortest_line():
    author = Author("the-alcove")
    line = finish(solve(engine.start(author.board))).moves
    assert f"Par {len(line)}. It needs the trick stuck. {line[0]} {line[1]}" in author.words


@pytest.mark.parametrize(
    ("rows", "wave", "said"),
    [
        ("R.r.. B....", 5, "No win. Nobody can land on c1."),
        ("R.B ... ... r..", 2, "No win. Red cannot bring a4 home between the waves."),
        ("R#B ... ... .#. #.r", 5, "No win. Red cannot bring c5 home"),
        ("R.B", 5, "Not a board yet: there is no item."),
        ("R.RrB", 5, "Not a board yet: c1 begins a second red start zone."),
    ],
)
def test_it_says_why_there_is_no_win(rows, wave, said):
    appraisal = appraise(board(rows, wave))
    finish(appraisal.search)
    assert verdict(board(rows, wave), appraisal.findings).startswith(said)


def test_it_says_that_there_is_no_win_before_it_knows_why():
    drawn = board("R.B ... ... r..", 2)
    appraisal = appraise(drawn)
    assert "No win. Finding why…" in [verdict(drawn, appraisal.findings) for _ in appraisal.search]


def test_its_verdict_is_the_solvers():
    for puzzle in map(small_board, range(30)):
        appraisal = appraise(puzzle)
        finish(appraisal.search)
        assert appraisal.findings.solution == finish(solve(engine.start(puzzle)))


def test_keys_neither_wait_for_the_solver_nor_stop_it():
    author = Author("crossing").tap("2")
    assert "Solving" in author.text
    author.settle(steps=5).tap("left")
    assert "Solving" in author.text
    assert "Par " in author.settle().text


def test_the_mouse_paints_and_rubs_out_and_undo_and_redo_follow():
    author = Author().click("wall")
    x, y = author.canvas.cursor
    walls = [len(author.tap("click", x=x, y=y).settle().board.marked("#")) for _ in range(2)]
    assert walls + [len(author.press(key).board.marked("#")) for key in "uuy"] == [1, 0, 1, 0, 1]


def test_resizing_keeps_the_start_zones_and_growing_again_restores_what_was_cut():
    author = Author("pond.txt").press("x left up")
    assert author.board.rows == ("RB", "..", "..")
    assert author.press("right down enter").board == load_board("pond.txt")


def test_a_wave_that_is_refused_can_be_typed_again():
    author = Author("pond.txt").press("w 1 enter")
    assert "2 to 99" in author.text
    assert author.press("2 enter").board.wave == 12


def test_a_test_play_leaves_no_save_and_no_record(home):
    author = Author("first-steps").press("p").type("a5").type("b3").type("a2").type("g4")
    assert "SOLVED" in author.text
    assert ("EDITOR" in author.press("enter").text, home.exists()) == (True, False)


@pytest.mark.parametrize("change", [lambda a: a.write("t", "Only the title"), lambda a: a.press("left 1")])
def test_a_draft_survives_with_no_farewell_even_if_it_is_no_board(change):
    left = change(Author("pond.txt").press("left down right")).board
    assert left != load_board("pond.txt")
    Author("crossing").press("2")
    again = Author("pond.txt")
    assert (again.board, "your draft" in again.text, Path("pond.txt").read_text()) == (left, True, POND)
    assert again.press("u").board == load_board("pond.txt")
    assert Author("pond.txt").board == left


def test_two_editors_on_one_draft_lose_nothing():
    Author().press("4")
    one, two = Author(), Author()
    one.write("t", "One")
    two.write("t", "Two")
    assert sorted(kept.puzzle.title for kept in BoardDraft.kept()) == ["One", "Two"]


def test_a_file_is_replaced_only_when_asked_and_again_if_another_has_changed_it():
    author = Author("pond.txt").write("t", "New").press("s")
    assert Path("pond.txt").read_text() == POND
    author.press("enter").write("t", "Newer").press("s")
    assert load_board("pond.txt").title == "Newer"
    Path("pond.txt").write_text(POND)
    assert "pond.txt has changed since you opened it" in author.press("s").words
    author.press("enter")
    assert (Path("pond.txt").read_text(), load_board("newer").title) == (POND, "Newer")


def test_a_bundled_or_generated_board_is_saved_as_a_copy():
    assert "as crossing-2" in Author("crossing").press("s").text
    assert Author(SliderSetup(seed="1", difficulty="easy")).board.width == 9


def test_a_draft_that_cannot_be_kept_says_so_and_is_printed_at_the_end(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "replace_file", full)
    author = Author().press("4").write("t", "Precious")
    assert "Cannot keep the draft: no space" in author.text
    author.navigator.edit("crossing")
    printed = "".join(author.app.parting_lines())
    assert ("R...r...B" in printed, "title: Precious" in printed) == (True, True)


def test_a_deleted_draft_is_not_said_to_be_kept():
    player = Player().boards().choose("Make a board").press("enter up 4 esc home")
    assert player.app.parting_lines()
    player.press("delete down enter")
    assert (BoardDraft.kept(), player.app.parting_lines()) == ([], [])


def test_saving_what_the_shelf_already_has_gives_no_right_to_replace_it():
    Author().press("4").write("t", "Twin").press("s")
    first = load_board("twin")
    author = Author().press("4").write("t", "Twin").press("s")
    assert "Already on your shelf as twin" in author.text
    author.press("up 1 s")
    assert ("Save it where?" in author.text, load_board("twin")) == (True, first)


def test_a_board_saved_before_the_solver_is_done_gets_its_par_afterwards():
    author = Author().write("t", "Hasty")
    draft = author.screen.draft
    draft.change(drawing.painted(draft.puzzle, (4, 0), "r"))
    draft.shelve()
    assert load_board("hasty").par is None
    author.press("up")
    assert load_board("hasty").par == finish(solve(engine.start(draft.puzzle))).par


def test_a_name_too_long_for_a_file_is_refused_on_saving():
    assert "Cannot write" in Author("x" * 300 + ".txt").press("4 s").text


def test_a_version_1_draft_opens_whole_and_a_damaged_one_is_left_alone(home):
    (home / "drafts").mkdir(parents=True)
    shutil.copy(SAMPLES / "draft-1.json", home / "drafts")
    sample = (SAMPLES / "draft-1.json").read_text()
    bad_paths = [json.dumps(json.loads(sample) | {"origin": origin}) for origin in ("/a\0.txt", 3)]
    for number, text in enumerate(
        ["{", "[]", sample.replace("R.#", "R."), sample.replace('t": 1', 't": 3'), *bad_paths]
    ):
        (home / "drafts" / f"{number}.json").write_text(text)
    assert [kept.puzzle for kept in BoardDraft.kept()] == [
        Board(("R.#", "+.b"), 7, title="Åsa's", author="Bo", hint="Not yet.")
    ]
    assert (Author().board.wave, len(list((home / "drafts").iterdir()))) == (7, 7)


def test_the_plain_editor_does_it_all():
    typed = "size 7 5\nred-item b1\nwall z9\ntitle By Ear\nplay\nb1\nquit\nsave\nwall c3\nsave\nwave 6"
    said = run("edit", "ear.txt", typed=typed).output
    for words in (
        "Par 6.",
        "z9 is not on",
        "Red picks up",
        "Back in the editor",
        "Saved to ear.txt",
        "draft 'By Ear' is kept",
    ):
        assert words in said
    assert load_board("ear.txt").rows == (".r.....", ".......", "..#....", "R.....B", ".......")
    assert "would replace" in run("edit", "ear.txt", typed="save").output


def test_a_resize_says_what_it_cuts_and_is_one_step_to_cancel_or_undo():
    author = Author("pond.txt").press("x up up")
    assert "cuts off 1 item" in author.text
    assert author.press("esc").board == load_board("pond.txt")
    assert "nothing to undo" in author.press("u").text
    assert author.press("x right right down enter u").board == load_board("pond.txt")


def test_sharing_a_board_with_no_win_says_so():
    assert (
        "No win. Nobody can land on" in Author().press("4 left 2 right right 2 left up 2 down down 2 c").text
    )


def test_a_version_2_draft_opens_whole(home):
    (home / "drafts").mkdir(parents=True)
    shutil.copy(SAMPLES / "draft-2.json", home / "drafts")
    (kept,) = BoardDraft.kept()
    assert (kept.puzzle, kept.origin_check) == (
        Board(("R?B", "+.b"), 7, title="Åsa's", author="Bo", hint="Not yet."),
        12345,
    )


def test_a_drag_paints_every_cell_on_its_way_as_one_undo():
    author = Author().click("wall").press("up left left")
    x, y = author.canvas.cursor
    end = author.press("right right right right").canvas.cursor[0]
    author.tap("click", x=x, y=y).tap("drag", x=x + 1, y=y).tap("drag", x=end, y=y).settle()
    assert author.board.rows[2] == "..#####.."
    author.tap("click", x=end, y=y).tap("drag", x=(x + end) // 2, y=y).tap("drag", x=0, y=0).settle()
    assert author.board.rows[2] == "..##....."
    assert [author.press("u").board.rows[2] for _ in range(2)] == ["..#####..", "........."]


def test_a_drag_that_began_off_the_board_paints_nothing():
    author = Author()
    x, y = author.canvas.cursor
    author.tap("click", x=x, y=y).settle().click("wall").tap("drag", x=x + 6, y=y).settle()
    assert author.board.rows[3] == "R...r...B"


@pytest.mark.parametrize("between_sittings", [False, True])
def test_a_file_that_changed_after_it_was_opened_is_not_replaced_by_default(between_sittings):
    author = Author("pond.txt").write("t", "Mine")
    Path("pond.txt").write_text(theirs := POND.replace("Pond", "Theirs"))
    if between_sittings:
        author = Author("pond.txt").write("a", "Me")
    assert "has changed" in author.press("s").words
    author.press("enter")
    assert (Path("pond.txt").read_text(), load_board("mine").title) == (theirs, "Mine")


def test_the_plain_editor_tells_of_a_changed_file_before_it_will_replace_it():
    run("edit", "pond.txt", typed="title Mine")
    Path("pond.txt").write_text(POND.replace("Pond", "Theirs"))
    assert "has changed" in run("edit", "pond.txt", typed="save over").output
    assert load_board("pond.txt").title == "Theirs"
    run("edit", "pond.txt", typed="save\nsave over")
    assert load_board("pond.txt").title == "Mine"


@pytest.mark.parametrize("goes_on", ["4", ""])
def test_once_the_disk_has_room_again_no_draft_is_called_lost(monkeypatch, goes_on):
    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files, "replace_file", full)
        author = Author().press("2 up 2 up")
    (line,) = author.press(goes_on).app.parting_lines()
    assert ("is kept" in line, [kept.puzzle for kept in BoardDraft.kept()]) == (True, [author.board])


def test_each_printed_command_goes_on_with_its_own_draft():
    said = run("edit", typed="title Older\nnew\ntitle Newer").output
    commands = re.findall(r"draft '(\w+)' is kept. To go on: .*? (edit .*)", said)
    assert [title for title, _ in commands] == ["Older", "Newer"]
    for title, command in commands:
        assert f"{title}: 9 by 7" in run(*command.split()).output
    assert "there is no draft 'gone'" in run("edit", "--draft", "gone").output


@pytest.mark.parametrize(
    ("text", "rows", "words"),
    [
        ("R.B\n.x.\nr..", ("R.B", ".?.", "r.."), "no known symbol for b2"),
        ("R.B\n..\nr..", ("R.B", "..?", "r.."), "no known symbol for c2"),
        ("RRB\nRR:\nr..", ("RRB", "RR?", "r.."), "no known symbol for c2"),
        ("R.B\n.,.\nr..", ("R.B", ".?.", "r.."), "no known symbol for b2"),
        ("R.B\n.#..\nr..", ("R.B", ".#?", "r.."), "line 2: the end of a row that is too long"),
        ("R..\n...\nr..", ("R..", "...", "r.."), "no blue start zone"),
        ("wave: 1\nR.B\n...\nr..", ("R.B", "...", "r.."), "Left out of this draft: line 1: 'wave' must"),
    ],
)
def test_a_file_that_cannot_be_played_opens_with_its_mistake_shown(text, rows, words):
    Path("typo.txt").write_text(text)
    author = Author("typo.txt")
    assert (author.board.rows, words in author.words) == (rows, True)


def test_a_wrong_symbol_is_marked_and_keeps_the_board_from_being_saved_until_it_is_painted():
    Path("typo.txt").write_text("R.B\n.x.\nr.y")
    author = Author("typo.txt")
    assert author.text.count("!") == 2
    assert "not a board yet" in author.press("1 s").words
    Author("typo.txt").press("right down 1 s enter")
    assert load_board("typo.txt").rows == ("R.B", "...", "r..")


def test_a_file_with_a_line_that_was_left_out_is_not_replaced_by_default():
    Path("pond.txt").write_text(text := f"wave 3\n{POND}")
    Author("pond.txt").write("a", "Me")
    author = Author("pond.txt").press("s")
    assert "Replacing pond.txt would lose" in author.words
    author.press("enter")
    assert Path("pond.txt").read_text() == text


def test_a_change_while_the_question_stands_is_asked_about_too():
    author = Author("pond.txt").write("t", "Mine").press("s")
    Path("pond.txt").write_text(theirs := POND.replace("Pond", "Theirs"))
    assert ("has changed" in author.press("enter").words, Path("pond.txt").read_text()) == (True, theirs)
