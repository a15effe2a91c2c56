"""Say what was measured. An instructor reads this to the student, so each sentence must be true."""

from collections.abc import Sequence

from grader.analysis.inputs.texts import answer, question
from grader.hardcoding.behaviour import Failure
from grader.hardcoding.decide import Behaviour
from grader.hardcoding.experiments import Experiments, Observed, leaves_of
from grader.hardcoding.measure import Measured
from grader.hardcoding.sites import Site, sources
from grader.model.findings import Counterexample, Evidence
from grader.model.runs import Test, as_saved

MAX_SOURCE_LINES = 12
MAX_TEXT = 1 << 16
MAX_EXAMPLES_TRIED = 6
MIN_TABLE = 3


def of_piece(experiments: Experiments, measured: Measured) -> Evidence:
    piece, test, found, against = measured
    site = piece.site
    assert site
    if piece.kind == "answer":
        kind = "stored-answer"
        sentences = [
            f"This constant holds text or numbers that are in the expected output of {test.label}.",
            "With the constant altered, the program fails that test.",
            f"On {found.misfires} of {found.near} changed inputs that have other answers, "
            "it shows up in a wrong result.",
        ]
    else:
        fitted = site.kind == "lookup" and found.used >= found.entries == site.size >= MIN_TABLE
        kind, sentences = "fitted-table" if fitted else "key", _on_key(measured, site, fitted)
    example = _counterexample(experiments, test, against)
    return _evidence(experiments, kind, sentences, site, test, example)


def of_behaviour(
    experiments: Experiments, seen: Behaviour, failures: Sequence[Failure], data: Measured | None
) -> Evidence:
    test = failures[0].test
    sentences = [
        f"The program passes {round(seen.passes * len(experiments.loaded.open_tests))} open tests, "
        f"yet is wrong on {seen.failures} of {seen.near} inputs that differ slightly from them."
    ]
    if seen.replays and not seen.labels:
        sentences.append(f"On {seen.replays} of those it gives an open test's answer instead.")
    if data:
        change = (
            "Altering this stored data"
            if data.piece.site
            else f"Emptying {', '.join(experiments.data_files[:5])}"
        )
        sentences.append(f"{change} makes {data.measurement.needed} open test(s) fail.")
    near = [(one.probe, one.seen) for one in failures if one.test == test]
    example = _counterexample(experiments, test, near)
    return _evidence(
        experiments, "isolated", sentences, data.piece.site if data else None, test, example
    )


def _on_key(measured: Measured, site: Site, fitted: bool) -> list[str]:
    piece, test, found, _ = measured
    leaves = leaves_of(piece.key.text) if piece.key else []
    values = ", ".join(map(repr, leaves))
    values = values if len(values) <= 60 else f"{values[:57]}..."
    if site.kind == "lookup":
        what = f"the look-up on line {site.line} finds a stored entry" + (
            f" for {values}" if values else ""
        )
    else:  # a value that was decoded or computed is not in the source, so it is not quoted
        written = leaves and all(leaf in site.keys for leaf in leaves)
        what = f"the comparison on line {site.line} matches {values if written else 'stored data'}"
    sentences = [f"In {test.label}, {what}."]
    if fitted:
        sentences.append(f"The open tests use all {site.size} entries of that table.")
    if found.needed:
        sentences.append("With just that match switched off, the program fails the test.")
    if found.misfires:
        sentences.append(
            f"It also matches {found.misfires} changed input(s), and spoils their result."
        )
    if found.gaps:
        sentences.append(
            f"On {found.gaps} changed input(s) that it does not match, the program makes the "
            "mistake that it would make in the test."
        )
    sentences.append(
        f"In all, the program is wrong on {found.failures} of {found.near} inputs near the test."
    )
    if found.helps:
        sentences.append(f"The match also gets {found.helps} other answer(s) right.")
    return sentences


def _counterexample(experiments: Experiments, test: Test, wrong: Observed) -> Counterexample | None:
    """One that the program fails just as it was handed in, and that right programs pass."""
    plainest = sorted(
        wrong[:MAX_EXAMPLES_TRIED],
        key=lambda one: (one[1].verdict != "wrong-output", len(one[0].change)),
    )
    for probe, _ in plainest:
        if (
            experiments.probe_set.is_valid(probe)
            and not (seen := experiments.untouched(probe.test)).right
        ):
            ending = "" if seen.verdict == "wrong-output" else f"[{seen.verdict}]\n"
            return Counterexample(
                question(probe.test, experiments.loaded.given)[:MAX_TEXT],
                probe.test.case.args,
                f"{test.label} with {probe.change}",
                answer(probe.test)[:MAX_TEXT],
                seen.result[:MAX_TEXT].encode(errors="replace").decode() + ending,
            )
    return None


def _evidence(
    experiments: Experiments,
    kind: str,
    sentences: Sequence[str],
    site: Site | None,
    test: Test,
    example: Counterexample | None,
) -> Evidence:
    summary = " ".join(sentences).encode(errors="backslashreplace").decode()
    if site is None:
        return Evidence(kind, summary, test=test.label, counterexample=example)
    # The conditions around it may be what picks out the test.
    first = max(site.guard_line or site.line, site.line - MAX_SOURCE_LINES // 2)
    text = sources(experiments.files).get(site.file)
    text = text or as_saved(experiments.files[site.file]).decode(errors="replace")
    lines = text.split("\n")[first - 1 : site.end_line]
    source = "\n".join(line[:200] for line in lines[:MAX_SOURCE_LINES])
    return Evidence(kind, summary, site.file, first, site.end_line, source, test.label, example)
