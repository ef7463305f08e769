"""Karma as the shared parts of the encounter's window see it."""

from functools import partial

from huun.core.house_settings import changed_settings
from huun.core.i18n import msg
from huun.drawing.palette import HIGHLIGHT
from huun.games.karma import GAME
from huun.games.karma.campaign.party import SCENES
from huun.games.karma.drawing import motifs
from huun.games.karma.drawing.motifs import SIDE_TONES
from huun.games.karma.encounter import start
from huun.games.karma.encounter.setup import as_fighter
from huun.games.karma.encounter.view import EncounterView
from huun.games.karma.forecast import charts
from huun.games.karma.forecast.design import DESIGNS
from huun.games.karma.kinds import CHARACTER, FOE
from huun.games.karma.model.encounter import Encounter
from huun.games.karma.tables import SETTINGS
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.karma.foe_editor import edit_copy
from huun_desktop.games.karma.foe_generator import GeneratorFields
from huun_desktop.games.karma.house_rules import RULES_EDITOR
from huun_desktop.games.shared.encounter import designer
from huun_desktop.games.shared.encounter.kit import Inventor, Kit
from huun_desktop.games.shared.house_rules import HouseRulesDialog
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import frame, labelled

OpenEncounter = OpenDocument[Encounter, EncounterView]
EncounterBinder = Binder[Encounter, EncounterView]


def _inventor(document: OpenEncounter) -> Inventor:
    fields = GeneratorFields()
    budget = frame(labelled(GAME, fields.budget))
    return Inventor((fields.role, budget, fields.setting), lambda: fields.make(document.data.house_rules))


design_foes = partial(designer.design_foes, DESIGNS, FOE)
KIT = Kit(
    hero=CHARACTER,
    foe=FOE,
    as_fighter=as_fighter,
    is_alive=SCENES.is_alive,
    edit_copy=edit_copy,
    inventor=_inventor,
    open_fight=lambda encounter: start.open_fight(encounter, DICE),
    search_hint=msg("A name, or a number and a name: 4 bandit"),
    frieze=motifs.frieze,
    marked=HIGHLIGHT,
    side_outline=lambda box: charts.card(box, 7, 1),
    design_foes=design_foes,
    tones=SIDE_TONES,
    invitations={
        "heroes": ("karma/mind", msg("Drag heroes here from the library, or drop their files.")),
        "foes": ("karma/strength", msg("Drag foes here, or add them by name: “4 bandit”.")),
    },
)
edit_house_rules = partial(HouseRulesDialog, RULES_EDITOR, partial(changed_settings, SETTINGS))
