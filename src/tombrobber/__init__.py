"""Two board games for the terminal, Treasure Slider and Tomb Robber.

The command line is the public interface; no Python name is. `core` has the rules, `ai` the solvers and the
computer player, and `play` the sessions and everything that is stored. `words` turns a game into sentences.
The front ends are `screens`, which is built on `toolkit`, and `lines`. `hosting` seats a guest who comes
through the ssh server in `network`, and `programs` seats a bot. `cli` starts whichever of these a command
needs.
"""

__version__ = "1.1.0"
