import re
from decimal import Decimal

import pytest
from bs4 import BeautifulSoup

from ohhell_explorer import Hand, OhHellError, advise
from ohhell_explorer.analysis.coach.reasons import IDEAS
from ohhell_explorer.analysis.coach.review import review
from ohhell_explorer.drawing.reviews import review_notes
from ohhell_explorer.engine.rules import PRESETS
from ohhell_explorer.teaching.examples import hand_five
from tests.analysis.positions import endings, random_hand


@pytest.mark.parametrize("preset", PRESETS)
def test_reviews_every_real_decision_and_adds_up(preset):
    for seed in range(4):
        hand = random_hand(PRESETS[preset], seed, most_cards=4)
        result = review(hand, "You")
        moments = map(hand.at, range(len(hand.moves)))
        real = [len(m.moves) for m in moments if m.to_act == "You" and len(m.legal_moves) > 1]
        assert [decision.index for decision in result.decisions] == real
        assert result.expected - result.loss + result.luck == pytest.approx(hand.scores["You"])
        for decision in result.decisions:
            assert decision.move == hand.moves[decision.index]
            assert decision.best == advise(hand.at(decision.index).view("You")).move
            assert decision.kind == ("bid" if decision.advice.view.is_bidding else "card")
            assert (decision.idea in IDEAS) == bool(decision.reason) == decision.is_mistake
            assert ("cost about" in decision.sentence) == decision.is_mistake
            assert not (decision.is_mistake and decision.move == decision.best)


def test_a_bid_that_could_not_be_made_is_a_mistake_and_not_bad_luck():
    hand = Hand.from_cards({"You": "AS", "West": "2H", "North": "3H"}, turn_up="8S")
    result = review(next(endings(hand)), "You")
    (mistake,) = result.mistakes
    assert (mistake.move, mistake.best, mistake.loss, result.luck) == (0, 1, 11, 0)
    assert (mistake.kind, mistake.idea) == ("bid", "count-sure-tricks")
    assert mistake.sentence == (
        "Bidding 1 was better than bidding 0. "
        "Count the sure tricks: A♠ is a sure trick, so a bid of 0 cannot be made. "
        "Bidding 0 cost about 11.0 points on average."
    )
    assert result.summary == (
        "The bid of 0 was missed, and the coach finds one mistake: bidding too low."
    )


def test_a_good_bid_is_judged_the_same_however_it_turns_out():
    lucky, unlucky = (
        review(next(endings(Hand.from_cards(cards, turn_up="8S").bid(1))), "You")
        for cards in ({"You": "KS", "West": west, "North": "3H"} for west in ("2H", "AS"))
    )
    assert lucky.decisions == unlucky.decisions and not unlucky.mistakes
    assert (lucky.luck, unlucky.luck) == pytest.approx((0.44, -10.56))
    assert unlucky.summary == (
        "The bid of 1 was missed, but the coach finds no mistake. "
        "That was bad luck: the bid fails 1 time in 25 (4.0%)."
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_a_view_is_reviewed_as_far_as_the_play_has_gone(preset):
    for seed in range(4):
        hand = random_hand(PRESETS[preset], seed, most_cards=1 + seed, most_players=4)
        whole = review(hand, "You")
        assert review(hand.view("You"), "You") == whole
        for moves in (0, len(hand.players), len(hand.moves) - 1):
            so_far = review(hand.at(moves).view("You"), "You")
            assert so_far.decisions == tuple(d for d in whole.decisions if d.index < moves)
            assert so_far.expected == (whole.expected if moves else None)
            assert so_far.score is so_far.luck is None


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.sampled
def test_plain_words_come_first_and_the_figures_shown_add_up(preset):
    for seed in range(4, 7):
        hand = random_hand(PRESETS[preset], seed, most_cards=4, most_players=4)
        result, so_far = review(hand, "You"), review(hand.undo().view("You"), "You")
        assert "point" not in result.summary
        if not any(decision.advice.exact for decision in result.decisions):
            assert "luck" not in result._repr_html_().lower() + review_notes(result).lower()
        for html in (result._repr_html_(), review_notes(result)):
            *parts, total = figures(html)
            assert sum(parts) == total == hand.scores["You"]
            assert float(parts[0]) == pytest.approx(result.expected, abs=0.051)
            costs = [re.search(r"cost about (\S+)", each.sentence)[1] for each in result.mistakes]
            assert [str(-part) for part in parts[1 : len(costs) + 1]] == costs
        *parts, total = figures(review_notes(so_far))
        assert not parts or sum(parts) == total


def figures(html):
    cells = BeautifulSoup(html, "html.parser").select("td")
    return [Decimal(cell.text.replace("−", "-")) for cell in cells]


def test_bad_input():
    with pytest.raises(OhHellError, match="only when it is over"):
        review(hand_five().undo(), "You")
    with pytest.raises(OhHellError, match="not at this table"):
        review(hand_five(), "South")
    with pytest.raises(OhHellError, match="needs a finished Hand"):
        review("AS", "You")
    with pytest.raises(OhHellError, match="This is your view, so it does not show what West"):
        review(hand_five().view("You"), "West")


def test_the_table_has_a_row_for_each_decision():
    result = review(hand_five(), "East")
    rows = result.to_frame()
    assert [hand_five().moves[moves] for moves in rows.moves] == list(rows.move)
    assert len(rows) == len(result.decisions) and rows.loss.sum() == pytest.approx(result.loss)
    assert rows.is_mistake.sum() == len(result.mistakes)
    assert list(rows.kind) == ["bid", *["card"] * (len(rows) - 1)]
    assert list(rows.idea.dropna()) == [mistake.idea for mistake in result.mistakes]
