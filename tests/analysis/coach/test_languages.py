"""What the engine and the coach work out is facts, and is put into words when it is read."""

import pickle

import ohhell_explorer as oh
from ohhell_explorer.i18n import language, messages
from ohhell_explorer.teaching.examples import hand_five
from tests.analysis.positions import random_hand
from tests.i18n.generated import english_in, has_leaked


def texts(hand, review):
    yield from (review.summary, *hand.score_reasons.values())
    yield from (trick.reason for trick in hand.tricks)
    for decision in review.decisions:
        yield from (decision.sentence, decision.advice.reason)


def test_a_review_speaks_the_language_of_whoever_reads_it(generated_language):
    mistakes = 0
    for seed, preset in enumerate(["oh-hell", "whist-22", "plump"]):
        hand = random_hand(oh.Rules.preset(preset), seed, most_cards=4, most_players=4)
        in_english = oh.review(hand, "You")
        with language(generated_language):
            made_here = pickle.loads(pickle.dumps(oh.review(hand, "You")))
            assert english_in(" ".join(texts(hand, in_english))) == []
        assert made_here == in_english
        assert not has_leaked(" ".join(texts(hand, made_here)))
        mistakes += len(in_english.mistakes)
    assert mistakes


def test_legal_moves_scores_and_searches_look_up_no_text(monkeypatch):
    whole = hand_five()
    monkeypatch.delattr(messages, "catalogue")
    hand = whole.at(0).move(*whole.moves)
    assert hand.scores == whole.scores
    assert hand.tricks_won["You"] in oh.solve(hand.at(8), "You").possible
