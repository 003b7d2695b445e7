"""What the speed benchmarks share."""

import sys
from collections.abc import Callable, Sequence
from statistics import fmean, stdev


def report(title: str, samples: Sequence[float], unit: str = "", digits: int = 0) -> float:
    """Print the mean with its 95% interval, and return it."""
    mean, margin = fmean(samples), 2 * stdev(samples) / len(samples) ** 0.5
    figures = f"{mean:,.{digits}f} ± {margin:,.{digits}f} {unit}"
    print(f"{title}: {figures} (n={len(samples)}, most {max(samples):,.{digits}f})", flush=True)
    return mean


def run_named(*benchmarks: Callable[[], object]) -> None:
    """Run the benchmarks named on the command line, or all of them."""
    for benchmark in benchmarks:
        if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
            benchmark()
