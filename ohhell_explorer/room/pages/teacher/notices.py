"""What the teacher's pages say in answer to an action."""

from ohhell_explorer.drawing.controls import offer
from ohhell_explorer.drawing.html import Html
from ohhell_explorer.i18n import sentences, tr


def confirm_deletion(loss: str, label: str, action: str) -> Html:
    """`loss` says what would be gone."""
    codes = tr("Homework codes stay in the browser where you pasted them, until you remove them.")
    return offer(sentences(loss, codes), label, action, once=True)
