"""A class lesson as a list of slides, for any rules and any deal.

Slides are written in the language in use. `Script` is the only thing that keeps them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ohhell_explorer.drawing.controls import grid
from ohhell_explorer.drawing.html import Html, el
from ohhell_explorer.drawing.names import name_tag
from ohhell_explorer.engine.game import Game
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.engine.scoring import SCHEMES, Scoring
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.i18n import (
    current_language,
    listed_players,
    ngettext,
    ngettext_for,
    number,
    sentences,
    tr,
)
from ohhell_explorer.teaching import narration
from ohhell_explorer.teaching.examples import HAND_FIVE_NOTES, hand_five, whist_22_example
from ohhell_explorer.teaching.move_narration import move_in_words
from ohhell_explorer.teaching.narration import Step
from ohhell_explorer.teaching.questions import questions_before
from ohhell_explorer.teaching.rules.rule_card import forehead_rule, rules_by_topic, title_of
from ohhell_explorer.teaching.rules.sample_deal import (
    played_another_way,
    sample_hand,
    trumped_trick,
)
from ohhell_explorer.teaching.title import GAME

from .jokers import joker_trick, without_jokers

Subject = Hand | Game | Rules


@dataclass(frozen=True)
class Section:
    key: str
    title: str = field(compare=False)


@dataclass(frozen=True)
class Slide:
    section: Section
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


@dataclass(frozen=True)
class Script:
    """A subject's slides, from joining to the challenge. A room shows them in many languages."""

    subject: Subject
    _by_language: dict[str, tuple[Slide, ...]] = field(
        default_factory=dict, compare=False, repr=False
    )

    @property
    def slides(self) -> tuple[Slide, ...]:
        language = current_language()
        if language not in self._by_language:
            self._by_language[language] = _with_invitations(lesson(self.subject))
        return self._by_language[language]


def _with_invitations(slides: Sequence[Slide]) -> tuple[Slide, ...]:
    def invitation(key: str, section: str, title: str, text: str) -> Slide:
        return replace(
            slides[0], section=Section(key, section), key=key, picture=key, title=title, text=text
        )

    rules = slides[0].hand.rules
    welcome = tr("Let’s learn our rules")
    if rules.name in PRESETS:
        game = GAME if rules.name == "oh-hell-long" else title_of(rules)
        welcome = tr("Let’s learn {game}", game=game)
    terms = tr("Everyone gets the same cards and the same opponents. Can you make your bid?")
    return (
        invitation("join", tr("Join"), welcome, tr("Join in on your own screen.")),
        *slides,
        invitation("challenge", tr("Challenge"), tr("Your turn"), terms),
    )


def lesson(subject: Subject) -> tuple[Slide, ...]:
    """The rules, then the worked example for them, or the given hand or game."""
    rules = subject if isinstance(subject, Rules) else subject.rules
    if isinstance(subject, Rules):
        examples = {"oh-hell": hand_five, "whist-22": whist_22_example}
        example = examples.get(rules.name)
        subject = example() if example else played_another_way(sample_hand(rules))
    return (*rules_slides(rules), *played_slides(subject))


def played_slides(played: Hand | Game) -> tuple[Slide, ...]:
    if isinstance(played, Game):
        sections = (
            hand_slides(h, f"hand-{h.number}", tr("Hand {number}", number=h.number))
            for h in played.hands
        )
        slides = tuple(slide for section in sections for slide in section)
        return (*slides, _totals_slide(played)) if played.finished_hands else slides
    if played == hand_five():
        return tuple(
            hand_slides(played, "example", tr("Hand five"), HAND_FIVE_NOTES, [SCHEMES["basic"]])
        )
    return tuple(hand_slides(played, "deal", tr("The deal")))


def board_slide(key: str, title: str, text: str, hand: Hand, board: Html) -> Slide:
    """A summing-up, in a section of its own."""
    step = Step(key, len(hand.moves), title, text)
    return Slide(Section(key, title), key, title, text, hand, step, board=board)


def _totals_slide(game: Game) -> Slide:
    ranked = sorted(game.totals.items(), key=lambda item: (item[0] not in game.winners, -item[1]))
    rows = ([name_tag(name, game.players), el("b", number(total))] for name, total in ranked)
    board = grid(
        tr("Totals"), [tr("Player"), tr("Lives") if game.rules.lives else tr("Total")], rows
    )
    return board_slide("totals", tr("The totals"), _result(game), game.hand, board)


def _result(game: Game) -> str:
    hands = len(game.finished_hands)
    if not game.is_over:
        return ngettext(
            "The game is not over. These are the totals after {count} hand.",
            "The game is not over. These are the totals after {count} hands.",
            hands,
        )
    if len(game.winners) > 1:
        return ngettext(
            "{Names} share the win after {count} hand.",
            "{Names} share the win after {count} hands.",
            hands,
            names=listed_players(game.winners),
        )
    return ngettext_for(
        game.winners[0],
        ("You win after {count} hand.", "You win after {count} hands."),
        ("{name} wins after {count} hand.", "{name} wins after {count} hands."),
        hands,
    )


