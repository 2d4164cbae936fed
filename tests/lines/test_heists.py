"""Heists on the command line, in plain sentences and in JSON."""

import json
import shutil
from pathlib import Path

import pytest

from tests.helpers import SAMPLES, objects, run
from tombrobber.play import files
from tombrobber.play.content.library import load_heist
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.heist.draft import HeistDraft
from tombrobber.play.stored import saves
from tombrobber.play.stored.progress import Progress

WIN = "left; take rope; right; throw right; right; take treasure; left"
MINE = "title: Mine\nruns: 2\n\nexit spikes floor+treasure\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.heist").write_text(MINE)


def said(*args, typed=""):
    result = run(*args, "--plain", typed=typed.replace("; ", "\n") + "\n")
    assert result.exit_code == 0, result.output
    return result.output


def test_json_has_the_keys_that_apply_and_counts_the_runs():
    first, refused, second, last = objects("heist", "mine.heist", typed="up\nright\ngive-up\n")
    assert set(first) == {
        *("game", "status", "legal", "turn", "events", "title", "par", "runs_left", "phase", "at"),
        *("carrying", "load", "tiles", "things", "gates_open", "outcomes", "seed", "you"),
    }
    assert (first["game"], first["outcomes"]["right"]["death"], "bedrock" in refused["error"]) == (
        "heist",
        "spikes",
        True,
    )
    assert [(o["status"], o["runs_left"]) for o in (first, second, last)] == [
        ("playing", 2),
        ("playing", 1),
        ("lost", 0),
    ]
    assert (last["legal"], last["outcomes"], last["events"][-1]["kind"]) == ([], {}, "lost")


def test_the_solvers_line_wins_in_json_on_the_turn_of_par_and_counts_for_nobody():
    found = json.loads(run("solve", "hat-trick", "--json").output)
    last = objects("heist", "hat-trick", typed="\n".join(found["moves"]))[-1]
    assert (found["result"], last["status"], last["turn"], last["par"]) == (
        "shortest",
        "won",
        *[found["par"]] * 2,
    )
    assert Progress().best(load_heist("hat-trick")) is None


def test_a_win_earns_stars_and_leads_on_and_tells_the_idea_only_at_par():
    text = said("heist", typed=f"par; pass; {WIN}; par")
    assert text.index("comes after a win") < text.index("Solved in 5 turns. Par is 4: 2 stars.\nType review")
    assert (f"heist {HEISTS.names[1]}" in text, "Par 4: left, take rope" in text) == (True, True)
    assert ("The idea" in text, "The idea: Spikes" in said("heist", "first-rope", typed=WIN)) == (False, True)
    assert f"Heist: {load_heist(HEISTS.names[1]).title}." in said("heist")


def test_hints_give_the_idea_once_then_the_aim_then_the_move():
    hints = [
        line
        for line in said("heist", typed="hint; hint; hint; hint; hint; left; hint; hint").split("\n")
        if "Hint" in line
    ]
    assert hints == [
        *(f"Hint: {sentence}" for sentence in load_heist("first-rope").hint_sentences),
        "Hint: Take the rope at a1.",
        "Hint: go left. That wins on turn 4.",
        "Hint: Tie the rope at c1.",
        "Hint: take rope. That wins on turn 4.",
    ]


def test_a_lost_position_is_told_and_back_returns_to_the_last_that_was_not():
    text = said("heist", typed="left; take rope; right; throw left; hint; pass; back")
    assert (
        text.count("can no longer be won"),
        "Back at turn 3.\nTurn 3. The explorer is at the exit, carrying rope" in text,
    ) == (2, True)


def test_a_fuse_and_its_cells_are_told():
    text = said("heist", "mine.heist", typed="give-up; take bomb; drop bomb; pass; pass")
    assert ("In 3 turns the blast leaves open air in b1." in text, "After this turn the blast" in text) == (
        True,
        True,
    )


def test_a_heist_is_saved_resumed_and_replayed_even_when_its_file_has_gone():
    said("heist", "mine.heist", "--save", "game.save", typed="give-up; take rope; throw right")
    Path("mine.heist").unlink()
    assert "Solved in 5 turns" in said("resume", typed="right; right; take treasure; left; left")
    assert "3. The explorer throws the rope right, and it is tied fast." in said("replay", "game.save")
    assert "a save of Mine, 8 moves, won" in run("check", "game.save").output
    assert "one player" in run("resume", "game.save", "--host").output


