"""The GM lays an effect on somebody for some rounds, or ends one early."""

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, msg_in
from huun.games.hunger.combat import clock, effects
from huun.games.hunger.encounter.tokens import effect_words
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Modifier
from huun.games.hunger.rules.modifiers import FAMILIES
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.text.conditions import modifiers_words, target_words
from huun.games.shared.encounter.model import SIDES
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder, OpenEncounter
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, captioned, column, frame, heading, hint, icon_button, row
from huun_desktop.widgets.language import say

_EFFECT, _NAME = msg("Effect"), msg_in("effect", "Name")


class _Effect(Struct, frozen=True):
    """The last one laid is offered again."""

    name: str = ""
    # A fighter, or a whole side.
    on: int | str = 0
    target: str = "actions"
    amount: int = -3
    rounds: int = 3


class EffectDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, document: OpenEncounter) -> None:
        super().__init__(parent, _EFFECT)
        self._fighting = fighting = FightController(document)
        self._bind = bind = DraftBinder[Encounter, EncounterView, _Effect](document, _Effect)
        fight, tokens = fighting.fight, fighting.tokens
        present = [(t.who, t.name) for t in tokens if clock.is_fit(fight, fight.combatants[t.who])]
        usual = fighting.order.target if fighting.order else next((who for who, _ in present), "heroes")
        bind.put("on", "", usual)
        view = profile(fight, fight.combatants[0]).view
        keys = (*FAMILIES, "initiative", "dash", "armour.body", *(rated.rating.key for rated in view.skills.values()))
        changes = [("", msg("nothing: only a reminder")), *((key, target_words(view, key)) for key in keys)]
        name = bind.line("name", _NAME, msg("Blinded, entangled, blessed…"))
        amount = bind.number("amount", msg("By how much"), -99, 99, sign=True)
        bind.watch(lambda: amount.setEnabled(bool(bind.draft.target)))
        layout = column(
            heading(_EFFECT, msg("it costs no initiative, and ends by itself")),
            row(
                (captioned(_NAME, name), 1),
                (captioned(msg("On whom"), bind.choice("on", msg("On whom"), [*present, *SIDES.items()]).narrow()), 1),
            ),
            row(
                (captioned(msg("What it changes"), bind.choice("target", msg("What it changes"), changes).narrow()), 1),
                captioned(msg("By how much"), amount),
                captioned(msg("Rounds"), bind.number("rounds", msg("Rounds"), 1, 99)),
            ),
            row(
                (hint(msg("The present round counts as the first.")), 1),
                button(dialogs.CANCEL, self.reject),
                dialogs.on_enter(button(msg("Apply"), self._lay, main=True)),
            ),
            margin=14,
            gap=10,
        )
        bind.refresh()
        document.changed.connect(self._refresh)
        self.present(layout, 500)
        name.setFocus()
        name.selectAll()

    def _refresh(self) -> None:
        self._bind.refresh()

    def _lay(self) -> None:
        effect, fighting = self._bind.draft, self._fighting
        targets = [effect.on] if isinstance(effect.on, int) else clock.standing(fighting.fight, effect.on)
        modifiers = [Modifier(target=effect.target, amount=effect.amount)] if effect.target and effect.amount else []
        fighting.amend(
            joined((_EFFECT, effect.name), ": "),
            lambda fight: effects.lay(fight, targets, effect.name.strip(), modifiers, effect.rounds),
        )
        self.accept()


def effect_rows(bind: EncounterBinder, who: int) -> QWidget:
    """Those at work on one fighter, each with a button that ends it."""
    fighting = FightController(bind.document)

    def line(own: EncounterBinder, index: int) -> QWidget:
        def words() -> Words:
            state = fighting.fight.combatants[who]
            effect = state.body.effects[index]
            does = modifiers_words(profile(fighting.fight, state).view, effect.modifiers)
            return joined((effect_words(fighting.fight, effect), does), " · ")

        name = msg("End the effect")
        end = icon_button(name, "close", lambda: fighting.amend(name, lambda fight: effects.end(fight, who, index)))
        own.watch(lambda: end.setAccessibleName(say(joined((name, words()), ": "))))
        return frame(row((own.label(words), 1), end, margin=(10, 2)), "card")

    return bind.derived_rows(lambda: len(fighting.fight.combatants[who].body.effects), line)
