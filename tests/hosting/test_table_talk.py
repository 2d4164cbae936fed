"""Talk, the running score and rematches on two screens."""

import re

import pytest

from tests.core.tomb import Tomb
from tests.helpers import play_to_the_end, slider_game, tomb_game, until
from tests.hosting.guests import Guest, LineHost, hosted
from tombrobber.core.errors import Refused
from tombrobber.play.sessions import sitting
from tombrobber.play.stored.saves import SaveWriter


def win(host):
    host.session._state = Tomb("exit floor@", carrying="treasure").state
    host.session.play("left")
    return host.settle()


@pytest.mark.parametrize("game", [tomb_game, lambda: slider_game("crossing")])
async def test_a_typed_line_and_a_stock_remark_reach_the_other_screen_and_no_save(game):
    async with hosted(game()) as host:
        guest, before = await host.guest(name="Bo"), SaveWriter(host.session).data()
        await guest.press("/", "Go Left, quick", "\r")
        await until(lambda: "Bo says: Go Left, quick" in host.settle().text)
        host.press(", 2")
        await guest.expect("Player 1 says: Well played.")
        assert SaveWriter(host.session).data() == before
        assert "Bo says: Go Left, quick" in host.press("v").text


async def test_a_remark_interrupts_no_move_and_a_move_no_remark():
    async with hosted(tomb_game(first=2), animation="off") as host:
        guest = await host.guest(name="Bo")
        host.press("1 2")
        await guest.press(",", "1", "/", "half")
        assert "Hello!" in host.settle().text
        host.press("3 4 enter")
        guest.send(" and half\r")
        await until(lambda: "Bo says: half and half" in host.settle().text)
        assert len(host.session.moves) == 1


async def test_a_muted_player_is_not_shown_and_can_be_heard_again():
    async with hosted(tomb_game()) as host:
        guest = await host.guest(name="Bo")
        host.press(", 0")
        await guest.press(",", "1")
        assert ("Hello" in host.settle().text, "muted" in host.text) == (False, True)
        host.press(", 0")
        await guest.press(",", "3")
        await until(lambda: "Oops!" in host.settle().text)
        assert "Hello" not in host.press("v").text


async def test_either_player_points_at_a_cell():
    async with hosted(tomb_game()) as host:
        guest = await host.guest("plain", name="Bo")
        host.press("x right p")
        await until(lambda: b"Player 1 says: Look at 1,0." in guest.output)
        guest.send("point 0,-1\n")
        await until(lambda: host.settle().screen.scene.pointed == (0, -1))


async def test_both_screens_keep_the_score_and_the_guest_asks_for_a_rematch():
    async with hosted(tomb_game(), animation="off") as host:
        guest = await host.guest(name="Bo")
        assert "games 1 0" in win(host).words
        await guest.expect("w post-mortem")
        await guest.press("a")
        await guest.expect("You have asked Player 1 for a rematch.")
        assert "Bo asks for a rematch. a begins it." in host.settle().text
        await guest.press("/", "one")
        host.press("a")
        await guest.press(" more\r")
        await until(lambda: "Bo says: one more" in host.settle().text)
        host.session = host.app.autosaver.session
        assert "Player 1 leads 1-0" in host.text
        win(host)
        await until(lambda: re.search("games +2 +0", guest.text), lambda: guest.text)


async def test_a_plain_host_begins_rematches_each_with_a_new_seed_and_no_record_of_a_program(tmp_path):
    tomb = tmp_path / "brief.toml"
    tomb.write_text('turn_limit = 1\n[[tile]]\nname = "gold"\ncount = 9\nholds = "treasure"\n')
    args = "tomb", "--seed", "sesame", "--tileset", tomb
    async with LineHost(*args, folder=tmp_path, mode="--plain") as host:
        guest, seeds = await Guest.join(host.port, host.code, "json"), set()
        host.send("rematch\n")
        await until(lambda: "A rematch comes after the game." in host.printed)
        for game in (1, 2, 3):
            await until(lambda: guest.objects and guest.objects[-1]["status"] == "playing")
            if game != 2:
                await until(lambda: guest.objects[-1]["legal"])
                guest.send(guest.objects[-1]["legal"][0] + "\n")
                await until(lambda: guest.objects[-1]["phase"] == "explore")
                host.send("pass\n")
            else:
                host.send("place up=gold left=gold right=gold down=gold\n")
                await until(lambda: guest.objects[-1]["phase"] == "explore")
                guest.send("pass\n")
            await until(lambda: guest.objects[-1]["phase"] == "over", lambda: host.printed)
            seeds.add(guest.objects[-1]["seed"])
            host.send("rematch\n")
        assert (len(seeds), "sesame" in seeds, "games 0-0" in host.printed) == (3, True, False)


