"""Our callings: purchases and gear to start from. They add to what the player has chosen while there is room."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random
from typing import Any

from huun.core.i18n import LANGUAGES, Translator
from huun.core.rule_tables import Entry, entries, read_rules
from huun.games.karma.edits.character import learn
from huun.games.karma.model.character import MOST_BOUGHT, Character, Gear, Learned, Power
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.prices import ledger, step_price
from huun.games.karma.rules.ratings import Ratings
from huun.games.karma.rules.requirements import item_needs, lacking, trait_needs
from huun.games.karma.rules.skills import known_skills
from huun.games.karma.tables import ATTRIBUTES, HIGHEST, ITEMS, SKILLS, TRAITS, VALUES

# How often a rolled character passes a wish over, so that two of a calling differ.
_WHIM = 0.2
# For what a calling's own wishes leave over.
_SMALL_WISHES = ("health", "will", "immunity", "initiative", "perception", "learning")
_PURCHASES = ("attributes", "bought", "traits", "skills")


class Calling(Entry, frozen=True, kw_only=True):
    emblem: str
    attribute: str
    wishes: tuple[str, ...]
    kit: tuple[str, ...]
    power: Mapping[str, Any] | None = None

    def powers(self, say: Translator) -> tuple[Power, ...]:
        return (Power.model_validate({**self.power, "name": say(self.power["name"])}),) if self.power else ()


_tables = read_rules("karma", "callings")
CALLINGS = entries(Calling, _tables["karma_callings"])
NAMES = {sex: _tables["karma_names"][sex] for sex in ("male", "female")}


def _left(character: Character) -> int:
    return ledger(character, known_skills(character).values()).left.value


def _level(character: Character, wish: str) -> int:
    if wish in ATTRIBUTES:
        return character.level(wish)
    if wish in SKILLS:
        return any(wish in (skill.id, skill.like) for skill in character.skills)
    return character.bought.get(wish, 0) or character.traits.get(wish, 0)


def _price(character: Character, wish: str) -> int | None:
    """Of one step more, if the rules allow one."""
    level, rules = _level(character, wish), character.house_rules
    if wish in ATTRIBUTES:
        return step_price(ATTRIBUTES[wish].price, level) if level < HIGHEST else None
    if wish in VALUES:
        return step_price(VALUES[wish].price, level) if rules.has(wish) and level < MOST_BOUGHT else None
    if level:
        return None
    if wish in SKILLS:
        return rules.trained_price
    return None if lacking(trait_needs(Ratings(character), wish, 1)) else TRAITS[wish].prices[0]


def _bought(character: Character, wish: str) -> Character:
    if wish in SKILLS:
        return learn(character, wish)
    table = "attributes" if wish in ATTRIBUTES else "bought" if wish in VALUES else "traits"
    return character.put((table, wish), _level(character, wish) + 1)


def spend_karma(character: Character, calling: Calling, dice: Random | None = None) -> Character:
    """What is left goes to those of its wishes that the player has not touched."""
    left, theirs = _left(character), {wish for wish in (*calling.wishes, *_SMALL_WISHES) if _level(character, wish)}
    for wishes in (calling.wishes, _SMALL_WISHES):
        wanted = True
        while wanted:
            wanted = False
            for n, wish in enumerate(wishes):
                if wish in theirs or (price := _price(character, wish)) is None or price > left:
                    continue
                wanted = True
                if not (dice and n > 2 and dice.random() < _WHIM):
                    character, left = _bought(character, wish), left - price
    return character


@lru_cache(maxsize=32)
def _from_nothing(calling: str, rules: HouseRules, karma: int | None) -> Character:
    return spend_karma(Character(karma=karma, house_rules=rules), CALLINGS[calling])


def _purchases(character: Character) -> dict[str, object]:
    return {key: character.at((key,)) for key in _PURCHASES}


_NOTHING = _purchases(Character())


def _usual_purchases(character: Character, calling: Calling) -> dict[str, object]:
    return _purchases(_from_nothing(calling.id, character.house_rules, character.karma))


def has_purchases_of(character: Character, calling: Calling) -> bool:
    return bool(character.skills) and _purchases(character) == _usual_purchases(character, calling)


def has_kit_of(character: Character, calling: Calling) -> bool:
    return character.gear == tuple(Gear(item=item) for item in calling.kit)


def _has_a_kit(character: Character) -> bool:
    return any(has_kit_of(character, calling) for calling in CALLINGS.values())


def take_kit(character: Character, calling: Calling) -> Character:
    """Without what they carry already, or a second armour or shield."""
    kept = () if _has_a_kit(character) else character.gear
    worn = {ITEMS[gear.item].icon for gear in kept if gear.item in ITEMS and ITEMS[gear.item].group != "weapon"}
    new = (item for item in calling.kit if ITEMS[item].icon not in worn and all(gear.item != item for gear in kept))
    return character.changed(gear=(*kept, *(Gear(item=item) for item in new)))


def _equipped(character: Character, calling: Calling, say: Translator) -> Character:
    """Whoever has no gear gets what they can use of the kit."""
    if not character.gear:
        ratings = Ratings(character)
        usable = [Gear(item=item) for item in calling.kit if not lacking(item_needs(ratings, ITEMS[item]))]
        character = character.changed(gear=usable)
    powers = calling.powers(say) if _level(character, "magic") else ()
    return character.changed(powers=character.powers or powers, gloss=character.gloss or say(calling.name))


def _without(character: Character, calling: Calling) -> Character:
    """Takes back what it gave and the player has left as it was."""
    languages = [Translator(language) for language in LANGUAGES]
    blanked: list[str] = []
    if has_purchases_of(character, calling):
        blanked += _PURCHASES
    if character.powers and any(character.powers == calling.powers(say) for say in languages):
        blanked.append("powers")
    if any(character.gloss == say(calling.name) for say in languages):
        blanked.append("gloss")
    if has_kit_of(character, calling):
        blanked.append("gear")
    return character.changed(**dict.fromkeys(blanked)) if blanked else character


def starts_over(character: Character) -> bool:
    """Whether a calling would replace the player's purchases: those of a new character with too little left to add."""
    return (
        _purchases(character) != _NOTHING
        and not any(has_purchases_of(character, each) for each in CALLINGS.values())
        and not character.awards
        and all(skill == Learned(id=skill.id) for skill in character.skills)
        and _left(character) < min(entry.price for entry in ATTRIBUTES.values())
    )


def follow(character: Character, calling: Calling, say: Translator) -> Character:
    if starts_over(character):
        character = character.changed(**dict.fromkeys(_PURCHASES))
    for other in CALLINGS.values():
        character = _without(character, other)
    if _purchases(character) == _NOTHING and not any(own.price > 0 for own in character.own_traits):
        return _equipped(character.changed(**_usual_purchases(character, calling)), calling, say)
    return _equipped(spend_karma(character, calling), calling, say)


def nearest_calling(character: Character, callings: Iterable[Calling] = CALLINGS.values()) -> Calling:
    """The first of those that their purchases suit best."""
    return max(callings, key=lambda each: sum(_level(character, wish) for wish in each.wishes))


def roll_character(character: Character, dice: Random, say: Translator) -> Character:
    """Fills what is empty, after the calling that their purchases suit best."""
    calling = nearest_calling(character, dice.sample(list(CALLINGS.values()), len(CALLINGS)))
    name = character.name if character.name.strip() else dice.choice([*NAMES["male"], *NAMES["female"]])[say.language]
    return _equipped(spend_karma(character, calling, dice), calling, say).changed(name=name)
