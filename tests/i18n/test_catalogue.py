"""Every message in the source can be filled in and translated."""

from functools import cache

from ohhell_explorer.i18n.messages import BLANK_OR_WORD, SUIT_BLANK
from ohhell_explorer.teaching.glossary import GLOSSARY
from tools.messages import every_message

messages = cache(lambda: list(every_message()))


def faults(found):
    for form in found.forms:
        pieces = BLANK_OR_WORD.findall(SUIT_BLANK.sub("{suit}", form))
        blanks = {blank.lower() for blank, _, _ in pieces if blank}
        if found.blanks is not None and (unfilled := blanks - found.blanks):
            yield f"nothing fills {unfilled}"
        if unknown := {term or word for _, word, term in pieces if word} - GLOSSARY.keys():
            yield f"the glossary has no {unknown}"
        if set("{}") & set(BLANK_OR_WORD.sub("", form)):
            yield "a blank is a plain name, with no format"
        if form != form.strip() or not form:
            yield "a message is whole, with no space to join it by"


def test_every_message_is_well_formed():
    assert messages()
    wrong = [f"{m.path}:{m.line}: {fault}" for m in messages() for fault in faults(m)]
    assert wrong == []