async def test_say_is_no_move_and_arrives_as_an_event_in_json(tmp_path):
    async with LineHost("tomb", "--seed", "1", folder=tmp_path) as host:
        guest = await Guest.join(host.port, host.code, "json")
        await until(lambda: guest.objects)
        host.send("say Good \x1b[2J luck\n")
        await until(lambda: len(host.objects) == 2)
        guest.send("say " + "x" * 5000 + "\nsay\n")
        await until(lambda: len(guest.objects) == 3)
        said = [event["text"] for event in guest.objects[1]["events"] if event["kind"] == "said"]
        assert (said, "error" in guest.objects[1], "error" in guest.objects[2]) == (
            ["Good ?[2J luck"],
            False,
            True,
        )
        guest.send(guest.objects[0]["legal"][0] + "\n")
        await until(lambda: len(host.objects) == 3)
        assert [len(e["text"]) for e in host.objects[2]["events"] if e["kind"] == "said"] == [120]


def test_only_so_many_remarks_pass_in_so_many_seconds(monkeypatch):
    table, now = sitting.Sitting(), [0.0]
    monkeypatch.setattr(sitting, "monotonic", lambda: now[0])
    for _ in range(5):
        table.say(1, "hi")
    with pytest.raises(Refused, match="not sent"):
        table.say(1, "hi")
    table.say(2, "hush")
    now[0] = 10.5
    table.say(1, "again")
    assert [len(table.take_unheard(player)) for player in (1, 2, 2)] == [1, 6, 0]


async def test_the_longest_remark_is_shown_whole_and_the_dm_can_point():
    async with hosted(tomb_game(first=2), animation="off") as host:
        guest = await host.guest(name="Bo")
        await guest.press("/", "are you sure " * 9 + "end", "\r")
        await until(lambda: "sure end" in host.settle().words)
        host.press("p up p")
        await guest.expect("Player 1 says: Look at 0,-1.")
        assert "Enter fill" in host.press("esc").text


async def test_remarks_stay_until_there_has_been_time_to_read_them_and_a_move_follows():
    async with hosted(slider_game("crossing", players=2), animation="off") as host:
        guest = await host.guest(name="Bo")
        await guest.press("/", "first", "\r", "/", "\u5bbd" * 119 + "!", "\r")
        await until(lambda: host.settle().text.count("\u5bbd") == 119)
        assert "Bo says: first" in host.text
        assert host.press(".").text.count("\u5bbd") == 119
        host.now += 60
        assert "Bo says: first" in host.press("?").text
        assert "Bo says" not in host.press("u").text


async def test_talk_and_a_rematch_reach_the_post_mortem_and_the_help():
    async with hosted(tomb_game("first-dig", seed="3"), animation="off") as host:
        guest = await host.guest(name="Bo")
        assert "/ talk" in host.text
        play_to_the_end(host.session)
        assert "/ talk" in host.settle().press("w").text
        await guest.expect("rematch")
        await guest.press("a", "/", "again?", "\r")
        await until(lambda: "Bo says: again?" in host.settle().text)
        assert "Bo asks for a rematch." in host.text
        host.press("? / o k enter")
        await guest.expect("Player 1 says: ok")


async def test_a_wide_window_keeps_the_talk_beside_the_messages():
    async with hosted(tomb_game(first=2), animation="off") as host:
        guest = await host.guest(size=(200, 50))
        await guest.expect("/ talks to the other screen.")
        host.press(", 1")
        await guest.expect("│ Player 1 says: Hello!")


async def test_a_guest_is_welcomed_once_and_the_host_is_asked_before_he_drops_him():
    async with hosted(tomb_game()) as host:
        guest = await host.guest(name="Bo", welcomed=True)
        await guest.expect("You are Bo, at Player 1's table.")
        assert "treasure" in guest.text
        await guest.press("\r")
        await guest.expect("Enter fill")
        assert "Welcome" not in (await host.guest(name="Bo", welcomed=True)).text
        assert "Bo is still connected" in host.press("q").text
        assert host.press("enter").hosting.joined


async def test_a_plain_sender_is_told_of_a_cut():
    async with hosted(tomb_game()) as host:
        guest = await host.guest("plain")
        guest.send("say " + "word " * 30 + "\n")
        await until(lambda: b"That was cut to 120 characters" in guest.output)
