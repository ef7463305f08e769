"""Making a foe to a budget of karma."""

from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.karma.edits.random_foe import MOST_BUDGET, random_foe
from huun.games.karma.model.character import Foe
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.tables import ROLES
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, captioned, column, heading, hint, row, tipped
from huun_desktop.widgets.fields import ChoiceField, NumberField, named
from huun_desktop.widgets.language import translator

TITLE = msg("Generate a foe")


class GeneratorFields:
    def __init__(self) -> None:
        self.role = ChoiceField(msg("Role"), named(ROLES))
        self.budget = tipped(NumberField(msg("Karma to spend"), 0, MOST_BUDGET), msg("Karma to spend"))
        self.budget.setValue(50)
        self.setting = ChoiceField(msg("Setting"), [(False, msg("Fantasy")), (True, msg("Science fiction"))])

    def make(self, rules: HouseRules) -> Foe:
        futuristic = bool(self.setting.value)
        return random_foe(self.budget.value(), str(self.role.value), DICE, translator(), rules, futuristic=futuristic)


def generate(document: OpenDocument[Any, Any], parent: QWidget) -> None:
    """The dialog stays open, and each foe can be undone."""
    dialog, fields = dialogs.Dialog(parent, TITLE), GeneratorFields()

    def replaced(old: Foe) -> Foe:
        return fields.make(old.house_rules).changed(id=old.id, notes=old.notes, **(old.model_extra or {}))

    make = dialogs.on_enter(button(msg("Generate"), lambda: document.edit(TITLE, replaced), "die", main=True))
    choices = row(
        captioned(msg("Role"), fields.role),
        captioned(msg("Karma to spend"), fields.budget),
        captioned(msg("Setting"), fields.setting),
    )
    about = hint(msg("It replaces this foe. A starting character has 100 karma. The generator is ours."))
    buttons = row(None, button(msg("Done"), dialog.accept), make)
    dialog.present(column(heading(TITLE), choices, about, buttons, margin=14), 420)
