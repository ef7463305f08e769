"""The Evening page, with this game's parts."""

from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from huun.core.i18n import Words, joined, msg, msg_n, percent
from huun.drawing.palette import LABEL
from huun.drawing.surface import Face
from huun.games.hunger.campaign import scene_play
from huun.games.hunger.campaign.view import CampaignView
from huun.games.hunger.drawing import motifs
from huun.games.hunger.model.campaign import Campaign, Scene
from huun_desktop.games.hunger.campaign.evening import running
from huun_desktop.games.hunger.campaign.evening.checks import ADD_CHECK, add_check, checks_section
from huun_desktop.games.hunger.campaign.evening.fight_card import fight_adder, fight_section
from huun_desktop.games.hunger.campaign.evening.rewards import ADD_REWARDS, add_rewards, rewards_section
from huun_desktop.games.hunger.campaign.evening.running import EVENING_PAGE, SceneBind
from huun_desktop.games.hunger.encounter.fight.players_window import show_players_window
from huun_desktop.games.shared.campaign.evening.page import evening_tab, next_step_command
from huun_desktop.games.shared.campaign.evening.scene_parts import SceneParts
from huun_desktop.games.shared.editor import Command, Page
from huun_desktop.widgets.basics import Label, button, column, frame, row
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.language import say


def _contents(scene: Scene) -> Words:
    checks = msg_n("{n} check", "{n} checks", len(scene.checks)) if scene.checks else ""
    parts = (msg("fight") if scene.encounter else "", checks)
    return joined(parts, " · ") or (msg("rewards") if scene.rewards.any else "")


def _healer(bind: SceneBind) -> QWidget:
    def words() -> Words:
        typed = bind.document.session.find(running.HealersDie)
        die.shows(typed.die if typed and typed.place == bind.place else None)
        if (attempt := scene_play.healer(bind.data, bind.place)) is None:
            return ""
        return msg("{name} heals: {odds}", name=say(attempt.hero.title)[:20], odds=percent(attempt.odds.success, 0))

    die = die_field(msg("The healer’s die"), lambda: running.begin(bind.document, bind.place))
    die.valueChanged.connect(lambda: bind.document.session.keep(running.HealersDie(bind.place, die.given)))
    label = bind.label(words, Label("", Face.ITALIC, 13, LABEL))
    return bind.when(label.text, frame(row(label, die, gap=5)))


def _sections(bind: SceneBind) -> QWidget:
    def has_rewards() -> bool:
        """They stay while a number is being retyped."""
        return bind.get("rewards").any or rewards.isAncestorOf(QApplication.focusWidget() or adders)

    rewards: QWidget = bind.on_demand(has_rewards, rewards_section)
    adders = frame(
        row(
            button(ADD_CHECK, partial(add_check, bind), "add"),
            bind.when(lambda: not bind.get("encounter"), fight_adder(bind)),
            bind.when(lambda: not has_rewards(), button(ADD_REWARDS, partial(add_rewards, bind), "add")),
            None,
            margin=(0, 4),
        )
    )
    checks = bind.on_demand(lambda: bind.get("checks"), checks_section)
    return frame(column(checks, bind.on_demand(lambda: bind.get("encounter"), fight_section), rewards, adders, gap=6))


_PARTS = SceneParts[Campaign, CampaignView](
    frieze=motifs.frieze,
    contents=_contents,
    step_name=lambda campaign, place: running.STEPS[scene_play.next_step(campaign, place)],
    take_step=running.take_step,
    finish=scene_play.finish,
    rest=_healer,
    sections=_sections,
)


EVENING: Page[Campaign, CampaignView] = evening_tab(_PARTS)
EVENING_COMMANDS: tuple[Command[Campaign, CampaignView], ...] = (
    next_step_command(_PARTS, EVENING_PAGE),
    Command(
        msg("For the players"),
        show_players_window,
        "F8",
        msg("A second window with what is read aloud, and the fight."),
        "eye",
    ),
)
