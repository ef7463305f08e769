"""Everything derived from a hero. The window, the PDF and the commands only format this."""

from functools import cached_property

from msgspec import Struct

from huun.core.errors import Notice
from huun.core.numbers import Number
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.carrying import Carried, spirit_at_hand
from huun.games.hunger.rules.patronage import Favour
from huun.games.hunger.rules.ratings import Arm, RatedSkill, Ratings
from huun.games.hunger.rules.validation import review
from huun.games.hunger.tables import WORN_SLOTS, ZONE_OF_WOUND, WoundZone


class HeroView(Struct, frozen=True, kw_only=True, dict=True):
    hero: Hero
    skills: dict[str, RatedSkill]
    # With those that the house rules hide, since a dodge or a power may still call for one.
    all_skills: dict[str, RatedSkill]
    points_spent: Number
    points_allowed: int
    patrons: dict[str, Favour]
    shared_patronage: Number
    load: tuple[Carried, ...]
    arms: tuple[Arm, ...]
    unarmed: Arm
    armour: dict[str, Number]
    burden: Number
    initiative: Number
    dash: Number
    notices: tuple[Notice, ...]

    @property
    def athletics(self) -> Number:
        return self.all_skills["athletics"].rating

    def column(self, god: str) -> list[RatedSkill]:
        return [rated for rated in self.skills.values() if rated.skill.god == god]

    def arm_of(self, thing: Carried) -> Arm | None:
        return next((arm for arm in self.arms if arm.thing.index == thing.index), None)

    def arm_with(self, number: Number) -> Arm | None:
        """The weapon or shield that a rating or a damage belongs to."""
        return next((arm for arm in (*self.arms, self.unarmed) if number in arm.numbers), None)

    @property
    def has_pamitli(self) -> bool:
        """Whether a spirit or a relic is there to help."""
        return bool(self.hero.spirit and spirit_at_hand(self.load)) or any(relic.worn for relic in self.hero.relics)

    @property
    def wound_zone(self) -> WoundZone | None:
        return ZONE_OF_WOUND.get(self.hero.wounds)

    @property
    def initiative_now(self) -> int:
        return self.initiative.value if self.hero.initiative_now is None else self.hero.initiative_now

    @cached_property
    def numbers(self) -> dict[str, Number]:
        """Every number on the sheet, by its key."""
        numbers = (
            *(rated.rating for rated in self.skills.values()),
            *(number for arm in (*self.arms, self.unarmed) for number in arm.numbers),
            *(patron.level for patron in self.patrons.values()),
            *self.armour.values(),
            *(self.shared_patronage, self.points_spent, self.burden, self.initiative, self.dash),
        )
        return {number.key: number for number in numbers}


def derive(hero: Hero) -> HeroView:
    """The hero as they stand, with wounds and scene effects."""
    ratings = Ratings(hero)
    return HeroView(
        hero=hero,
        skills=ratings.skills,
        all_skills=ratings.all_skills,
        points_spent=ratings.points_spent(),
        points_allowed=ratings.points_allowed(),
        patrons=ratings.patrons,
        shared_patronage=ratings.shared,
        load=ratings.load,
        arms=ratings.arms(),
        unarmed=ratings.unarmed(),
        armour={slot: ratings.armour(slot) for slot in WORN_SLOTS},
        burden=ratings.burden,
        initiative=ratings.initiative(),
        dash=ratings.dash(),
        notices=review(ratings),
    )


def at_rest(hero: Hero) -> Hero:
    """Without what players subtract at the table: wounds, poisons and whatever lasts a scene."""
    effects = [effect for effect in hero.effects if effect.lasts != "scene"]
    return hero.changed(wounds=0, bloodletting=None, initiative_now=None, poisons=(), effects=effects)
