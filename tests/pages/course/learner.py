"""A learner who knows nothing, and does whatever the hints point at.

It reads the screen with patterns, since parsing every card of every screen takes seconds.
"""

import html
import json
import re


def _action(tab, *signs):
    """What the first button with one of these signs in its tag would do."""
    tags = re.findall(r"<button [^>]*data-do=[^>]*>", tab.html)
    found = (tag for sign in signs for tag in tags if sign in tag)
    tag = next(found, None)
    return tag and json.loads(html.unescape(re.search('data-do="(.*?)"', tag)[1]))


def _follow_the_hints(tab):
    for _ in range(4):
        tab.do(*_action(tab, 'data-key="hint"'))
        if re.search(r"Hint (\d) of \1", tab.html):
            return tab.do(*_action(tab, ' selected"', 'aria-pressed="true"'))
    raise AssertionError(f"The hints never name an answer: {tab.text('.narration')}")


def solve_step(tab):
    """Play to the end of this step, without leaving it."""
    while True:
        onward = _action(tab, 'data-key="next-True"')
        if "data-after" in tab.html or onward == ["go_on"]:
            tab.do("go_on")
        elif onward:
            return tab
        else:
            _follow_the_hints(tab)


def finish(tab):
    while 'class="summary"' not in tab.html:
        solve_step(tab).press("Next")
    return tab
