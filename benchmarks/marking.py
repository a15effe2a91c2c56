"""One marker in Chromium, in a class of 400, on loopback.

Usage: python benchmarks/marking.py

Each of 30 students takes three keys: a deduction, full marks for the other item, and the next.
A wait runs from a key until the screen has been drawn again.
"""

import re
import shutil
import statistics
import subprocess
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright
from speed import GRADER, make_class, quietly

STUDENTS, MARKED = 400, 30
TIMED = """async key => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    await queue;
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def mark(url, password):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{url}staff/assignments/life/marking/")
        page.fill("[name=id]", "marker")
        page.fill("[name=password]", password)
        page.keyboard.press("Enter")
        with page.expect_navigation(url=re.compile(r"marking/\d")):
            page.get_by_role("button", name="Mark the next student").click()
        for key in (*"dMagic numbers", "Tab", *"0.5", "Enter", *"0n"):
            page.keyboard.press(key)
        page.get_by_text(f"1 of {STUDENTS} marked").wait_for()
        page.evaluate("queue")
        waits = [page.evaluate(TIMED, key) for key in "10n" * MARKED]
        assert f"{MARKED + 1} of {STUDENTS} marked" in page.inner_text("#panel")
    return waits


def main(course):
    mains = make_class(course, STUDENTS)
    (course / "config.yaml").write_text("assignments: {life: {rubric: {style: 1, design: 1}}}")
    quietly(GRADER, "run", "submissions", "--sandbox", "native", cwd=course)
    account = quietly(GRADER, "accounts", "--staff", "marker", "--role", "marker", cwd=course)
    command = [GRADER, "serve", "--port", "0", "--sandbox", "native"]
    with subprocess.Popen(command, cwd=course, stdout=subprocess.PIPE, text=True) as server:
        end = threading.Timer(300, server.kill)
        end.start()
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            waits = sorted(mark(url, account.decode().split(",")[-1].strip()))
        finally:
            end.cancel()
            server.terminate()
    print(f"{len(waits)} keys among {len(mains)} students, in {sum(waits) / 1000:.1f} s")
    print(f"wait: median {statistics.median(waits):.0f} ms, most {waits[-1]:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        main(Path(home, "course"))
