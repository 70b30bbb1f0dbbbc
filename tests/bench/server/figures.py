"""Sums up and prints what was measured."""

import statistics
from collections.abc import Sequence

Figures = dict[str, float]


def show(label: str, figures: Figures) -> None:
    listed = ", ".join(f"{name} {value:.0f}" if value >= 100 else f"{name} {value:.3g}"
                       for name, value in figures.items())
    print(f"{label}: {listed}", flush=True)


def percentile(values: Sequence[float], share: int) -> float:
    return sorted(values)[(len(values) - 1) * share // 100]


def medians(runs: list[Figures]) -> Figures:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}
