"""Downloads, archives, and who sent them."""

import io
import random
import tarfile
import zipfile

import pytest
from courses import HALF, RIGHT, WRONG

ROSTER = "id,name,e-mail\n01234,João Amostra,joao@example.edu\n1234,Bia Exemplo,bia@example.edu\n"
METADATA = """submission_1:
  :submitters:
  - {":name": João Amostra, ":sid": 01234}
  :created_at: 2018-06-24 19:59:00.000000000 -07:00
submission_2:
  :submitters:
  - :name: B.
    :email: BIA@example.edu
  :created_at: 2018-06-25 03:00:00.000000000 Z
"""


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


DOWNLOADS = {
    "plain": {
        "turma/01234/main.py": RIGHT,
        "turma/1234/lab/main.py": HALF,
        "__MACOSX/turma/._01234": "",
    },
    "moodle": {
        "Joa\u0303o Amostra_1234_assignsubmission_file_/lab.zip": zipped(
            {"lab/main.py": RIGHT, "__MACOSX/lab/._main.py": ""}
        ),
        "Bia Exemplo_7_assignsubmission_file/tarefa.py": HALF,
        "Bia Exemplo_7_assignsubmission_onlinetext/onlinetext.html": "hi",
    },
    "flat moodle": {
        "João Amostra_1_assignsubmission_file_main.py": "import a_b",
        "João Amostra_1_assignsubmission_file_a_b.py": RIGHT,
        "Bia Exemplo_2_assignsubmission_file_main.py": HALF,
    },
    "canvas": {
        "amostrajoao_51_901_main-1.py": "import mine",
        "amostrajoao_51_902_mine-2.py": RIGHT,
        "exemplobia_52_903_main.py": HALF,
    },
    "blackboard": {
        "Lab_9_01234_attempt_2018-06-20-10-00-00_main.py": WRONG,
        "Lab_9_01234_attempt_2018-06-21-10-00-00_main.py": RIGHT,
        "Lab_9_01234_attempt_2018-06-21-10-00-00.txt": "Name: João Amostra (01234)\n",
        "Lab_9_1234_attempt_2018-06-21-10-00-00_main.py": HALF,
    },
    "gradescope": {
        "export/submission_metadata.yml": METADATA,
        "export/submission_1/main.py": RIGHT,
        "export/submission_2/main.py": HALF,
    },
}


@pytest.mark.parametrize("platform", DOWNLOADS)
def test_each_download_is_read_with_no_flag_and_only_once(course, platform):
    course.write("roster.csv", ROSTER)
    first = course.results(course.zip("download.zip", DOWNLOADS[platform]))
    assert {student: row["grade"] for student, row in first.items()} == {"01234": 10, "1234": 5}
    zipfile.ZipFile(course.root / "download.zip").extractall(course.root / "unpacked")
    inner = [
        path for path in (course.root / "unpacked").iterdir() if path.name in ("turma", "export")
    ]
    assert course.results(*inner or ["unpacked"]) == first


def test_the_platforms_times_and_marks_decide_lateness(course):
    course.configure("deadline: 24/06/2018, late_penalty: 10%")
    assert course.grades(course.zip("a.zip", DOWNLOADS["gradescope"])) == {
        "01234": 10,
        "BIA@example.edu": 4.5,
    }
    late = course.results(course.zip("b.zip", {"amostracaio_LATE_53_904_main.py": RIGHT}))[
        "amostracaio_53"
    ]
    assert (late["grade"], late["notes"]) == (9, "1 day late, by the platform's mark")


