from collections import Counter, defaultdict

import numpy as np
import pytest

from ohhell_explorer import IllegalMove, OhHellError, Rules, simulate, tournament
from ohhell_explorer.analysis.coach.bots import choose
from ohhell_explorer.analysis.estimates import student
from ohhell_explorer.analysis.simulation import tournament as tournaments

SHORT = Rules(schedule=[3, 2])


def first(view):
    return view.legal_moves[0]


@pytest.mark.parametrize(("entrants", "players"), [(1, 3), (2, 3), (3, 4), (4, 4), (6, 3), (2, 7)])
def test_every_bot_holds_every_seats_cards_once(entrants, players):
    held = defaultdict(Counter)

    def spy(name):
        def bot(view):
            if view.is_bidding:
                held[name][view.seat, view.dealer, view.holdings[view.seat]] += 1
            return first(view)

        return bot

    table = tournament({f"b{n}": spy(n) for n in range(entrants)}, SHORT, players, games=4)
    assert len(held) == entrants and all(each == held[0] for each in held.values())
    assert held[0].total() == 4 * 2 * players
    # They all play alike, so with the luck of the cards gone nothing is left between them.
    assert np.allclose(table, table.iloc[0]) and table.wins.sum() == pytest.approx(1)


def test_with_more_bots_than_seats_everyone_meets_everyone_about_as_often():
    met = Counter()
    for turn in range(6):
        seating = tournaments.Round(SHORT, [None] * 6, 0, None, 3, turn).seating(np.arange(1, 501))
        met.update(other for table in seating.tolist() if 0 in table for other in table if other)
    assert sorted(met) == [1, 2, 3, 4, 5] and max(met.values()) < 1.25 * min(met.values())


@pytest.mark.parametrize(
    "rules", [SHORT, "whist-22", SHORT.replace(partners=True, ties="extra-hands")]
)
def test_one_bot_gets_the_figures_of_simulate(rules):
    rows = simulate(rules, games=50, seed=3)
    alone = tournament({"a": "steady"}, rules, games=50, seed=3).loc["a"]
    assert alone.score == pytest.approx(rows.score.mean())
    assert (alone.made, alone.wins) == pytest.approx(((rows.bid == rows.tricks).mean(), 1))


@pytest.mark.parametrize("rules", [SHORT, "whist-22", SHORT.replace(partners=True)])
def test_better_bots_come_first(rules):
    table = tournament({name: name for name in ("random", "steady", "casual")}, rules, games=400)
    assert list(table.index) == ["steady", "casual", "random"]
    assert table.made.is_monotonic_decreasing and table.wins.is_monotonic_decreasing


def test_a_function_takes_the_seats_that_its_level_would():
    bots = {"a": "steady", "b": first, "c": first}
    same = bots | {"a": lambda view: choose("steady", view)}
    table = tournament(bots, SHORT, games=10)
    assert table.equals(tournament(same, SHORT, games=10)) and table.index[0] == "a"


def test_the_margin_covers_the_truth_95_times_in_100():
    bots, rules = {"a": "steady", "b": "random"}, Rules(schedule=[2])
    truth = tournament(bots, rules, games=50_000, seed=-1).score
    tables = [tournament(bots, rules, games=20, seed=seed) for seed in range(150)]
    covered = [(table.score - truth).abs()[table.index] <= table.margin for table in tables]
    assert 0.91 <= np.mean(covered) <= 0.985
    assert [student(n) for n in (2, 6, 11, 201)] == pytest.approx([12.71, 2.57, 2.23, 1.97], 0.01)


def test_batches_do_not_change_the_table(monkeypatch):
    bots = {"a": "steady", "b": "casual", "c": "random"}
    whole = tournament(bots, SHORT, games=20)
    monkeypatch.setattr(tournaments, "BATCH", 7)
    assert whole.equals(tournament(bots, SHORT, games=20))


def test_a_bot_that_goes_wrong_is_called_by_its_name_in_the_tournament():
    with pytest.raises(IllegalMove, match=r"(?s)“greedy” returned 9.*game 1, hand 1. Holding"):
        tournament({"steady": "steady", "greedy": lambda view: 9}, SHORT)
    with pytest.raises(OhHellError, match="“needy” raised TypeError"):
        tournament({"steady": "steady", "needy": lambda: 0}, SHORT)


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"bots": {}}, "by name"),
        ({"bots": ["steady"]}, "by name"),
        ({"bots": {1: "steady"}}, "name is text"),
        ({"bots": {"a": "clever"}}, "bots: must be"),
        ({"bots": {"a": first, "b": first}, "games": 5000}, "from 2 to 1,923"),
        ({"bots": {str(n): "expert" for n in range(300)}}, "300 bots are too many"),
        ({"games": 1}, "from 2 to"),
        ({"players": 2}, "from 3 to 7"),
        ({"rules": 3}, "rules"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_bad_input(settings, why):
    with pytest.raises(OhHellError, match=why):
        tournament(**{"bots": {"a": "steady"}} | settings)
