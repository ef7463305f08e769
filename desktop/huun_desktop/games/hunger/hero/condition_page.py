"""How the hero is: wounds and their healing, poisons, effects and adjustments."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import joined, msg
from huun.drawing.palette import DANGER
from huun.drawing.surface import Face
from huun.games.hunger.edits import sorcery
from huun.games.hunger.model.hero import Dose, Effect, Modifier
from huun.games.hunger.tables import POISONS, REMEDIES
from huun.games.hunger.text.conditions import PREPARATIONS, dose_name, dose_text
from huun_desktop.games.hunger.hero.healing import care_card, lost_limbs, time_card
from huun_desktop.games.hunger.hero.modifier_rows import duration, naming, target_field, with_modifiers
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.games.hunger.tracks import WoundTrack
from huun_desktop.widgets.basics import Label, button, card, column, frame, heading, hint, page, picture, row, tipped
from huun_desktop.widgets.language import say


def _poison(bind: HeroBinder, key: str) -> QWidget:
    def offer(dose: Dose) -> QWidget:
        def suffer() -> None:
            bind.document.edit(dose_name(dose), lambda hero: sorcery.suffer_poison(hero, key, drunk=dose.drunk))
            bind.document.remarked.emit(joined((dose_name(dose), dose_text(dose)), ": "))

        widget = tipped(button(PREPARATIONS[dose.drunk], suffer), dose_text(dose))
        widget.setProperty("role", "segment")
        widget.setAccessibleName(say(dose_name(dose)))
        return widget

    offers = (offer(Dose(potion=key, drunk=drunk)) for drunk in PREPARATIONS)
    return card(column(Label(POISONS[key].name, Face.DISPLAY, 16), row(*offers, gap=4), gap=4))


def _dose(bind: HeroBinder) -> QWidget:
    return frame(
        row(
            picture("signs/skull", 20, DANGER.dark),
            bind.label(lambda: dose_name(bind.get()), Label("", Face.BOLD, 14, DANGER.dark)),
            (bind.label(lambda: dose_text(bind.get()), hint()), 1),
            bind.remover(lambda: dose_name(bind.get())),
            margin=(10, 3),
        ),
        "notice",
    )


def _effect(bind: HeroBinder) -> QWidget:
    disease = tipped(bind.check("disease", msg("a disease")), msg("The cleansing fire cures it."))
    return card(with_modifiers(bind, naming(bind, msg("Effect"), text=False), disease, duration(bind)))


def _adjustment(bind: HeroBinder) -> QWidget:
    return card(
        row(
            (bind.line("label", msg("Why"), msg("Why")), 3),
            (target_field(bind), 2),
            bind.number("amount", msg("By how much"), -99, 99, sign=True),
            bind.remover(lambda: bind.get("label") or msg("Adjustment")),
        )
    )


def condition_page(bind: HeroBinder) -> QWidget:
    fire = REMEDIES["cleansing_fire"]
    cleanse = tipped(button(fire.name, lambda: bind.edit(fire.name, sorcery.take_remedy, fire.id)), fire.text)
    return page(
        row((WoundTrack(None, bind).sized(None, 114), 1), (care_card(bind), 1), gap=14),
        lost_limbs(bind),
        heading(msg("Recovery"), msg("the pace of healing is not from the book")),
        time_card(bind),
        heading(msg("Poisons"), msg("click the one that has struck")),
        row(*((_poison(bind, key), 1) for key in POISONS), gap=6),
        bind.rows("poisons", _dose, gap=4),
        heading(msg("Effects")),
        bind.rows("effects", _effect),
        row(bind.adder("effects", msg("Add an effect"), lambda: Effect(modifiers=(Modifier(),))), None, cleanse),
        bind.when(lambda: bind.data.adjustments, heading(msg("Adjustments"), msg("add one in any number’s panel"))),
        bind.rows("adjustments", _adjustment),
    )
