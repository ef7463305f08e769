"""A group's house rules, as a handout."""

from huun.core.house_settings import changed_settings
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.model.house_rules import GroupRules, HouseRules, derive
from huun.games.karma.tables import SETTINGS
from huun.pdf.flow import Letterhead
from huun.pdf.house_rules import changes_section, print_handout, settings_section
from huun.pdf.pen import Pen


def draw_rules(pen: Pen, document: GroupRules | None) -> None:
    document = document or GroupRules()
    strips = (
        *changes_section(pen, changed_settings(SETTINGS, HouseRules(), document.house_rules), motifs.ACCENT),
        *settings_section(pen, derive(document).settings()),
    )
    print_handout(pen, Letterhead(document.title, GAME, motifs.frieze), strips)
