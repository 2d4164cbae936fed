"""Finding the host and getting in, and what each side is told when something goes wrong."""

import asyncio
import os
import re
import signal
import sys
import time

import asyncssh
import pytest

from tests.helpers import run, slider_game, until
from tests.hosting.guests import HERE, Guest, LineHost, connect, hosted
from tombrobber.hosting import host as hosting
from tombrobber.network import channel, invitation, logins, server
from tombrobber.play.stored import saves
from tombrobber.play.stored.listing import latest_unfinished

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs job control")


def crossing():
    return slider_game("crossing", players=2)


def test_the_default_routes_address_leads():
    own = [
        ("VMware Network Adapter VMnet8", "192.168.9.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("en0", "10.0.0.7"),
    ]
    assert invitation.ranked(own, "10.0.0.7") == ["10.0.0.7", "192.168.56.1", "192.168.9.1"]
    assert invitation.own_address_toward(HERE) == HERE


async def test_the_invitation_has_the_other_addresses_and_help_one_key_away():
    async with hosted(crossing()) as host:
        host.hosting.invitation = host.hosting.invitation._replace(addresses=["10.0.0.7", "192.168.56.1"])
        assert "guest@192.168.56.1" in host.press("tab").text
        assert f'ssh-keygen -R "[192.168.56.1]:{host.port}"' in host.press("?").text
        await host.guest()
        assert "TREASURE SLIDER" in host.text


async def test_when_nobody_comes_the_invitation_names_the_usual_causes():
    async with hosted(crossing()) as host:
        host.hosting.invitation = host.hosting.invitation._replace(addresses=["10.0.0.7"])
        assert 0 < host.mailbox.serve(time.monotonic()) <= hosting.ADVICE_SECONDS
        assert "firewall" not in host.settle().text
        host.mailbox.serve(time.monotonic() + hosting.ADVICE_SECONDS)
        assert all(cause in host.settle().words for cause in ("firewall", "another network"))


async def test_a_friend_has_minutes_in_which_to_compare_the_fingerprint():
    async with hosted(crossing()) as host, connect(host.port, host.code) as _:
        await until(lambda: host.hosting._server._logins.authenticated)
        assert host.hosting._server._logins.authenticated[0].connection._options.login_timeout >= 300


async def test_a_client_with_only_keyboard_interactive_login_is_asked_for_the_code(monkeypatch):
    monkeypatch.setattr(logins, "WRONG_DELAY", 0)
    async with hosted(crossing()) as host:
        with pytest.raises(asyncssh.PermissionDenied):
            await connect(host.port, "wrong", preferred_auth="keyboard-interactive")
        async with connect(host.port, host.code, preferred_auth="keyboard-interactive") as connection:
            assert b"Turn 1" in (await connection.run("plain", input=b"quit\n", encoding=None)).stdout


@pytest.mark.parametrize("name", ["Sam", "SAM"])
async def test_a_guest_with_the_hosts_name_can_be_told_apart(name):
    async with hosted(crossing(), player_1="Sam") as host:
        guest = await host.guest(name=name)
        await guest.expect(f"you are {name} (2)")
        assert host.screen.names == ("Sam", f"{name} (2)")


async def test_a_guest_by_ear_can_edit_his_line_and_recall_the_last():
    async with hosted(crossing()) as host:
        host.session.play("wait")
        connection = await connect(host.port, host.code)
        process = await connection.create_process(
            "plain", encoding=None, term_type="xterm", term_size=(80, 60)
        )
        guest = Guest(connection, process, (80, 60))
        guest.send("xx\x15moes\x1b[D\x1b[Dv\r\n\x1b[A\r")
        await until(lambda: guest.text.count("Moves: ") == 2, lambda: guest.text)
        guest.send("é\x7fwa")
        await guest.expect("wa")
        guest.send("it\r\x04")
        await process.wait_closed()
        assert host.session.moves == ["wait", "wait"]


async def test_a_guest_never_reaches_the_hosts_clipboard(monkeypatch):
    copied = []
    monkeypatch.setattr("pyperclip.copy", copied.append)
    session = slider_game("first-steps", players=2)
    for move in ("a5", "b3", "b1", "g4"):
        session.play(move)
    async with hosted(session) as host:
        guest = await host.guest()
        await guest.press("c")
        await until(lambda: b"\x1b]52;" in guest.output)
    assert copied == []


@posix_only
@pytest.mark.parametrize(("command", "typed"), [(None, "."), ("plain", "wait\n")])
@pytest.mark.parametrize("front", ["screen", "plain"])
async def test_a_guest_is_told_of_ctrl_z_and_his_keys_meanwhile_are_dropped(front, command, typed):
    from tests.terminal import Terminal

    async def shown(text):
        await until(lambda: shell.read(0) is None or text in shell.text, lambda: shell.text)

    flags = f"--host --listen {HERE} --port 0" + " --plain" * (front == "plain")
    with Terminal(program=["bash", "--norc"], HISTFILE="", size=(120, 40)) as shell:
        shell.send(f"{sys.executable} -m tombrobber slider --board crossing {flags}\r")
        await shown("SHA256")
        port, code = re.search(r"ssh -p (\d+)", shell.text)[1], re.search(r"Code: (\S+)", shell.text)[1]
        guest = await Guest.join(int(port), code, command, size=(120, 40))
        await guest.expect("Crossing")
        if not command:
            await guest.expect("Welcome")
            await guest.press("\r")
        await asyncio.to_thread(shell.settle)
        shell.send("." if front == "screen" else "wait\r")
        await guest.expect("Red waits")
        shell.send("ctrl-z")
        await guest.expect("The host has paused")
        await shown("Stopped")
        guest.send(typed)
        await asyncio.sleep(0)
        shell.send("fg\r")
        await guest.expect("The host is back")
        await asyncio.to_thread(shell.settle)
        assert saves.load(latest_unfinished().path)[0].moves == ["wait"]
        guest.send(typed)
        await guest.expect("Blue waits")
        shell.send("ctrl-c")
        await until(lambda: shell.read(0) is None or guest.process.is_closing())


@posix_only
async def test_a_program_as_guest_is_told_of_a_pause_and_loses_no_move(tmp_path):
    async with LineHost("slider", "--board", "crossing", folder=tmp_path) as host:
        guest = await Guest.join(host.port, host.code, "json")
        host.send("wait\n")
        await until(lambda: any(view["legal"] for view in guest.objects))
        host.process.send_signal(signal.SIGTSTP)
        assert b"paused" in await guest.process.stderr.readline()
        await asyncio.to_thread(os.waitpid, host.process.pid, os.WUNTRACED)
        guest.send("wait\n")
        host.process.send_signal(signal.SIGCONT)
        await until(lambda: host.objects[-1]["turn"] == 3)


async def test_the_host_is_told_of_a_fault_in_the_servers_thread_and_play_goes_on(monkeypatch):
    async with hosted(crossing()) as host:
        guest = await host.guest()
        monkeypatch.setattr(channel.Channel, "data_received", lambda *_: 1 / 0)
        guest.send("x")
        await until(lambda: host.faults)
        assert "ZeroDivisionError" in host.faults.pop()
        host.hosting._server._loop.call_soon_threadsafe(lambda: [][0])
        await until(lambda: host.faults)
        assert "IndexError" in host.faults.pop()
        await host.guest()


def test_when_the_servers_thread_ends_the_host_is_told_and_the_game_is_saved(monkeypatch):
    async def fail(*_):
        raise MemoryError

    def wait_for_callbacks(mailbox):
        while True:
            mailbox.wait(mailbox.serve(time.monotonic()))
            yield None

    monkeypatch.setattr(server.Server, "_listen", fail)
    monkeypatch.setattr("tombrobber.lines.entry._lines_between_tasks", wait_for_callbacks)
    result = run("slider", "--plain", "--host", "--listen", HERE, "--port", 0)
    assert (result.exit_code, "HostingFailed" in result.stderr, "game is saved" in result.stderr) == (
        1,
        True,
        True,
    )
