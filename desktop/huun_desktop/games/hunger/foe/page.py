"""A foe on one page: who it is, what it fights with and how it is hurt."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, msg_in
from huun.core.numbers import Number
from huun.drawing.palette import DANGER, LABEL, ORNAMENT
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits import hero as edits
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.hunger.rules.ratings import Arm, RatedSkill
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import GODS, MODES, PATRONS, SIZES, WORN_SLOTS
from huun.games.hunger.text import stat_block
from huun.games.hunger.text.conditions import modifiers_words
from huun_desktop.games.hunger.foe import body
from huun_desktop.games.hunger.foe.body import titled
from huun_desktop.games.hunger.gear_fields import carried, coating_field, slot_field
from huun_desktop.games.hunger.open_hero import HeroBinder, suggest_name
from huun_desktop.games.hunger.tactics_fields import sheet_tactics
from huun_desktop.games.hunger.tracks import WoundTrack
from huun_desktop.games.shared.numbers import NumberButton, NumberStrip, number_strip
from huun_desktop.games.shared.portrait_picker import PortraitButton
from huun_desktop.widgets.basics import Label, captioned, column, frame, heading, hint, icon_button, page, row
from huun_desktop.widgets.drawn import Drawn, Steps
from huun_desktop.widgets.fields import ChoiceField, Options, named
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import font, px


def _adder(bind: HeroBinder, name: Words, options: Callable[[], Options], add: Callable[[Hero, str], Hero]) -> QWidget:
    field = ChoiceField(name)
    field.setFixedWidth(px(150))
    bind.watch(lambda: field.offer([("", name), *options()]))
    return bind.tie(field, lambda: "", lambda key: key and bind.edit(name, add, key))


def _masthead(bind: HeroBinder) -> QWidget:
    emblem = PortraitButton(None, bind, motifs.portrait_frame)
    emblem.setFixedSize(px(112), px(112))
    name = bind.line("name", msg("Name"), msg("Name"))
    name.setObjectName("name")
    name.setProperty("role", "ruled")
    name.setFont(font(Face.DISPLAY, px(29)))
    ours = bind.label(lambda: stat_block.OURS if bind.data.creature.ours else "", Label("", Face.ITALIC, 12, LABEL))
    # An encounter's copy of a hero is edited here too.
    house = msg("Role") if isinstance(bind.data, Foe) else msg("House or temple")
    fields = row(
        (captioned(house, bind.line("house", house)), 1),
        captioned(msg("Size"), bind.choice("size", msg("Size"), named(SIZES))),
        captioned(msg("Natural armour"), bind.number(("creature", "armour"), msg("Natural armour"), 0, 99)),
        *(captioned(GODS[god].name, bind.number(("patronage", god), GODS[god].name, 0, 4)) for god in PATRONS),
    )
    suggest = icon_button(msg("Suggest a name"), "die", lambda: suggest_name(bind.document))
    frieze = Drawn(painting=motifs.frieze).sized(None, 14)
    return frame(row(emblem, (column(row((name, 1), suggest, ours), frieze, fields, gap=5), 1), gap=14))


def _ranked(bind: HeroBinder) -> list[RatedSkill]:
    return [rated for rated in bind.view.skills.values() if rated.rank]


def _skill(bind: HeroBinder, index: int) -> QWidget:
    def rated() -> RatedSkill:
        return _ranked(bind)[index]

    def draw_name(surface: Surface, box: Box) -> None:
        surface.shape(rounded(box, 6), motifs.TONES[rated().skill.god].tint)
        surface.text(8, box.cy, rated().skill.name, Style(Face.BOLD, 14), room=box.w - 12)

    def draw_pip(surface: Surface, box: Box, step: int) -> None:
        motifs.pip(surface, box, motifs.TONES[rated().skill.god].dark, filled=step <= pips.value())

    def set_rank(rank: int) -> None:
        bind.edit(rated().skill.name, edits.set_rank, rated().skill.id, rank)

    name = Drawn(painting=draw_name).sized(None, 26)
    pips = Steps(None, "", lambda box: {n: Box.around(n * 19 - 7, box.cy, 14) for n in (1, 2, 3)}, draw_pip, (0, 3))
    pips.setFixedSize(px(62), px(26))
    pips.chosen.connect(set_rank)
    rating = NumberButton(bind.document, width=44)

    def show() -> None:
        skill = rated().skill
        name.shows(skill)
        pips.setAccessibleName(say(msg("{skill} rank", skill=skill.name)))
        pips.shows(rated().rank, skill)
        rating.shows(rated().rating, border=motifs.TONES[skill.god].dark)

    bind.watch(show)
    return frame(row((name, 1), pips, rating, icon_button(msg("Remove"), "close", lambda: set_rank(0)), gap=3))


def _skills(bind: HeroBinder) -> QWidget:
    def unranked() -> Options:
        return [(key, rated.skill.name) for key, rated in bind.view.skills.items() if not rated.rank]

    title = titled(msg("Skills"), "", _adder(bind, msg("Add a skill"), unranked, partial(edits.set_rank, rank=1)))
    return frame(column(title, bind.derived_rows(lambda: len(_ranked(bind)), _skill), gap=4))


def _arms(bind: HeroBinder) -> Sequence[Arm]:
    return bind.view.arms or (bind.view.unarmed,)


def _arm(bind: HeroBinder, index: int) -> QWidget:
    def draw(surface: Surface, box: Box) -> None:
        thing = _arms(bind)[index].thing
        poison = stat_block.poison_words(thing)
        surface.picture(thing.picture, Box.around(15, box.cy, 28))
        surface.text(36, box.cy - 8 * bool(poison), thing.name, Style(Face.DISPLAY, 16), room=box.w - 38)
        surface.text(36, box.cy + 10, poison, Style(Face.ITALIC, 12, DANGER.dark), room=box.w - 38)

    def show() -> None:
        arm = _arms(bind)[index]
        pairs: list[tuple[Words, Number]] = []
        for attack in arm.attacks:
            pairs += [(MODES[attack.use.mode].name, attack.rating), (msg("damage"), attack.damage)]
        pairs += [
            (msg("arrows") if MODES[d.use.mode].ranged else MODES[d.use.mode].name, d.rating) for d in arm.defences
        ]
        strip.shows(pairs)
        name.shows(arm.thing)

    name, strip = Drawn(painting=draw).sized(None, 42), NumberStrip(bind.document)
    name.setMinimumWidth(px(110))
    bind.watch(show)
    return frame(row((name, 1), strip, gap=4, margin=(6, 1)), "card")


def _carried(bind: HeroBinder) -> QWidget:
    sign = bind.picture(lambda: carried(bind).picture, 24)
    name = bind.item_name(msg("Item’s name"), lambda: carried(bind).item.short)
    slot, coating = slot_field(bind), coating_field(bind, 110)
    return frame(row(sign, (name, 1), coating, slot, bind.remover(lambda: carried(bind).name), gap=4))


def _gear(bind: HeroBinder) -> QWidget:
    def items() -> Options:
        return [(key, item.short) for key, item in rulebook(bind.data.house_rules).items.items()]

    title = titled(msg("Gear"), "", _adder(bind, msg("Add gear"), items, edits.add_gear))
    warnings = bind.warnings(lambda place: place.startswith("slot."))
    return frame(column(title, bind.rows("gear", _carried, gap=2), warnings, gap=4))


def _figures(bind: HeroBinder) -> QWidget:
    def numbers() -> Sequence[Number]:
        view = bind.view
        # A giant's head is one of its parts, with an armour of its own.
        slots = WORN_SLOTS[:1] if bind.data.creature.parts else WORN_SLOTS
        return view.initiative, view.dash, *(view.armour[slot] for slot in slots)

    return number_strip(bind, numbers)


def _effect(bind: HeroBinder) -> QWidget:
    def words() -> Words:
        return joined((bind.get("name") or msg("Effect"), modifiers_words(bind.view, bind.get("modifiers"))), ": ")

    return frame(row((bind.label(words, hint()), 1), bind.remover(lambda: msg("Effect"))))


def _sorcery(bind: HeroBinder) -> QWidget:
    def lines() -> list[stat_block.Line]:
        return list(stat_block.sorcery_lines(bind.view))

    def line(own: HeroBinder, index: int) -> QWidget:
        title = own.label(lambda: lines()[index].title, Label("", Face.BOLD, 13, ORNAMENT, wrap=True))
        title.setFixedWidth(px(90))
        return frame(row(title, (own.label(lambda: lines()[index].words, Label(size=13, wrap=True)), 1)))

    title = heading(msg_in("page", "Sorcery"), msg("edited on its own page"))
    return bind.when(lines, frame(column(title, bind.derived_rows(lambda: len(lines()), line), gap=4)))


def _writing(bind: HeroBinder, key: str, title: Words, placeholder: Words) -> QWidget:
    field = bind.prose(key, title, placeholder)
    field.setFixedHeight(px(84))
    return frame(column(heading(title), field, gap=4))


def foe_page(bind: HeroBinder) -> QWidget:
    fighting = column(
        heading(msg("In battle")),
        _figures(bind),
        bind.derived_rows(lambda: len(_arms(bind)), _arm),
        _gear(bind),
        None,
        gap=4,
    )
    state = column(WoundTrack(None, bind).sized(None, 98), bind.rows("effects", _effect, gap=0), _skills(bind), None)
    return page(
        _masthead(bind),
        row((fighting, 11), (state, 9), gap=18),
        sheet_tactics(bind),
        _sorcery(bind),
        row(
            (_writing(bind, "story", msg("Description"), msg("What do the heroes see?")), 11),
            (_writing(bind, "notes", msg("Notes"), msg("What else should the GM know?")), 9),
            gap=18,
        ),
        body.attacks(bind),
        body.weak_spots(bind),
        body.parts(bind),
    )
