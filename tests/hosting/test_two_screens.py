"""Playing on two screens, and links that fail."""

import asyncio
import os
import shutil
import socket
import stat
import subprocess
import sys

import pytest

from tests.core.tomb import Tomb
from tests.helpers import how_many, play_to_the_end, run, slider_game, tomb_game
from tests.hosting.guests import HERE, Guest, Host, LineHost, hosted, until
from tests.screens.player import Player
from tombrobber.hosting.host import Hosting
from tombrobber.mailbox import Mailbox
from tombrobber.network import invitation
from tombrobber.play.stored import saves
from tombrobber.play.stored.listing import latest_unfinished

BELL = b"\x07"


async def test_the_invitation_stands_until_the_friend_joins_and_each_then_has_his_own_view():
    async with hosted(tomb_game()) as host:
        assert all(
            part in host.text
            for part in (f"ssh -p {host.port} guest@{HERE}", f"Code: {host.code}", "SHA256:")
        )
        assert not host.app.takes_mouse
        guest = await host.guest(name="Bo", size=(100, 30))
        await guest.expect("Enter fill")
        assert ("Waiting for Bo to lay 4 tiles" in host.text, "look away" in host.text + guest.text) == (
            True,
            False,
        )
        assert "not your move" in host.press("right").text
        host.app.ringing = False
        await guest.press("a", "\r")
        await guest.expect("Waiting for Player 1 to explore")
        assert (host.settle().text.count("face down"), host.app.ringing, BELL in guest.output) == (
            4,
            True,
            False,
        )
        assert (len(host.seat.view().known), "peek" in host.text) == (0, False)
        host.press("g enter")
        await guest.expect("Bo explores now")
        await until(lambda: BELL in guest.output)  # it ends the frame, which may come in pieces


async def test_one_who_is_looking_round_goes_on_looking_when_his_turn_comes():
    async with hosted(tomb_game()) as host:
        guest = await host.guest()
        host.press("x left")
        await guest.press("a", "\r")
        await until(lambda: host.session.moves)
        assert "It is your move" in host.settle().press("left right").text
        assert len(host.session.moves) == 1


async def test_in_treasure_slider_he_sees_the_aim_can_point_and_both_are_told_of_an_undo():
    async with hosted(slider_game("first-steps", players=2)) as host:
        guest = await host.guest()
        host.press("down down down")
        await guest.expect("Player 1 is aiming at a5")
        await guest.press("h", "p", "\r")
        await guest.expect("It is Player 1's move")
        assert "Player 2 points at e4" in host.settle().text
        host.press("enter")
        await guest.expect("Red slides a1 to a5")
        await guest.press("u")
        await guest.expect("Undone. Now at turn 1")
        assert "Player 2 took a move back" in host.settle().text


