"""What a number of the sheet is for, and what a piece of gear would change."""

from collections.abc import Iterator

from huun.core.i18n import Words, figure, joined, msg, percent, signed
from huun.core.numbers import explained
from huun.games.hunger.edits.hero import add_gear
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.checks import Situation, check
from huun.games.hunger.rules.ratings import Attack, Defence
from huun.games.hunger.rules.view import HeroView, derive
from huun.games.hunger.tables import MODES, SLOTS
from huun.games.hunger.text.skills import price_words, purpose_words
from huun.games.shared.guide.notes import Change, Note, moved, moved_numbers, new_warnings


def about(view: HeroView, key: str) -> Note | None:
    if (number := view.numbers.get(key)) is None:
        return None
    if rated := view.skills.get(key.removeprefix("skill.")):
        now = check(view, number, Situation())
        chance = msg("Succeeds {chance} of the time.", chance=percent(now.odds.success)) if now else ""
        return Note(number.title, joined((purpose_words(rated), chance), " "), price_words(rated))
    return Note(number.title, explained(number))


def _best(view: HeroView) -> dict[Words, tuple[int, ...]]:
    """For each way to attack or defend: the best rating, and an attack's damage."""
    best: dict[Words, tuple[int, ...]] = {}
    for arm in view.arms:
        uses = [(a.use, (a.rating.value, a.damage.value)) for a in arm.attacks]
        for use, numbers in (*uses, *((d.use, (d.rating.value,)) for d in arm.defences)):
            best[MODES[use.mode].name] = max(numbers, best.get(MODES[use.mode].name, numbers))
    return best


def _new_uses(before: HeroView, after: HeroView) -> Iterator[Change]:
    """The last thing's attacks and defences, against the best of each sort that they had."""
    had, arm = _best(before), after.arm_of(after.load[-1])
    uses: tuple[Attack | Defence, ...] = (*arm.attacks, *arm.defences) if arm else ()
    for use in uses:
        name, now = MODES[use.use.mode].name, use.rating.value
        yield _against(name, had[name][0] if name in had else None, now)
    if arm and arm.attacks:
        name = MODES[arm.attacks[0].use.mode].name
        yield _against(msg("damage"), had[name][1] if name in had else None, arm.attacks[0].damage.value)


def _against(title: Words, before: int | None, after: int) -> Change:
    if before is None or before == after:
        return Change(title, "", figure(after), True if before is None else None)
    return Change(title, figure(before), figure(after), after > before)


def _standing(before: HeroView, after: HeroView) -> Iterator[Change]:
    yield from moved_numbers(before.armour, after.armour)
    if slower := after.burden.value - before.burden.value:
        yield Change(msg("Every skill"), "", signed(-slower), slower < 0)
    yield from moved(after.initiative.title, before.initiative.value, after.initiative.value)
    yield from moved(after.dash.title, before.dash.value, after.dash.value)


def gear_note(view: HeroView, item: str) -> Note:
    after = derive(add_gear(view.hero, item))
    thing = after.load[-1]
    changes, warnings = (*_new_uses(view, after), *_standing(view, after)), new_warnings(view, after)
    place = msg("Its place: {place}.", place=SLOTS[thing.slot].name)
    text = joined((place, "" if changes else msg("It changes no number.")), " ")
    return Note(thing.item.name, text, "", changes, warnings, thing.slot, thing.picture)


def kit_note(view: HeroView, title: Words, hero: Hero) -> Note:
    after = derive(hero)
    return Note(
        title, joined(thing.name for thing in after.load), "", tuple(_standing(view, after)), new_warnings(view, after)
    )
