"""A group's house rules, as a handout."""

from huun.art.surface import Face
from huun.core.settings import changed_settings
from huun.core.text import msg
from huun.games.karma import motifs
from huun.games.karma.house_rules import GroupRules, HouseRules, derive
from huun.games.karma.kinds import RULES
from huun.games.karma.pages.continuation import ruled_rest
from huun.games.karma.tables import GAME, SETTINGS
from huun.paper.flow import BODY, NAMED, SMALL, Column, Letterhead, body_of, deal, section, table
from huun.paper.pen import Pen

# What the group has changed comes first, and stands out from what it has left alone.
_CHANGE = BODY._replace(face=Face.BOLD, colour=motifs.ACCENT)


def draw_rules(pen: Pen, document: GroupRules | None) -> None:
    document = document or GroupRules()
    columns = (Column(msg("Rule"), 5), Column(msg("At our table"), 5, NAMED), Column(msg("Source"), 2.5, SMALL))
    changes = ((change,) for change in changed_settings(SETTINGS, HouseRules(), document.house_rules))
    strips = (
        *section(pen, msg("House rules"), table(pen, (Column("", 1, _CHANGE),), changes)),
        *section(pen, msg("Settings"), table(pen, columns, derive(document).settings())),
    )
    pages = deal(strips, body_of(pen).h)
    pages[-1] += ruled_rest(pen, pages[-1])
    Letterhead(document.name.strip() or RULES.untitled, GAME, motifs.frieze).print(pen, pages)
