"""A visitor of the explorer, in a browser."""

from playwright.sync_api import expect


class Visitor:
    def __init__(self, page):
        self.page = page
        self.status = page.get_by_role("status")
        self.notice = page.get_by_role("alert")

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).click()

    def square(self, name):
        return self.page.locator(f'[data-square="{name}"]')

    def click(self, *names):
        for name in names:
            self.square(name).click()

    def open_tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def text(self, identifier):
        return self.page.locator(f"#{identifier}").text_content().strip()

    def numbers(self, marks=".token"):
        """The text on each square whose token matches the selector."""
        script = "all => all.map(token => [token.parentNode.dataset.square, token.textContent])"
        return {name: text for name, text in self.page.eval_on_selector_all(marks, script) if text}

    def run_to(self, ending):
        self.page.get_by_label("Speed").fill("9")
        self.press("Run")
        expect(self.status).to_contain_text(ending, timeout=30_000)

    def type_squares(self, start, target):
        self.page.locator("#search-start").fill(start)
        self.page.get_by_role("textbox", name="Target").fill(target)
        self.page.keyboard.press("Enter")

    @property
    def address(self):
        """What follows the "#"."""
        return self.page.evaluate("location.hash.slice(1)")

    def paste(self, address):
        self.page.goto(self.page.url.partition("#")[0] + "#" + address)

    def save(self, button):
        """The name and the text of the file that a button gives."""
        with self.page.expect_download() as saving:
            self.press(button)
        return saving.value.suggested_filename, saving.value.path().read_text()
