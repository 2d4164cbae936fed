"""What the computer has worked out before must not colour its next answer."""

from itertools import product

from tests.ai.test_reading import BAG, HARD, IN_PATH, OVERHEAD
from tests.core.tomb import Tomb
from tombrobber.ai.tomb.computer.beliefs import Beliefs
from tombrobber.core.tomb.table import ROPE, Thing


def test_the_odds_of_a_step_do_not_depend_on_which_steps_were_weighed_before_it():
    picture = "stone stone ?floor . / stone exit floor@ ?floor / stone stone stone ."
    view = Tomb(picture, bag=f"{BAG} ladder air monster snake").view(1)
    view = view._replace(table=view.table._replace(backs={(1, -1): OVERHEAD, (2, 0): IN_PATH}))
    steps = list(product([(1, -1), (2, 0), None], ["up", "right", "down"], [(), (ROPE,), (Thing("whip"),)]))
    beliefs = Beliefs(view, HARD)
    assert [beliefs.odds(*step) for step in steps] == [Beliefs(view, HARD).odds(*step) for step in steps]
