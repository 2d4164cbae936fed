"""How far a simulation's figures may be from the truth, at 95%."""

from collections.abc import Iterable
from math import sqrt
from statistics import median
from typing import NamedTuple


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def margin(count: float, total: int) -> float:
    """Agresti and Coull's, which does not shrink to nothing at 0% and 100%."""
    eased = (count + 2) / (total + 4)
    return 1.96 * sqrt(eased * (1 - eased) / (total + 4))


def share(count: float, total: int) -> Estimate:
    value, spread = count / total, margin(count, total)
    return Estimate(value, max(0, value - spread), min(1, value + spread))


def middle(values: Iterable[int]) -> Estimate:
    """The median, with its own interval by ranks."""
    ranked = sorted(values)
    half, spread = len(ranked) // 2, round(0.98 * sqrt(len(ranked)))
    return Estimate(median(ranked), ranked[max(0, half - spread)], ranked[min(-1, spread - half - 1)])