async def test_the_guests_look_comes_from_what_he_sent_and_he_can_change_it(monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")
    async with hosted(slider_game(players=2), palette="light", ascii=True) as host:
        guest = await host.guest()
        assert (b"38;5;" in guest.output, b"38;2;" in guest.output, "▄" in guest.text) == (True, False, True)
        await guest.press("o", "jjj", "h", "\x1b")
        assert "▄" not in guest.text
        assert "▄" not in (await host.guest()).text
        assert b"38;2;" in (await host.guest(COLORTERM="truecolor")).output
        assert b"\x1b" not in (await host.guest(term="dumb")).output


async def test_the_next_board_needs_no_new_invitation_and_the_guest_is_told_when_the_host_leaves():
    session = slider_game("first-steps", players=2)
    async with hosted(session) as host:
        guest = await host.guest()
        for move in ("a5", "b3", "a2", "g4"):
            session.play(move)
        await guest.expect("the host, chooses what comes next")
        assert "Side Step" in host.settle().press("enter").text
        await guest.expect("Side Step")
        await asyncio.to_thread(host.navigator.stop_hosting)
        await guest.expect("The host has left. Thank you")
        assert ((await guest.process.wait()).exit_status, b"\x1b[?1049l" in guest.output) == (0, True)


def position(phase):
    """One in which the guest must decide, and the keys by which he does."""
    session = tomb_game()
    if phase != "place":
        picture, moves = {
            "explore": ("exit ?floor", "give-up"),
            "start": ("exit floor hat", "give-up"),
            "snake": ("exit snake floor", "right"),
        }[phase]
        session._state = Tomb(picture).play(moves).state
    return session, {"place": ["a", "\r"], "explore": ["l"], "start": ["\r"], "snake": ["0"]}[phase]


@pytest.mark.parametrize("fate", ["kill", "freeze"])
@pytest.mark.parametrize("phase", how_many(["place", "snake"], ["place", "explore", "start", "snake"]))
async def test_a_guest_who_drops_out_in_any_phase_comes_back_to_the_same_decision(phase, fate):
    session, keys = position(phase)
    async with hosted(session) as host:
        first = await host.guest()
        await first.settle()
        before = first.text
        if phase == "place":
            await first.press("1", "2")
        getattr(first, fate)()
        if fate == "kill":
            await until(lambda: "is not connected, and the game waits" in host.settle().words)
        second = await host.guest()
        await second.settle()
        assert (second.text, "not connected" in host.settle().text) == (before, False)
        if fate == "freeze":
            first.send("".join(keys))  # the old link's keys no longer count
        await second.press(*keys)
        await until(lambda: session.moves)
        assert len(saves.load(host.app.autosaver.path)[0].moves if phase == "place" else session.moves) == 1


@pytest.mark.parametrize("fate", ["kill", "freeze"])
async def test_a_drop_in_the_middle_of_an_animation_loses_no_move(fate):
    session = slider_game(players=2)
    async with hosted(session) as host:
        guest = await host.guest()
        for _ in range(3):
            session.play("wait")
        await guest.press(".")
        host.settle().press(".")
        await until(lambda: host.hosting._visit.app.animating)
        getattr(guest, fate)()
        again = await host.guest()
        await again.expect("turn 6")
        assert saves.load(host.app.autosaver.path)[0].moves == ["wait"] * 5


async def test_a_move_that_crosses_the_partners_undo_is_not_played_on_the_new_position():
    session = slider_game(players=2)
    async with hosted(session) as host:
        guest = await host.guest()
        for _ in range(3):
            session.play("wait")
        await guest.settle()
        guest.send(".")
        host.settle().press("u u")
        await guest.expect("took a move back")
        await guest.settle()
        assert session.moves == ["wait"]


async def test_json_on_both_sides_and_a_killed_host_goes_on_another_day(tmp_path):
    path = tmp_path / "a.save"
    async with LineHost("tomb", "--seed", 1, "--save", path, folder=tmp_path) as host:
        guest = await Guest.join(host.port, host.code, "json")
        await until(lambda: guest.objects)
        assert (host.objects[0]["legal"], host.objects[0]["hand"], guest.objects[0]["seed"]) == ([], [], None)
        host.send("pass\n")
        await until(lambda: len(host.objects) == 2)
        guest.send(guest.objects[0]["legal"][0] + "\n")
        await until(lambda: len(host.objects) == 3)
        host.send("pass\ngive-up\n")
        await until(lambda: len(host.objects) == 5 and len(guest.objects) == 3)
        assert [bool(view["legal"]) for view in host.objects] == [False, False, True, True, False]
        assert [bool(view["legal"]) for view in guest.objects] == [True, False, True]
        assert ("error" in host.objects[1], guest.objects[-1]["you"]) == (True, 2)
        key, last, code = host.said.split("Host key")[1].split()[1], guest.objects[-1], host.code
    async with LineHost("resume", path, folder=tmp_path) as host:
        assert (key in host.said, code == host.code) == (True, False)
        guest = await Guest.join(host.port, host.code, "json")
        await until(lambda: guest.objects)
        assert guest.objects == [last]
        host.process.stdin.close()
        host.process.stdin = None
        assert b"The host has left" in await guest.process.stderr.read()
        assert await asyncio.to_thread(host.process.wait) == 0
    assert "cannot hide" in run("resume", path, "--plain").output


async def test_a_guest_can_play_by_ear_with_or_without_a_terminal():
    session = slider_game("crossing", players=2)
    async with hosted(session) as host:
        session.play("wait")
        piped = await host.guest("plain")
        piped.send("wait\nwait\nundo")
        piped.process.stdin.write_eof()
        await piped.process.wait_closed()
        assert all(
            part in piped.output for part in (b"Blue waits.", b"You wait.", b"not your move", b"Undone.")
        )
        typing = await host.guest(term="dumb")
        typing.send("waix\x7ft\r")
        await until(lambda: "\nwait\nBlue waits.\n" in typing.text)


async def test_a_plain_guest_follows_a_whole_match():
    session = tomb_game("first-dig", "first-dig", first=2)
    async with hosted(session) as host:
        guest = await host.guest("plain")
        assert b"Waiting for Player 1." in guest.output
        play_to_the_end(session)
        await until(lambda: b"the match" in guest.output.lower())


@pytest.mark.skipif(not shutil.which("ssh") or os.name != "posix", reason="needs OpenSSH's client")
async def test_the_real_ssh(tmp_path, home):
    async with hosted(tomb_game()) as host:
        askpass = tmp_path / "askpass"
        askpass.write_text(f"#!/bin/sh\necho {host.code}\n")
        askpass.chmod(0o700)
        options = [
            "-F",
            os.devnull,
            "-o",
            f"UserKnownHostsFile={tmp_path / 'known'}",
            "-o",
            "StrictHostKeyChecking=accept-new",
        ]
        env = os.environ | {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force"}
        command = ["ssh", *options, *host.hosting.invitation.command.split()[1:], "plain"]
        done = await asyncio.to_thread(
            subprocess.run, command, input=b"hint\nquit\n", env=env, capture_output=True
        )
        assert (done.returncode, b"Suggestion: place" in done.stdout) == (0, True)
        assert stat.S_IMODE((home / "host_key").stat().st_mode) == 0o600


def test_the_launcher_hosts_only_when_asked_and_stops_at_the_title():
    started = []

    def start():
        started.append(Hosting(Mailbox(), ("A", "B"), HERE, 0))
        return started[-1]

    player = (
        Player(start_hosting=start)
        .click("Tomb Robber")
        .click("at this keyboard")
        .press("enter enter @ enter")
    )
    assert ("look away" in player.text, started) == (True, [])
    assert "ssh -p" in player.press("@ down enter").text
    assert (
        "ssh -p"
        in player.press("q").click("Treasure Slider").click("on two screens").press("enter enter").text
    )
    player.press("q")
    assert len({hosting.invitation.code for hosting in started}) == 2
    for hosting in started:
        with pytest.raises(ConnectionError):
            socket.create_connection((HERE, hosting.invitation.port))


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(monkeypatch):
    with socket.create_server((HERE, 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(invitation, "USUAL_PORT", port)
        with invitation.open_listener(HERE, None) as other:
            assert other.getsockname()[1] != port
        result = run("tomb", "--host", "--listen", HERE, "--port", port, "--json")
        assert (result.exit_code, f"port {port}" in result.stderr) == (1, True)


def test_the_address_shown_is_one_that_a_friend_can_reach(monkeypatch):
    monkeypatch.setattr(invitation, "_FAR_AWAY", HERE)
    own = [
        ("lo", HERE),
        ("docker0", "172.17.0.1"),
        ("tailscale0", "100.64.0.7"),
        ("eth1", "169.254.3.3"),
        ("wlan0", "192.168.1.20"),
    ]
    assert invitation.ranked(own) == ["192.168.1.20", "100.64.0.7", "172.17.0.1"]
    assert invitation.ranked(own[:1]) == [HERE]
    assert "0.0.0.0" not in invitation.reachable_addresses("0.0.0.0")


def test_a_damaged_host_key_is_left_alone_and_the_invitation_says_so(home):
    home.mkdir()
    (home / "host_key").write_text("mine")
    host = Host(tomb_game())
    host.navigator.stop_hosting()
    assert ("this key is new" in host.words, (home / "host_key").read_text()) == (True, "mine")


@pytest.mark.parametrize(
    "args",
    [
        "tomb --host --players 1",
        "slider --port 1",
        "tomb --listen here",
    ],
)
def test_options_that_do_not_go_together(args):
    assert run(*args.split()).exit_code == 2


def test_a_game_for_one_cannot_be_hosted():
    run("slider", "--plain")
    assert "for one player" in run("resume", "--host", "--listen", HERE).stderr


def test_the_plain_launcher_hosts_and_loses_no_line(home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(f'listen = "{HERE}"')
    typed = "slider\nhost\nfirst-steps\nwait\n"
    subprocess.run([sys.executable, "-m", "tombrobber", "--plain"], input=typed, text=True, check=True)
    assert saves.load(latest_unfinished().path)[0].moves == ["wait"]


def test_the_command_to_go_on_listens_no_more_widely():
    args = ["slider", "--plain", "--host", "--listen", HERE, "--port", "0"]
    done = subprocess.run([sys.executable, "-m", "tombrobber", *args], input=b"", capture_output=True)
    assert f"--host --listen {HERE} --port 0".encode() in done.stdout
    assert b"Warning" not in done.stderr
