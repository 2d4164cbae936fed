"""This module lists the screens of a heist."""

from tombrobber.screens.common.game import ScreenFactories
from tombrobber.screens.heist.panel import legend
from tombrobber.screens.heist.replay import HeistReplay
from tombrobber.screens.heist.screen import HeistScreen

HEIST_SCREENS = ScreenFactories(HeistScreen, HeistReplay, legend)
