"""What `grader copies` sees through, and whom it leaves alone."""

import json
import random
import re

import pytest
from copying import FOLDER, average_precision, labelled
from courses import Course
from serving import ROSTER

from grader.api import compare_programs
from grader.copying.fingerprints import fingerprints_of

PROGRAMS, REFERENCE, COPIED = labelled(FOLDER / "life.jsonl")
COPIERS = "s01 s02 s06 s07 s09 s11 s12 s13 s18 s26 s27 s32".split()
HONEST = {who: files for who, files in PROGRAMS.items() if who not in COPIERS}
SOURCE = HONEST["s04"]["main.py"].decode()


def levels(programs, **options):
    pairs = compare_programs(programs, **options)
    return {(one.a, one.b): one.level for one in pairs if one.level != "clear"}


@pytest.fixture
def life(tmp_path):
    """With only its independent programs."""
    course = Course(tmp_path / "class", FOLDER / "life.jsonl")
    for who in COPIERS:
        (course.root / f"submissions/life/{who}/main.py").unlink()
        (course.root / f"submissions/life/{who}").rmdir()
    course.write("config.yaml", "timezone: America/Sao_Paulo\nassignments: {life: }")
    return course


def pairs_of(course, *arguments):
    found = json.loads(course.grader("copies", "--json", *arguments).stdout)
    return {(x["a"], x["b"]): x for x in found["pairs"] if x["level"] != "clear"}


@pytest.mark.parametrize("packed", sorted(FOLDER.glob("*.jsonl")), ids=lambda path: path.stem)
def test_copies_come_first_and_nobody_else_is_named(packed):
    programs, reference, copied = labelled(packed)
    pairs = compare_programs(programs, reference=reference)
    assert average_precision([(x.score, frozenset((x.a, x.b)) in copied) for x in pairs]) == 1
    assert {frozenset((x.a, x.b)) for x in pairs if x.level != "clear"} == copied
    assert sum(x.level == "flagged" for x in pairs) >= 0.7 * len(copied)


@pytest.mark.parametrize(
    ("name", "plain", "disguised"),
    [
        ("a.py", "for i in range(0, n):\n  s += v[i]\n", "k = 0\nwhile not k >= m:\n  t = w[k] + t  # c\n  k += 1\n"),
        ("a.py", "a, b = t['x'], 0\nif a > 1 and b == 2: f(a)\n", "p = u['y']\nq = 0\nif not (2 != q or p <= 1): f(p)\n"),
        ("a.c", "int f(int n){int s=0; for(int i=0;i<n;i++) s+=i; return s;}", "long g(int m){long t; int k; t=0; k=0; while(m>k){t=t+k; k+=1;} return (t);}"),
        ("a.cpp", "int main(){for(auto x: v) if(x!=0) std::cout<<x;}", "int main(){for(int y: w){ /* c */ if(!(0==y)){cout<<y;}}}"),
        ("A.java", "class A{int f(int n){return n<2?1:f(n-1)*n;}}", "public class B{static int g(int k){return (2>k)?1:k*g(k-1);}}"),
    ],
)  # fmt: skip
def test_a_disguise_leaves_the_statements_as_they_were(name, plain, disguised):
    one, other, third = (
        [x.shape for x in fingerprints_of({name: text.encode()}).statements]
        for text in (plain, disguised, re.sub(r"\b[01]\b", "7", plain))
    )
    assert one == other != third


def test_a_copy_with_a_syntax_error_is_still_read():
    broken = SOURCE.replace("):", ")", 1).encode()
    assert levels({**HONEST, "x": {"main.py": broken}}) == {("s04", "x"): "flagged"}


def test_the_starter_is_worth_nothing():
    programs = {**HONEST, "x": HONEST["s04"]}
    assert levels(programs) and not levels(programs, starter=HONEST["s04"])


def test_what_much_of_the_class_has_is_worth_nothing():
    assert not levels({**HONEST, **{f"x{n}": HONEST["s04"] for n in range(20)}})


