"""From a blank sheet to a hero: who they are, skills, a god and a gift, gear, tattoo and spirit."""

from functools import cache, partial
from random import Random

from huun.core.i18n import Translator, Words, joined, msg, msg_in, msg_n, signed
from huun.core.rule_tables import Entry
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits import callings, first_patron
from huun.games.hunger.edits import hero as edits
from huun.games.hunger.edits.callings import CALLINGS, Calling
from huun.games.hunger.edits.powers import ReadyPower
from huun.games.hunger.edits.random_hero import apply_fixed_array, roll_hero
from huun.games.hunger.guide.notes import about, kit_note
from huun.games.hunger.model.creature import Creature
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.hunger.rules.face import emblem_of
from huun.games.hunger.rules.ratings import skills_of
from huun.games.hunger.rules.unfinished import missing, points_left
from huun.games.hunger.rules.view import HeroView, derive
from huun.games.hunger.tables import BACABS, CITIES, GODS, NAMES, PATRONS, SPIRITS, Bacab, City
from huun.games.hunger.text.powers import rules_words
from huun.games.shared.guide.names import name_choices, says
from huun.games.shared.guide.notes import Note, new_warnings, replacing
from huun.games.shared.guide.steps import Choice, Guide, Offer, Step

_FAVOURS = {
    "tepeu": msg("Mother of warriors, trackers and silent killers."),
    "kukumatz": msg("Patron of priests, sorcerers and those who live by words."),
}


@cache
def _face(emblem: str) -> str:
    return emblem_of(Foe(name=emblem, creature=Creature(emblem=emblem)))


def _who(view: HeroView) -> list[Offer[Hero]]:
    def city(entry: City) -> Choice[Hero]:
        return Choice(
            name=entry.name,
            take=lambda hero, _, say: hero.changed(city=say(entry.name)),
            note=lambda _: Note(entry.name, entry.text, msg("Ruled by {ruler}.", ruler=entry.ruler)),
            chosen=says(view.hero.city, entry.name),
        )

    return [
        Offer("", name_choices(NAMES, msg("One of the book’s names. Click again for another."))),
        Offer(msg("The seven cities"), [city(entry) for entry in CITIES.values()], 3),
    ]


def _ranks(hero: Hero, most: int | None = None) -> Words:
    ranked = sorted(((rank, key) for key, rank in hero.skills.items() if rank), key=lambda pair: -pair[0])
    skills = skills_of(hero)
    return joined(joined((skills[key].name, signed(rank)), "\xa0") for rank, key in ranked[:most] if key in skills)


def _skills(view: HeroView) -> list[Offer[Hero]]:
    def calling(entry: Calling) -> Choice[Hero]:
        def note(after: Hero) -> Note:
            text = joined((entry.text, msg("Comes with a kit.") if after.gear != view.hero.gear else ""), " ")
            return Note(entry.name, text, _ranks(after), (), replacing(callings.starts_over(view.hero)))

        return Choice(
            name=entry.name,
            take=lambda hero, *_: callings.follow(hero, entry),
            note=note,
            sign=_face(entry.emblem),
            chosen=callings.has_skills_of(view.hero, entry),
        )

    name, text = msg("Fixed array"), msg("The book’s ranks, starting with the skills you have marked.")
    array: Choice[Hero] = Choice(
        name=name,
        take=lambda hero, *_: apply_fixed_array(hero),
        note=lambda after: Note(name, text, _ranks(after)),
        sign="actions/array",
    )
    return [Offer(msg("Callings"), [*map(calling, CALLINGS.values()), array], ours=True)]


def _skills_made(view: HeroView) -> Words:
    return _ranks(view.hero, 2)


def _overspent(view: HeroView) -> Words:
    over = -points_left(view)
    return msg_n("{n} point too many", "{n} points too many", over) if over > 0 else ""


def _patrons(view: HeroView) -> list[str]:
    return [god for god, patron in view.patrons.items() if patron.permanent]


def _god(view: HeroView) -> list[Offer[Hero]]:
    def god(key: str) -> Choice[Hero]:
        bonus = msg("Level 1: +1 to the skills of {god} and of Hurakan.", god=GODS[key].name)
        return Choice(
            name=GODS[key].name,
            take=lambda hero, *_: first_patron.choose_patron(hero, key),
            note=lambda _: Note(GODS[key].name, _FAVOURS[key], bonus),
            sign=key,
            chosen=key in _patrons(view),
        )

    def gift(ready: ReadyPower) -> Choice[Hero]:
        def note(hero: Hero) -> Note:
            after, row = derive(hero), ready.row(Translator("en"))
            return Note(ready.name, ready.text, rules_words(after, row), (), new_warnings(view, after))

        return Choice(
            name=ready.name,
            take=lambda hero, _, say: first_patron.choose_gift(hero, ready, say),
            note=note,
            chosen=any(first_patron.is_ready_gift(each, ready.id) for each in view.hero.gifts),
        )

    patron = max(_patrons(view), key=lambda key: view.patrons[key].permanent, default="")
    gifts = [gift(ready) for ready in first_patron.GIFTS.values() if ready.god == patron]
    return [Offer("", [god(key) for key in PATRONS]), *([Offer(msg("Gifts"), gifts, 1, True)] if gifts else [])]


