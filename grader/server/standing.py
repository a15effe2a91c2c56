"""Where the student who is asking stands in one assignment."""

from typing import NamedTuple

from grader.grading.attempt_results import AttemptResult, attempt_results
from grader.grading.histories import standing_rules
from grader.model.course import Assignment, LoadedAssignment
from grader.scoring.attempts import AttemptHistory
from grader.server.context import parts, user, workspace


class Standing(NamedTuple):
    loaded: LoadedAssignment | None  # None while its tests cannot be used
    history: AttemptHistory
    attempts: list[AttemptResult]

    @property
    def is_waiting(self) -> bool:
        return any(one.status == "queued" for one in self.attempts)


def own_standing(assignment: Assignment) -> Standing:
    student, name = user().id, assignment.id
    history = standing_rules(workspace(), name, [student])[student]
    loaded = parts().served.assignment(name)
    found = Standing(
        loaded,
        history,
        attempt_results(workspace(), loaded, student, history)
        if loaded
        else [
            AttemptResult(one, "queued" if one.state == "eligible" else one.state)
            for one in history.attempts
        ],
    )
    if found.is_waiting:  # also one that another command took, and did not finish
        parts().graders.queue.put((name, student), unless_running=True)
    return found
