"""A group's house rules, as a handout."""

from huun.art.palette import BLOOD
from huun.art.surface import Face
from huun.core.settings import changed_settings
from huun.core.text import msg
from huun.games.hunger import motifs
from huun.games.hunger.group_rules import derive
from huun.games.hunger.house_rules import GroupRules, HouseRules
from huun.games.hunger.pages.front import GAME
from huun.games.hunger.pages.pencil import ruled_rest
from huun.games.hunger.tables import SETTINGS
from huun.paper.flow import BODY, NAMED, SMALL, Column, Letterhead, body_of, deal, section, table
from huun.paper.pen import Pen

# What the group has changed comes first, and stands out from what it has left alone.
_CHANGE = BODY._replace(face=Face.BOLD, colour=BLOOD)


def draw_rules(pen: Pen, document: GroupRules | None) -> None:
    document = document or GroupRules()
    view = derive(document)
    columns = (Column(msg("Rule"), 5), Column(msg("At our table"), 5, NAMED), Column(msg("Source"), 2.5, SMALL))
    changes = changed_settings(SETTINGS, HouseRules(), view.rules)
    strips = (
        *section(pen, msg("House rules"), table(pen, (Column("", 1, _CHANGE),), ((line,) for line in changes))),
        *section(pen, msg("Settings"), table(pen, columns, view.settings())),
        *section(pen, msg("Skills and gear"), table(pen, (Column("", 1),), ((line,) for line in view.additions()))),
    )
    pages = deal(strips, body_of(pen).h)
    pages[-1] += ruled_rest(pen, pages[-1], headed=True)
    Letterhead(document.name.strip() or msg("House rules"), GAME, motifs.frieze).print(pen, pages)