def _god_made(view: HeroView) -> Words:
    return joined((*(GODS[god].name for god in _patrons(view)), *(gift.name for gift in view.hero.gifts[:1])), " · ")


def _god_left(view: HeroView) -> Words:
    return msg("no patron yet") if not _patrons(view) else "" if view.hero.gifts else msg("a gift to choose")


def _gear(view: HeroView) -> list[Offer[Hero]]:
    def kit(entry: Calling) -> Choice[Hero]:
        return Choice(
            name=entry.name,
            take=lambda hero, *_: callings.take_kit(hero, entry),
            note=partial(kit_note, view, entry.name),
            sign=f"gear/{entry.kit[0]}",
            chosen=callings.has_kit_of(view.hero, entry),
        )

    return [Offer(msg("Kits"), [kit(entry) for entry in CALLINGS.values()], ours=True)]


def _only_tattoo(hero: Hero, bacab: str) -> Hero:
    """In place of a single other. Choosing the one that they have takes it off."""
    if any(tattoo.bacab == bacab for tattoo in hero.tattoos):
        return edits.set_tattoo(hero, bacab, "none")
    return edits.set_tattoo(hero if hero.tattoos[1:] else hero.changed(tattoos=()), bacab, "permanent")


def _marks(view: HeroView) -> list[Offer[Hero]]:
    def tattoo(entry: Bacab) -> Choice[Hero]:
        return Choice(
            name=entry.name,
            take=lambda hero, *_: _only_tattoo(hero, entry.id),
            note=lambda _: Note(
                joined((entry.name, entry.short, entry.gloss), " · "),
                entry.text,
                msg("Takes 1 off the die in such matters."),
            ),
            sign=partial(motifs.bacab_sign, bacab=entry.id),
            chosen=any(each.bacab == entry.id for each in view.hero.tattoos),
        )

    def spirit(entry: Entry) -> Choice[Hero]:
        def note(hero: Hero) -> Note:
            brings = msg("Comes with a pamitli to live in.") if len(hero.gear) > len(view.hero.gear) else ""
            terms = joined((msg("+1 in such matters."), brings), " ")
            return Note(entry.name, entry.text, terms, (), new_warnings(view, derive(hero)))

        chosen = view.hero.spirit == entry.id
        return Choice(
            name=entry.name,
            take=lambda hero, *_: edits.choose_spirit(hero, "" if chosen else entry.id),
            note=note,
            chosen=chosen,
        )

    return [
        Offer(msg("Tattoo"), [tattoo(entry) for entry in BACABS.values()]),
        Offer(msg("Pamitli spirit"), [spirit(entry) for entry in SPIRITS.values()]),
    ]


def _marks_made(view: HeroView) -> Words:
    hero = view.hero
    tattoos = (BACABS[tattoo.bacab].name for tattoo in hero.tattoos[:2] if tattoo.bacab in BACABS)
    return joined((*tattoos, SPIRITS[hero.spirit].name if hero.spirit in SPIRITS else hero.spirit), " · ")


def _marks_left(view: HeroView) -> Words:
    return joined(
        ("" if view.hero.tattoos else msg_in("step", "no tattoo"), "" if view.hero.spirit else msg("no spirit"))
    )


def _fill(hero: Hero, dice: Random, say: Translator) -> Hero:
    return first_patron.roll_patron(roll_hero(hero, dice, say), dice, say)


_STEPS: tuple[Step[Hero, HeroView], ...] = (
    Step(
        id="who",
        title=msg("Who you are"),
        text=msg("A noble or a priest of the Maya cities. Type a name on the sheet, or roll one."),
        made=lambda view: joined((view.hero.name, view.hero.city), " · "),
        optional=lambda view: "" if view.hero.city.strip() else msg("no city"),
        offers=_who,
    ),
    Step(
        id="skills",
        title=msg("Skills"),
        text=msg("Click the pips on the sheet: the next one shows its price. Or take a calling."),
        made=_skills_made,
        optional=_overspent,
        offers=_skills,
    ),
    Step(
        id="god",
        title=msg("A god and a gift"),
        text=msg("A god’s favour costs one life offered. Ask the GM if you start with it."),
        made=_god_made,
        optional=_god_left,
        offers=_god,
    ),
    Step(
        id="gear",
        title=msg("Gear"),
        text=msg("It is all free, but each place holds one thing. Take a kit, or pick from the catalogue."),
        made=lambda view: joined(thing.name for thing in view.load[:5]),
        offers=_gear,
    ),
    Step(
        id="marks",
        title=msg("Tattoo and spirit"),
        text=msg("Each helps when the GM says it fits."),
        made=_marks_made,
        optional=_marks_left,
        offers=_marks,
    ),
)
GUIDE = Guide(title=msg("A first hero"), steps=_STEPS, missing=missing, fill=_fill, about=about)
