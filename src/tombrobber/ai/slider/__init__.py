"""The solver, the generator and the help in play."""
