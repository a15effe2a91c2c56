"""A whole term through the command line, and the sheets that go back to the platform."""

import shutil

import openpyxl
from courses import CHEAT, HALF, RIGHT, THREE_OF_FOUR, WRONG

CONFIG = """timezone: America/Sao_Paulo
assignments:
  sum: {title: Lab 1, weight: 1, deadline: 2018-06-24}
  next: {title: Lab 2, weight: 3, deadline: 2018-07-15}
  later: {weight: 5}
"""
ROSTER = """RA;Nome;E-mail
01;Ana Amostra;ana@example.edu
02;Bia Exemplo;bia@example.edu
03;Caio Modelo;caio@example.edu
04;=Davi Teste;davi@example.edu
"""
MOODLE = (
    '\ufeffIdentificador,"Nome completo",Status,Nota,"Nota máxima","Comentários de feedback"\r\n'
    'Participante21,"Ana Amostra",Enviado,{},"100,00","linha 1\n""boa"""\r\n'
    'Participante22,"Bia Exemplo",Enviado,{},"100,00",\r\n'
    'Participante23,"Caio Modelo",Enviado,{},"100,00",\r\n'
    'Participante24,"=Davi Teste",,{},"100,00",\r\n'
    'Participante25,"Eva Ouvinte",,"7,00","100,00",\r\n'
)
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (71),Quiz (72),Lab 2 (73)\n"
    "    Points Possible,,,,,20.00,5.00,4\n"
    '"Amostra, Ana",501,01,ana,A,{},3.50,{}\n'
    '"Exemplo, Bia",502,,bia@example.edu,A,{},,{}\n'
)


def test_a_whole_term(course):
    course.add_assignment("next")
    course.write("config.yaml", CONFIG)
    course.write("roster.csv", ROSTER)

    def download(assignment, first, *sources):
        names = ("Ana Amostra", "Bia Exemplo", "Caio Modelo")
        files = {
            f"{name}_{first + at}_assignsubmission_file/main.py": s
            for at, (name, s) in enumerate(zip(names, sources, strict=True))
        }
        return course.results(course.zip("moodle.zip", files), "-a", assignment)

    download("sum", 11, WRONG, HALF, RIGHT)
    assert download("sum", 11, RIGHT, HALF, RIGHT)["01"]["attempts"] == 2
    second = download("next", 21, THREE_OF_FOUR, WRONG, CHEAT)
    assert (second["03"]["grade"], second["03"]["integrity"]["level"]) == (10, "flagged")
    course.submit("02", RIGHT, "-a", "next", "--at", "17/07/2018 10:00")
    course.grader(
        "adjust", "Bia Exemplo", "-a", "next", "--deadline", "2018-07-17", "--reason", "ill"
    )
    course.write("suites/sum/open/arq10.in", "7 3\n")
    course.grader("generate", "-a", "sum")
    course.grader("run", "-a", "sum")
    course.grader("review", "03", "-a", "next", "--fraud", "--reason", "admitted")
    course.grader("adjust", "04", "-a", "sum", "--grade", "6,5", "--reason", "oral exam")
    shutil.rmtree(course.root / "reports")
    course.grader("run")

    # (10 + 3 * 7.5) / 4, (7.5 + 3 * 10) / 4, fraud, and (6.5 + 3 * 0) / 4.
    averages = {"01": 8.13, "02": 9.38, "03": 0, "04": 1.63}
    rows = course.rows("reports/gradebook.csv")
    assert {student: float(row["average"]) for student, row in rows.items()} == averages
    assert (rows["04"]["name"], rows["04"]["notes"]) == ("'=Davi Teste", "next: missing")
    sheet = openpyxl.load_workbook(course.root / "reports/gradebook.xlsx").active
    assert {row[0]: row[5] for row in sheet.iter_rows(min_row=2, values_only=True)} == averages
    assert (sheet["B5"].value, sheet["B5"].data_type) == ("=Davi Teste", "s")
    assert "deadline 2018-07-17 23:59: ill" in course.grader("show", "02").stdout

    course.write("notas.csv", MOODLE.format("", "", "", ""))
    assert (
        "Eva Ouvinte" in course.grader("export", "notas.csv", "-a", "next", "-o", "out.csv").stdout
    )
    assert (course.root / "out.csv").read_bytes() == MOODLE.format(
        '"75,00"', '"100,00"', '"0,00"', '"0,00"'
    ).encode()
    course.write("canvas.csv", CANVAS.format("", "", "1.00", ""))
    assert "no row:\n  03\n  04" in course.grader("export", "canvas.csv", "-o", "out.csv").stdout
    assert course.read("out.csv") == CANVAS.format("20.00", "3.00", "15.00", "4.00")

    course.write("config.yaml", CONFIG + "fraud_zeroes: assignment\n")
    course.grader("run")
    assert course.rows("reports/gradebook.csv")["03"]["average"] == "2.50"
    course.grader("review", "03", "-a", "next", "--clear", "--reason", "appeal upheld")
    assert course.rows("reports/gradebook.csv")["03"]["average"] == "10.00"


def test_an_english_worksheet_saved_again_by_a_spreadsheet(course):
    course.results(
        course.zip("m.zip", {"Zoé Amostra_5_assignsubmission_file/main.py": THREE_OF_FOUR})
    )
    sheet = "Lab 1;;;\r\n\r\nIDENTIFIER;Full Name;maximum grade;Grade\r\nParticipant 5;Zoé Amostra;8,0{}\r\n;;;\r\n"
    course.write("sheet.csv", sheet.format("").encode("cp1252"))
    course.grader("export", "sheet.csv")
    assert (course.root / "reports/sheet-graded.csv").read_bytes() == sheet.format(";6,00").encode(
        "cp1252"
    )


def test_export_neither_guesses_the_assignment_nor_zeroes_a_grade_given_elsewhere(course):
    course.write("config.yaml", "assignments: {sum: , next: }")
    course.write("roster.csv", ROSTER)
    course.hand_in(**{"01": HALF})
    course.results()
    course.write("notas.csv", MOODLE.format("", '"90,00"', "", ""))
    assert "Which assignment?" in course.grader("export", "notas.csv", status=2).stderr
    assert (
        "no submission here"
        in course.grader("export", "notas.csv", "-a", "sum", "-o", "o.csv").stdout
    )
    assert (course.root / "o.csv").read_bytes() == MOODLE.format(
        '"50,00"', '"90,00"', "", '"0,00"'
    ).encode()


def test_export_leaves_an_excused_student_alone(course):
    course.results(course.zip("c.zip", {"amostraana_11_900_main.py": RIGHT}))
    sheet = 'Student,ID,sum (5)\nPoints Possible,,10\n"Amostra, Ana",11,EX\n'
    course.write("canvas.csv", sheet)
    assert "is excused" in course.grader("export", "canvas.csv", "-o", "o.csv", status=1).stdout
    assert course.read("o.csv") == sheet
