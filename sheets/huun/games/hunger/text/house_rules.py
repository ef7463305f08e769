"""House rules in words: how they differ from others, and what that does to a hero."""

from collections.abc import Iterator

from huun.core.house_settings import change_words, changed_settings
from huun.core.i18n import Words, joined, msg
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import GODS, SETTINGS
from huun.games.hunger.text.wording import item_numbers


def differences(before: HouseRules, after: HouseRules) -> Iterator[Words]:
    yield from changed_settings(SETTINGS, before, after)
    old, new = rulebook(before), rulebook(after)
    for key, skill in new.skills.items():
        was = old.skills.get(key)
        if was is None:
            yield msg("New skill: {skill} ({god})", skill=skill.name, god=GODS[skill.god].name)
        elif was.name != skill.name:
            yield change_words(msg("Skill"), was.name, skill.name)
        if was and was.god != skill.god:
            yield change_words(skill.name, GODS[was.god].name, GODS[skill.god].name)
        if (key in new.hidden) != (key in old.hidden):
            yield msg("Hidden: {what}", what=skill.name) if key in new.hidden else msg("Shown: {what}", what=skill.name)
    for key, item in new.items.items():
        if old.items.get(key) != item:
            yield joined((item.name, item_numbers(item)), ": ")
    gone = [skill.name for key, skill in old.skills.items() if key not in new.skills]
    gone += [item.name for key, item in old.items.items() if key not in new.items]
    yield from (msg("Removed: {what}", what=name) for name in gone)


def additions(rules: HouseRules) -> Iterator[Words]:
    """The group's own skills and gear."""
    return differences(rules.changed(skills=(), items=()), rules)
