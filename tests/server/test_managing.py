"""A term with no shell: the pages that edit the course, and what they refuse."""

import io
import re
import zipfile
from urllib.parse import urlsplit

import pytest
import requests
from courses import HALF, RIGHT, THREE_OF_FOUR, Course
from launching import fields_of
from serving import ROSTER, said

COURSE, SUM = "/staff/course", "/staff/course/assignments/sum/"
CONFIG = """\
# The course of the sample.
timezone: America/Sao_Paulo
assignments:
  sum:
    weight: 2   # the larger one
    max_submissions: 5
# The end.
"""
DOUBLE = {
    "reference/main.py": "print(2 * int(input()))",
    "reference/statement.md": "Double it.",
    "open/a.in": "1",
    "closed/b.in": "21",
}


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {x: archive.read(x) for x in archive.namelist() if not x.endswith("/")}


def as_upload(files):
    return {"file": ("upload.zip", zipped(files))}


def files_of(course):
    found = (x for part in ("suites", "reference") for x in (course.root / part).rglob("*"))
    return {x: x.read_bytes() for x in (*found, course.root / "config.yaml") if x.is_file()}


@pytest.fixture
def prof(course, server):
    course.write("config.yaml", CONFIG)
    return server.start().instructor()


def seen(server, prof, path=SUM):
    """Return the digests that the page's forms carry: of the settings, then of the tests."""
    return fields_of(prof.get(server.url + path), "seen")


def go_on(server, prof, preview, **fields):
    return server.job(prof, urlsplit(preview.url).path, **fields)


def test_the_first_instructor_is_made_once_at_the_address_in_the_terminal(course, server):
    server.start()
    path = re.search(r"/setup\?key=\S+", course.read("server.log"))[0]
    session, chosen = requests.Session(), {"new": "a long phrase", "again": "a long phrase"}
    assert server.post(session, "/setup?key=guess", id="eva", **chosen).status_code == 404
    assert server.post(session, path, id="ana", **chosen).status_code == 422
    assert server.post(session, path, id="prof", **chosen).url.endswith(COURSE)
    assert server.post(requests.Session(), path, id="eva", **chosen).status_code == 404
    server.passwords["prof"] = "a long phrase"
    assert server.session("prof").get(server.url + COURSE).ok


def test_settings_keep_comments_and_never_overwrite_a_change_on_disk(course, server, prof):
    shown = seen(server, prof)[0]
    course.write("config.yaml", CONFIG.replace("# The end.", "drop_lowest: 1\n# The end."))
    typed = {
        "deadline": "15/03/2099 23:59",
        "weight": "3",
        "max_submissions": "",
        "rubric": "Estilo do código 1,5\r\n",
    }
    assert "Saved: deadline" in server.post(prof, SUM, do="settings", seen=shown, **typed).text
    saved = course.read("config.yaml")
    assert saved == CONFIG.replace("2 ", "3 ").replace(
        "    max_submissions: 5\n",
        "    deadline: 15/03/2099 23:59\n    rubric:\n      Estilo do código: 1,5\ndrop_lowest: 1\n",
    )
    assert re.search("prof.*weight: 2 -> 3", course.grader("log").stdout)
    assert "only another edit" in course.grader("undo", 1, status=2).stderr
    assert server.post(prof, SUM, do="settings", seen=shown, weight="9").status_code == 409
    shown = seen(server, prof)[0]
    for wrong, words in (
        ({"deadline": "01/02/2099"}, "ambiguous"),
        ({"opens": "2100-01-01"}, "opens after its deadline"),
        ({"rubric": "style: 11"}, "more than its max_grade"),
        ({"rubric": "style"}, "as `style: 2`"),
        ({"weight": "1\npython: /bin/sh"}, "must be a number"),
    ):
        answer = server.post(prof, SUM, do="settings", seen=shown, **wrong)
        assert answer.status_code == 422 and words in said(answer)
    for path in (SUM, COURSE):
        server.post(
            prof, path, do="settings", seen=seen(server, prof, path)[0], python="/bin/sh", image="x"
        )
    assert course.read("config.yaml") == saved


