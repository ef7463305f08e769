"""Care for wounds, and the passing of days with a look at what they will bring."""

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import DANGER, HIGHLIGHT, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, cartouche
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits import healing, sorcery
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import DEAD, DYING, LIMBS, REMEDIES, TREATMENTS, WOUND_ZONES, ZONE_OF_WOUND
from huun.games.hunger.text.conditions import days_words, outlook
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.hunger.open_hero import HeroBinder, OpenHero, attempt
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, caption, card, column, frame, hint, labelled, row, tipped
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import Switch, named
from huun_desktop.widgets.language import say


class _Rest(Struct, frozen=True):
    days: int = 1


def _limb(bind: HeroBinder, limb: str) -> QWidget:
    switch = Switch(LIMBS[limb].name)
    switch.clicked.connect(lambda lost: bind.edit(msg("Lost limbs"), healing.set_limb, limb, lost=lost))
    bind.watch(lambda: switch.setChecked(limb in bind.data.lost_limbs))
    return switch


def lost_limbs(bind: HeroBinder) -> QWidget:
    return frame(row(caption(msg("Lost limbs")), *(_limb(bind, limb) for limb in LIMBS), None, gap=4))


def care_card(bind: HeroBinder) -> QWidget:
    def wounded() -> bool:
        return 0 < bind.data.wounds < DEAD

    def revive() -> None:
        attempt(bind.document, essence, REMEDIES["sky_stone"].name, lambda hero: sorcery.take_remedy(hero, "sky_stone"))

    def about() -> Words:
        if bind.data.wounds == DYING and bind.data.care.stabilised:
            return msg("Stabilised, but any new wound kills.")
        if bind.data.wounds in heavy and bind.data.care.first_aid:
            return msg("With first aid, the wounds get no worse.")
        return zone.text if (zone := bind.view.wound_zone) else msg("Unhurt")

    essence = button(REMEDIES["sky_stone"].name, revive, main=True)
    treatment = bind.segments(("care", "treatment"), msg("Healing check"), named(TREATMENTS))
    tipped(treatment, msg("Our rule: a success takes a day off each step of healing, and a critical takes two."))
    heavy = WOUND_ZONES["heavy"].wounds
    return card(
        column(
            bind.label(about, hint()),
            row(
                bind.when(lambda: bind.data.wounds in heavy, bind.check(("care", "first_aid"), msg("First aid given"))),
                bind.when(lambda: bind.data.wounds == DYING, bind.check(("care", "stabilised"), msg("Stabilised"))),
                bind.when(wounded, bind.check(("care", "infusion"), REMEDIES["emerald_infusion"].name)),
                bind.when(lambda: bind.data.wounds == DEAD, essence),
                None,
                gap=14,
            ),
            bind.when(wounded, frame(row(labelled(msg("Healing check"), treatment), None))),
            None,
            gap=6,
        )
    )


def _pass_days(document: OpenHero, parent: QWidget, days: int) -> None:
    passage = healing.pass_days(document.data, days)
    if passage.days < days:
        dying = healing.is_dying(passage.hero)
        question = (
            msg("The hero is dying, and will not see tomorrow unless stabilised.")
            if dying
            else msg("On day {n} the untreated wounds will leave the hero dying.", n=passage.days + 1)
        )
        answers = {
            "tend": msg("Stabilise") if dying else msg("Give first aid in time"),
            "suffer": msg("Let it happen"),
            "cancel": dialogs.CANCEL,
        }
        answer = dialogs.ask(parent, question, answers)
        if answer == "cancel":
            return
        hero = healing.tend(passage.hero) if answer == "tend" else passage.hero
        rest = healing.pass_days(hero, days - passage.days, come_what_may=True)
        passage = healing.Passage(rest.hero, passage.days + rest.days)
    name = msg("Time passed: {days}", days=days_words(passage.days))
    document.edit(name, lambda _: passage.hero)
    document.remarked.emit(joined((name, wounds_words(passage.hero.wounds)), " · "))


def _course(bind: HeroBinder, rest: DraftBinder[Hero, HeroView, _Rest]) -> Drawn:
    """Each number of wounds on the way, over the day it comes. Those that the chosen days reach are ringed."""

    def draw(surface: Surface, box: Box) -> None:
        steps = [(0, bind.data.wounds), *healing.prognosis(bind.data)]
        gap = min(96, (box.w - 60) / max(1, len(steps) - 1))
        for index, (day, wounds) in enumerate(steps):
            x, reached = 30 + index * gap, day <= rest.draft.days
            zone = ZONE_OF_WOUND[wounds].id if wounds in ZONE_OF_WOUND else ""
            dark, fill = motifs.ZONE_COLOURS.get(zone, (INK, PAPER))
            if index:
                motifs.flow_arrow(surface, x - gap + 24, x - 24, 20, 10, INK if reached else RULE)
            if reached and index:
                surface.shape(cartouche(Box.around(x, 20, 42, 38)), HIGHLIGHT)
            ornament.value_box(
                surface, Box.around(x, 20, 34, 30), str(wounds), dark, fill, PAPER if fill == dark else dark
            )
            when = msg("day {n}", n=day) if index else msg("now")
            surface.text(x, 48, when, Style(Face.BOLD, 12, INK if reached else LABEL), "centre")

    widget = Drawn(painting=draw).sized(None, 56)

    def show() -> None:
        steps = healing.prognosis(bind.data)
        if widget.shows(steps, bind.data.wounds, rest.draft):
            widget.setAccessibleName(
                say(joined(joined((msg("day {n}", n=d), wounds_words(w)), ": ") for d, w in steps))
            )

    bind.watch(show)
    return bind.when(lambda: healing.prognosis(bind.data), widget)


def time_card(bind: HeroBinder) -> QWidget:
    rest = DraftBinder(bind.document, _Rest)
    days, verdict = rest.number("days", msg("Days to pass"), 1, 999), Label("", Face.BOLD, 14, wrap=True)
    bind.watch(rest.refresh)
    bind.watch(
        lambda: verdict.tint(DANGER.dark if healing.is_worsening(bind.data) or healing.is_dying(bind.data) else INK)
    )
    go = button(msg("Pass days"), lambda: _pass_days(bind.document, days, rest.draft.days), main=True)
    line = row((bind.label(lambda: outlook(bind.data), verdict), 1), labelled(msg("Days"), days), go)
    return card(column(line, _course(bind, rest), gap=6))
