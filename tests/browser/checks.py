"""What every page must pass, fresh and in mid-use."""

from axe_playwright_python.sync_playwright import Axe


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    serious = [
        (violation["id"], [node["html"][:150] for node in violation["nodes"][:3]])
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]
    assert not serious, serious


def assert_fits(page):
    """Nothing makes the page scroll sideways, and no card or seat hangs off the table."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    outside = page.evaluate(
        """() => [...document.querySelectorAll('.felt :is(.card, .name-plate, .button)')]
        .filter(e => {
            const [a, b] = [e, e.closest('.felt')].map(n => n.getBoundingClientRect());
            return a.width && (a.left < b.left || a.right > b.right || a.top < b.top
                || a.bottom > b.bottom);
        }).map(node => node.outerHTML.slice(0, 100))"""
    )
    assert not outside


# Named variants' deal is second. Scroll it only to where it would be if it were first.
PAST_THE_EFFECT = """() => {
    const effect = document.querySelector('.before-deal');
    const margin = effect && parseFloat(getComputedStyle(effect).marginTop);
    scrollTo(0, effect ? effect.nextElementSibling.offsetTop - effect.offsetTop + margin : 0);
}"""
