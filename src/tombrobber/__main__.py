"""This module lets the games be started with `python -m tombrobber`."""

from tombrobber.cli import main

if __name__ == "__main__":
    main()
