"""Survey programs in any language."""

from collections.abc import Sequence

from grader.hardcoding.sites import Survey, survey_python
from grader.languages.base import Compiled
from grader.languages.registry import compiled, is_source, main_in
from grader.languages.sources import sources_and_headers
from grader.model.course import Assignment, Files
from grader.sandbox.contract import Sandbox


def compiled_main(assignment: Assignment, files: Files) -> tuple[Compiled | None, str]:
    main = main_in(files, assignment.main, assignment.languages)
    language = compiled(main)  # an absent main file may be one that the instructor gives
    if language and any(is_source(name, [language.name]) for name in files):
        return language, main
    return None, main


def survey(
    sandbox: Sandbox, assignment: Assignment, programs: Sequence[Files], called: Sequence[str]
) -> list[Survey | None]:
    """None for a program that could not be read. `called` holds the names that tests use."""
    found: dict[int, Survey | None] = {}
    for at, files in enumerate(programs):
        language, main = compiled_main(assignment, files)
        if language:
            from grader.hardcoding.compiled.survey import survey as survey_compiled

            if main in files:
                own = sources_and_headers(language, files, main)
            else:
                own = {name: x for name, x in files.items() if is_source(name, [language.name])}
            found[at] = survey_compiled(language, own, called)
    rest = iter(
        survey_python(sandbox, [x for at, x in enumerate(programs) if at not in found], called)
    )
    return [found[at] if at in found else next(rest) for at in range(len(programs))]
