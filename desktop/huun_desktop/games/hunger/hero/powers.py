"""Gifts and rituals: picked from our list or written by hand, with what each does in a fight."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.drawing.palette import LABEL
from huun.drawing.surface import Face
from huun.games.hunger.edits import sorcery
from huun.games.hunger.model.hero import Power
from huun.games.hunger.rules.patronage import best_patron
from huun.games.hunger.tables import DEAD, GODS, LEVELS, PATRONS
from huun.games.hunger.text.conditions import ritual_price
from huun.games.hunger.text.powers import REACHES, power_words
from huun.games.hunger.text.stat_block import OURS
from huun_desktop.documents.binding import Binder
from huun_desktop.games.hunger.hero.modifier_rows import duration, naming, with_modifiers
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.widgets.basics import Label, button, captioned, card, column, frame, heading, row
from huun_desktop.widgets.fields import Options

PATRON_CHOICES = [(god, GODS[god].name) for god in PATRONS]


def _power_form(owner: HeroBinder) -> QWidget:
    bind = Binder(owner.document, (*owner.path, "power"))
    owner.watch(bind.refresh)

    def skills() -> Options:
        return [(key, rated.skill.name) for key, rated in bind.view.skills.items()]

    whom, skill, harder = msg("On whom"), msg("Skill"), msg("Difficulty")
    wounds, rounds, remove = msg("Wounds dealt"), msg("Rounds it lasts"), msg("Remove the power")
    head = row(
        (captioned(whom, bind.choice("on", whom, list(REACHES.items())).narrow()), 1),
        (captioned(skill, bind.choice("skill", skill, skills).narrow()), 1),
        captioned(harder, bind.number("difficulty", harder, -99, 99, sign=True)),
        captioned(wounds, bind.number("wounds", wounds, 0, DEAD)),
        captioned(rounds, bind.number("rounds", rounds, 1, 99)),
    )
    form = with_modifiers(
        bind, head, button(remove, lambda: owner.put("power", remove, None)), add=msg("Timed modifier")
    )
    return frame(column(form, margin=(26, 2)))


def _power(bind: HeroBinder) -> QWidget:
    """A sentence, with its form folded away until it is asked for."""

    def words() -> Words:
        return power_words(bind.view, power) if (power := bind.get("power")) else ""

    def give() -> None:
        change.setChecked(True)
        bind.put("power", title, Power())

    title = msg("Give it a power in a fight")
    change = button(msg("Edit the power"), bind.refresh)
    change.setCheckable(True)
    ours = bind.label(lambda: OURS if bind.get("ours") else "", Label("", Face.ITALIC, 12, LABEL))
    told = column(bind.label(words, Label("", Face.BOLD, 13, wrap=True)), ours, gap=0)
    return frame(
        column(
            bind.when(
                lambda: bind.get("power"), frame(row(bind.picture(lambda: bind.get("god"), 30), (told, 1), change))
            ),
            bind.on_demand(lambda: bind.get("power") and change.isChecked(), _power_form),
            bind.when(lambda: not bind.get("power"), frame(row(button(title, give, "add"), None))),
            gap=4,
        )
    )


def _gift(bind: HeroBinder) -> QWidget:
    head = naming(bind, msg("Gift"), bind.choice("god", msg("God"), PATRON_CHOICES))
    return card(with_modifiers(bind, column(head, _power(bind), gap=5)))


def _ritual(bind: HeroBinder) -> QWidget:
    def perform() -> None:
        bind.document.edit(msg("Perform the ritual"), lambda hero: sorcery.perform_ritual(hero, bind.index))
        bind.document.remarked.emit(
            msg("Its lives are in the ledger, and its effect is under Condition.")
            if sorcery.leaves_an_effect(bind.get())
            else msg("Its lives are in the ledger. Use its power as an action in a fight.")
        )

    levels = [(level, ritual_price(level)) for level, entry in LEVELS.items() if entry.ritual_lives]
    head = naming(bind, msg("Ritual"), bind.choice("god", msg("God"), PATRON_CHOICES))
    return card(
        with_modifiers(
            bind,
            column(head, _power(bind), gap=5),
            bind.choice("level", msg("Price"), levels),
            bind.when(lambda: sorcery.leaves_an_effect(bind.get()), frame(duration(bind))),
            button(msg("Perform the ritual"), perform, main=True),
        )
    )


def gifts_and_rituals(bind: HeroBinder) -> QWidget:
    def adders(key: str, pick: Words, add: Words) -> QWidget:
        def choose() -> None:
            from huun_desktop.games.hunger.hero.power_picker import PowerPicker

            PowerPicker(picker, bind, key, pick)

        picker = button(pick, choose, "add")
        return frame(row(picker, bind.adder(key, add, lambda: {"god": best_patron(bind.view.patrons)}), None))

    return frame(
        column(
            heading(msg("Divine gift"), msg("one, from patronage 1")),
            bind.warnings(lambda place: place == "gifts"),
            bind.rows("gifts", _gift),
            adders("gifts", msg("Pick a ready gift"), msg("Add a gift")),
            heading(msg("Rituals"), msg("from patronage 2; their lives count toward no level")),
            bind.warnings(lambda place: place == "rituals"),
            bind.rows("rituals", _ritual),
            adders("rituals", msg("Pick a ready ritual"), msg("Add a ritual")),
        )
    )
