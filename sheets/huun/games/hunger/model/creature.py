"""What a beast or a monster has in place of gear, as stored."""

from typing import Annotated, Literal

from huun.core.i18n import Words, msg
from huun.core.model import ANY_CASE, Id, Line, Model, Rows, within
from huun.games.hunger.model.house_rules import Count, CustomItem

Wounds = Annotated[int, within(0, 7)]


class NaturalAttack(CustomItem):
    always_saved = ()

    icon: Annotated[Literal["claws", "fangs", "unarmed"], ANY_CASE] = "claws"
    parries: bool = False
    # Unlike a coating, it is never used up.
    venom: Id = ""
    # The id of the body part that it is lost with.
    part: Id = ""


class WeakSpot(Model):
    name: Line = ""
    armour: Count = 0


class BodyPart(Model):
    """A giant's part, with a wound track of its own."""

    always_saved = ("id",)

    id: Id = ""
    name: Line = ""
    # None is the creature's natural armour.
    armour: Count | None = None
    vital: bool = False
    wounds: Wounds = 0

    @property
    def title(self) -> Words:
        return self.name.strip() or msg("Body part")


class Creature(Model):
    # Empty leaves the choice to the sheet's best skills.
    emblem: Id = ""
    # Made by Huun, since the book has no stat blocks.
    ours: bool = False
    armour: Count = 0
    attacks: Rows[NaturalAttack] = ()
    # If any are listed, there is no other vulnerable spot.
    weak_spots: Rows[WeakSpot] = ()
    parts: Rows[BodyPart] = ()

    def armour_of(self, part: BodyPart) -> int:
        return self.armour if part.armour is None else part.armour
