"""Real browsers on a real server, which fail a test on any error of a script or of the policy."""

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


class Browsers:
    def __init__(self, browser, server):
        self._browser, self._server, self.faults = browser, server, []

    def of(self, name, path="", width=1280):
        """Return a page of a browser of that person's own."""
        page = self._browser.new_context(viewport={"width": width, "height": 720}).new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", lambda x: self.faults.extend([x.text] * ("Content Security" in x.text)))
        page.on("request", lambda x: self.faults.extend([x.url] * ("//127.0.0.1:" not in x.url)))
        page.goto(self._server.url + path)
        self.sign_in(page, name)
        return page

    def sign_in(self, page, name):
        page.fill("[name=id]", name)
        page.fill("[name=password]", self._server.passwords[name])
        with page.expect_navigation():
            page.keyboard.press("Enter")


def words(page, selector="main"):
    return " ".join(page.inner_text(selector).split())


def press_button(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.click()


def flaws(page):
    """Return what axe finds, and whether it is too wide, on a dark phone and on a light screen."""
    from axe_playwright_python.base import AXE_SCRIPT

    found = []
    page.evaluate(AXE_SCRIPT)
    for width, scheme in ((360, "dark"), (1280, "light")):
        page.set_viewport_size({"width": width, "height": 720})
        page.emulate_media(color_scheme=scheme)
        report = page.evaluate("tags => axe.run({runOnly: tags})", WCAG_AA)
        found += [(width, x["id"], x["nodes"][0]["html"][:200]) for x in report["violations"]]
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append((width, "too wide"))
    return found
