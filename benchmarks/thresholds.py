"""Do the hard-coding thresholds carry over to a task that they were not chosen on?

For each class in turn, choose thresholds on all the others, and apply them to it. Only the
decision is made again: the measurements are those that the shipped thresholds asked for.

Usage: python benchmarks/thresholds.py [COURSE ...]
"""

import itertools
import sys
import threading
from collections import Counter

import detection

from grader.hardcoding import analyse as analysis
from grader.hardcoding.decide import THRESHOLDS, Thresholds, decide

GRID = [
    Thresholds(*values)
    for values in itertools.product(
        (4, 5, 6), (8, 10, 14), (20, 30, 45), (1, 2, 3), (1 / 4, 1 / 3), (0.7, 0.8, 0.9)
    )
]
last, measured, by_class = threading.local(), {}, {}


def noting_decide(*measurements):
    last.seen = measurements
    return decide(*measurements)


def noting_analyse(probe_set, vocabulary, files, *rest, analyse=analysis.analyse):
    last.seen = None
    found = analyse(probe_set, vocabulary, files, *rest)
    measured[files["main.py"]] = last.seen
    return found


def measure(folder):
    counts = detection.measure(folder)
    by_class[folder.name] = {limits: Counter() for limits in GRID}
    for row in detection.labels(folder):
        (main,) = folder.glob(f"submissions/*/{row['student']}/main.py")
        seen = measured.get(main.read_bytes())
        for limits, levels in by_class[folder.name].items():
            levels[row["label"], decide(*seen, limits) if seen else "clear"] += 1
    return counts


def merit(levels):
    """No false accusation comes first."""
    caught = 2 * levels["hardcoded", "flagged"] + levels["hardcoded", "suspect"]
    return -levels["honest", "flagged"], caught - 2 * levels["honest", "suspect"]


def total(limits, without=None):
    return sum((one[limits] for name, one in by_class.items() if name != without), Counter())


if __name__ == "__main__":
    analysis.decide, analysis.analyse = noting_decide, noting_analyse
    detection.report(sys.argv[1:], measure)
    chosen = {name: max(GRID, key=lambda x: merit(total(x, name))) for name in by_class}
    left_out = sum((by_class[name][limits] for name, limits in chosen.items()), Counter())
    print("shipped thresholds:", sorted(total(THRESHOLDS).items()))
    print("each class with thresholds from the others:", sorted(left_out.items()))
    print("chosen:", Counter(chosen.values()).most_common())
