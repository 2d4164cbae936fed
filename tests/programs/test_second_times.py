"""A program that is asked again and again."""

import threading

from tests.helpers import tomb_game
from tests.programs.test_programs import LOOP, bot, heard  # noqa: F401
from tombrobber.mailbox import Mailbox
from tombrobber.play.line_up import AGAINST_PROGRAM
from tombrobber.programs.program import seat_program

WRONG_TWICE = f"""{LOOP}
    error = view.get("error", "")
    if view["legal"]:
        print("swim" if "fly" in error else view["legal"][0] if error else "fly", flush=True)
"""


def test_in_the_background_it_is_asked_once_for_each_move_and_its_refusals_count_from_nothing(bot):  # noqa: F811
    session, mailbox, posted = tomb_game(), Mailbox(), threading.Semaphore(0)
    session.change_line_up(AGAINST_PROGRAM)
    mailbox.wake = posted.release
    program = seat_program(session, bot(WRONG_TWICE), 30, mailbox)
    try:
        for _ in range(3):
            if session.decider == 1:
                session.play("give-up" if "give-up" in session.legal() else session.legal()[0])
            made = len(session.moves)
            while len(session.moves) == made:
                program.move()
                program.move()
                assert posted.acquire(timeout=30)
                mailbox.serve(0)
    finally:
        program.close()
    assert ["error" in view for view in heard()] == [False, True, True] * 3
