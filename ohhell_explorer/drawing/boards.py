"""What is shown beside or over the table: the schedule, scores, past tricks and the rule card."""

from collections.abc import Collection, Iterable, Sequence

from ohhell_explorer.engine.cards import Card, read_cards
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.tricks import Trick
from ohhell_explorer.engine.words import signed
from ohhell_explorer.teaching.rules.rule_card import rule_card

from .cards import card_face
from .controls import grid
from .html import Content, Html, el
from .names import name_tag
from .prose import prose


def schedule_board(sizes: Sequence[int], number: int | None = None) -> Html:
    """Each hand as a pile of cards, with hand `number` picked out."""
    piles = (
        el(
            ".pile",
            el("b", size),
            el("span.height", style=f"--share:{size / max(sizes):.2f}"),
            el("span", place if len(sizes) <= 15 or place in (1, number, len(sizes)) else None),
            classes={"here": place == number},
        )
        for place, size in enumerate(sizes, 1)
    )
    label = f"Cards each, hand by hand: {', '.join(map(str, sizes))}"
    chart = el(".piles", piles, role="img", aria_label=label, style=f"--piles:{len(sizes)}")
    return el(".schedule", el("h3", "Cards each"), chart, el("p.axis", "Hand number"))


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
                signed(scheme.score(bid, won, hand.cards)),
                tabindex=0,
                role="button",
                data_tip=scheme.reason(name, bid, won, hand.cards),
            )
            for scheme in schemes
        ]
        if name in withheld:
            scores[-1] = "?"
        rows.append([name_tag(name, hand.players), bid, [won, tick(bid == won)], *scores])
    names = [f"“{each.title or each.name}”" for each in schemes] if len(schemes) > 1 else ["Score"]
    return grid("Scores for this hand", ["Player", "Bid", "Took", *names], rows)


def tick(made: bool) -> Html:
    label = "made" if made else "missed"
    return el(f"span.tick.{label}", "✓" if made else "✗", role="img", aria_label=label)


def game_sheet(game: Game) -> Html:
    """The running totals of a game, with each hand's tricks and bid."""
    rows: list[list[Content]] = []
    for hand, totals in zip(game.finished_hands, game.running_totals, strict=True):
        bids, won = hand.bids, hand.tricks_won
        cells = [
            [
                el("b", signed(total)),
                el("small", f"{won[n]} of {bids[n]}", tick(won[n] == bids[n])),
            ]
            for n, total in zip(game.players, totals, strict=True)
        ]
        rows.append([[hand.number, el("small", f"{hand.cards} each")], *cells])
    if not game.is_over and (hand := game.hand).bids:
        bids, won = hand.bids, hand.tricks_won
        so_far = (el("small", f"{won[n]} of {bids[n]}" if n in bids else "–") for n in hand.players)
        rows.append([[hand.number, el("small", "in play")], *so_far])
    rows.append(["Total", *(el("b", signed(total)) for total in game.totals.values())])
    names = (name_tag(name, game.players) for name in game.players)
    return grid("Score sheet", ["Hand", *names], rows)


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
    return el(".showpiece", faces, aria_hidden=True)


def poster(title: str, text: str, *more: Content) -> Html:
    """A whole screen that has one thing to say."""
    said = el("div", el("h2", title), el("p", text), role="status")
    return el(".felt.poster", card_fan(read_cards("TD JC QH KS AH")), said, more)


def trick_list(tricks: Iterable[Trick]) -> Html:
    items = (
        el(
            "li",
            el(
                ".plays",
                (
                    el(
                        ".by",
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
    other = rule_card(against, players) if against else {}
    topics = []
    for topic, text in rule_card(rules, players).items():
        differs = other.get(topic, text) != text
        head = el("dt", topic, differs and el("span.tag", "differs"))
        topics.append(el("div", head, el("dd", text), classes={"differs": differs}))
    return el("dl.rule-card", topics)
