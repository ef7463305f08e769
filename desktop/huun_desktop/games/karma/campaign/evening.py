"""The Evening page, with this game's fights, checks and rewards."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing.palette import LABEL
from huun.drawing.surface import Face
from huun.games.karma.campaign import scene_play
from huun.games.karma.campaign.party import SCENES
from huun.games.karma.campaign.steps.group_check import CHECKED, group_check, roll_group
from huun.games.karma.campaign.steps.rewards import LOOT
from huun.games.karma.combat import clock
from huun.games.karma.drawing import motifs
from huun.games.karma.encounter import report
from huun.games.karma.encounter_kind import ENCOUNTER
from huun.games.karma.forecast import requests
from huun.games.karma.model.campaign import SceneCheck
from huun.games.karma.tables import DIFFICULTIES
from huun.games.shared.campaign.evenings import Place
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.karma.encounter.fight.page import ending
from huun_desktop.games.karma.encounter.fight.players_window import PlayersWindow
from huun_desktop.games.karma.encounter.kit import KIT
from huun_desktop.games.shared.campaign.evening.page import evening_tab
from huun_desktop.games.shared.fight_campaign import running
from huun_desktop.games.shared.fight_campaign.evening import evening_commands, scene_parts
from huun_desktop.games.shared.fight_campaign.parts import Amount, CheckParts, FightParts, SceneBind
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import Label


def _begin(document: AnyDocument, place: Place) -> None:
    document.edit(running.STEPS["begin"], partial(scene_play.begin, place=place))


def _rest(bind: SceneBind) -> QWidget:
    words = Label(msg("Regeneration and Recovery act each day"), Face.ITALIC, 13, LABEL, wrap=True)
    return bind.when(lambda: bind.get().days_to_pass, words)


CHECKS = CheckParts(
    usual=SceneCheck(),
    skills=lambda *_: list(CHECKED.items()),
    difficulties=DIFFICULTIES,
    added=False,
    check=group_check,
    roll=roll_group,
    hint=msg(
        "Type in the table’s dice, or leave them to Huun. A failure gives progress. Those who are down do not roll."
    ),
    figure_width=66,
)
FIGHT_PARTS = FightParts(
    fights=SCENES,
    kind=ENCOUNTER,
    kit=KIT,
    checks=CHECKS,
    loot=LOOT,
    amounts=(Amount("karma", msg("Karma each"), 0, 999), Amount("gold", msg("Gold each"), 0, 999)),
    open_fight=partial(running.open_fight, ENCOUNTER, SCENES, partial(scene_play.with_edited, chance=DICE)),
    begin=_begin,
    next_step=scene_play.next_step,
    start_fight=partial(scene_play.start_fight, chance=DICE),
    give_rewards=scene_play.give_rewards,
    finish=scene_play.finish,
    emblem=motifs.emblem_of,
    opening=report.opening,
    question=lambda encounter: question if (question := requests.ask(encounter)).opposed else None,
    is_over=clock.is_over,
    ending=ending,
)
_PARTS = scene_parts(FIGHT_PARTS, _rest)
EVENING = evening_tab(_PARTS)
EVENING_COMMANDS = evening_commands(_PARTS, PlayersWindow.bring_up)
