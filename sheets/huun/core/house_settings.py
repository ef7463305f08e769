"""A house-rule setting: what it is called, what it allows, and whose its default is."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Self

from pydantic import BeforeValidator

from huun.core.i18n import Words, figure, msg
from huun.core.model import Document, Model, within
from huun.core.numbers import SOURCES, Number, Source
from huun.core.rule_tables import Entry


class Setting(Entry, frozen=True, kw_only=True):
    """A number from `low` to `high`, or one of the `options`."""

    low: int = 0
    high: int = 0
    options: tuple[tuple[str, Words], ...] = ()
    # The default of format 1, if it was another.
    earlier: int | str | None = None

    @property
    def default(self) -> int | str:
        return self.options[0][0] if self.options else self.value

    def limits(self) -> BeforeValidator:
        return within(self.low, self.high)

    def words(self, value: int | str) -> Words:
        return figure(value) if isinstance(value, int) else dict(self.options)[value]

    def source_of(self, value: int | str) -> Source:
        if value == self.earlier:
            return "reading" if self.source == "book" else self.source
        return self.source if value == self.default else "house"


class Rules(Model):
    """A game's house rules. Wherever they stand in a file of format 1, they are given the earlier rulings."""

    table: ClassVar[Mapping[str, Setting]] = {}

    @classmethod
    def earlier(cls) -> dict[str, int | str]:
        return {key: setting.earlier for key, setting in cls.table.items() if setting.earlier is not None}

    @property
    def outdated(self) -> bool:
        """Whether most of the earlier rulings hold. One or two are a group's own choice."""
        earlier = self.earlier()
        return 2 * sum(getattr(self, key) == value for key, value in earlier.items()) > len(earlier)

    @property
    def defaults(self) -> Self:
        """The rules that these started from."""
        return self.model_validate(self.earlier() if self.outdated else {})

    def renewed(self) -> Self:
        """With today's ruling in place of each earlier one."""
        kept = (key for key, value in self.earlier().items() if getattr(self, key) == value)
        return self.changed(**{key: self.table[key].default for key in kept})


class RulesDocument(Document):
    """The file that a GM hands to the players. Each game's own says which rules it holds."""

    untitled = msg("House rules")

    house_rules: Model


def settings(table: dict[str, dict[str, Any]]) -> dict[str, Setting]:
    return {
        key: Setting(id=key, **{**row, "options": tuple((o["id"], o["name"]) for o in row.get("options", ()))})
        for key, row in table.items()
    }


def setting_rows(table: Mapping[str, Setting], rules: object) -> Iterator[tuple[Words, Words, Words]]:
    """Each one's name, value and source."""
    for key, setting in table.items():
        value = getattr(rules, key)
        yield setting.name, setting.words(value), SOURCES[setting.source_of(value)]


def change_words(what: Words, before: Words | int, after: Words | int) -> Words:
    return msg("{what}: {before} → {after}", what=what, before=before, after=after)


def changed_settings(table: Mapping[str, Setting], before: object, after: object) -> Iterator[Words]:
    for key, setting in table.items():
        old, new = getattr(before, key), getattr(after, key)
        if old != new:
            yield change_words(setting.name, setting.words(old), setting.words(new))


def changed_numbers(before: Mapping[str, Number], after: Mapping[str, Number]) -> Iterator[Words]:
    for key, number in after.items():
        if key in before and before[key].value != number.value:
            yield change_words(number.title, before[key].value, number.value)
