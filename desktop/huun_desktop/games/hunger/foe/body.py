"""What a creature has in place of gear: its attacks, its weak spots and a giant's parts."""

from itertools import count

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.hunger.drawing import stat_card
from huun.games.hunger.edits import healing
from huun.games.hunger.model.creature import BodyPart, NaturalAttack, WeakSpot
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.rulebook import item_of
from huun.games.hunger.tables import DEAD, POISONS
from huun.games.hunger.text import stat_block
from huun_desktop.games.hunger.custom_item import weapon_form
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.widgets.basics import button, card, column, frame, heading, icon_button, labelled, row, tipped
from huun_desktop.widgets.drawn import Steps
from huun_desktop.widgets.fields import Options, named
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

ATTACKS, SPOTS, PARTS = (("creature", key) for key in ("attacks", "weak_spots", "parts"))
_ICONS = [("claws", msg("Claws")), ("fangs", msg("Fangs")), ("unarmed", msg("Fist"))]


def titled(title: Words, note: Words, *beside: QWidget) -> QWidget:
    return frame(row((heading(title, note), 1), *beside))


def _attack(bind: HeroBinder) -> QWidget:
    def parts() -> Options:
        return [("", msg("no part")), *((part.id, part.title) for part in bind.data.creature.parts)]

    name = bind.line("name", msg("Attack’s name"), msg("Attack’s name"))
    lost_with = frame(labelled(msg("Lost with"), bind.choice("part", msg("Lost with"), parts)))
    return card(
        column(
            row(
                (name, 1),
                bind.choice("icon", msg("Picture"), _ICONS),
                bind.choice("venom", msg("Venom"), [("", msg("no poison")), *named(POISONS)]),
                bind.when(lambda: bind.data.creature.parts, lost_with),
                bind.remover(lambda: item_of(bind.get()).name),
            ),
            weapon_form(bind),
            gap=4,
        )
    )


def attacks(bind: HeroBinder) -> QWidget:
    add = bind.adder(ATTACKS, msg("Add an attack"), lambda: NaturalAttack(name=say(msg("Claws"))))
    title = titled(msg("Natural attacks"), msg("claws, fangs, a tail"), add)
    return frame(column(title, bind.rows(ATTACKS, _attack), gap=4))


def _weak_spot(bind: HeroBinder) -> QWidget:
    return frame(
        row(
            (bind.line("name", msg("Weak spot"), msg("Weak spot")), 1),
            labelled(msg("armour"), bind.number("armour", msg("Weak spot’s armour"), 0, 99)),
            bind.remover(lambda: stat_block.spot_name(bind.get())),
        )
    )


def weak_spots(bind: HeroBinder) -> QWidget:
    add = bind.adder(SPOTS, msg("Add a weak spot"), WeakSpot)
    title = titled(msg("Weak spots"), msg("if any are listed, wounds are doubled only there"), add)
    return frame(column(title, bind.rows(SPOTS, _weak_spot, gap=3), gap=4))


def _without_part(sheet: Hero, index: int) -> Hero:
    """Its attacks stay, and belong to the creature as a whole."""
    gone = sheet.creature.parts[index].id
    freed = [attack.changed(part="") if attack.part == gone else attack for attack in sheet.creature.attacks]
    return sheet.put(ATTACKS, freed).remove((*PARTS, index))


def _part(bind: HeroBinder) -> QWidget:
    def places(box: Box) -> dict[int, Box]:
        return dict(enumerate(box.columns(DEAD), 1))

    def draw(surface: Surface, box: Box, wound: int) -> None:
        stat_card.draw_mark(surface, box, wound, marked=wound <= track.value())

    def remove() -> None:
        bind.edit(msg("Remove: {what}", what=bind.get().title), _without_part, bind.index)

    track = Steps(None, msg("Part’s wounds"), places, draw, (0, DEAD))
    track.setFixedSize(px(182), px(26))
    track.chosen.connect(lambda wounds: bind.edit(msg("Part’s wounds"), healing.set_part_wounds, bind.index, wounds))
    armour = bind.optional("armour", msg("Part’s armour"), 0, 99)
    bind.watch(lambda: track.shows(bind.get("wounds")))
    return frame(
        row(
            (bind.line("name", msg("Body part"), msg("Body part")), 1),
            labelled(msg("armour"), tipped(armour, msg("With a dash, the natural armour counts."))),
            tipped(bind.check("vital", msg("vital")), msg("The giant dies with this part.")),
            track,
            icon_button(msg("Remove"), "close", remove),
        )
    )


def parts(bind: HeroBinder) -> QWidget:
    def add() -> None:
        taken = {part.id for part in bind.data.creature.parts}
        key = next(key for n in count(1) if (key := f"part_{n}") not in taken)
        bind.append(PARTS, msg("Add a part"), BodyPart(id=key))

    title = titled(msg("Body parts"), msg("a giant has a wound track for each"), button(msg("Add a part"), add, "add"))
    return frame(column(title, bind.rows(PARTS, _part, gap=3), gap=4))
