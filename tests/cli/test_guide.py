"""The instructor's guide, followed command by command."""

import os
import re
import subprocess

import pytest
from courses import CHEAT, HALF, RIGHT, ROOT, THREE_OF_FOUR, Course

SHEET = """Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Feedback comments
Participant 1,Ana Amostra,Submitted for grading,,100.00,"Saturday, 14 March 2026, 9:00 PM",
Participant 2,Bia Exemplo,Submitted for grading - 2 days 9 hours late,,100.00,"Wednesday, 18 March 2026, 9:00 AM",
Participant 3,Caio Modelo,Submitted for grading - 9 hours late,,100.00,"Monday, 16 March 2026, 9:00 AM",
Participant 4,Davi Teste,No submission,,100.00,-,
"""


@pytest.mark.slow
def test_the_guide_takes_a_term_from_start_to_export(tmp_path):
    home = Course.at(tmp_path)
    home.write("solution.py", RIGHT)
    for number, text in enumerate(["1 2", "10 20 5", "7 -3", "400 37"], 1):
        home.write(f"examples/{number}.txt", text + "\n")
    home.write("Downloads/grades.csv", SHEET)
    entry = "{}_assignsubmission_file/main.py".format
    sevens = "n = [int(x) for x in input().split()]\nprint(sum(n) - (n[1] == 3))\n"
    lab = {
        entry("Ana Amostra_1"): sevens,
        entry("Bia Exemplo_2"): THREE_OF_FOUR,
        entry("Caio Modelo_3"): CHEAT,
    }
    home.zip("Downloads/lab1.zip", lab)
    home.zip("Downloads/project.zip", {entry("Grupo 1_7"): RIGHT, entry("Grupo 2_8"): HALF})

    script = []
    guide = (ROOT / "docs/instructors.md").read_text("utf-8")
    for file, text in re.findall(r"^```\w+ ?(\S*)\n(.*?)^```", guide, re.DOTALL | re.MULTILINE):
        script.append(f"cat > {file} <<'END'\n{text}END\n" if file else text)
    done = subprocess.run(
        ["bash", "-exc", "".join(script)],
        cwd=tmp_path,
        env=os.environ | {"HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr

    rows = home.rows("mc102/reports/gradebook.csv")
    assert {who: (row["lab1"], row["project"], row["average"]) for who, row in rows.items()} == {
        "101": ("10.00", "10.00", "10.00"),  # the corrected test would have lowered her
        "102": ("7.25", "10.00", "9.31"),  # three days late, less two slip days: 7.5 x 0.9 + 0.5
        "103": ("9.00", "7.00", "7.50"),
        "104": ("", "7.00", "7.00"),
    }
    assert "Course average: 9.31 = (1 x 7.25 + 3 x 10.00) / 4" in done.stdout
    assert re.search(
        r"\+ +1.50  style, of 2\n- +0.75  1 day late.*\n\+ +0.50 .*\n= +7.25", done.stdout
    )
    upload = list(home.rows("mc102/upload.csv").values())
    assert [row["Grade"] for row in upload] == ["100.00", "72.50", "90.00", ""]
    assert upload[1]["Feedback comments"] == "<p>style: 1.5 of 2 - Name your variables.</p>"
    feedback = home.read("mc102/reports/feedback/103.txt")
    assert 'main.py, line 2: Why this case?\n   2 | if line == "10 20 5":' in feedback
    assert not re.search("interview|oral exam|holiday|assistant", feedback)
