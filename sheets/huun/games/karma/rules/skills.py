"""The skills that a character has: everyone's natural ones, and those in the file."""

from msgspec import Struct

from huun.core.i18n import Words, msg
from huun.games.karma.model.character import Character, Learned
from huun.games.karma.tables import FAMILIES, SKILLS, TIERS, Skill

_OWN = Skill(id="", source="house", name=msg("Skill"), specialist=True)


def progress_needed(tier: int) -> int:
    """To leave this tier; 0 at the last."""
    return 2 * (tier + 1) if tier < TIERS else 0


def training_gain(learning: int) -> int:
    return max(1, 1 + learning)


class KnownSkill(Struct, frozen=True, kw_only=True):
    learned: Learned
    # Its row in the file. A natural skill has none until it makes progress.
    index: int | None
    # The listed skill that it is, or is a speciality of.
    listed: Skill
    name: Words
    trained: bool
    die: int
    price: int

    @property
    def id(self) -> str:
        return self.learned.id

    @property
    def key(self) -> str:
        return f"skill.{self.id}"

    @property
    def tier(self) -> int:
        return self.learned.tier

    @property
    def progress(self) -> int:
        return self.learned.progress

    @property
    def needed(self) -> int:
        return progress_needed(self.tier)

    @property
    def can_advance(self) -> bool:
        return 0 < self.needed <= self.progress

    @property
    def attributes(self) -> tuple[str, ...]:
        return (*self.listed.attributes, *filter(None, [self.learned.attribute]))


def _known(character: Character, learned: Learned, index: int | None) -> KnownSkill:
    rules = character.house_rules
    listed = SKILLS.get(learned.id) or SKILLS.get(learned.like, _OWN)
    trained = not learned.natural if listed is _OWN else listed.trained
    family = FAMILIES[learned.family].name if learned.family in FAMILIES else ""
    natural_price = 0 if learned.id in SKILLS else rules.natural_price
    return KnownSkill(
        learned=learned,
        index=index,
        listed=listed,
        name=learned.name or (msg("Weapons: {family}", family=family) if family else listed.name),
        trained=trained,
        die=rules.die(learned.tier),
        price=rules.trained_price if trained else natural_price,
    )


_UNTOUCHED = {key: Learned(id=key) for key, skill in SKILLS.items() if not skill.trained}


def known_skills(character: Character) -> dict[str, KnownSkill]:
    """By id: the natural ones of the list, then the others in the file's order. Of two with one id, the first."""
    rows: dict[str, tuple[Learned, int | None]] = {}
    for index, learned in enumerate(character.skills):
        rows.setdefault(learned.id, (learned, index))
    rows = {key: (learned, None) for key, learned in _UNTOUCHED.items()} | rows
    return {key: _known(character, *row) for key, row in rows.items()}
