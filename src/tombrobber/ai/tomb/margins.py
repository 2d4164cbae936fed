"""This module gives 95% confidence intervals for a simulation's figures."""

from collections.abc import Iterable
from math import sqrt
from statistics import median
from typing import NamedTuple


class Estimate(NamedTuple):
    """An `Estimate` is a measured value with the bounds of its 95% confidence interval."""

    value: float
    low: float
    high: float


def margin(count: float, total: int) -> float:
    """Return the 95% margin of error of the proportion `count / total`.

    This is Agresti and Coull's margin, which does not shrink to nothing at 0% and 100%.
    """
    eased = (count + 2) / (total + 4)
    return 1.96 * sqrt(eased * (1 - eased) / (total + 4))


def share(count: float, total: int) -> Estimate:
    """Return the proportion `count / total` with its 95% confidence interval."""
    value, spread = count / total, margin(count, total)
    return Estimate(value, max(0, value - spread), min(1, value + spread))


def median_estimate(values: Iterable[int]) -> Estimate:
    """Return the median with its 95% confidence interval, which is found from ranks."""
    ranked = sorted(values)
    half, spread = len(ranked) // 2, round(0.98 * sqrt(len(ranked)))
    return Estimate(median(ranked), ranked[max(0, half - spread)], ranked[min(-1, spread - half - 1)])
