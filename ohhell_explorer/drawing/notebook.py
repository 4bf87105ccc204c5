"""How hands, views and games draw themselves in a notebook: a picture, and the same in words."""

from dataclasses import replace

from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.position import Position

from .pictures.scene import Scene
from .pictures.table import draw, scene_of


class _InPlaceOfHtml(dict[str, str]):
    """IPython adds `_repr_html_` to a bundle unless that claims to have HTML. A notebook would
    then save the picture twice, and GitHub and JupyterLab would prefer the HTML."""

    def __contains__(self, kind: object) -> bool:
        return kind == "text/html" or super().__contains__(kind)


def table_bundle(shown: Position | Game, goal: str = "") -> dict[str, str]:
    scene = replace(_scene(shown), goal=goal)
    text = "\n".join([scene.title, *scene.lines()])
    return _InPlaceOfHtml({"image/svg+xml": draw(scene), "text/plain": text})


def table_html(shown: Position | Game) -> str:
    return draw(_scene(shown))


def _scene(shown: Position | Game) -> Scene:
    if isinstance(shown, Game):
        return Scene(shown.hand, shown.players[0], totals=shown.totals, winners=shown.winners)
    return scene_of(shown)
