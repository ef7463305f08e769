"""A group's house rules, as a handout."""

from huun.core.settings import changed_settings
from huun.games.karma import GAME, motifs
from huun.games.karma.house_rules import GroupRules, HouseRules, derive
from huun.games.karma.tables import SETTINGS
from huun.paper.flow import Letterhead
from huun.paper.house_rules import changes_section, print_handout, settings_section
from huun.paper.pen import Pen


def draw_rules(pen: Pen, document: GroupRules | None) -> None:
    document = document or GroupRules()
    strips = (
        *changes_section(pen, changed_settings(SETTINGS, HouseRules(), document.house_rules), motifs.ACCENT),
        *settings_section(pen, derive(document).settings()),
    )
    print_handout(pen, Letterhead(document.title, GAME, motifs.frieze), strips)
