"""What the smoke tests ask of a browser that Playwright cannot drive."""

from abc import ABC, abstractmethod

from tests.browser.harness import wait_until


class BrowserTab(ABC):
    @abstractmethod
    def go(self, url):
        """Load a page."""

    @abstractmethod
    def evaluate(self, expression):
        """The value of some JavaScript: a string, number or boolean."""

    @abstractmethod
    def click(self, x, y):
        """Click with the mouse."""

    @abstractmethod
    def errors(self):
        """What scripts have thrown."""

    def visit(self, url):
        self.go(url)
        self.wait_for(".oh[data-ready]")

    def wait_for(self, selector):
        wait_until(lambda: self.evaluate(f"!!document.querySelector({selector!r})"), 90)

    def text(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).innerText")

    def press(self, *names):
        """Click each button or card near its corner, and wait for the answer."""
        for name in names:
            corner = self.evaluate(
                "(() => { window.answered = false;"
                " addEventListener('oh-answered', () => (window.answered = true), { once: true });"
                " const found = [...document.querySelectorAll('.oh button')]"
                f".find((b) => (b.ariaLabel ?? b.innerText.trim()) === {name!r});"
                " found.scrollIntoView({ block: 'center', behavior: 'instant' });"
                " const { x, y } = found.getBoundingClientRect(); return `${x} ${y}`; })()"
            )
            x, y = map(float, corner.split())
            self.click(round(x + 10), round(y + 12))
            wait_until(lambda: self.evaluate("window.answered"), 90)
            self.wait_for(".oh:not([data-busy])")
