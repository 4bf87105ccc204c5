"""A whole HTML file that needs nothing else."""

from ohhell_explorer.i18n import current_language

from .html import Content, Html, el


def document(title: str, css: str, *body: Content) -> str:
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("title", title),
        el("style", Html(css)),
    )
    return "<!DOCTYPE html>" + str(el("html", head, el("body", body), lang=current_language()))
