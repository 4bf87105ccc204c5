"""What the teacher's pages say in answer to an action."""

from ohhell_explorer.drawing.controls import button
from ohhell_explorer.drawing.html import Content, Html, el
from ohhell_explorer.i18n import sentences, tr


def confirm_deletion(loss: str, label: str, action: str) -> Html:
    """`loss` says what would be gone."""
    codes = tr("Homework codes stay in the browser where you pasted them, until you remove them.")
    return offer(sentences(loss, codes), label, action, once=True)


def offer(news: str, label: str, action: str, once: bool = False) -> Html:
    """A notice with a button that acts on it."""
    return el("p.notice", news, " ", button(label, action, "quiet", once=once))


def revealed(said: Html) -> Content:
    """The answer to an action, scrolled into view."""
    return said and el("div", said, data_reveal=said.striptags())
