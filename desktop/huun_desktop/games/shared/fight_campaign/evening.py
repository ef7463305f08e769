"""The Evening page of a game with fights, checks and rewards."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QApplication, QWidget

from huun.core.i18n import Words, joined, msg, msg_n
from huun.games.shared.campaign.fights.model import Scene
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.evening.page import next_step_command
from huun_desktop.games.shared.campaign.evening.scene_parts import SceneParts
from huun_desktop.games.shared.editor import Command
from huun_desktop.games.shared.fight_campaign import running
from huun_desktop.games.shared.fight_campaign.checks import ADD_CHECK, add_check, checks_section
from huun_desktop.games.shared.fight_campaign.fight_card import fight_adder, fight_section
from huun_desktop.games.shared.fight_campaign.parts import EVENING_PAGE, FightParts, SceneBind
from huun_desktop.games.shared.fight_campaign.rewards import ADD_REWARDS, add_rewards, rewards_section
from huun_desktop.widgets.basics import button, column, frame, row


def _contents(scene: Scene) -> Words:
    checks = msg_n("{n} check", "{n} checks", len(scene.checks)) if scene.checks else ""
    parts = (msg("fight") if scene.encounter else "", checks)
    return joined(parts, " · ") or (msg("rewards") if scene.rewards.any else "")


def _sections(parts: FightParts, bind: SceneBind) -> QWidget:
    def has_rewards() -> bool:
        """They stay while a number is being retyped."""
        return bind.get("rewards").any or rewards.isAncestorOf(QApplication.focusWidget() or adders)

    rewards: QWidget = bind.on_demand(has_rewards, partial(rewards_section, parts))
    adders = frame(
        row(
            button(ADD_CHECK, partial(add_check, parts, bind), "add"),
            bind.when(lambda: not bind.get("encounter"), fight_adder(parts, bind)),
            bind.when(lambda: not has_rewards(), button(ADD_REWARDS, partial(add_rewards, parts, bind), "add")),
            None,
            margin=(0, 4),
        )
    )
    checks = bind.on_demand(lambda: bind.get("checks"), partial(checks_section, parts))
    return frame(
        column(
            checks, bind.on_demand(lambda: bind.get("encounter"), partial(fight_section, parts)), rewards, adders, gap=6
        )
    )


def scene_parts(parts: FightParts, rest: Callable[[SceneBind], QWidget]) -> SceneParts[Any, Any]:
    return SceneParts(
        frieze=parts.kit.frieze,
        contents=_contents,
        step_name=lambda campaign, place: running.STEPS[parts.next_step(campaign, place)],
        take_step=partial(running.take_step, parts),
        finish=parts.finish,
        rest=rest,
        sections=partial(_sections, parts),
    )


def evening_commands(
    parts: SceneParts[Any, Any], players_window: Callable[[AnyDocument, QWidget], object]
) -> tuple[Command[Any, Any], ...]:
    about = msg("A second window with what is read aloud, and the fight.")
    return next_step_command(parts, EVENING_PAGE), Command(msg("For the players"), players_window, "F8", about, "eye")
