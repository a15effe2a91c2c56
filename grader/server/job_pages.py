"""Start a job from a form, follow it, take its file, and go on from its preview."""

import io
import re
import threading
from collections.abc import Callable
from pathlib import Path

from flask import Blueprint, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from grader.sandbox.choose import cores
from grader.server.context import page, parts, refuse, user
from grader.server.forms import in_a_pages_words, only_once
from grader.server.jobs import Job
from grader.server.work import Context

pages = Blueprint("jobs", __name__, url_prefix="/staff/jobs")
_going_on = threading.Lock()


def new_job(title: str) -> Job:
    return Job(title, user().id, parts().jobs.new_folder())


def begin(
    job: Job, work: Callable[[Job], None], *, runs_programs: bool = False
) -> ResponseReturnValue:
    """The work has no request, so it must be given all that it needs of this one."""
    with only_once() as is_first:
        if is_first:
            parts().jobs.start(job, work, runs_programs=runs_programs)
    shown = job.id if is_first else next(iter(parts().jobs.of(job.by)), job.id)
    return redirect(url_for("jobs.job", number=shown), 303)


def job_context() -> Context:
    """A job gets the options of a command that this user typed."""
    options = parts().served.options._replace(by=user().id, jobs=max(1, cores() - 1))
    return Context(
        parts().served.course, lambda job: options._replace(listener=job, integrity=True)
    )


def uploaded(job: Job, field: str) -> Path | None:
    """Save that file in the job's folder, under its own name where that is harmless."""
    file = request.files.get(field)
    if not file or not file.filename:
        return None
    name = re.sub(r"[^\w .()-]", "_", re.split(r"[/\\]", file.filename)[-1])[-60:]
    path = job.folder / field / (name if name.strip(". ") else field)
    path.parent.mkdir()
    file.save(path)
    return path


@pages.route("/<number>", methods=["GET", "POST"])
def job(number: str) -> ResponseReturnValue:
    own = _own(number)
    if request.method != "POST":
        return page("job.html", job=own, reworded=in_a_pages_words)
    with _going_on:
        if (step := own.next) and own.state == "done" and not own.followed_by:
            is_ticked = "choice" in request.form
            following = Job(own.title.removeprefix("Preview: "), own.by, own.folder)
            parts().jobs.start(following, lambda x: step.work(x, is_ticked), runs_programs=True)
            own.followed_by = following.id
    return redirect(url_for(".job", number=own.followed_by or number), 303)


@pages.get("/<number>/file")
def file(number: str) -> ResponseReturnValue:
    name, content = _own(number).download or refuse(404, "not-found")
    source = io.BytesIO(content) if isinstance(content, bytes) else content
    return send_file(source, download_name=name, as_attachment=True)


def _own(number: str) -> Job:
    return parts().jobs.of(user().id).get(number) or refuse(404, "job-gone")
