"""What is shown beside or over the table: the schedule, scores, past tricks and the rule card."""

from collections.abc import Collection, Iterable, Sequence

from ohhell_explorer.engine.cards import Card, read_cards
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.tricks import Trick
from ohhell_explorer.i18n import listed, number, pgettext, tr
from ohhell_explorer.teaching.rules.rule_card import TOPICS, differing_topics, rules_by_topic

from .cards import card_face
from .controls import fold, grid
from .html import Content, Html, el
from .names import name_tag
from .prose import prose


def schedule_board(sizes: Sequence[int], number: int | None = None) -> Html:
    """Each hand as a bar, with hand `number` picked out."""
    bars = (
        el(
            ".hand-size",
            el("b", size),
            el("span.height", style=f"--share:{size / max(sizes):.2f}"),
            el("span", place if len(sizes) <= 15 or place in (1, number, len(sizes)) else None),
            classes={"here": place == number},
        )
        for place, size in enumerate(sizes, 1)
    )
    label = tr("Cards each, hand by hand: {sizes}", sizes=listed(sizes, "commas"))
    chart = el(".hand-sizes", bars, role="img", aria_label=label, style=f"--hands:{len(sizes)}")
    return el(".schedule", el("h3", tr("Cards each")), chart, el("p.axis", tr("Hand number")))


def score_board(
    hand: Position, schemes: Sequence[Scoring] = (), withheld: Collection[str] = ()
) -> Html:
    """A finished hand's scores. The last scheme's are hidden for the `withheld` players."""
    schemes = schemes or [hand.rules.scoring]
    rows: list[list[Content]] = []
    for name, won in hand.tricks_won.items():
        bid = hand.bids[name]
        scores: list[Content] = [
            el(
                "b.term",
                number(scheme.score(bid, won, hand.cards)),
                tabindex=0,
                role="button",
                data_tip=scheme.reason(name, bid, won, hand.cards),
            )
            for scheme in schemes
        ]
        if name in withheld:
            scores[-1] = "?"
        rows.append([name_tag(name, hand.players), bid, [won, tick(bid == won)], *scores])
    names = [tr("“{name}”", name=each.title or each.name) for each in schemes]
    heads = [
        tr("Player"),
        pgettext("noun", "Bid"),
        tr("Took"),
        *(names if len(names) > 1 else [tr("Score")]),
    ]
    return grid(tr("Scores for this hand"), heads, rows)


def tick(made: bool) -> Html:
    if made:
        return el("span.tick.made", "✓", role="img", aria_label=tr("made"))
    return el("span.tick.missed", "✗", role="img", aria_label=tr("missed"))


def _result(hand: Position, name: str) -> str:
    if name not in hand.bids:
        return "–"
    return tr("{tricks} of {bid}", tricks=hand.tricks_won[name], bid=hand.bids[name])


def game_sheet(game: Game) -> Html:
    """The running totals of a game, with each hand's tricks and bid."""
    rows: list[list[Content]] = []
    for hand, totals in zip(game.finished_hands, game.running_totals, strict=True):
        bids, won = hand.bids, hand.tricks_won
        cells = [
            [
                el("b", number(total)),
                el("small", _result(hand, n), tick(won[n] == bids[n])),
            ]
            for n, total in zip(game.players, totals, strict=True)
        ]
        rows.append([[hand.number, el("small", tr("{cards} each", cards=hand.cards))], *cells])
    if not game.is_over and (hand := game.hand).bids and not hand.bids_are_hidden:
        so_far = (el("small", _result(hand, n)) for n in hand.players)
        rows.append([[hand.number, el("small", tr("in play"))], *so_far])
    rows.append([tr("Total"), *(el("b", number(total)) for total in game.totals.values())])
    names = (name_tag(name, game.players) for name in game.players)
    return grid(tr("Score sheet"), [tr("Hand"), *names], rows)


def small_card(card: Card, rules: Rules, wins: bool = False) -> Html:
    """A picture of a card, away from the table."""
    face = card_face(card, rules.ordinary_cards)
    return el("span.card", face, role="img", aria_label=card.spoken, classes={"wins": wins})


def card_fan(cards: Sequence[Card], ordinary: bool = False) -> Html:
    """An ornament. Set `--width` for the size of its cards."""
    middle = (len(cards) - 1) / 2
    faces = (
        el("span.card", card_face(card, ordinary), style=f"--turn:{place - middle}")
        for place, card in enumerate(cards)
    )
    return el(".card-fan", faces, aria_hidden=True)


def poster(title: str, text: str, *more: Content) -> Html:
    """A whole screen that has one thing to say."""
    said = el("div", el("h2", title), el("p", text), role="status")
    return el(".felt.poster", card_fan(read_cards("TD JC QH KS AH")), said, more)


def last_trick_fold(hand: Position) -> Html:
    none = el("p.muted", tr("None yet in this hand."))
    last = trick_list(hand.tricks[-1:]) if hand.tricks else none
    return fold(tr("Last trick"), last, key="last-trick")


def trick_list(tricks: Iterable[Trick]) -> Html:
    items = (
        el(
            "li",
            el(
                ".plays",
                (
                    el(
                        ".played-by",
                        small_card(card, trick.rules, name == trick.winner),
                        name_tag(name, trick.players),
                    )
                    for name, card in trick.plays.items()
                ),
            ),
            prose(trick.reason, marks=0),
        )
        for trick in tricks
    )
    return el("ol.tricks", items)


def rule_list(rules: Rules, players: int | None = None, against: Rules | None = None) -> Html:
    """The rule card. Topics that differ from `against` are marked."""
    differing = differing_topics(rules, against, players) if against else []
    topics = []
    for topic, text in rules_by_topic(rules, players).items():
        differs = topic in differing
        head = el("dt", TOPICS[topic], differs and el("span.tag", tr("differs")))
        topics.append(el("div", head, el("dd", text), classes={"differs": differs}))
    return el("dl.rule-card", topics)
