"""This module keeps a library from loading, as it starts, other modules that it will never use."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


class _StandIn(ModuleType):
    """A stand-in takes a module's place, and loads the real one if anything in it is ever asked for."""

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("__"):  # The import system itself asks for these.
            raise AttributeError(attribute)
        _remove_stand_ins()
        return getattr(import_module(self.__name__), attribute)


def _remove_stand_ins() -> None:
    for name, module in list(sys.modules.items()):
        if type(module) is _StandIn:
            del sys.modules[name]


@contextmanager
def postponed(*names: str) -> Iterator[None]:
    """During the block, importing one of these modules gives a stand-in. Name a package before its module."""
    for name in names:
        package, _, short_name = name.rpartition(".")
        module = sys.modules.setdefault(name, _StandIn(name))
        if type(sys.modules.get(package)) is _StandIn:
            setattr(sys.modules[package], short_name, module)
    try:
        yield
    finally:
        _remove_stand_ins()


@contextmanager
def unlisted(name: str) -> Iterator[None]:
    """During the block, this package seems to hold no modules, so nobody can load all of them."""
    package = import_module(name)
    folders, package.__path__ = package.__path__, []
    try:
        yield
    finally:
        package.__path__ = folders
