"""Our own gifts and rituals, ready to be put on a sheet."""

from typing import Any

from huun.core.i18n import Translator
from huun.core.rule_tables import Entry, entries, read_rules
from huun.games.hunger.model.hero import Gift, Hero, Ritual


class ReadyPower(Entry, frozen=True, kw_only=True):
    god: str
    level: int
    power: dict[str, Any]

    @property
    def listed_in(self) -> str:
        return "gifts" if self.level == 1 else "rituals"

    def row(self, say: Translator) -> Gift | Ritual:
        keys = {"name": say(self.name), "text": say(self.text), "god": self.god, "power": self.power, "ours": True}
        return Gift.model_validate(keys) if self.level == 1 else Ritual.model_validate({**keys, "level": self.level})


POWERS = entries(ReadyPower, read_rules("hunger", "powers")["powers"])


def add_power(sheet: Hero, key: str, say: Translator) -> Hero:
    return sheet.append((POWERS[key].listed_in,), POWERS[key].row(say))
