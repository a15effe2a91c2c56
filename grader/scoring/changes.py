"""Why a grade differs from the one recorded before."""

from grader.locales import counted
from grader.model.results import GradeRecord


def cause_of(before: GradeRecord, after: GradeRecord) -> str:
    if before.is_blank and after.attempt:
        return "first graded"
    causes = []
    if before.decisions != after.decisions:
        causes.append("a decision was recorded or undone")
    if before.settings != after.settings:
        causes.append("the assignment's settings changed")
    if None not in (before.slip_days, after.slip_days) and before.slip_days != after.slip_days:
        causes.append(
            f"{counted(after.slip_days or 0, 'slip day is', 'slip days are')} left for it"
        )
    if before.attempt != after.attempt:
        newer = (after.attempt or 0) > (before.attempt or 0)
        causes.append("a newer attempt counts" if newer else "an earlier attempt, or none, counts")
        return "; ".join(causes)
    if before.tests == after.tests and before.points != after.points:
        causes.append("the tests' points changed")
    for label, (test, verdict) in after.tests.items():
        if label == "rules/source":
            if verdict != before.tests.get(label, ("", "passed"))[1]:
                causes.append("no rule is broken" if verdict == "passed" else "a rule is broken")
        elif label not in before.tests:
            causes.append(f"{label} is new: {verdict}")
        elif verdict != before.tests[label][1]:
            how = "changed" if test != before.tests[label][0] else "ran again"
            causes.append(f"{label} {how}: {before.tests[label][1]} to {verdict}")
    causes += [f"{label} was removed" for label in before.tests if label not in after.tests]
    more = [f"and {len(causes) - 4} more"] if len(causes) > 4 else []
    return "; ".join(causes[:4] + more) or "it was graded again"
