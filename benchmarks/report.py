"""How every benchmark sums up its samples, prints them and ends."""

import sys
from collections.abc import Iterable, Sequence
from statistics import median, quantiles
from typing import NamedTuple, NoReturn

import click


class Figure(NamedTuple):
    measure: str
    value: str
    target: str = ""
    is_met: bool = True

    @property
    def verdict(self) -> str:
        return f"{self.target}: {'met' if self.is_met else 'MISSED'}" if self.target else ""


def at_most(measure: str, value: float, most: float, unit: str, digits: int = 0) -> Figure:
    return Figure(measure, f"{value:,.{digits}f} {unit}", f"at most {most:,g} {unit}", value <= most)


def all_of(measure: str, outcomes: Sequence[bool]) -> Figure:
    return Figure(measure, f"{sum(outcomes)} of {len(outcomes)}", "all", all(outcomes))


def percentile(samples: Iterable[float], percent: int = 95) -> float:
    return quantiles(samples, n=100, method="inclusive")[percent - 1]


def spread(samples: Sequence[float], unit: str, digits: int = 2) -> str:
    """The median, with the least and the greatest."""
    return f"{median(samples):.{digits}f} {unit} ({min(samples):.{digits}f} to {max(samples):.{digits}f})"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """In Markdown, as the docs have it."""
    lines = [f"| {' | '.join(cells)} |" for cells in (headings, *rows)]
    click.echo("\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:], ""]))


def conclude(*figures: Figure) -> NoReturn:
    """Print the figures, and exit with 1 if one missed its target."""
    table(["Measure", "Figure", "Target"], ((each.measure, each.value, each.verdict) for each in figures))
    sys.exit(not all(figure.is_met for figure in figures))
