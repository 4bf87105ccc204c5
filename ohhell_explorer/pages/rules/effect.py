"""What one set of rules does differently from another, measured on simulated games."""

from ohhell_explorer.drawing.controls import after, button, link, row
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.drawing.runs import progress_bar
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import ngettext, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.runs import Subject
from ohhell_explorer.pages.rules_lab.setup import RuleSetup, nearest_table
from ohhell_explorer.pages.site_map import RULES_LAB
from ohhell_explorer.teaching.rules.editing import changed
from ohhell_explorer.teaching.rules.rule_card import seatings, usual_table
from ohhell_explorer.teaching.rules.saved import SavedRules

PAUSE = 400  # milliseconds before the first games, so that a run of taps does not wait for them


def comparison(rules: Rules, other: Rules) -> RuleSetup | None:
    """As the lab opens it, with the same deals. None if there is nothing to compare."""
    if rules == other or not seatings(rules):
        return None
    players = usual_table(rules)
    if not nearest_table([rules, other], players):
        limit = "min_players" if players < other.min_players else "max_players"
        try:
            other = changed(other, limit, players)
        except OhHellError:
            return None
    table = nearest_table([rules, other], players)
    return RuleSetup(rule_sets=(rules, other), players=table) if table else None


def subject(setup: RuleSetup | None) -> Subject | None:
    """The findings run from the first game to the second."""
    if not setup:
        return None
    return setup.replace(rule_sets=setup.rule_sets[::-1]).line_up(SavedRules()), setup.question


def findings(setup: RuleSetup, frame: Frame) -> tuple[Content, Content]:
    """The chief finding, or whatever stands in for it; and the rest."""
    run = frame.run
    if run.running:
        played, due = run.experiment.progress if run.experiment else (0, 2 * setup.games)
        then = bool(run.experiment) and after(0 if played else PAUSE, do("play_on"))
        return progress_bar(played, due, then), None
    if not run.experiment or not run.experiment.is_done:
        return row(button(tr("Measure the difference"), do("start"))), None
    from ohhell_explorer.teaching.rule_findings import change_findings

    first, *others = change_findings(run.experiment)
    source = ngettext(
        "From {count} game each way, played by bots. People may play differently.",
        "From {count} games each way, played by bots. People may play differently.",
        run.experiment.count,
    )
    rest = [el("p.finding", each) for each in others], el("p.small-print.provenance", source)
    return el("p.finding", first), rest


def lab_link(setup: RuleSetup, frame: Frame) -> Html:
    return link(tr("See more in the rules lab"), frame.links.to(RULES_LAB, setup.to_record()))
