"""The pages on which a group's house rules are edited, in the dialog and in their own file."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from huun.core.i18n import Words, msg
from huun.drawing.surface import Face
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits import house_rules as house_changes
from huun.games.hunger.kinds import RULES
from huun.games.hunger.model.house_rules import GroupRules
from huun.games.hunger.rules.house_rules import adopt
from huun.games.hunger.tables import GODS, SETTINGS, SKILLS, Skill
from huun.games.hunger.text.house_rules import differences
from huun.games.shared.house_rules import RulesView
from huun_desktop.documents.binding import Binder
from huun_desktop.games.hunger.custom_item import custom_item
from huun_desktop.games.shared.editor import Page
from huun_desktop.games.shared.house_rules import HouseRulesDialog, rules_editor, settings_page
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import (
    Label,
    button,
    card,
    column,
    frame,
    grid,
    hint,
    page,
    picture,
    row,
    tipped,
)
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.language import say

RulesBinder = Binder[GroupRules, RulesView[GroupRules]]


def _listed_skill(bind: RulesBinder, skill: Skill) -> QWidget:
    def change(**changes: object) -> None:
        rules = house_changes.change_listed_skill(bind.data.house_rules, skill.id, **changes)
        bind.document.edit(skill.name, lambda data: data.changed(house_rules=rules), (skill.id, *changes))

    name, shown = LineField(skill.name, skill.name), tipped(QCheckBox(), msg("On the sheet"))
    name.setProperty("role", "listed")
    shown.setAccessibleName(say(msg("On the sheet: {skill}", skill=skill.name)))
    name.textEdited.connect(lambda text: change(name=text))
    shown.clicked.connect(lambda on: change(hidden=not on))

    def show() -> None:
        own = next((own for own in bind.data.house_rules.skills if own.id == skill.id), None)
        name.shows(own.name if own else "")
        shown.setChecked(not (own and own.hidden))

    bind.watch(show)
    return frame(row(shown, (name, 1), gap=2))


def _added_skill(god: str, bind: RulesBinder) -> QWidget:
    def build(own: RulesBinder) -> QWidget:
        name = own.line("name", msg("New skill"), msg("New skill"))
        return frame(row((name, 1), own.remover(lambda: own.get("name") or msg("Skill")), gap=2, margin=(0, 2)))

    return frame(
        column(bind.on_demand(lambda: bind.get("id") not in SKILLS and (bind.get("god") or "hurakan") == god, build))
    )


def _skills_page(bind: RulesBinder) -> QWidget:
    def add(god: str) -> None:
        bind.put("house_rules", msg("New skill"), house_changes.add_skill(bind.data.house_rules, god, DICE))

    def temple(god: str) -> QWidget:
        title = row(picture(god, 34), (Label(GODS[god].name, Face.DISPLAY, 20, motifs.TONES[god].dark), 1))
        listed = (_listed_skill(bind, skill) for skill in SKILLS.values() if skill.god == god)
        added = bind.rows(("house_rules", "skills"), partial(_added_skill, god), gap=0)
        return card(column(title, *listed, added, button(msg("Add a skill"), partial(add, god), "add"), None, gap=4))

    note = hint(
        msg("The book has no list of skills, so this one is ours. Type over a name, or untick a skill to hide it.")
    )
    return page(note, grid(map(temple, GODS), 3))


def _items_page(bind: RulesBinder) -> QWidget:
    def add(group: str, name: Words) -> None:
        bind.put("house_rules", name, house_changes.add_item(bind.data.house_rules, group, DICE))

    groups = {"weapon": msg("Add a weapon"), "shield": msg("Add a shield"), "armour": msg("Add armour")}
    return page(
        hint(msg("These join the book’s items in the catalogue. Durability 0 means that an item never wears.")),
        bind.rows(("house_rules", "items"), custom_item),
        row(*(button(name, partial(add, group, name), "add") for group, name in groups.items()), None),
    )


RULES_EDITOR = rules_editor(
    RULES,
    settings_page(msg("Settings"), list(SETTINGS.values())),
    Page(msg("Skills"), _skills_page),
    Page(msg("Weapons and armour"), _items_page),
    how=msg("Save this file and send it to the players. Each takes it on with Hero → House rules → Load."),
)
edit_house_rules = partial(HouseRulesDialog, RULES_EDITOR, differences, numbers=lambda view: view.numbers, adopt=adopt)