def test_namesakes_stay_apart_and_one_person_keeps_one_row(course):
    course.add_assignment("next")
    course.write("config.yaml", "assignments: {sum: , next: }")

    def moodle(*entries):
        return course.zip(
            "m.zip", {f"{who}_assignsubmission_file/main.py": source for who, source in entries}
        )

    course.results(
        moodle(("Ana Amostra_1", RIGHT), ("Ana Amostra_2", HALF), ("Bia Exemplo_3", RIGHT)),
        "-a",
        "sum",
    )
    course.results(moodle(("Bia Exemplo_9", HALF)), "-a", "next")
    averages = {
        student: row["average"] for student, row in course.rows("reports/gradebook.csv").items()
    }
    assert averages == {"Ana Amostra_1": "5.00", "Ana Amostra_2": "2.50", "Bia Exemplo_3": "7.50"}
    course.write("roster.csv", "id,name,aliases\n1,Ana Amostra,Ana Amostra_2\n3,Bia Exemplo,\n")
    assert "Not on the roster: Ana Amostra_1" in course.grader("run").stderr
    rows = course.rows("reports/gradebook.csv")
    assert {student: row["sum"] for student, row in rows.items()} == {
        "1": "5.00",
        "3": "10.00",
        "Ana Amostra_1": "10.00",
    }


def test_a_students_bad_archive_affects_only_them(course):
    files = {
        "fine.zip": zipped({"main.py": RIGHT}),
        "slip.zip": zipped({"../main.py": RIGHT}),
        "bomb.zip": zipped({"main.py": RIGHT, "zeros.py": bytes(50 << 20)}),
        "junk.zip": b"not a zip",
        "two.zip": zipped({"a/main.py": RIGHT, "b/main.py": HALF}),
    }
    results = course.results(course.zip("class.zip", files))
    statuses = [results[name]["status"] for name in ("fine", "slip", "bomb", "junk", "two")]
    assert statuses == ["graded", "bad-archive", "too-large", "bad-archive", "no-main-file"]
    assert "a/main.py, two.zip/b/main.py" in results["two"]["cause"]


