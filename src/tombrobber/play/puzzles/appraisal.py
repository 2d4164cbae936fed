"""The editor's verdict on a draft of any puzzle, which is worked out a step at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from tombrobber.ai.search import Search, Solution
from tombrobber.core.puzzle import Flaw


@dataclass(frozen=True)
class Findings:
    """What is known about a draft so far. It is `done` when no more will come.

    `flaw` says why it cannot be played yet. Each kind of puzzle adds findings of its own.
    """

    flaw: Flaw | None = None
    solution: Solution[object] | None = None
    done: bool = False


FindingsT = TypeVar("FindingsT", bound=Findings, covariant=True)


class Appraisal(Generic[FindingsT]):
    """Judges one layout. Its `findings` are replaced by fuller ones as `search` is stepped."""

    def __init__(self, first: FindingsT, steps: Iterator[FindingsT | None]) -> None:
        """`steps` yields the fuller findings, and None for each pause. It is not run if `first` is done."""
        self.findings = first
        self._steps = iter(()) if first.done else steps

    @property
    def search(self) -> Search[None]:
        """Return a search that takes the appraisal on from where it has got to, and updates `findings`.

        The appraisal does not keep it, since a reference cycle would hold a dropped search's memory.
        """
        for findings in self._steps:
            self.findings = findings or self.findings
            if not self.findings.done:
                yield