def test_a_small_class_shows_a_copy_and_names_no_independent_pair():
    chooser = random.Random(0)
    for size in (2, 3, 5, 8) * 5:
        assert not levels(dict(chooser.sample(sorted(HONEST.items()), size)))
    three = {"a": HONEST["s04"], "b": HONEST["s04"], "c": HONEST["s05"]}
    assert levels(three) == {("a", "b"): "flagged"}


def test_a_large_class_is_not_compared_pair_by_pair_and_its_copies_are_found():
    stubs = {f"n{n}": {"main.py": f"print(input() * {n})".encode()} for n in range(100)}
    found = levels({**PROGRAMS, **stubs}, reference=REFERENCE)
    assert set(map(frozenset, found)) >= COPIED
    assert {frozenset(two) for two, level in found.items() if level == "flagged"} <= COPIED


@pytest.mark.slow
def test_any_bytes_are_read():
    odd = [b"", b"\xff\0" * 99, b"(" * 50_000, b"x=" + b"1+" * 20_000 + b"1", b"if(a){" * 3000]
    programs = {
        f"{n}{end}": {f"m.{end}": x} for n, x in enumerate(odd) for end in ("py", "c", "java")
    }
    assert not levels(programs)


def test_on_a_short_task_nobody_is_flagged_and_it_says_why(course):
    course.hand_in(**{f"s{n}": "a = input().split()\nprint(sum(map(int, a)))\n" for n in range(9)})
    course.hand_in(x=SOURCE, y=SOURCE)
    assert [one["level"] for one in pairs_of(course).values()] == ["suspect"]
    assert "honest ones coincide" in course.grader("copies").stdout
    assert not (course.root / "ledger.sqlite3").exists()


@pytest.mark.slow
def test_an_earlier_attempt_gives_away_a_copy_with_the_signs_around_it(life):
    marked = (
        SOURCE.replace("input()", "input().lower()") + "# conta os vizinos de cada quadradinho\n"
    )
    own = HONEST["s05"]["main.py"].decode()
    (life.root / "submissions/life/s04/main.py").unlink()
    (life.root / "submissions/life/s05/main.py").unlink()
    life.grader("run", "submissions", "--no-integrity")
    for day, (who, source) in enumerate([("bia", own), ("ana", marked + "print(7)"), ("bia", marked + "print(7) "), ("bia", own + "#")], 1):  # fmt: skip
        life.submit(who, source, "--at", f"2026-03-0{day} 10:00")
    ((two, pair),) = pairs_of(life).items()
    assert (two, pair["level"], pair["first"]) == (("ana", "bia"), "flagged", "ana")
    assert [one["attempt"] for one in pair["versions"]] == [1, 2]
    said = " ".join(pair["reasons"])
    for words in ("same wrong output", "quadradinho", "“vizinos” for “vizinhos”", "drops most of attempt 1", "24 hours before"):  # fmt: skip
        assert words in said


def test_a_borrowed_function_is_marked_and_the_rest_is_not():
    (pair,) = (x for x in compare_programs(PROGRAMS) if (x.a, x.b) == ("s18", "s21"))
    marked = {n for one in pair.matches for n in range(one.a.line, one.a.end_line + 1)}
    assert pair.level == "flagged"
    assert 10 <= len(marked) < 0.7 * PROGRAMS["s18"]["main.py"].count(b"\n")


@pytest.mark.slow
def test_teammates_are_no_pair(life):
    life.write("config.yaml", "assignments: {life: {teams: true}}")
    life.write("roster.csv", "id,team\ns04,red\nmate,red\nother,\n")
    life.write("submissions/life/mate/main.py", SOURCE + "#")
    life.grader("run", "submissions", "--no-integrity")
    assert not pairs_of(life)
    life.submit("other", SOURCE)
    assert set(map(frozenset, pairs_of(life))) == {frozenset(("other", x)) for x in ("s04", "mate")}


