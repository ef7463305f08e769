"""The page on which skills are learned and trained."""

from collections.abc import Callable, Hashable

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, msg_in
from huun.drawing.palette import LABEL
from huun.drawing.surface import Face
from huun.games.karma.drawing import motifs
from huun.games.karma.edits import character as edits
from huun.games.karma.model.character import Character
from huun.games.karma.rules.skills import KnownSkill, training_gain
from huun.games.karma.tables import ATTRIBUTES, FAMILIES, SKILLS, TIERS
from huun.games.karma.text import wording
from huun.games.karma.text.skills import price_words, purpose_words
from huun_desktop.games.karma.controls import Bind, gauge, small_button
from huun_desktop.games.shared.numbers import NumberButton, concerning
from huun_desktop.widgets.basics import (
    Label,
    button,
    card,
    column,
    frame,
    grid,
    heading,
    hint,
    labelled,
    page,
    row,
    tipped,
)
from huun_desktop.widgets.fields import NumberField, Options, Segments, named
from huun_desktop.widgets.language import say

_NATURAL = [key for key, skill in SKILLS.items() if not skill.trained]
_PROGRESS, _NONE = msg_in("karma", "Progress"), msg_in("karma", "none")
_SPECIALITY = msg("Speciality, if any")


def _skill_row(bind: Bind, known: Callable[[], KnownSkill]) -> QWidget:
    def edit(name: Words, change: Callable[..., Character], run: Hashable = None, **changes: object) -> None:
        bind.document.edit(joined((known().name, name), ": "), lambda data: change(data, known().id, **changes), run)

    name, roll = Label("", Face.BOLD, wrap=True), NumberButton(bind.document, width=72)
    tier = Segments(msg_in("karma", "Tier"), [(n, str(n)) for n in range(1, TIERS + 1)])
    bind.tie(tier, lambda: known().tier, lambda n: edit(msg_in("karma", "Tier"), edits.change_skill, tier=n))
    progress = NumberField(_PROGRESS, 0, 999)
    progress.valueChanged.connect(lambda n: edit(_PROGRESS, edits.change_skill, ("progress", known().id), progress=n))
    progress.editingFinished.connect(bind.document.pause)
    bar = gauge(bind, lambda: (known().progress, known().needed))
    train = small_button(msg("Train"), lambda: edit(msg("Train"), edits.train))
    advance = small_button(msg("Next tier"), lambda: edit(msg("Next tier"), edits.advance))

    def show() -> None:
        skill = known()
        rated = bind.view.rolls[skill.key]
        name.shows(skill.name)
        about.shows(joined((purpose_words(skill), price_words(skill, bind.data.house_rules)), " "))
        concerning(whole, skill.key)
        roll.shows(rated.bonus, wording.roll_words(rated), motifs.TONES.get(rated.attribute, motifs.PLAIN).dark)
        progress.shows(skill.progress)
        train.setEnabled(bool(skill.needed))
        advance.setEnabled(skill.can_advance)

    bind.watch(show)
    about = Label(size=12, colour=LABEL, wrap=True)
    whole = frame(column(row((name, 1), roll, tier, bar.sized(110, 14), progress, train, advance), about, gap=0))
    return whole


def _learned(bind: Bind) -> QWidget:
    def known() -> KnownSkill:
        return bind.view.skills[bind.get("id")]

    def build(own: Bind) -> QWidget:
        def modular() -> Options:
            return [
                ("", _NONE),
                *((key, own.data.house_rules.name_of(key)) for key in ("technos", "biotics", "psionics")),
            ]

        family = own.choice("family", msg("Weapons covered"), [("", msg("any weapon")), *named(FAMILIES)])
        name = own.line("name", msg("Name of the skill"))
        own.watch(lambda: name.setPlaceholderText(say(_SPECIALITY if known().listed.id else msg("Name of the skill"))))
        details = row(
            (name, 1),
            own.when(lambda: known().listed.id == "weapon", family),
            own.when(lambda: not known().listed.id, own.check("natural", msg_in("karma", "Natural"))),
            labelled(msg("Also fits"), own.choice("attribute", msg("Also fits"), [(None, _NONE), *named(ATTRIBUTES)])),
            labelled(msg_in("karma", "Adds"), own.choice("adds", msg("Modular value that adds"), modular)),
            own.remover(lambda: known().name),
        )
        return frame(column(card(column(_skill_row(own, known), details, gap=4)), margin=(0, 2)))

    return frame(column(bind.on_demand(lambda: bind.get("id") not in _NATURAL, build)))


def skills_page(bind: Bind) -> QWidget:
    def learner(key: str, name: Words) -> QWidget:
        widget = button(name, lambda: bind.edit(name, edits.learn, key), "add")
        return tipped(concerning(widget, f"skill.{key}"), SKILLS[key].text if key else "")

    def note() -> Words:
        return msg(
            "A trained skill costs {price} karma. A failed roll gives 1 progress, and training gives {gain}. "
            "These numbers are ours.",
            price=bind.data.house_rules.trained_price,
            gain=training_gain(bind.view.value("learning")),
        )

    def natural(key: str) -> QWidget:
        return _skill_row(bind, lambda: bind.view.skills[key])

    learners = [learner(key, skill.name) for key, skill in SKILLS.items() if skill.trained]
    return page(
        heading(msg("Trained skills"), msg("tier and progress")),
        bind.label(note, hint()),
        grid([*learners, learner("", msg("Another skill"))], 5),
        bind.rows("skills", _learned, gap=0),
        heading(msg("Natural skills"), msg("tier and progress")),
        column(*map(natural, _NATURAL), gap=4, margin=(10, 0)),
    )
