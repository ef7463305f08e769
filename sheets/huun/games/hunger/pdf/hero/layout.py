"""A hero's sheet: a front to play from, a back, and more only when there is more to say."""

from collections.abc import Iterator
from itertools import accumulate

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import DANGER
from huun.drawing.shapes import Box
from huun.games.hunger import GAME
from huun.games.hunger.drawing import motifs
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.pdf.hero import battle, charms, pencil, temples
from huun.games.hunger.pdf.hero.back import back_pages
from huun.games.hunger.pdf.hero.continuation import continuation
from huun.games.hunger.pdf.hero.front import HEADING_HEIGHT, Front
from huun.games.hunger.pdf.hero.masthead import draw_masthead
from huun.games.hunger.rules.ratings import RatedSkill
from huun.games.hunger.rules.view import at_rest, derive
from huun.games.hunger.tables import GODS
from huun.games.hunger.text.house_rules import differences
from huun.pdf.flow import FIELD_LABEL, HINT, Letterhead
from huun.pdf.pen import PT, Pen

_GUTTER = 3.3
# The least and the most height of each elastic part. Text keeps its size; Letter and long lists take from these.
_ELASTIC = {
    "masthead": (27.5, 30.5),
    "emblem": (15.0, 28.0),
    "skill": (5.2, 6.8),
    "wounds": (18.0, 21.0),
    "weapon": (6.2, 7.2),
    "charms": (16.4, 19.5),
    "modifiers": (8.6, 9.6),
    "monitor": (12.5, 16.6),
    "jottings": (10.4, 24.0),
    "gap": (1.5, 2.6),
}
_FORMULA = 5.6
_FOOTER = 3.8


def _bands(part: dict[str, float], skills: int, weapons: int, blank: bool) -> list[float]:
    """The page's bands from top to bottom; a gap follows each but the last."""
    return [
        part["masthead"],
        part["emblem"] + temples.TEMPLE_TRIM + skills * part["skill"] + _FORMULA - part["gap"],
        HEADING_HEIGHT + part["wounds"],
        HEADING_HEIGHT + battle.TABLE_HEAD + weapons * part["weapon"],
        HEADING_HEIGHT + part["charms"],
        *([HEADING_HEIGHT + part["jottings"]] if blank else []),
        part["modifiers"],
        HEADING_HEIGHT + part["monitor"],
    ]


def _parts(stretch: float) -> dict[str, float]:
    return {name: least + (most - least) * stretch for name, (least, most) in _ELASTIC.items()}


def _height(stretch: float, skills: int, weapons: int, blank: bool) -> float:
    bands = _bands(_parts(stretch), skills, weapons, blank)
    return sum(bands) + _parts(stretch)["gap"] * (len(bands) - 1) + _FOOTER


def _best(skills: list[RatedSkill], rows: int) -> list[RatedSkill]:
    """As many as fit, in their order; the unranked give way first."""
    kept = {rated.skill.id for rated in sorted(skills, key=lambda rated: -rated.rank)[:rows]}
    return [rated for rated in skills if rated.skill.id in kept]


def _formula(front: Front) -> Words:
    base = front.hero.house_rules.base_rating
    if front.blank:
        rating = msg("Rating = {base} + rank + patronage − burden − wounds.", base=base)
    elif front.pen.options.as_it_stands:
        rating = msg("As it stands: rating = {base} + rank + patronage − burden − wounds ± effects.", base=base)
    else:
        rating = msg(
            "Rating = {base} + rank + patronage − burden. Wounds and scene effects are not included.", base=base
        )
    return joined((rating, msg("A d20 at or under it succeeds.")), " ")


def _boxes(area: Box, bands: list[float], gap: float) -> Iterator[Box]:
    tops = accumulate((band + gap for band in bands), initial=area.y)
    return (Box(area.x, top, area.w, band) for top, band in zip(tops, bands, strict=False))


def draw_hero(pen: Pen, hero: Hero | None) -> None:
    marks = hero or Hero()
    front = Front(pen, marks, derive(marks if pen.options.as_it_stands else at_rest(marks)), blank=hero is None)
    columns = {god: front.view.column(god) for god in GODS}
    all_weapons = battle.weapon_rows(front.view)
    # Eight rows leave the usual seven skills a line for pencil.
    skill_rows, weapon_rows = max(8, *map(len, columns.values())), len(all_weapons)
    while _height(0, skill_rows, weapon_rows, front.blank) > pen.area.h:
        if weapon_rows - 4 > skill_rows - 8:
            weapon_rows -= 1
        else:
            skill_rows -= 1
    least, most = (_height(stretch, skill_rows, weapon_rows, front.blank) for stretch in (0, 1))
    part = _parts((pen.area.h - least) / (most - least))
    masthead, gods, wounds, weapons, sorcery, *jottings, modifiers, monitor = _boxes(
        pen.area, _bands(part, skill_rows, weapon_rows, front.blank), part["gap"]
    )

    pen.new_page(marks.name)
    draw_masthead(front, masthead)
    shown = {god: _best(skills, skill_rows) for god, skills in columns.items()}
    places = gods._replace(h=gods.h - _FORMULA + part["gap"]).columns(len(GODS), _GUTTER)
    for god, place in zip(GODS, places, strict=True):
        temples.draw_temple(front, place, god, part["emblem"], shown[god], skill_rows)
    pen.text(gods.cx, places[0].bottom + 2.8, _formula(front), HINT._replace(size=8 * PT), "centre", gods.w)
    battle.draw_wounds(front, wounds._replace(w=places[1].right - wounds.x))
    battle.draw_armour(front, wounds._replace(x=places[2].x, w=places[2].w))
    # In a crowd, what can be fought with comes before empty rows and baggage.
    ready = {arm.thing.index for arm in front.view.arms}
    order = sorted(range(len(all_weapons)), key=lambda n: not ((thing := all_weapons[n][1]) and thing.index in ready))
    rows = [all_weapons[n] for n in sorted(order[:weapon_rows])]
    more = any(all_weapons[n][1] for n in order[weapon_rows:])
    battle.draw_weapons(front, weapons, rows, msg("more further on") if more else "")
    charms.draw_tattoos(front, sorcery._replace(w=places[0].w))
    charms.draw_spirit_and_gift(front, sorcery._replace(x=places[1].x, w=sorcery.right - places[1].x))
    for band in jottings:
        pencil.draw_jottings(
            front, band._replace(w=places[0].w), band._replace(x=places[1].x, w=band.right - places[1].x)
        )
    charms.draw_modifiers(front, modifiers)
    battle.draw_initiative(front, monitor)

    left_out = [rated for god in GODS for rated in columns[god] if rated not in shown[god]]
    pages = back_pages(front, continuation(front, left_out, {thing.index for _, thing in rows if thing}))
    if any(differences(marks.house_rules.defaults, marks.house_rules)):
        style = FIELD_LABEL._replace(colour=DANGER.dark)
        pen.text(
            pen.area.right - 20,
            pen.area.bottom - 1.4,
            msg("House rules are in force; they are listed further on."),
            style,
            "right",
        )
    note = msg("The base rating and the skill list are not from the book, which gives neither.")
    name = "" if front.blank else marks.title
    Letterhead(name, GAME, motifs.frieze).print(pen, pages, front_note=note)
