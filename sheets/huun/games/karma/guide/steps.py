"""From a blank sheet to a character: who they are, attributes, skills, traits and values, gear."""

from functools import partial

from huun.core.i18n import Words, joined, msg, signed
from huun.drawing.palette import PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.karma.drawing import motifs
from huun.games.karma.edits import callings
from huun.games.karma.edits.callings import CALLINGS, NAMES, Calling
from huun.games.karma.edits.character import learn
from huun.games.karma.guide.notes import about, kit_note
from huun.games.karma.model.character import Character, Learned
from huun.games.karma.rules.skills import known_skills
from huun.games.karma.rules.unfinished import missing
from huun.games.karma.rules.view import CharacterView, derive
from huun.games.karma.tables import ATTRIBUTES, ITEMS, SKILLS, TRAIT_IDS, Skill, trait_name
from huun.games.shared.guide.names import name_choices
from huun.games.shared.guide.notes import Note, replacing
from huun.games.shared.guide.steps import Choice, Guide, Offer, Step


def _draw_sign(calling: Calling, surface: Surface, box: Box) -> None:
    surface.shape(motifs.chamfered(box, box.w * 0.26), motifs.TONES[calling.attribute].dark)
    surface.picture(f"karma/{calling.emblem}", box.inset(box.w * 0.17), PAPER)


def _who(_view: CharacterView) -> list[Offer[Character]]:
    return [Offer(msg("Names"), name_choices(NAMES, msg("Click again for another.")), ours=True)]


def _attributes(character: Character) -> Words:
    levels = ((entry.name, character.level(key)) for key, entry in ATTRIBUTES.items())
    ranked = sorted(levels, key=lambda pair: -pair[1])
    return joined(joined((name, signed(level)), "\xa0") for name, level in ranked if level)


def _trained(character: Character) -> Words:
    return joined(skill.name for skill in known_skills(character).values() if skill.trained)


def _traits_made(view: CharacterView) -> Words:
    return joined(trait.name for trait in view.traits) or msg("{n} karma left", n=view.ledger.left.value)


def _overspent(view: CharacterView) -> Words:
    return msg("{n} karma too much", n=-view.ledger.left.value) if view.ledger.left.value < 0 else ""


def _callings(view: CharacterView) -> list[Offer[Character]]:
    def calling(entry: Calling) -> Choice[Character]:
        def note(character: Character) -> Note:
            traits = (trait_name(key) for key, rank in character.traits.items() if rank and key in TRAIT_IDS)
            bought = joined((_attributes(character), _trained(character), *traits))
            return Note(entry.name, entry.text, bought, (), replacing(callings.starts_over(view.character)))

        return Choice(
            name=entry.name,
            take=lambda character, _, say: callings.follow(character, entry, say),
            note=note,
            sign=partial(_draw_sign, entry),
            chosen=callings.has_purchases_of(view.character, entry),
        )

    return [Offer(msg("Callings"), [calling(entry) for entry in CALLINGS.values()], ours=True)]


def _toggled(character: Character, key: str) -> Character:
    """A skill with a name or progress of its own is removed only on its page."""
    if all(skill.id != key for skill in character.skills):
        return learn(character, key)
    return character.changed(skills=[skill for skill in character.skills if skill != Learned(id=key)])


def _skills(view: CharacterView) -> list[Offer[Character]]:
    def skill(entry: Skill) -> Choice[Character]:
        known = entry.id in view.skills
        return Choice(
            name=entry.name,
            take=lambda character, *_: _toggled(character, entry.id),
            note=lambda _: about(view, f"skill.{entry.id}") or Note(entry.name),
            chosen=known,
        )

    return [Offer(msg("Trained skills"), [skill(entry) for entry in SKILLS.values() if entry.trained])]


def _rest(view: CharacterView) -> list[Offer[Character]]:
    def note(character: Character) -> Note:
        sections = derive(character).ledger.sections
        had = {term for section in view.ledger.sections.values() for term in section.terms}
        bought = joined(term.label for section in sections.values() for term in section.terms if term not in had)
        return Note(name, msg("Buys what suits your choices so far, and changes none of them."), bought)

    name = msg("Spend the rest for me")
    spend: Choice[Character] = Choice(
        name=name,
        take=lambda character, *_: callings.spend_karma(character, callings.nearest_calling(character)),
        note=note,
        sign="actions/array",
    )
    return [Offer("", [spend], 1)]


def _gear(view: CharacterView) -> list[Offer[Character]]:
    def kit(entry: Calling) -> Choice[Character]:
        return Choice(
            name=entry.name,
            take=lambda character, *_: callings.take_kit(character, entry),
            note=partial(kit_note, view, entry.name),
            sign=f"karma/{ITEMS[entry.kit[0]].icon}",
            chosen=callings.has_kit_of(view.character, entry),
        )

    return [Offer(msg("Kits"), [kit(entry) for entry in CALLINGS.values()], ours=True)]


_STEPS: tuple[Step[Character, CharacterView], ...] = (
    Step(
        id="who",
        title=msg("Who you are"),
        text=msg("Karma fits any setting, so ask the GM for yours. Type a name and a concept, or roll a name."),
        made=lambda view: joined((view.character.name, view.character.gloss), " · "),
        offers=_who,
        pictured=True,
    ),
    Step(
        id="attributes",
        title=msg("Attributes"),
        text=msg("Karma buys everything: each + shows its price, and − gives it back. Or start from a calling."),
        made=lambda view: _attributes(view.character),
        optional=lambda view: "" if _attributes(view.character) else msg("all average"),
        offers=_callings,
    ),
    Step(
        id="skills",
        title=msg("Skills"),
        text=msg("Everyone can run, brawl and dodge. These must be learned, and then grow with use."),
        made=lambda view: _trained(view.character),
        optional=lambda view: "" if _trained(view.character) else msg("none learned"),
        offers=_skills,
    ),
    Step(
        id="traits",
        title=msg("Traits and values"),
        text=msg(
            "Spend the rest on advantages here, or on health and other values on the sheet. A flaw gives karma back."
        ),
        made=_traits_made,
        optional=_overspent,
        offers=_rest,
    ),
    Step(
        id="gear",
        title=msg("Gear"),
        text=msg("The book sets no starting purse. Take a kit, or agree on gold with the GM and buy."),
        made=lambda view: joined(thing.name for thing in view.load[:5]),
        offers=_gear,
    ),
)
GUIDE = Guide(title=msg("A first character"), steps=_STEPS, missing=missing, fill=callings.roll_character, about=about)
