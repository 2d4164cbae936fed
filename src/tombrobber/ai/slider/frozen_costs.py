"""What the sweep and the walk back count as work and memory. The figures are FROZEN.

The generator skips an attempt that runs over its budget, so another figure here gives some released seeds
another board. The figures need not be true to the clock: make the solver faster, and leave them as they are.
`tests/release/` pins the exact work of several searches.
"""

ATTEMPT_WORK = 500_000
ATTEMPT_MEMORY = 330_000_000
VISIT_MEMORY = 600


def towing(starts: int, width: int) -> float:
    """Return the work counted for towing to one cell from `starts` cells, with `width` bytes to an entry."""
    return 2 + starts * (0.06 + width / 6000)


def moving(sources: int, row_size: int) -> float:
    """Return the work counted for merging `sources` rows of `row_size` bytes into one."""
    return 6 + sources * (0.08 + row_size / 5000) + row_size / 300


def transposing(cells: int, width: int) -> float:
    """Return the work counted for splitting one row into `cells` entries of `width` bytes."""
    return 1 + cells * (0.1 + width / 1500)


def visiting(origins: int) -> float:
    """Return the work counted for the walk back's visit to a cell that `origins` moves lead to."""
    return max(35, origins)