def test_the_samples_open():
    session, data = saves.load(SAMPLES / "heist-3.save")
    assert (session.state.table.runs_left, session.turn, saves.SaveWriter(session).data()) == (1, 2, data)
    (files.data_folder() / "drafts").mkdir(parents=True)
    shutil.copy(SAMPLES / "draft-2-heist.json", files.data_folder() / "drafts")
    assert "Åsa's: 3 by 1, 2 runs.\nhint: Not yet.\na1 exit, b1 ?, c1 floor+key+treasure." in said("edit")


def test_a_code_works_wherever_a_name_does():
    code = run("share", "mine.heist").output.strip()
    assert objects(code)[0]["title"] == objects("heist", code[:9], code[9:])[0]["title"] == "Mine"
    assert run("solve", code).output == run("solve", "mine.heist").output
    assert "ok, a 3 x 1 heist with 2 runs" in run("check", code).output
    assert "Added to your shelf as mine" in run("add", code).output
    assert "Already on your shelf as mine" in run("add", "mine.heist").output
    assert (objects("heist", "mine")[0]["title"], run("share", "mine").output.strip()) == ("Mine", code)
    assert "Mine" in run("list").output.split("\nHeists\n")[1]


def test_a_heist_with_the_wrong_suffix_is_still_a_heist():
    Path("mine.heist.txt").write_text(MINE)
    assert run("solve", "mine.heist.txt").output.startswith("Par 5: ")
    assert "The heist editor" in said("edit", "mine.heist.txt")


def test_a_board_keeps_its_name_though_a_heist_has_it_too():
    (files.data_folder() / "boards").mkdir(parents=True)
    (files.data_folder() / "boards" / "first-rope.txt").write_text("R.B\n...\nr..\n")
    assert run("share", "first-rope").output.startswith("ts1")
    assert objects("heist", "first-rope")[0]["par"] == 4
    Path("crossing.heist").write_text(MINE)
    assert "as crossing-2" in run("add", "crossing.heist").output


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("heist first-roep", "did you mean 'first-rope'"),
        ("heist crossing", "the name of a board, not a heist"),
        ("slider --board first-rope", "the name of a heist, not a board"),
        ("slider --board mine.heist", "looks like a heist, not a board"),
        ("solve mine.heist --no-tether", "is for boards"),
        ("edit --heist mine.heist", "goes alone"),
        ("solve bad.heist", "bad.heist: line 1: 'flor' is not a tile"),
        ("solve sealed.heist", "This heist cannot be won."),
    ],
)
def test_a_refusal_names_its_cause(command, message):
    Path("bad.heist").write_text("exit flor+treasure")
    Path("sealed.heist").write_text("exit stone floor+treasure")
    result = run(*command.split())
    assert (result.exit_code > 0, message in result.output) == (True, True), result.output


def test_check_warns_of_a_wrong_par():
    Path("mine.heist").write_text("par: 9\n" + MINE)
    assert "the file says par 9, but par is 5" in run("check", "mine.heist").output


def test_the_plain_editor_paints_judges_tests_and_saves():
    typed = "size 3 1; paint exit a1; paint treasure c1; paint spikes b1; paint gun c1; runs 2"
    typed += "; play; give-up; quit"
    text = said("edit", "new.heist", typed=f"{typed}; paint monster a1; clear c1; undo; save")
    for part in (
        "there is no exit",
        "Par 4. Every part matters.",
        "It cannot be won",
        "Par 5. Idle, so not needed: gun at c1.",
        "A new run begins",
        "no creature enters the exit",
    ):
        assert part in text
    assert Path("new.heist").read_text() == "runs: 2\npar: 5\n\nexit  spikes  floor+gun+treasure\n"
    assert HeistDraft.kept() == []


def test_edit_reopens_the_latest_draft_of_either_kind_or_of_a_heist():
    said("edit", "--heist", typed="title Mine")
    assert "The heist editor" in said("edit")
    said("edit", "crossing", typed="title Ours")
    assert ("The board editor" in said("edit"), "Mine: 5 by 4" in said("edit", "--heist")) == (True, True)


def test_the_plain_menu_offers_the_next_heist():
    assert "Heist: First Rope" in said(typed="heist; ")


def test_a_cell_may_be_typed_by_its_name_or_its_coordinates():
    for cell in ("a1", "-1,0"):
        assert "The explorer is at a1" in said("heist", typed=f"look {cell}; walk {cell}")


def test_pieces_gives_the_rules_of_this_heist_alone():
    text = said("heist", typed="pieces")
    assert ("Spikes." in text, "Snake." in text) == (True, False)


def test_each_game_takes_the_others_word_for_waiting():
    assert "Turn 2." in said("heist", typed="wait")
    assert "Turn 2" in said("slider", "--board", "crossing", typed="pass")
