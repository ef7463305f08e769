"""What a number of the sheet is for, and what a purchase or a piece of gear would change."""

from collections.abc import Iterator

from huun.core.i18n import Words, joined, msg, msg_in
from huun.core.numbers import explained
from huun.games.karma.edits.character import acquire, learn, set_rank
from huun.games.karma.model.character import MOST_BOUGHT, Character
from huun.games.karma.rules.ratings import Attack
from huun.games.karma.rules.units import money, pounds
from huun.games.karma.rules.view import CharacterView, derive
from huun.games.karma.tables import ATTRIBUTES, HIGHEST, ITEMS, MODES, SKILLS, TRAIT_IDS, VALUES, trait_name
from huun.games.karma.text.skills import price_words, purpose_words
from huun.games.karma.text.wording import absorption_words, damage_words, roll_words
from huun.games.shared.guide.notes import Change, Note, moved_numbers, new_warnings


def _defences(before: CharacterView, after: CharacterView) -> Iterator[Change]:
    for now in after.defences:
        if (was := before.rolls.get(now.bonus.key)) and was.bonus.value != now.bonus.value:
            yield Change(now.bonus.title, roll_words(was), roll_words(now), now.bonus.value > was.bonus.value)


def _one_step(view: CharacterView, title: Words, text: Words, raised: Character) -> Note:
    after = derive(raised)
    price = msg("The next step costs {n} karma.", n=view.ledger.left.value - after.ledger.left.value)
    changes = (*moved_numbers(view.values, after.values), *_defences(view, after))
    return Note(title, text, price, changes, new_warnings(view, after))


def about(view: CharacterView, key: str) -> Note | None:
    (group, _, rest), character = key.partition("."), view.character
    if group == "trait" and rest in TRAIT_IDS:
        trait, rank = TRAIT_IDS[rest][0], character.traits.get(rest, 0)
        if rank >= len(trait.prices):
            return Note(trait_name(rest), trait.text)
        return _one_step(view, trait_name(rest), trait.text, set_rank(character, "traits", rest, rank + 1))
    if group == "skill" and rest in SKILLS and rest not in view.skills:
        price = msg("Learning it costs {n} karma.", n=character.house_rules.trained_price)
        return Note(SKILLS[rest].name, SKILLS[rest].text, price, (), new_warnings(view, derive(learn(character, rest))))
    if (number := view.numbers.get(key)) is None:
        return None
    if group == "attribute":
        text, level = ATTRIBUTES[rest].text, character.level(rest)
        if level == HIGHEST:
            return Note(number.title, text)
        return _one_step(view, number.title, text, character.put(("attributes", rest), level + 1))
    if group == "value":
        text, rank = VALUES[rest].text, character.bought.get(rest, 0)
        if not VALUES[rest].price or rank == MOST_BOUGHT:
            return Note(number.title, text)
        return _one_step(view, number.title, text, set_rank(character, "bought", rest, rank + 1))
    if group == "skill" and (skill := view.skills.get(rest)):
        return Note(skill.name, purpose_words(skill), price_words(skill, character.house_rules))
    return Note(number.title, explained(number))


def _mean_hit(attack: Attack) -> float:
    return (attack.hit.die + 1) / 2 + attack.hit.bonus.value


def _mean_damage(attack: Attack) -> float:
    return sum((die + 1) / 2 for die in attack.dice) + attack.damage.value


def _against(title: Words, before: str, after: str, gain: float) -> Change:
    return Change(title, "" if before == after else before, after, gain > 0 if gain else None)


def _new_attacks(before: CharacterView, after: CharacterView) -> Iterator[Change]:
    """The last thing's attacks, against the most harmful of each sort that they had."""
    attacks = [attack for attack in after.attacks if attack.thing.index == len(after.character.gear) - 1]
    for now in attacks:
        was = max((each for each in before.attacks if each.mode == now.mode), key=_mean_damage, default=None)
        gain = _mean_hit(now) - _mean_hit(was) if was else 1
        yield _against(MODES[now.mode], roll_words(was.hit) if was else "", roll_words(now.hit), gain)
        if now is attacks[0]:
            gain = _mean_damage(now) - _mean_damage(was) if was else 1
            yield _against(msg_in("karma", "damage"), damage_words(was) if was else "", damage_words(now), gain)


def _standing(before: CharacterView, after: CharacterView) -> Iterator[Change]:
    was, now = absorption_words(before.ratings), absorption_words(after.ratings)
    if was != now:
        gain = after.absorption.value + after.ratings.shielding - before.absorption.value - before.ratings.shielding
        yield Change(after.absorption.title, was, now, gain > 0)
    yield from moved_numbers({"penalty": before.penalty}, {"penalty": after.penalty})
    yield from _defences(before, after)
    yield from moved_numbers(before.values, after.values)
    if before.weight != after.weight:
        yield Change(msg("Weight"), pounds(before.weight), pounds(after.weight))


def gear_note(view: CharacterView, item: str) -> Note:
    after, price, purse = derive(acquire(view.character, item, paying=False)), ITEMS[item].price, view.character.purse
    cost = (
        msg("Buying it leaves {money}.", money=money(purse - price))
        if price <= purse
        else msg("Buying it takes {money} more than you have.", money=money(price - purse))
    )
    changes = (*_new_attacks(view, after), *_standing(view, after))
    return Note(ITEMS[item].name, cost if price else "", "", changes, new_warnings(view, after))


def kit_note(view: CharacterView, title: Words, character: Character) -> Note:
    after = derive(character)
    things = joined(thing.name for thing in after.load)
    return Note(title, things, "", tuple(_standing(view, after)), new_warnings(view, after))
