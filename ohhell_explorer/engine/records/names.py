"""The names that people gave to the rules and schemes in a record, listed under its `names`."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.nameable import check_title
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import sentences, tr

from .envelope import Record, part
from .games import read_rules, read_scoring, write_rules, write_scoring

MAX_NAMES = 50
Own = Rules | Scoring
Names = Mapping[Own, str]


def write_item(item: Own) -> Record:
    if isinstance(item, Rules):
        return {"rules": write_rules(item)}
    return {"scoring": write_scoring(item)}


def read_item(entry: Record) -> Own:
    if "rules" in entry:
        return read_rules(part(entry, "rules", dict))
    return read_scoring(part(entry, "scoring", dict))


def write_named(entries: Iterable[tuple[str, Own]]) -> list[Record]:
    return [{"name": name, **write_item(item)} for name, item in entries]


def read_named(entries: list[Any]) -> list[tuple[str, Own]]:
    return [(check_title(part(each, "name", str)), read_item(each)) for each in entries]


def with_names(record: Record, names: Names) -> Record:
    entries = write_named((name, item) for item, name in names.items())
    return record | {"names": entries} if entries else record


def names_in(record: Record) -> dict[Own, str]:
    entries = part(record, "names", list) if "names" in record else []
    if len(entries) > MAX_NAMES:
        raise OhHellError(
            tr(
                "A record can name {most} rules and schemes, not {number}.",
                most=MAX_NAMES,
                number=len(entries),
            )
        )
    try:
        return {item: name for name, item in read_named(entries)}
    except OhHellError as error:
        raise OhHellError(
            sentences(tr("The names in this record cannot be read."), str(error))
        ) from None


def with_schemes(items: Iterable[Own]) -> Iterator[Own]:
    """These, and then the scheme of each that is a set of rules."""
    items = list(items)
    yield from items
    yield from (item.scoring for item in items if isinstance(item, Rules))


def titles_of(*items: Own) -> dict[Own, str]:
    """The names that were given with `named`."""
    return {item: item.title for item in with_schemes(items) if item.title}


def with_titles(rules: Rules, names: Names) -> Rules:
    """The same rules, under the names that `names` has for them and their scheme."""
    scoring = rules.scoring
    rules = rules.replace(scoring=scoring.named(names[scoring]) if scoring in names else scoring)
    return rules.named(names[rules]) if rules in names else rules


def items_in(value: Any) -> Iterator[Own]:
    """The rules and schemes anywhere in a record that this release has written."""
    if isinstance(value, dict) and "min_players" in value:
        yield from with_schemes([read_rules(value)])
    elif isinstance(value, dict) and ("bid_curve" in value or value.keys() == {"points"}):
        yield read_scoring(value)
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from items_in(each)
