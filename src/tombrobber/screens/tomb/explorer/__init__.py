"""The modes in which the explorer decides.

`starting` lets him choose where a run begins, when a hat gives him a choice. `exploring` is his ordinary
turn: it turns keys and clicks into moves. `duel` adds the duel's advice, and its warnings before a move that
he would regret. `peeking` shows him the face-down tiles that he laid.
"""
