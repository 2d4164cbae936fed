import asyncio
import gc
import inspect
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tombrobber.ai.slider import adviser
from tombrobber.play.slider import kind

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("long", settings.get_profile("quick"), derandomize=False, max_examples=5000)
settings.load_profile("quick")
# Hundreds of tests start the program. Without bytecode on disk, each of them would compile it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_collection_finish():
    """The searches make millions of short-lived objects.

    This keeps the collector from rescanning pytest's own.
    """
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's saves or settings."""
    monkeypatch.setenv("TOMBROBBER_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # No test can tell, and it is slow.
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    return tmp_path / "home"


ANSWERS = {}


def remembered(search, key_of):
    def quicker(*args):
        key = search, key_of(*args)
        if key not in ANSWERS:
            ANSWERS[key] = yield from search(*args)
        yield
        return ANSWERS[key]

    return quicker


@pytest.fixture(autouse=True)
def searches_run_once(request, monkeypatch):
    """Most tests show the same few positions and riddles.

    Outside the searches' own tests, each is found once.
    """
    if request.path.parent.name not in ("ai", "release"):
        solve = remembered(adviser.solve, lambda state, budget, tether: (state, budget.work, tether))
        monkeypatch.setattr(adviser, "solve", solve)
        monkeypatch.setattr(kind, "generated", remembered(kind.generated, lambda *args: args))


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """A test may be a coroutine."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    names = inspect.signature(pyfuncitem.obj).parameters
    test = pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names})
    asyncio.run(asyncio.wait_for(test, None if "soak" in pyfuncitem.nodeid else 90))
    return True
