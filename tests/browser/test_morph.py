"""What a redraw leaves alone, and what it does not. No server is needed."""

import pytest

from ohhell_explorer.drawing.assets import HERE, script

pytestmark = pytest.mark.quick

NOTICE = '<div class="notice">No.</div>'
OTHER = '<div class="panel" data-key="other"><input value="other"></div>'


def form(value="Ann", key="a", opened="false", choice=0):
    options = "".join(f"<option {'selected' * (n == choice)}>{n}</option>" for n in range(3))
    return f"""<div class="panel">
      <div class="row"><input class="name" value="{value}"><input class="code"></div>
      <textarea></textarea><select>{options}</select>
      <details data-opened="{opened}"><summary>More</summary>Text</details>
      <div class="scroll-box" style="height: 40px; overflow: auto">
        <p style="height: 400px"></p></div>
      <div class="row"><button data-key="{key}">Go</button></div>
      <div class="row"><button data-key="a">The same key elsewhere</button></div>
      <div class="plot" data-figure="{key}"></div>
    </div>"""


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page()
    source = script(HERE / "scripts" / "morph.js")
    page.add_script_tag(content=f"{source}\nwindow.morph = morph;", type="module")
    page.wait_for_function("'morph' in window")
    yield page
    page.close()


@pytest.fixture
def draw(tab):
    """Draws in the second of two widgets that show the same form."""

    def draw(html, where="main"):
        tab.locator(where).evaluate("(root, html) => morph(root, html)", html)

    tab.evaluate("document.body.innerHTML = '<aside></aside><main></main>'")
    draw(form(), "aside")
    draw(form())
    return draw


@pytest.mark.parametrize("focus", [".name", "button"])
@pytest.mark.parametrize(
    ("before", "after"),
    [("", ""), ("", NOTICE), (NOTICE, ""), (OTHER + NOTICE, ""), (OTHER, NOTICE * 2)],
    ids=["the same", "a notice comes", "a notice goes", "two siblings go", "a sibling gives way"],
)
def test_what_the_user_is_doing_survives(tab, draw, before, after, focus):
    draw(before + form())
    main = tab.locator("main")
    for box in ".code", "textarea", ".name":
        main.locator(box).fill("half typed")
    main.evaluate(
        """(main, focus) => {
          main.querySelector(".name").setSelectionRange(2, 4);
          main.querySelector("details").open = true;
          main.querySelector(".scroll-box").scrollTop = 90;
          (window.focused = main.querySelector(focus)).focus();
        }""",
        focus,
    )
    draw(after + form().replace("Go", "Go on"))
    assert main.evaluate(
        """(main) => ({
          drawn: main.querySelector("button").textContent,
          focus: document.activeElement === focused,
          typed: [...main.querySelectorAll(".name, .code, textarea")].map((box) => box.value),
          caret: ["Start", "End"].map((end) => main.querySelector(".name")["selection" + end]),
          open: main.querySelector("details").open,
          scroll: main.querySelector(".scroll-box").scrollTop,
        })"""
    ) == {
        "drawn": "Go on",
        "focus": True,
        "typed": ["half typed"] * 3,
        "caret": [2, 4],
        "open": True,
        "scroll": 90,
    }
    assert tab.locator("aside button").first.inner_text() == "Go"


def test_the_page_has_the_last_word_on_what_it_changes_or_refuses(tab, draw):
    main = tab.locator("main")
    main.locator(".name").fill("half typed")
    main.locator("summary").click()
    main.locator("select").select_option("2")
    draw(form())
    assert main.locator("select").input_value() == "0"
    draw(form(value="Bob", opened="changed", choice=1))
    assert main.locator("select").input_value() == "1"
    assert main.locator(".name").input_value() == "Bob"
    assert not main.locator("details").evaluate("fold => fold.open")


def test_only_a_changed_key_makes_a_new_element(tab, draw):
    buttons = tab.locator("main button")
    buttons.evaluate_all("all => all.forEach((button) => (button.old = true))")
    draw(form(key="b"))
    assert buttons.evaluate_all("all => all.map((button) => 'old' in button)") == [False, True]


def test_a_chart_keeps_what_plotly_drew(tab, draw):
    chart = tab.locator("main .plot")
    chart.evaluate("plot => { plot.innerHTML = '<svg></svg>'; plot.classList.add('plotly'); }")
    draw(NOTICE + form(key="b"))
    assert tab.locator('main .plot.plotly[data-figure="b"] > svg').count() == 1
