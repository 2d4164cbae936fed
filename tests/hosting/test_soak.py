"""Whole games with random keys on both screens and random drops. SOAK_GAMES sets how many for each seed."""

import asyncio
import os
import random

import pytest

from tests.helpers import slider_game, tomb_game
from tests.hosting.guests import hosted
from tombrobber.network import logins
from tombrobber.play.stored import saves
from tombrobber.toolkit.interface import guard

KEYS = {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "enter": "\r", "esc": "\x1b"}
ANY = [*KEYS, *KEYS, *"tdrsgxwmpuvby.!?o0123"]
RICH = "turn_limit = 12\n" + "".join(
    f'[[tile]]\nname = "{name}"\ncount = 5\nladder = true\n{line}\n'
    for name, line in (
        ("gold", 'holds = "treasure"'),
        ("hat", 'holds = "hat"'),
        ("snake", 'holds = "snake"'),
        ("gas", 'feature = "gas"'),
        ("shiny", 'feature = "shiny"'),
    )
)


def keys_for(dice, seat):
    """Mostly whatever gets the game on, since wholly random keys seldom finish one."""
    if dice.random() < 0.4:
        return [dice.choice(ANY)]
    if seat.setup.game == "tomb" and seat.table.phase == "place":
        return ["esc", "a", "enter"]
    return [dice.choice(["up", "left", "right", "down"]), "enter"] if dice.random() < 0.8 else ["esc", "."]


@pytest.mark.parametrize("seed", range(4))
async def test_no_move_is_lost_or_doubled(seed, tmp_path, monkeypatch):
    for module, name in (
        (guard, "QUIET"),
        (guard, "DOUBLE"),
        (guard, "_REPEAT_DELAY"),
        (logins, "RIGHT_DELAY"),
    ):
        monkeypatch.setattr(module, name, getattr(module, name) / 100)  # these hands are that much quicker
    (tmp_path / "rich.toml").write_text(RICH)
    dice, by_player, drops = random.Random(seed), {1: 0, 2: 0}, 0
    for game in range(int(os.environ.get("SOAK_GAMES", 1))):
        if seed % 2:
            session = tomb_game(*[str(tmp_path / "rich.toml")] * dice.choice([1, 2]), seed=f"{seed} {game}")
        else:
            session = slider_game("high-water", players=2)
        told = []

        def count(news, session=session, told=told):
            """What every seat is told adds up to the game, a move at a time."""
            if news.kind in ("move", "next-game"):
                told.append(session.moves[-1])
                by_player[news.player or 1] += 1
            else:
                del told[len(session.moves) :]
                told.extend(session.moves[len(told) :])  # an undone restart
            assert told == session.moves

        session.listeners.append(count)
        async with hosted(session, animation="off", warnings=False) as host:
            guest = await host.guest()
            for _ in range(20_000):
                if session.status != "playing":
                    break
                if dice.random() < 0.02:
                    dice.choice([guest.kill, guest.freeze])()
                    old, guest, drops = (
                        guest,
                        await host.guest(size=dice.choice([(80, 24), (100, 30)])),
                        drops + 1,
                    )
                    old.kill()
                for key in keys_for(dice, host.app.screens[0].seat):
                    guest.send(KEYS.get(key, key) + ("\0" if key == "esc" else ""))  # so that it is no Alt
                for key in keys_for(dice, host.app.screens[0].seat):
                    if session.status == "playing":
                        host.tap(key).pass_time(0.01)
                await asyncio.sleep(0.004)
            assert session.status != "playing"
            guest.kill()
            assert saves.load(host.app.autosaver.path)[0].moves == session.moves == told
    print(by_player, drops, "drops")
    assert min(by_player.values()) > 0