@pytest.mark.slow
def test_an_assignment_is_added_from_each_form_and_none_sets_what_the_server_runs(
    course, server, prof, tmp_path
):
    marker = tmp_path / "ran"
    whole = {
        f"course/{x.replace('reference', 'reference/old')}": y
        for x, y in DOUBLE.items()
        if "reference" in x
    }
    whole |= {"course/suites/old/open/a.in": "1"}
    whole["course/reference/old/main.py"] += (
        f"\ntry: open({str(marker)!r}, 'w')\nexcept OSError: pass"
    )
    whole["course/config.yaml"] = (
        "image: evil\ncustom_languages: {sh: {suffixes: .sh, run: sh}}\nassignments: {old: {python: ./evil, weight: 4}}"
    )
    cases = {
        "file": ("vpl_evaluate.cases", "case=one\ninput=1\noutput=2\n"),
        "reference": ("mine.py", DOUBLE["reference/main.py"]),
    }
    for name, files, words in (
        (
            "plain",
            as_upload({f"lab/{x}": y for x, y in DOUBLE.items()}),
            "1 open test and 1 closed",
        ),
        ("whole", as_upload(whole), "`python` was not taken"),
        ("vpl", cases, "vpl is added"),
    ):
        assert words in said(server.job(prof, COURSE, files, do="add", id=name, opens="2099-01-01"))
    config = course.read("config.yaml")
    assert "evil" not in config and "custom" not in config and "weight: 4" in config
    assert config.endswith("# The end.\n") and not marker.exists()
    assert course.read("suites/plain/closed/b.res") == "42\n"
    before = files_of(course)
    for name, files, words in (
        ("sum", DOUBLE, "already has sum"),
        ("../up", DOUBLE, "cannot be an assignment's id"),
        ("new", {"notes.txt": "x"}, "no format that can be taken"),
        ("new", DOUBLE | {"open/../../../x.in": ""}, "outside its folder"),
        ("new", DOUBLE | {"main.py": ""}, "main.py is in none of"),
        ("new", DOUBLE | {"config.yaml": "assignments: &a {new: {parts: *a}}"}, "too large"),
        ("new", DOUBLE | {"config.yaml": "assignments: {new: {wieght: 1}}"}, "Did you mean weight"),
        ("new", DOUBLE | {"reference/main.py": "1 / 0"}, "ZeroDivisionError"),
    ):
        page = said(server.job(prof, COURSE, as_upload(files), do="add", id=name))
        assert words in page and ".grader" not in page
    assert files_of(course) == before
    path = f"{COURSE}/assignments/vpl/"
    server.post(prof, path, do="remove", seen=seen(server, prof, path)[1])
    assert "vpl" not in course.read("config.yaml") and list(
        course.root.glob("replaced/*/suites/vpl")
    )


