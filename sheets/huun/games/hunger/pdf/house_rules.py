"""A group's house rules, as a handout."""

from huun.core.house_settings import changed_settings
from huun.core.i18n import msg
from huun.drawing.palette import BLOOD
from huun.games.hunger import GAME
from huun.games.hunger.drawing import motifs
from huun.games.hunger.model.house_rules import GroupRules, HouseRules
from huun.games.hunger.tables import SETTINGS
from huun.games.hunger.text.house_rules_report import derive
from huun.pdf.flow import Column, Letterhead, section, table
from huun.pdf.house_rules import changes_section, print_handout, settings_section
from huun.pdf.pen import Pen


def draw_rules(pen: Pen, document: GroupRules | None) -> None:
    document = document or GroupRules()
    view = derive(document)
    strips = (
        *changes_section(pen, changed_settings(SETTINGS, HouseRules(), view.rules), BLOOD),
        *settings_section(pen, view.settings()),
        *section(pen, msg("Skills and gear"), table(pen, (Column("", 1),), ((line,) for line in view.additions()))),
    )
    print_handout(pen, Letterhead(document.name.strip() or msg("House rules"), GAME, motifs.frieze), strips)