@pytest.mark.parametrize(
    "path",
    [
        "old/ana/lab9.py",
        "old/submissions/life/ana/main.py",
        "old/ana.py",
        "old/submissions/lab3/ana/main.py",
        "old/Turma/ana/src/x.py",
    ],
)
def test_an_earlier_term_is_compared_with_this_one_and_not_with_itself(life, path):
    for who in ("ana", "bia"):
        life.write(path.replace("ana", who), SOURCE)
    name = "old/ana.py" if path == "old/ana.py" else "old/ana"
    assert set(pairs_of(life, "--against", "old")) == {
        ("s04", name),
        ("s04", name.replace("ana", "bia")),
    }
    assert "does not exist" in life.grader("copies", "--against", "none", status=2).stderr


@pytest.mark.slow
def test_a_review_of_copying_stands_apart_and_keeps_its_evidence(life):
    life.write("web/found.py", SOURCE)
    before = life.grades("submissions", "--no-integrity")
    life.grader("copies", "--against", "web")
    assert life.grades("submissions", "--no-integrity") == before and before["s04"]
    life.grader("review", "s04", "--copying", "--fraud", "--reason", "from the web")
    life.grader("review", "s04", "--clear", "--reason", "no hard-coding")
    row = life.results("submissions", "--no-integrity")["s04"]
    assert (row["grade"], row["integrity"]["review"]) == (0, "cleared")
    assert "s04: fraud confirmed" in life.read("reports/life/copies.html")
    life.grader("copies")  # now without the web's program
    assert "s04 and web/found.py: flagged" in life.grader("show", "s04").stdout
    assert life.query("SELECT count(*) FROM entries WHERE body LIKE '%\"sources\"%found.py%'") == [
        (1,)
    ]
    life.grader("publish")
    for folder in ("public", "feedback"):
        for path in (life.root / "reports" / folder).rglob("*.*"):
            assert not re.search(rb"(?i)copying|found\.py|fraud", path.read_bytes())
    life.grader("review", "s04", "--copying", "--clear", "--reason", "it is their own blog")
    assert life.grades("submissions", "--no-integrity") == before