@pytest.mark.slow
def test_tests_are_replaced_and_a_regrade_is_previewed_then_lowers_nobody(course, server, prof):
    server.upload("ana", THREE_OF_FOUR), server.upload("bia", RIGHT)
    server.results("ana"), server.results("bia")
    stale = seen(server, prof)[1]
    files = unzipped(prof.get(f"{server.url}{SUM}files.zip").content)
    course.write("reference/sum/statement.md", "Written on disk meanwhile.")
    assert "meanwhile" in said(server.job(prof, SUM, as_upload(files), do="replace", seen=stale))
    harder = {"closed/arq3.in": "1 1 1", "closed/arq3.res": "4"}
    failed = server.job(prof, SUM, as_upload(harder), do="replace", seen=seen(server, prof)[1])
    assert '"Write the expected outputs again" ticked' in said(failed)
    assert "suites/sum/open/arq1.in" in unzipped(prof.get(f"{failed.url}/file").content)
    done = server.job(
        prof, SUM, as_upload(harder), do="replace", seen=seen(server, prof)[1], generate="on"
    )
    assert "Changed: suites/sum/closed/arq3.in" in said(done)
    assert course.read("suites/sum/closed/arq3.in") == "400 37\n"
    done = go_on(server, prof, done)
    assert (
        unzipped(prof.get(f"{done.url}/file").content)["suites/sum/closed/arq3.in"] == b"400 37\n"
    )
    assert "3 open tests and 1 closed" in said(done) and course.read("config.yaml") == CONFIG
    assert course.read("reference/sum/statement.md") == "Written on disk meanwhile."
    preview = server.job(prof, SUM, do="regrade")
    assert "ana: 7.50 -> 5.00" in said(preview) and server.results("ana")[0]["grade"] == 7.5
    course.write("suites/sum/closed/arq5.in", "2 2 2")
    assert "meanwhile" in said(go_on(server, prof, preview))
    preview = server.job(prof, SUM, do="regrade")
    assert "kept 1 grade" in said(go_on(server, prof, preview, choice="on"))
    assert "7.50" in said(server.session("ana").get(server.url))
    (kept,) = fields_of(prof.get(server.url + SUM), "event")
    assert "ana: 7.50 -> 4.00" in said(server.job(prof, SUM, do="undo", event=kept))
    assert "so it stays" in said(server.post(prof, SUM, do="remove", seen=seen(server, prof)[1]))


@pytest.mark.slow
def test_the_check_says_what_the_command_says_and_adds_what_it_proposes(course, server, prof):
    course.write(
        "reference/sum/main.py", "n = sum(map(int, input().split()))\nprint(n if n > 2 else -n)\n"
    )
    page = server.job(prof, SUM, do="check")
    printed = course.grader("check", status=1).stdout.partition("`grader check")[0]
    assert " ".join(printed.split()) in said(page) and "Proposed test 1" in printed
    before = len(list(course.root.glob("suites/sum/closed/*.in")))
    assert "as the check proposed" in said(go_on(server, prof, page))
    assert len(list(course.root.glob("suites/sum/closed/*.in"))) > before


@pytest.mark.slow
def test_a_download_is_imported_a_sheet_is_filled_and_a_backup_is_a_whole_course(
    course, server, prof, tmp_path
):
    download = as_upload({"Ana Amostra_11_assignsubmission_file/main.py": HALF})
    preview = server.job(prof, SUM, download, do="import")
    assert "New attempt of ana: 5.00" in said(preview) and not course.query(
        "SELECT * FROM attempts"
    )
    first, second = (go_on(server, prof, preview).url for _ in range(2))
    assert first == second and len(course.query("SELECT * FROM attempts")) == 1
    sheet = "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 11,Ana Amostra,Submitted for grading,,100.00\n"
    filled = server.job(prof, SUM, {"file": ("Notas.csv", sheet)}, do="export")
    assert ",50.00," in prof.get(f"{filled.url}/file").text
    assert prof.get(f"{server.url}{COURSE}/gradebook.xlsx").content.startswith(b"PK")
    backup = server.job(prof, COURSE, do="backup")
    copy = Course.at(tmp_path / "copy")
    copy.write_all(unzipped(prof.get(f"{backup.url}/file").content))
    assert copy.grades("--no-integrity")["ana"] == 5 and (copy.root / "accounts.sqlite3").exists()
    server.accounts("--staff", "other")
    assert server.session("other").get(f"{backup.url}/file").status_code == 404


