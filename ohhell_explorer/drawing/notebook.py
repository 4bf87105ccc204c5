"""How rules, hands and games draw themselves in a notebook."""

from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.teaching.rule_card import rule_card, title_of
from ohhell_explorer.teaching.title import titled

from .html import el
from .pictures.scene import Scene
from .pictures.table import draw, scene_of


class _InPlaceOfHtml(dict[str, str]):
    """IPython adds `_repr_html_` to a bundle unless that claims to have HTML. A notebook would
    then save the picture twice, and GitHub and JupyterLab would prefer the HTML."""

    def __contains__(self, kind: object) -> bool:
        return kind == "text/html" or super().__contains__(kind)


def table_bundle(shown: Position | Game) -> dict[str, str]:
    scene = _scene(shown)
    text = "\n".join([scene.title, *scene.lines()])
    return _InPlaceOfHtml({"image/svg+xml": draw(scene), "text/plain": text})


def table_html(shown: Position | Game) -> str:
    return draw(_scene(shown))


def _scene(shown: Position | Game) -> Scene:
    if isinstance(shown, Game):
        return Scene(shown.hand, shown.players[0], totals=shown.totals, winners=shown.winners)
    return scene_of(shown)


def draw_rules(rules: Rules) -> str:
    topics = (el("li", el("b", f"{topic}."), " ", text) for topic, text in rule_card(rules).items())
    return titled(el("div", el("p", el("b", title_of(rules))), el("ul", topics)))
