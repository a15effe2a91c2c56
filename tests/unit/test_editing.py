"""Edits of config.yaml keep all else, and an edit that a crash cuts short is finished."""

import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from grader.commands.edit_settings import edit_settings, editable
from grader.commands.editing import ChangedMeanwhile, drafting
from grader.course import drafts
from grader.course.config import load_course
from grader.model.errors import UsageError
from grader.model.events import Edit
from grader.model.options import DEFAULTS

CONFIG = """\
# one
course: "Curso # de exemplo"   # two
timezone: America/Sao_Paulo
assignments:
    # three
    sum:
        title: Soma  # four
        rubric:
            # five
            style: 1  # six
            names: 2
        # seven
        packages: []
        weight: 3.10

    # eight
    flow: {weight: 2}  # nine
    bare:
    last:
        forbid:
          - sorted  # ten
# eleven
"""
VALUES = {
    "title": [None, "a: b # c", "null", "Ação ☃", "007"],
    "weight": [None, "1.50"],
    "deadline": [None, "2099-01-01 23:59"],
    "teams": [None, "true"],
    "rubric": [None, {"style": "2"}, {"names": "1", "clarity: of it": "1"}],
}


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("cp1252", "\r\n")])
def test_any_edits_keep_the_comments_and_the_other_settings(course, encoding, ending):
    chance, names = random.Random(1), ["sum", "flow", "bare", "last"]
    for _ in range(12):
        path = course.write(
            "config.yaml", CONFIG.replace("Soma", "Adição").replace("\n", ending).encode(encoding)
        )
        wanted = {name: editable(load_course(path), ["assignments", name]) for name in names}
        for name in chance.choices(names, k=4):
            changes = {x: chance.choice(VALUES[x]) for x in chance.sample(list(VALUES), 2)}
            edit_settings(load_course(path), ["assignments", name], changes, DEFAULTS)
            wanted[name] |= changes
        assert {x: editable(load_course(path), ["assignments", x]) for x in names} == wanted
        text = path.read_bytes().decode("latin-1")
        assert sorted(re.findall(r"# \w\w+\b(?! ex)", text)) == sorted(
            re.findall(r"# \w\w+\b(?! ex)", CONFIG)
        )
        assert text.count("\n") == text.count(ending)
        assert re.search(r"# eight\s+flow", text), text


def test_settings_that_an_anchor_shares_are_not_changed_for_both(course):
    text = "assignments:\n  sum: &usual {weight: 2}\n  other: *usual\n"
    path = course.write("config.yaml", text)
    with pytest.raises(UsageError, match="anchor"):
        edit_settings(load_course(path), ["assignments", "other"], {"weight": "3"}, DEFAULTS)
    assert course.read("config.yaml") == text


@pytest.mark.parametrize("moves", range(1, 6))
def test_an_edit_that_is_cut_short_is_finished_by_the_next_command(course, monkeypatch, moves):
    left, rename, write = [moves], Path.rename, drafts.write_whole

    def failing(action):
        def step(*arguments, **options):
            if (course.root / drafts.READY).exists():
                left[0] -= 1
                if left[0] == 0:
                    raise KeyboardInterrupt
            return action(*arguments, **options)

        return step

    monkeypatch.setattr(Path, "rename", failing(rename))
    monkeypatch.setattr(drafts, "write_whole", failing(write))
    with drafting(
        load_course(course.root), ["reference/sum", "suites/sum", "config.yaml"]
    ) as draft:
        (draft.folder / "reference/sum/main.py").write_text("new")
        (draft.folder / "suites/sum/open/arq1.in").write_text("new")
        draft.set(["assignments", "sum"], {"title": "new"})
        with pytest.raises(KeyboardInterrupt):
            draft.save(DEFAULTS, Edit(what="all is new"))
    assert load_course(course.root).assignments["sum"].title == "new"
    assert course.read("reference/sum/main.py") == course.read("suites/sum/open/arq1.in") == "new"
    assert next(course.root.glob("replaced/*/suites/sum/open/arq1.in")).read_text() == "1 2\n"


def test_a_change_on_disk_while_a_draft_is_verified_stands(course):
    with drafting(load_course(course.root), ["suites/sum", "config.yaml"]) as draft:
        (draft.folder / "suites/sum/open/arq1.in").write_text("from the page")
        course.write("suites/sum/closed/more.in", "from the disk")
        with pytest.raises(UsageError, match="suites/sum meanwhile"):
            draft.save(DEFAULTS, Edit())
    assert course.read("suites/sum/open/arq1.in") == "1 2\n"


@pytest.mark.parametrize(("on_disk", "weight"), [("title: Soma", 3), ("weight: 2", 2)])
def test_a_draft_gives_way_only_to_a_change_of_the_same_setting(course, on_disk, weight):
    with drafting(load_course(course.root), ["config.yaml"]) as draft, suppress(ChangedMeanwhile):
        draft.set(["assignments", "sum"], {"weight": "3"})
        course.configure(on_disk)
        draft.save(DEFAULTS, Edit())
    assert on_disk in course.read("config.yaml")
    assert load_course(course.root).assignments["sum"].weight == weight


def test_what_was_changed_on_disk_after_a_crash_is_not_overwritten(course):
    with drafting(load_course(course.root), ["config.yaml"]) as draft:
        draft.set(["assignments", "sum"], {"weight": "3"})
        before = {"config.yaml": drafts.state_of(course.root, ["config.yaml"])}
        drafts.make_ready(draft.folder, course.root, before, keeps_the_old=True)
    course.configure("weight: 2")
    assert load_course(course.root).assignments["sum"].weight == 2
