"""Insatiable Hunger as the shared parts of the encounter's window see it."""

from huun.core.i18n import msg
from huun.core.model import Document
from huun.drawing.shapes import stepped
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits import random_npc
from huun.games.hunger.encounter.setup import as_fighter
from huun.games.hunger.kinds import FOE, HERO
from huun.games.hunger.tables import DEAD
from huun_desktop.games.hunger.encounter.design import design_foes
from huun_desktop.games.hunger.encounter.open_encounter import SIDE_TONES, OpenEncounter
from huun_desktop.games.hunger.encounter.start import opened
from huun_desktop.games.hunger.foe.editor import edit_copy
from huun_desktop.games.shared.encounter.kit import Inventor, Kit
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.fields import ChoiceField, named
from huun_desktop.widgets.language import translator


def _inventor(_document: OpenEncounter) -> Inventor:
    role = ChoiceField(msg("Role"), named(random_npc.ROLES))
    strength = ChoiceField(msg("Strength"), named(random_npc.STRENGTHS))

    def make() -> Document:
        return random_npc.generate(str(role.value), str(strength.value), DICE.getrandbits(32), translator())

    return Inventor((role, strength), make)


KIT = Kit(
    hero=HERO,
    foe=FOE,
    as_fighter=as_fighter,
    is_alive=lambda hero: hero.wounds < DEAD,
    edit_copy=edit_copy,
    inventor=_inventor,
    open_fight=opened,
    search_hint=msg("A name, or a number and a name: 4 spearman"),
    frieze=motifs.frieze,
    marked=motifs.TONES["tepeu"].mid,
    side_outline=lambda box: stepped(box, 3, 2, top=False),
    tones=SIDE_TONES,
    invitations={
        "heroes": ("kukumatz", msg("Drag heroes here from the library, or drop their files.")),
        "foes": ("tepeu", msg("Drag foes here, or add them by name: “4 spearman”.")),
    },
    design_foes=design_foes,
)