def hand_slides(
    hand: Hand,
    prefix: str,
    title: str,
    notes: Mapping[str, str] | None = None,
    compare: Sequence[Scoring] = (),
) -> Iterator[Slide]:
    section, steps = Section(prefix, title), narration.narrate(hand, compare)
    for last, step in zip((steps[0], *steps), steps, strict=False):
        now, key = hand.at(step.moves), f"{prefix}/{step.key}"
        if step.kind == "scores":
            ask = sentences(scoring_rule(hand.rules.scoring), tr("What does each player score?"))
            yield Slide(section, f"{key}?", step.title, ask, now, step)
        elif step.kind in ("hook", "trick"):
            (question,) = questions_before(step, hand, None, compare)
            yield Slide(section, f"{key}?", question.title, question.prompt, now, last)
        note = (notes or {}).get(step.key, "")
        yield Slide(section, key, step.title, step.text, now, step, note, tuple(compare))


def slide_caption(slide: Slide) -> str:
    return slide.section.title if slide.open_hands else narration.caption(slide.hand)


def rules_slides(rules: Rules) -> Iterator[Slide]:
    """One idea a slide. Trump, jokers and bids stay off the table until they are explained."""
    hand = sample_hand(rules)
    size, rule = len(hand.players), rules_by_topic(rules, len(hand.players))
    suited = without_jokers(rules, size)
    plain = sample_hand(suited.replace(trump="none", must_trump=False))
    plain_rule, suited_rule = rules_by_topic(plain.rules), rules_by_topic(suited, size)
    untaught = {"follow", "trump", "bids", "score"}

    def slide(
        key: str, title: str, text: str, now: Hand, kind: str, picture: str = "table"
    ) -> Slide:
        untaught.discard(key.removesuffix("?"))
        step = Step(kind, len(now.moves), title, text)
        return Slide(
            *(Section("rules", tr("The rules")), key, title, text, now, step),
            picture=picture,
            open_hands=True,
            untaught=frozenset(untaught),
        )

    aim = tr(
        "Before any card is played, say how many tricks you will take. Then take exactly that many."
    )
    yield slide("aim", tr("The aim"), aim, hand.at(0), "deal")
    yield slide("cards", tr("The cards"), rule["deck"], hand.at(0), "deal", "ranks")
    trick = tr("A trick is one card from each player, in turn. The first card is the lead.")
    yield slide("lead", tr("A trick"), trick, plain.at(size + 1), "card")
    yield slide(
        "follow", tr("What may you play?"), plain_rule["play"], plain.at(2 * size - 1), "card"
    )
    yield slide("trick?", tr("Who takes it?"), plain_rule["trick"], plain.at(2 * size), "card")
    won = sentences(plain.tricks[0].reason, tr("The winner leads next."))
    yield slide("trick", tr("Who takes it?"), won, plain.at(2 * size), "trick")
    if rules.has_trump:
        shown, duty = trumped_trick(suited), rules.must_trump and suited_rule["play"]
        trump = sentences(tr("One suit beats all the others."), rule["trump"], duty)
        yield slide("trump", tr("Trump"), trump, shown.at(0), "trump")
        yield slide("trumped?", tr("Who takes it now?"), suited_rule["trick"], shown, "card")
        yield slide("trumped", tr("Who takes it now?"), shown.tricks[-1].reason, shown, "trick")
    if rules.has_jokers:
        shown, title = joker_trick(sample_hand(suited), rules), tr("Who takes it with jokers?")
        yield slide("jokers", tr("Jokers"), rule["play"], shown.undo(), "card")
        yield slide("joker-trick?", title, rule["trick"], shown, "card")
        yield slide("joker-trick", title, shown.tricks[-1].reason, shown, "trick")
    last_bid = hand.at(size - 1)
    bids = rules_by_topic(rules.replace(forehead="never"))["bids"]
    unhooked = sample_hand(rules.replace(hook=False)).at(size - 1)
    yield slide("bids", tr("Bidding"), sentences(bids, rule["lead"]), unhooked, "bid")
    if rules.bids_together:
        all_in = hand.at(size)
        yield slide("shown", tr("All at once"), move_in_words(all_in), all_in, "bid")
    elif rules.hooks(hand.cards):
        ask = sentences(rule["hook"], tr("Which bid is barred here?"))
        yield slide("hook?", tr("The hook"), ask, last_bid, "bid")
        yield slide("hook", tr("The hook"), narration.hook_in_words(last_bid), last_bid, "hook")
    elif rules.hook:
        yield slide("hook", tr("The hook"), rule["hook"], hand.at(size), "bid")
    if rules.forehead != "never":
        blind = sample_hand(rules, cards=1, number=1).at(0)
        yield slide("forehead", tr("The forehead hand"), forehead_rule(rules), blind, "trump")
    ask = sentences(rule["score"], tr("What does each player score?"))
    yield slide("score?", tr("Scoring"), ask, hand, "scores")
    yield slide("score", tr("Scoring"), rule["score"], hand, "scores")
    kind = "schedule" if narration.scheduled_sizes(hand) else "deal"
    end = sentences(tr("The deal moves left after each hand."), rule["end"])
    yield slide("game", tr("The whole game"), end, hand.at(0), kind)