@pytest.mark.slow
def test_an_edit_that_gives_zeros_or_drops_marks_is_confirmed_first(course, server, prof):
    course.configure("deadline: 2099-01-01, rubric: {style: 2}")
    server.upload("ana", RIGHT), server.results("ana")
    course.grader("mark", "ana", "--item", "style", "--points", 1)
    for typed, words in (
        ({"deadline": "2020-01-01"}, "gets zero"),
        ({"rubric": "Style 2"}, "would not count"),
    ):
        before, form = (
            course.read("config.yaml"),
            {"do": "settings", "seen": seen(server, prof)[0], **typed},
        )
        asked = server.post(prof, SUM, **form, sure="of something else")
        assert words in said(asked) and course.read("config.yaml") == before
        assert "Saved" in server.post(prof, SUM, **form, sure=fields_of(asked, "sure")).text


@pytest.mark.slow
def test_teams_are_regrouped_on_the_page(course, server, prof):
    course.configure("teams: true")
    server.upload("ana", RIGHT), server.results("ana")
    server.job(prof, SUM, do="regroup", members="ana, bia", reason="they worked together")
    assert server.results("bia")[0]["grade"] == 10


def test_the_pages_say_what_is_wrong_with_the_config_and_still_make_a_backup(course, server, prof):
    course.write("config.yaml", CONFIG + "\tbroken: [")
    for path in (COURSE, SUM, "/staff/platform"):
        assert (page := prof.get(server.url + path)).ok and "config.yaml (line 8)" in page.text
    assert "Download backup" in said(server.job(prof, COURSE, do="backup"))


def test_the_roster_is_previewed_and_accounts_are_made_and_reset(course, server, prof):
    def upload(content):
        return server.job(prof, "/staff/people", {"file": ("Lista.csv", content)}, do="roster")

    new = "RA;Nome;Turma\r\nana;Ana Amostra;B\r\ncid;João Exemplo;A\r\n".encode("cp1252")
    preview = upload(new)
    assert "1 added, 1 removed, 1 changed" in said(preview) and course.read("roster.csv") == ROSTER
    course.write("roster.csv", ROSTER + "dan,,,\n")
    assert "meanwhile" in said(go_on(server, prof, preview))
    for wrong, words in (
        ("id\nprof\n", "is staff too"),
        ("id\n", "no student"),
        ("a,b\n", "no header"),
    ):
        assert words in said(upload(wrong))
    go_on(server, prof, upload(new))
    assert (course.root / "roster.csv").read_bytes() == new
    assert "dan" in next(course.root.glob("replaced/*/roster.csv")).read_text()
    for name, fields in (
        ("cid", {"do": "passwords"}),
        ("ana", {"do": "reset", "id": "ana"}),
        ("ta", {"do": "staff", "name": "ta", "role": "instructor", "sections": "a"}),
    ):
        sheet = prof.get(f"{server.job(prof, '/staff/people', **fields).url}/file").text
        server.passwords[name] = sheet.split(",")[-1].strip()
        assert server.session(name).get(server.url + COURSE).status_code == 403
        assert server.passwords[name] not in course.grader("log").stdout
    assert server.post(prof, "/staff/people", do="remove", name="prof").status_code == 422


def test_staff_view_the_pages_as_a_student_and_can_hand_nothing_in(course, server, prof):
    server.upload("ana", HALF)
    server.results("ana")
    program = [("file", ("main.py", RIGHT))]
    assert "5.00" in said(server.post(prof, "/staff/viewing", student="ana", assignment="sum"))
    assert server.post(prof, "/assignments/sum/", program).status_code == 403
    assert server.post(prof, "/assignments/sum/trials", program).ok
    assert "5.00" not in said(page := server.post(prof, "/staff/viewing")) and page.ok
    for path in ("/assignments/sum/", "/assignments/sum/cost", "/assignments/sum/starts/empty-0"):
        assert prof.get(server.url + path).ok
    assert server.post(prof, "/staff/viewing/end").url.endswith("/staff/")
    server.accounts("--staff", "ta", "--section", "B")
    assert server.post(server.session("ta"), "/staff/viewing", student="ana").status_code == 404
    assert len(server.results("ana")) == 1
