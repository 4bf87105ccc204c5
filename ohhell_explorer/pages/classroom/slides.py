"""A class lesson as a list of slides, for any rules and any deal."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ohhell_explorer.drawing.controls import grid
from ohhell_explorer.drawing.html import Html, el
from ohhell_explorer.drawing.names import name_tag
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import SCHEMES, Scoring
from ohhell_explorer.engine.words import counted, says, signed, subjects
from ohhell_explorer.teaching import narration
from ohhell_explorer.teaching.examples import HAND_FIVE_NOTES, hand_five, whist_22_example
from ohhell_explorer.teaching.narration import Step
from ohhell_explorer.teaching.questions import questions_before
from ohhell_explorer.teaching.rules.rule_card import rule_card, scoring_rule
from ohhell_explorer.teaching.rules.sample_deal import sample_hand, second_line, trumped_trick

Subject = Hand | Game | Rules


@dataclass(frozen=True)
class Slide:
    section: str
    key: str  # a saved place refers to this. It ends in "?" if the slide holds an answer back
    title: str
    text: str
    hand: Hand  # as it stands on this slide
    step: Step  # how to show the table
    note: str = ""
    compare: tuple[Scoring, ...] = ()
    picture: str = "table"  # or "ranks", "join", "challenge"
    open_hands: bool = False
    untaught: frozenset[str] = frozenset()  # of "follow", "trump", "bids" and "score"
    board: Html | None = None  # laid over the table

    @property
    def takes_what_if(self) -> bool:
        """The room cannot play on before it knows which cards may be played."""
        return self.picture == "table" and "follow" not in self.untaught

    @property
    def asks(self) -> bool:
        return self.key.endswith("?")

    @property
    def face_up(self) -> tuple[str, ...]:
        """Whose cards show unless the teacher says otherwise."""
        hand = self.hand
        if self.open_hands and not hand.on_forehead:
            return hand.players
        return tuple(hand.view(hand.players[0]).holdings)


def lesson(subject: Subject) -> tuple[Slide, ...]:
    """The rules, then the worked example for them, or the given hand or game."""
    rules = subject if isinstance(subject, Rules) else subject.rules
    if isinstance(subject, Rules):
        examples = {"oh-hell": hand_five, "whist-22": whist_22_example}
        example = examples.get(rules.name)
        subject = example() if example else second_line(sample_hand(rules))
    return (*rules_slides(rules), *played_slides(subject))


def played_slides(played: Hand | Game) -> tuple[Slide, ...]:
    if isinstance(played, Game):
        sections = (hand_slides(h, f"hand-{h.number}", f"Hand {h.number}") for h in played.hands)
        slides = tuple(slide for section in sections for slide in section)
        return (*slides, _totals_slide(played)) if played.finished_hands else slides
    if played == hand_five():
        return tuple(
            hand_slides(played, "example", "Hand five", HAND_FIVE_NOTES, [SCHEMES["basic"]])
        )
    return tuple(hand_slides(played, "deal", "The deal"))


def board_slide(key: str, title: str, text: str, hand: Hand, board: Html) -> Slide:
    """A summing-up, in a section of its own."""
    step = Step(key, len(hand.moves), title, text)
    return Slide(title, key, title, text, hand, step, board=board)


def _totals_slide(game: Game) -> Slide:
    ranked = sorted(game.totals.items(), key=lambda item: (item[0] not in game.winners, -item[1]))
    rows = ([name_tag(name, game.players), el("b", signed(total))] for name, total in ranked)
    board = grid("Totals", ["Player", "Lives" if game.rules.lives else "Total"], rows)
    hands = counted(len(game.finished_hands), "hand")
    text = f"The game is not over. These are the totals after {hands}."
    if game.is_over:
        first, *others = game.winners
        who = f"{subjects([first, *others])} share the win"
        text = f"{who if others else says(first, 'win')} after {hands}."
    return board_slide("totals", "The totals", text, game.hand, board)


def hand_slides(
    hand: Hand,
    prefix: str,
    section: str,
    notes: Mapping[str, str] | None = None,
    compare: Sequence[Scoring] = (),
) -> Iterator[Slide]:
    steps = narration.narrate(hand, compare)
    for last, step in zip((steps[0], *steps), steps, strict=False):
        now, key = hand.at(step.moves), f"{prefix}/{step.key}"
        if step.kind == "scores":
            ask = f"{scoring_rule(hand.rules.scoring)} What does each player score?"
            yield Slide(section, f"{key}?", step.title, ask, now, step)
        elif step.kind in ("hook", "trick"):
            (question,) = questions_before(step, hand, None, compare)
            yield Slide(section, f"{key}?", question.title, question.prompt, now, last)
        note = (notes or {}).get(step.key, "")
        yield Slide(section, key, step.title, step.text, now, step, note, tuple(compare))


def slide_caption(slide: Slide) -> str:
    return slide.section if slide.open_hands else narration.caption(slide.hand)


def rules_slides(rules: Rules) -> Iterator[Slide]:
    """One idea a slide. Trump and bids stay off the table until they have been explained."""
    hand = sample_hand(rules)
    plain = sample_hand(rules.replace(trump="none", must_trump=False))
    size, card = len(hand.players), rule_card(rules, len(hand.players))
    plain_card = rule_card(plain.rules)
    untaught = {"follow", "trump", "bids", "score"}

    def slide(
        key: str, title: str, text: str, now: Hand, kind: str, picture: str = "table"
    ) -> Slide:
        untaught.discard(key.removesuffix("?"))
        step = Step(kind, len(now.moves), title, text)
        return Slide(
            *("The rules", key, title, text, now, step),
            picture=picture,
            open_hands=True,
            untaught=frozenset(untaught),
        )

    aim = (
        "Before any card is played, say how many tricks you will take. Then take exactly that many."
    )
    yield slide("aim", "The aim", aim, hand.at(0), "deal")
    yield slide("cards", "The cards", card["Deck"], hand.at(0), "deal", "ranks")
    trick = "A trick is one card from each player, in turn. The first card is the lead."
    yield slide("lead", "A trick", trick, plain.at(size + 1), "card")
    yield slide("follow", "What may you play?", plain_card["Play"], plain.at(2 * size - 1), "card")
    yield slide("trick?", "Who takes it?", plain_card["Trick"], plain.at(2 * size), "card")
    won = f"{plain.tricks[0].reason} The winner leads next."
    yield slide("trick", "Who takes it?", won, plain.at(2 * size), "trick")
    if rules.has_trump:
        shown = trumped_trick(rules)
        trump = f"One suit beats all the others. {card['Trump']}"
        trump += f" {card['Play']}" * rules.must_trump
        yield slide("trump", "Trump", trump, shown.at(0), "trump")
        yield slide("trumped?", "Who takes it now?", card["Trick"], shown, "card")
        yield slide("trumped", "Who takes it now?", shown.tricks[-1].reason, shown, "trick")
    last_bid = hand.at(size - 1)
    bids = rule_card(rules.replace(forehead="never"))["Bids"]
    unhooked = sample_hand(rules.replace(hook=False)).at(size - 1)
    yield slide("bids", "Bidding", f"{bids} {card['Lead']}", unhooked, "bid")
    if rules.hooks(hand.cards):
        ask = f"{card['The hook']} Which bid is barred here?"
        yield slide("hook?", "The hook", ask, last_bid, "bid")
        yield slide("hook", "The hook", narration.hook_in_words(last_bid), last_bid, "hook")
    elif rules.hook:
        yield slide("hook", "The hook", card["The hook"], hand.at(size), "bid")
    if rules.forehead != "never":
        blind = sample_hand(rules, cards=1, number=1).at(0)
        forehead = card["Bids"].removeprefix(bids).strip()
        yield slide("forehead", "The forehead hand", forehead, blind, "trump")
    ask = f"{card['Score']} What does each player score?"
    yield slide("score?", "Scoring", ask, hand, "scores")
    yield slide("score", "Scoring", card["Score"], hand, "scores")
    kind = "schedule" if narration.scheduled_sizes(hand) else "deal"
    end = f"The deal moves left after each hand. {card['End']}"
    yield slide("game", "The whole game", end, hand.at(0), kind)
