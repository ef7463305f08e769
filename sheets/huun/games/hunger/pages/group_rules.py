"""A group's house rules, as a handout."""

from huun.core.text import msg
from huun.games.hunger import motifs
from huun.games.hunger.group_rules import derive
from huun.games.hunger.house_rules import GroupRules
from huun.games.hunger.pages.front import GAME
from huun.paper.flow import NAMED, SMALL, Column, Letterhead, body_of, deal, section, table
from huun.paper.pen import Pen


def draw_rules(pen: Pen, document: GroupRules | None) -> None:
    document = document or GroupRules()
    view = derive(document)
    columns = (Column(msg("Rule"), 5), Column(msg("At our table"), 5, NAMED), Column(msg("Source"), 2.5, SMALL))
    strips = (
        *section(pen, msg("Settings"), table(pen, columns, view.settings())),
        *section(pen, msg("Skills and gear"), table(pen, (Column("", 1),), ((line,) for line in view.additions()))),
    )
    Letterhead(document.name.strip() or msg("House rules"), GAME, motifs.frieze).print(
        pen, deal(strips, body_of(pen).h)
    )
