"""The Evening page, with this game's parts."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg, percent
from huun.drawing.palette import LABEL
from huun.drawing.surface import Face
from huun.games.hunger.campaign import scene_play
from huun_desktop.games.hunger.campaign.evening import running
from huun_desktop.games.hunger.campaign.evening.parts import FIGHT_PARTS
from huun_desktop.games.hunger.campaign.evening.running import SceneBind
from huun_desktop.games.hunger.encounter.fight.players_window import show_players_window
from huun_desktop.games.shared.campaign.evening.page import evening_tab
from huun_desktop.games.shared.fight_campaign.evening import evening_commands, scene_parts
from huun_desktop.widgets.basics import Label, frame, row
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.language import say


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


_PARTS = scene_parts(FIGHT_PARTS, _healer)
EVENING = evening_tab(_PARTS)
EVENING_COMMANDS = evening_commands(_PARTS, show_players_window)
