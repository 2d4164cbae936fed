"""What the guest can never do."""

import asyncio
import math
import os
import socket
import subprocess
import sys

import asyncssh
import pytest

from tests.helpers import play_to_the_end, slider_game, tomb_game
from tests.hosting.guests import HERE, Guest, connect, hosted, until
from tests.test_secrecy import twins
from tombrobber.network import credentials as code
from tombrobber.network import logins, server
from tombrobber.play.line_up import TWO_SCREENS
from tombrobber.play.scoring import Score
from tombrobber.play.stored.progress import Progress


def test_the_code_is_forty_bits_of_easy_words_and_new_each_time():
    assert code.LENGTH * math.log2(len(set(code.WORDS))) >= 40
    assert all(word.isalpha() and len(word) < 8 for word in code.WORDS)
    assert len({code.new_code() for _ in range(1000)}) == 1000


def test_the_code_comes_from_secrets_and_is_compared_in_constant_time(monkeypatch):
    assert [code.is_code(typed, "cat-dog") for typed in ("Cat Dog", "catdog", "cat", "", "cat-dogs")] == [
        True,
        True,
        False,
        False,
        False,
    ]
    monkeypatch.setattr(code.secrets, "choice", lambda words: "x")
    monkeypatch.setattr(code.secrets, "compare_digest", lambda one, other: (len(one), len(other)))
    assert (code.new_code(), code.is_code("a", "cat-dog")) == ("x-x-x-x-x", (32, 32))


def test_nothing_listens_or_even_loads_the_server_unless_the_player_hosts():
    command = [sys.executable, "-X", "importtime", "-m", "tombrobber", "tomb", "--players", "2"]
    loaded = subprocess.run(command, input="", capture_output=True, text=True).stderr
    assert ("tombrobber.cli" in loaded, "asyncssh" in loaded, "tombrobber.network" in loaded) == (
        True,
        False,
        False,
    )


class Guesser(asyncssh.SSHClient):
    guesses = 0

    def password_auth_requested(self):
        self.guesses += 1
        return f"guess-{self.guesses}"


async def test_wrong_guesses_are_slowed_and_few_and_no_key_will_do(monkeypatch):
    slept, sleep = [], asyncio.sleep
    monkeypatch.setattr(logins, "WRONG_DELAY", 0.0123)
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: slept.append(seconds) or sleep(seconds))
    async with hosted(tomb_game()) as host:
        with pytest.raises((asyncssh.Error, OSError)):
            await connect(host.port, None, client_factory=Guesser)
        assert slept.count(0.0123) == logins.MOST_GUESSES
        with pytest.raises(asyncssh.PermissionDenied):
            key = asyncssh.generate_private_key("ssh-ed25519")
            await asyncssh.connect(
                HERE, host.port, known_hosts=None, client_keys=[key], agent_path=None, config=None
            )
        assert not host.hosting.joined


async def test_unfinished_logins_are_few_and_time_out(monkeypatch):
    monkeypatch.setattr(server, "LOGIN_SECONDS", 1)
    async with hosted(tomb_game()) as host:
        streams, pending = [], host.hosting._server._logins.pending
        for _ in range(60):
            streams.append(await asyncio.open_connection(HERE, host.port))
            await until(lambda: pending)
            assert len(pending) <= logins.MOST_PENDING + 1
        await asyncio.wait_for(
            asyncio.gather(*(reader.read() for reader, _ in streams), return_exceptions=True), 20
        )
        await until(lambda: not host.hosting._server._logins.pending)


async def test_strangers_neither_end_the_game_nor_lock_the_friend_out():
    async with hosted(tomb_game()) as host:
        idlers = [await asyncio.open_connection(HERE, host.port) for _ in range(50)]
        for _, writer in idlers[::2]:
            writer.write(os.urandom(2000))
        guessers = [asyncio.ensure_future(connect(host.port, "wrong")) for _ in range(12)]
        pending = host.hosting._server._logins.pending
        await until(lambda: any(login._guesses for login in pending) or any(g.done() for g in guessers))
        guest = await host.guest()
        idlers += [await asyncio.open_connection(HERE, host.port) for _ in range(20)]
        await guest.press("a", "\r")
        await until(lambda: host.session.moves)
        assert all(
            isinstance(end, Exception) for end in await asyncio.gather(*guessers, return_exceptions=True)
        )