def test_a_download_that_would_escape_is_refused(course):
    download = course.zip("class.zip", {"ana/main.py": RIGHT, "../x/main.py": RIGHT})
    assert "would unpack outside its folder" in course.grader("run", download, status=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_accents_survive_a_zip_that_does_not_say_its_encoding(course, encoding):
    name = "Conceição".encode(encoding)
    stand_in = "x" * len(name)
    course.write(
        "class.zip", zipped({f"{stand_in}/main.py": RIGHT}).replace(stand_in.encode(), name)
    )
    assert course.grades("class.zip") == {"Conceição": 10}


@pytest.mark.parametrize(
    "roster",
    [
        "\ufeffTurma A;;\r\n\r\nRA;Nome;Turma\r\n01234;João Amostra;A\r\n;;\r\n".encode(),
        'ID\tNAME\tSection\n"01234"\t João  Amostra \tA\n'.encode("utf-16"),
        "nome,matrícula,turma\nJoão Amostra,01234,A".encode("cp1252"),
        "Nome,Sobrenome,Número de identificação\n---,---,---\nJoão,Amostra,01234\n".encode(),
        "Turma A;\nRA;Discente\nTurma B;\nRA;Discente\n01234;João Amostra\nTotal: 1;".encode(),
        "Last name,Full name,ID\nAmostra,João Amostra,01234\n".encode(),
    ],
)
def test_a_roster_is_read_as_spreadsheets_save_it(course, roster):
    course.write("roster.csv", roster)
    course.write("submissions/1234/main.py", RIGHT)
    results = course.results()
    assert (results["01234"]["name"], results["01234"]["status"]) == ("João Amostra", "missing")
    assert results["1234"]["unmatched"]
    assert len(results) == 2


def test_lookalike_names_and_numbers_never_merge_two_people(course):
    course.write("roster.csv", "id,name\n4101,Ana Amostra\n7,Jose Carlos\n")
    files = {
        "ana_2026_1_lab.zip": zipped({"main.py": RIGHT}),
        "bia_2026_1_lab.zip": zipped({"main.py": HALF}),
        "amostraana_77_900_main.py": RIGHT,
        "modelocaio_4101_901_main.py": HALF,
        "Jose Carlos_1_assignsubmission_file/main.py": RIGHT,
        "Carlos Jose_2_assignsubmission_file/main.py": HALF,
    }
    results = course.results(course.zip("mixed.zip", files))
    assert [row["attempts"] for row in results.values() if row["attempts"]] == [1] * 6
    assert results["4101"]["grade"] == 10


def test_a_later_namesake_detaches_neither_earlier_grades_nor_a_decision(course):
    course.add_assignment("next")
    course.write("config.yaml", "assignments: {sum: , next: }")
    course.write("roster.csv", "id,name\n111,Ana Amostra\n")

    def moodle(assignment, *numbers):
        files = {f"Ana Amostra_{n}_assignsubmission_file/main.py": RIGHT for n in numbers}
        return course.grades(course.zip("m.zip", files), "-a", assignment)

    moodle("sum", 1)
    moodle("next", 11, 13)
    assert moodle("sum", 1) == {"111": 10}
    course.grader("review", "111", "--fraud", "--reason", "admitted")
    assert moodle("sum", 1, 2) == {"111": 0, "Ana Amostra_2": 10}


@pytest.mark.parametrize(
    ("details", "row"),
    [
        ('":sid": 777', "777"),
        ('":email": other@example.edu', "other@example.edu"),
        ('":sid": 001234', "01234"),
        ('":email": joao@example.com', "01234"),
    ],
)
def test_a_name_does_not_outweigh_another_id_or_address(course, details, row):
    course.write("roster.csv", ROSTER)
    metadata = f'submission_1:\n  :submitters:\n  - {{":name": João Amostra, {details}}}\n'
    files = {"submission_metadata.yml": metadata, "submission_1/main.py": RIGHT}
    grades = course.grades(course.zip("g.zip", files))
    assert [student for student in grades if grades[student]] == [row]


def two_assignments(course, first, second):
    course.add_assignment("next")
    course.write("config.yaml", "assignments: {sum: , next: }")
    course.results(course.zip("1.zip", {first: RIGHT}), "-a", "sum")
    course.results(course.zip("2.zip", {second: HALF}), "-a", "next")
    return {
        student: row["average"] for student, row in course.rows("reports/gradebook.csv").items()
    }


def test_two_canvas_accounts_are_two_people_across_assignments(course):
    course.write("roster.csv", "id,name\n111,Ana Amostra\n")
    averages = two_assignments(course, "amostraana_11_900_main.py", "amostraana_22_950_main.py")
    assert averages == {"111": "5.00", "amostraana_22": "2.50"}


@pytest.mark.parametrize("alias", ["Ana Amostra_1", "Ana Amostra_2", "ana amostra"])
def test_one_alias_places_a_moodle_student_for_the_term(course, alias):
    course.write("roster.csv", f"id,name,aliases\n111,Ana de Exemplo Amostra,{alias}\n")
    entries = (f"Ana Amostra_{number}_assignsubmission_file/main.py" for number in (1, 2))
    assert two_assignments(course, *entries) == {"111": "7.50"}


def test_a_canvas_id_is_not_trusted_on_part_of_a_name(course):
    course.write("roster.csv", "id,name\n1001,Ana Amostra\n1002,Mariana Modelo\n")
    download = course.zip("c.zip", {"modelomariana_1001_900_main.py": RIGHT})
    assert course.grades(download) == {"1001": 0, "1002": 10}


def test_more_time_given_by_name_reaches_a_student_who_appears_later(course):
    course.grader("adjust", "Amostra, Ana", "--deadline", "2018-06-30", "--reason", "ill")
    download = course.zip("c.zip", {"amostraana_LATE_11_900_main.py": RIGHT})
    assert course.grades(download) == {"amostraana_11": 10}


def test_a_late_mark_that_the_platform_drops_is_reported(course):
    course.results(course.zip("1.zip", {"amostraana_LATE_11_900_main.py": RIGHT}))
    again = course.zip("2.zip", {"amostraana_11_900_main.py": RIGHT})
    assert "marked amostraana_11 late before" in course.grader("run", again).stderr


def test_a_second_candidate_beside_main_is_named(course):
    files = {"ana/main.py": HALF, "ana/main (1).py": RIGHT}
    row = course.results(course.zip("a.zip", files))["ana"]
    assert (row["grade"], row["notes"]) == (5, "took main.py, and not main (1).py")


@pytest.mark.parametrize(
    ("outer", "inner", "student"),
    [
        ("turma", "turma/ana", "ana"),
        ("sum", "sum/ana", "ana"),
        ("baixado", "MC102/Ana Amostra_1_assignsubmission_file", "Ana Amostra_1"),
        ("turma", "ana/projeto", "ana"),
    ],
)
def test_the_wrapper_of_an_extracted_zip_is_no_student(course, outer, inner, student):
    course.write(f"{outer}/{inner}/main.py", RIGHT)
    assert course.grades(outer) == {student: 10}


def tarred(files, mode="w:gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return data.getvalue()


def test_a_right_program_is_found_and_nothing_goes_without_a_note(course):
    step = "print(sum(map(int, input().split())) + int(open('{}').read()))"
    files = {
        "dotfile/main.py": step.format(".step"),
        "dotfile/.step": "0",
        "folder/main.py": "open('out/x', 'w'), open('kept/x', 'w')\n" + RIGHT,
        "folder/out/": "",
        "folder/kept/.gitkeep": "",
        "capital/Main.py": RIGHT,
        "capital/helper.py": "",
        "nested/lab/main.py": RIGHT,
        "nested/lab/old/main.py": WRONG,
        "nested/notes.txt": "",
        "report/main.py": step.format("step.txt"),
        "report/step.txt": "0",
        "report/report.pdf": bytes(2_500_000),
        "tar/lab.tar.gz": tarred({"./main.py": RIGHT.encode()}),
        "xz.tar.xz": tarred({"main.py": RIGHT.encode()}, "w:xz"),
        "venv-beside/main.py": RIGHT,
        "venv-beside/pyvenv.cfg": "",
        **{f"venv-beside/Lib/{number}.py": "" for number in range(600)},
        "deep/main.py": RIGHT,
        "deep/" + "a/" * 65 + "x.txt": "",
    }
    results = course.results(course.zip("class.zip", files))
    assert {row["grade"] for row in results.values()} == {10}
    assert {student: row["notes"] for student, row in results.items() if row["notes"]} == {
        "capital": "took Main.py as main.py",
        "nested": "took lab/main.py as main.py; left out notes.txt",
        "report": "left out report.pdf",
        "tar": "took lab.tar.gz/main.py as main.py",
        "xz": "took xz.tar.xz/main.py as main.py",
        "deep": "left out " + "a/" * 12 + "a",
    }
    assert results["venv-beside"]["left_out"] == ["pyvenv.cfg", "Lib"]
    assert "report.pdf" in course.grader("show", "report", "--as-student").stdout


def test_a_bad_tar_archive_affects_only_its_student(course):
    files = {
        "fine/main.py": RIGHT,
        "slip.tgz": tarred({"../main.py": b""}),
        "bomb.tgz": tarred({"main.py": b"", "zeros": bytes(65 << 20)}),
        "cut.tgz": tarred({"main.py": random.Random(0).randbytes(9000)})[:4000],
    }
    statuses = [row["status"] for row in course.results(course.zip("class.zip", files)).values()]
    assert statuses == ["bad-archive", "bad-archive", "graded", "bad-archive"]


def test_canvas_files_keep_the_names_that_they_came_with(course):
    source = "import mine\nassert open('map-1.txt').read() + open('map-2.txt').read() == 'ab'"
    files = {
        "901_main.py": source,
        "902_map-1.txt": "a",
        "903_map-2.txt": "b",
        "904_mine-3.py": RIGHT,
    }
    download = course.zip("c.zip", {f"amostraana_11_{name}": text for name, text in files.items()})
    assert course.grades(download) == {"amostraana_11": 10}


def test_an_alias_given_to_two_students_is_refused(course):
    course.write("roster.csv", "id,aliases\n1,Ana Amostra_7\n2,Ana Amostra_7\n")
    assert "to 2, and 1 has it too" in course.grader("run", status=2).stderr


def test_an_upload_on_time_counts_though_a_late_copy_was_imported_first(course):
    course.results(course.zip("2.zip", {"amostraana_LATE_11_200_main.py": RIGHT}))
    assert course.grades(course.zip("1.zip", {"amostraana_11_100_main.py": RIGHT})) == {
        "amostraana_11": 10
    }
    course.results(course.zip("3.zip", {"amostraana_11_300_main.py": WRONG}))
    refusal = course.grader("run", "1.zip", "--take", "amostraana_11", status=2).stderr
    assert "older than their latest" in refusal
