"""A guest who comes a second time, or stays for a second game."""

from tests.helpers import slider_game, until
from tests.hosting.guests import hosted
from tombrobber.play.line_up import SECOND, TWO_SCREENS

BELL = b"\x07"


def another(name):
    session = slider_game(name, players=2)
    session.change_line_up(TWO_SCREENS)
    return session


async def test_each_guest_is_known_by_his_own_name_and_plays_the_game_that_is_offered_next():
    async with hosted(another("first-steps"), animation="off") as host:
        first = host.session
        for name, mode, heard in (("Bo", "json", b'"turn": 3'), ("Cy", "plain", b"Turn 3.")):
            guest, second = await host.guest(mode, name=name), another("high-water")
            assert "not connected" not in host.text
            second.play("wait")
            host.hosting.offer(second)
            guest.send("wait\n")
            await until(lambda guest=guest, heard=heard: heard in guest.output)
            assert (first.moves, second.moves) == ([], ["wait", "wait"])
            guest.kill()
            await until(lambda second=second: second.presence[SECOND].away)
            host.hosting.offer(first)
            assert f"{name} is not connected" in host.settle().words


async def test_a_guest_is_rung_into_each_new_game_and_can_resize_his_window_twice():
    async with hosted(another("first-steps")) as host:
        guest = await host.guest()
        for size, shown in (((40, 10), "Too small"), ((80, 24), "First Steps")):
            guest.process.change_terminal_size(*size)
            await guest.expect(shown)
        for name, title in (("high-water", "High Water"), ("rendezvous", "Rendezvous")):
            bells = guest.output.count(BELL)
            host.hosting.offer(another(name))
            await guest.expect(title)
            await until(lambda bells=bells: guest.output.count(BELL) > bells)
        guest.kill()
        await until(lambda: not host.hosting.joined)