async def test_no_command_no_files_and_no_forwarding(tmp_path):
    with socket.create_server((HERE, 0)) as bait:
        bait.setblocking(False)
        async with hosted(tomb_game()) as host:
            guest = await host.guest()
            link = await connect(host.port, host.code)
            attempts = [
                link.run(f"touch {tmp_path / 'made'}"),
                link.run("json; id"),
                link.run("scp -f host_key"),
                link.start_sftp_client(),
                link.create_process(subsystem="plain"),
                link.open_connection(*bait.getsockname()),
                link.start_server(lambda *_: None, HERE, 0),
                link.open_unix_connection(str(tmp_path / "socket")),
                link.start_unix_server(lambda: None, str(tmp_path / "socket")),
            ]
            for attempt in attempts:
                with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                    await attempt
            channel = guest.process.channel
            assert not await channel._make_request(b"auth-agent-req@openssh.com")
            x11 = b"\0" + b"".join(map(asyncssh.packet.String, ("MIT-MAGIC-COOKIE-1", "00"))) + bytes(4)
            assert not await channel._make_request(b"x11-req", x11)
            await guest.press("a", "\r")
            await until(lambda: host.session.moves)
        with pytest.raises(BlockingIOError):
            bait.accept()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home"]


@pytest.mark.parametrize("command", [None, "plain", "json"])
async def test_he_reaches_no_launcher_and_sees_no_path_or_record_even_when_saving_fails(
    command, tmp_path, home
):
    (tmp_path / "private").mkdir()
    (tmp_path / "private" / "mine.txt").write_text("title: Mine\nRR..B\n.....\n.....\nr....")
    session = slider_game(str(tmp_path / "private" / "mine.txt"), players=2)
    Progress().record_puzzle(session.puzzle, Score(77, None, False))
    async with hosted(session) as host:
        guest = await host.guest(command)
        host.app.autosaver.path.chmod(0o400)
        for move in ("a4", "wait", "b1"):
            session.play(move)
        before = sorted(home.rglob("*")), (home / "progress.json").read_bytes()
        await guest.press(
            *(
                ["help\nlook\nhistory\n"]
                if command
                else ["\x1b", "\r", "a", "n", "@", "o", "l", "\x1b", "w", "q"]
            )
        )
        assert (sorted(home.rglob("*")), (home / "progress.json").read_bytes()) == before
        assert host.seat.status == "won"
        for secret in (
            "private",
            tmp_path.name,
            ".save",
            "Learn to play",
            "Settings",
            "best",
            "tombrobber slider",
        ):
            assert secret.encode() not in guest.output
        assert b"won" in guest.output or b"SOLVED" in guest.output or b"Solved" in guest.output


@pytest.mark.parametrize("command", [None, "plain", "json"])
async def test_he_learns_a_tombs_seed_only_at_the_end_and_a_rematch_has_another(command):
    session = tomb_game("first-dig", seed="sesame")
    async with hosted(session, animation="off") as host:
        guest = await host.guest(command)
        await guest.press(*(["look\nhelp\nhint\n"] if command else ["?", "\x1b", "v", "\x1b"]))
        assert b"sesame" not in guest.output
        play_to_the_end(session)
        if command != "plain":
            await until(lambda: b"sesame" in guest.output)
        host.settle().press("a")
        assert host.app.autosaver.session.setup.seed != "sesame"
        again = tomb_game("starter", seed="sesame")
        again.change_line_up(TWO_SCREENS)
        host.navigator.start(again)
        assert host.app.autosaver.session.setup.seed != "sesame"


async def test_he_is_never_seated_in_a_game_for_one():
    async with hosted(slider_game(players=2)) as host:
        guest = await host.guest("json")
        await asyncio.to_thread(host.navigator.start, tomb_game(players=1))
        await guest.settle()
        assert (host.navigator.host, len(guest.objects)) == (None, 1)