@pytest.mark.slow
def test_the_pages_show_groups_and_pairs_that_recur_and_print_side_by_side(life, page):
    life.write("submissions/life/x/main.py", SOURCE + "# <img src=x id=made>\n")
    life.write("submissions/life/y/main.py", SOURCE + "\n")
    life.write("config.yaml", "assignments: {life: , again: }")
    for folder in ("suites", "reference", "submissions"):
        for path in [one for one in (life.root / folder / "life").rglob("*") if one.is_file()]:
            life.write(str(path).replace("/life/", "/again/"), path.read_bytes())
    life.grader("run", "submissions", "--no-integrity")
    assert "have not been compared" in life.read("reports/life/copies.html")
    assert "A group: s04, x, y" in life.grader("copies").stdout
    page.goto((life.root / "reports/life/index.html").as_uri())
    page.click("text=Copying")
    page.click("text=s04 and x")
    assert "also flagged in again" in page.inner_text("ul") and not page.locator("#made").count()
    page.emulate_media(media="print")
    left, right = (one.bounding_box() for one in page.locator(".shared").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    assert page.locator(".m1").count() > 60


@pytest.mark.slow
def test_staff_decide_on_the_server_and_students_see_nothing(life, server):
    server.course = life
    life.write("roster.csv", ROSTER)
    for who in ("ana", "bia"):
        life.write(f"submissions/life/{who}/main.py", PROGRAMS["s18"]["main.py"])
    life.grader("run", "submissions", "--no-integrity")
    server.accounts()
    server.accounts("--staff", "prof")
    server.accounts("--staff", "helper", "--section", "A")
    server.start()
    life.write("roster.csv", ROSTER.replace(",A,", ",B,").replace("Teste,B", "Teste,A"))
    prof, helper, ana = map(server.session, ("prof", "helper", "ana"))
    index = "/staff/assignments/life/copies"
    pair = f"{index}/pair?a=ana&b=bia"
    assert "ana and bia" in server.post(prof, index).text
    assert [ana.get(server.url + path).status_code for path in (index, pair)] == [403, 403]
    assert "bia" not in helper.get(server.url + index).text
    assert helper.get(server.url + pair).status_code == 404
    compared = re.search('"compared" value="(.*?)"', prof.get(server.url + pair).text)[1]
    form = {"student": "bia", "decision": "fraud", "reason": "admitted"}
    assert server.post(prof, pair, **form, compared="earlier").status_code == 422
    assert "admitted" in server.post(prof, pair, **form, compared=compared).text
    assert "pairs in life" in prof.get(f"{server.url}/staff/").text
    seen = helper.get(f"{server.url}/staff/assignments/life/student?student=bia").text
    assert "another section" in seen and not re.search(r"\bana\b|admitted", seen)
    assert re.search(
        r"prof .*bia +fraud confirmed \(copying, with ana\)", life.grader("log").stdout
    )


@pytest.mark.slow
def test_clearing_one_pair_lifts_no_fraud_in_another(life):
    life.write("submissions/life/x/main.py", SOURCE + "#")
    life.write("submissions/life/y/main.py", SOURCE + "##")
    life.grader("run", "submissions", "--no-integrity")
    decide = ("review", "x", "--copying", "--reason")
    assert "grader copies" in life.grader(*decide, "r", "--fraud", status=2).stderr
    life.grader("copies")
    assert "s04, y" in life.grader(*decide, "r", "--fraud", status=2).stderr
    life.grader(*decide, "sold it", "--with", "y", "--fraud")
    life.grader(*decide, "r", "--with", "s04", "--clear")
    assert life.grades("submissions", "--no-integrity")["x"] == 0
    pages = (life.root / "reports/life/copies").iterdir()
    assert sum("sold it" in path.read_text() for path in pages) == 1
    life.write("roster.csv", "id,aliases\n001,x\n")
    life.grader("run", "submissions", "--no-integrity")
    assert "roster has changed" in life.read("reports/life/copies.html")


def test_first_drafts_are_no_sign_and_the_times_say_who_was_first(life):
    life.write("config.yaml", "assignments: {life: }")
    for who in ("ana", "bia"):
        life.submit(who, f"{who} = []\n{who}.append(input())", "--at", "2026-03-01 10:00")
    source = PROGRAMS["s27"]["main.py"].decode()
    for who, day in (("ana", 9), ("bia", 8), ("ana", 7)):
        life.submit(who, f"{source}#{day}", "--at", f"2026-03-0{day} 10:00")
    (pair,) = pairs_of(life).values()
    assert pair["first"] == "ana"
    assert not re.search("wrong output|drops most", " ".join(pair["reasons"]))


@pytest.mark.parametrize("block", ["~~~\n{}\n~~~", "```python\n{}\n```"])
def test_code_in_the_statement_is_worth_nothing(life, block):
    life.write("submissions/life/x/main.py", SOURCE + "#")
    life.write("reference/life/statement.md", block.format(SOURCE))
    assert not pairs_of(life)


def test_a_served_term_is_read_from_its_ledger_and_two_terms_keep_apart(life, course):
    course.submit("001", SOURCE)
    life.write("a/term/001/main.py", HONEST["s05"]["main.py"])
    life.write("b/term/001/main.py", HONEST["s08"]["main.py"])
    assert set(pairs_of(life, "--against", course.root)) == {("s04", "course/001")}
    found = pairs_of(life, "--against", "a/term", "--against", "b/term")
    assert set(found) == {("s05", "a/term/001"), ("s08", "b/term/001")}
    assert "this very class" in life.grader("copies", "--against", ".", status=2).stderr
