"""One student's feedback for the whole term, as a text file and as a page."""

from collections.abc import Sequence
from functools import partial

from grader.judge.excerpt import visible
from grader.locales import say
from grader.model.course import Course
from grader.model.results import GradebookRow
from grader.report.rendering import render
from grader.views.student import StudentView, feedback_text
from grader.views.sums import average_lines


def feedback_file(
    course: Course, views: Sequence[StudentView], term: GradebookRow | None, code: str | None
) -> bytes:
    parts = [feedback_text(view, course.language) for view in views]
    lines = [visible(course.name), *_head(course, code), "", *parts, *_average(course, term), ""]
    return "\n".join(lines).encode("utf-8-sig")  # with a mark, so that Notepad reads the accents


def feedback_page(
    course: Course, views: Sequence[StudentView], term: GradebookRow | None, code: str | None
) -> bytes:
    return render(
        "feedback.html",
        course=course.name,
        language=course.language,
        say=partial(say, course.language),
        head=_head(course, code),
        views=views,
        average=_average(course, term),
    ).encode()


def _head(course: Course, code: str | None) -> list[str]:
    own = [say(course.language, "your-code", code=code)] if code else []
    return [say(course.language, "provisional"), *own]


def _average(course: Course, term: GradebookRow | None) -> list[str]:
    return average_lines(course, term, course.language) if term and term.grades else []