async def received(session, command, host_keys, **how):
    async with hosted(session, animation="off") as host:
        guest = await host.guest(command, **how)
        await guest.settle()
        host.press(host_keys)
        await guest.press(
            *(["look\npeek\nmoves\nhint\nplace up=gas\n"] if command else ["x", "h", "k", "\x1b", "m"])
        )
        return guest.output, guest.text


@pytest.mark.parametrize("command", [None, "plain", "json"])
async def test_change_the_hosts_secrets_and_his_bytes_are_the_same(command):
    sessions = twins(0, "place", viewer=2, decider=1)
    assert sessions[0].view([1]).hand != sessions[1].view([1]).hand
    # The host turns his cards over differently too, and lays none.
    one, other = await asyncio.gather(
        received(sessions[0], command, "1 2 backspace"), received(sessions[1], command, "a left")
    )
    assert one == other


@pytest.mark.parametrize("command", [None, "plain", "json"])
async def test_whatever_the_host_lays_his_bytes_are_the_same(command, monkeypatch):
    monkeypatch.setattr(
        "tombrobber.screens.common.app._PACES", {"normal": 0, "off": 0}
    )  # frames fall by the clock
    sessions = [tomb_game(first=2) for _ in range(2)]
    one, other = await asyncio.gather(
        received(sessions[0], command, "1 2 3 4 enter"), received(sessions[1], command, "5 4 3 2 enter")
    )
    assert sessions[0].moves != sessions[1].moves != []
    assert one == other


async def test_that_comparison_would_notice_a_leak():
    one, other = await asyncio.gather(
        *(received(session, None, "") for session in twins(1, "place", viewer=1, decider=2))
    )
    assert one != other


@pytest.mark.parametrize("command", [None, "json"])
async def test_a_frozen_guest_is_sent_little_and_catches_up_when_he_thaws(command):
    session = slider_game(players=2)
    async with hosted(session) as host:
        guest = await host.guest(command)
        await guest.settle()
        guest.freeze()
        before = len(guest.output)
        for _ in range(300):
            session.play("wait")
            await asyncio.sleep(0.002)
        session.play("wait")
        assert host.hosting._visit.link.unconfirmed < 30_000
        guest.thaw()
        await until(lambda: guest.objects[-1]["turn"] == 302 if command else "turn 302" in guest.text)
        assert len(guest.output) - before < 60_000


async def test_floods_a_huge_paste_and_a_huge_window_are_capped():
    session = slider_game(players=2)
    async with hosted(session) as host:
        guest = await host.guest(size=(10_000, 10_000))
        assert host.hosting._visit.app.size == (240, 70)
        session.play("wait")
        await guest.settle()
        for flood in (
            b"." * 300_000,
            b"\x1b[200~" + b"." * 2_000_000 + b"\x1b[201~",
            b"\x1b[<65;1;1M" * 20_000,
        ):
            guest.send(flood)
            await guest.process.stdin.drain()
            await guest.settle(0.5)
        guest.process.change_terminal_size(2**32 - 1, 0)
        await until(lambda: host.hosting._visit.app.size == (240, 24))
        assert session.moves == ["wait"]
        await guest.press(".")
        await until(lambda: len(session.moves) == 2)


async def test_an_endless_line_is_cut_and_refused():
    async with hosted(slider_game(players=2)) as host:
        guest = await host.guest("json")
        guest.send(b"x" * 3_000_000)
        await guest.process.stdin.drain()
        assert len(host.hosting._visit._typed) < 300_000
        guest.send("\n")
        await until(lambda: "error" in guest.objects[-1])


async def test_his_name_and_terminal_are_only_cleaned_text():
    async with hosted(tomb_game()) as host:
        guest = await Guest.join(
            host.port, host.code, name="{dm}%s" + "x" * 500, term="../../os\x1b[2J", LANG="\x1b]0;"
        )
        await guest.expect("Welcome")
        assert "Waiting for {dm}%sxxxxxx to lay" in host.settle().text
        host.hosting._visit.link.guest = host.hosting._visit.link.guest._replace(name="a\x1b[2J\u202e")
        host.hosting._welcome(host.hosting._visit.link)
        assert "Waiting for a?[2J? to lay" in host.settle().text
