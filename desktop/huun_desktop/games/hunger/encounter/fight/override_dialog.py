"""A fighter, or the field, for the GM to set by hand. Each change takes effect, and can be undone, at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, msg_in
from huun.core.model import KeyPath
from huun.games.hunger.combat import clock, damage, distance, overrides
from huun.games.hunger.encounter.losses import losses, take_captive
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import FARTHEST, Combatant, Encounter, Event, Fight
from huun.games.hunger.rules.profile import profile_of
from huun.games.hunger.tables import CONDITIONS, DEAD, DYING, LIMBS, POISONS
from huun.games.hunger.text.conditions import dose_name
from huun.games.shared.encounter.model import LAST_WAVE
from huun.games.shared.encounter.names import name_of
from huun_desktop.documents.binding import Binder, Key
from huun_desktop.games.hunger.encounter.fight.effect_dialog import effect_rows
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel.circumstances import cover_options
from huun_desktop.games.hunger.encounter.open_encounter import OpenEncounter
from huun_desktop.games.shared.encounter.arrival_field import ARRIVES
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import (
    Label,
    button,
    caption,
    card,
    column,
    frame,
    grid,
    heading,
    hint,
    icon_button,
    labelled,
    page,
    row,
)
from huun_desktop.widgets.fields import CheckField, ChoiceField, NumberField, Switch, named, valued

# What takes more than setting a value.
_SETTERS: dict[KeyPath, Callable[[Fight, int, Any], Fight]] = {
    ("body", "wounds"): overrides.set_wounds,
    ("initiative",): overrides.set_initiative,
    ("body", "cover"): overrides.set_cover,
    ("gone",): overrides.set_gone,
    ("stabilised",): overrides.set_stabilised,
}


class _FighterBinder(Binder[Encounter, EncounterView]):
    """Keys lead into one combatant, and edits go through the fight's overrides."""

    def __init__(self, document: OpenEncounter, who: int) -> None:
        super().__init__(document)
        self.who, self.fighting = who, FightController(document)

    @property
    def state(self) -> Combatant:
        return damage.filled_out(self.fighting.fight, self.fighting.fight.combatants[self.who])

    def amend(self, name: Words, change: Callable[[Fight], Fight], run: KeyPath | None = None) -> None:
        self.fighting.amend(joined((name_of(self.fighting.fight, self.who), name), ": "), change, run)

    def get(self, key: Key = ()) -> Any:
        return self.state.at(self._at(key))

    def put(self, key: Key, name: Words, value: object, *, typing: bool = False) -> None:
        path = self._at(key)

        def change(fight: Fight) -> Fight:
            if path in _SETTERS:
                return _SETTERS[path](fight, self.who, value)
            if path[:2] == ("body", "parts") and isinstance(path[2], int) and isinstance(value, int):
                return overrides.set_part_wounds(fight, self.who, path[2], value)
            return overrides.override(fight, self.who, lambda state: state.put(path, value))

        self.amend(name, change, (self.who, *path) if typing else None)


def _limb(bind: _FighterBinder, limb: str) -> QWidget:
    switch = Switch(LIMBS[limb].name)
    switch.clicked.connect(
        lambda lost: bind.amend(msg("Lost limbs"), lambda f: overrides.set_limb(f, bind.who, limb, lost=lost))
    )
    bind.watch(lambda: switch.setChecked(limb in bind.state.body.lost_limbs))
    return switch


def _poisons(bind: _FighterBinder) -> QWidget:
    def poison(key: str) -> None:
        bind.amend(POISONS[key].name, lambda fight: overrides.poison(fight, bind.who, key))

    cure = button(msg("Cure"), lambda: bind.put(("body", "poisons"), msg("Cure"), ()))
    listed = bind.label(lambda: joined(map(dose_name, bind.state.body.poisons)))
    offers = (button(entry.name, partial(poison, key), "add") for key, entry in POISONS.items())
    return frame(column(row(*offers, gap=4), bind.when(lambda: bind.state.body.poisons, frame(row((listed, 1), cure)))))


def _gear(bind: _FighterBinder) -> list[QWidget]:
    sheet = bind.fighting.fight.sheets[bind.state.sheet]
    cards: list[QWidget] = []
    for thing in profile_of(sheet).view.load:
        at, item = ("body", "gear", thing.index), thing.item
        fields: list[QWidget] = []
        if item.durability:
            fields.append(frame(labelled(msg("Wear"), bind.number((*at, "wear"), msg("Wear"), 0, 99))))
        if item.group == "weapon":
            fields.append(
                bind.choice((*at, "poison"), msg("Poison on the blade"), [("", msg("no poison")), *named(POISONS)])
            )
        aside = bind.check((*at, "aside"), msg("not in hand") if item.group == "weapon" else msg("switched off"))
        cards.append(card(row((Label(thing.name, wrap=True), 1), *fields, aside)))
    return [heading(msg("Gear")), *cards] if cards else []


def _parts(bind: _FighterBinder) -> list[QWidget]:
    cards: list[QWidget] = []
    for index, part in enumerate(bind.fighting.fight.sheets[bind.state.sheet].creature.parts):
        wounds = bind.number(("body", "parts", index), part.title, 0, DEAD)
        cards.append(card(row((Label(part.title, wrap=True), 1), labelled(msg("Wounds"), wounds))))
    layout = grid(cards, 3)
    layout.setContentsMargins(0, 0, 0, 0)
    return [heading(msg("Body parts")), frame(layout)] if cards else []


def _edges(bind: _FighterBinder) -> QWidget:
    name = msg("A one-use +3 against")

    def grant(foe: int | None) -> None:
        if foe is not None:
            event = Event(what="edge", who=bind.who, whom=foe)
            bind.amend(name, lambda f: overrides.override(f, bind.who, lambda s: s.bonded(foe, edge=True), event))

    def held() -> list[int]:
        return [bond.foe for bond in bind.state.bonds if bond.edge]

    def show() -> None:
        fight, side, taken = bind.fighting.fight, bind.state.side, held()
        foes = (n for n in clock.standing(fight) if fight.combatants[n].side != side and n not in taken)
        offer.offer([(None, msg("add an opponent")), *((n, name_of(fight, n)) for n in foes)])
        offer.shows(None)

    def clear() -> None:
        bind.put("bonds", name, [bond.changed(edge=False) for bond in bind.state.bonds])

    offer = ChoiceField(name)
    offer.chosen.connect(grant)
    bind.watch(show)
    listed = bind.label(lambda: joined(name_of(bind.fighting.fight, n) for n in held()))
    present = bind.when(held, frame(row((listed, 1), button(msg_in("bonus", "Clear"), clear))))
    return frame(row(labelled(name, offer), (present, 99), None))


def _cover(bind: _FighterBinder) -> QWidget:
    name = msg("Cover")
    field = bind.choice(("body", "cover"), name, lambda: cover_options(bind.fighting.fight, bind.who))
    return frame(labelled(name, field))


def _captive(bind: _FighterBinder) -> QWidget:
    name = msg_in("one hero", "Taken captive")
    box = CheckField(name)
    box.clicked.connect(lambda taken: bind.amend(name, lambda fight: take_captive(fight, bind.who, taken)))
    bind.watch(lambda: box.setChecked(losses(bind.fighting.fight, bind.fighting.plan).get(bind.who) == "taken"))
    bind.watch(lambda: box.setEnabled(bind.state.body.wounds != DEAD))
    return box


def _wave(bind: _FighterBinder) -> list[QWidget]:
    now, wave = bind.fighting.fight.round, bind.state.arrives
    if wave <= now:
        return []
    return [frame(labelled(ARRIVES, bind.number("arrives", ARRIVES, now + 1, max(wave, now + LAST_WAVE))))]


class _LiveDialog(dialogs.Dialog):
    """Its changes take effect at once. Undo reaches back as far as its opening, so whom it shows is always there."""

    def __init__(self, parent: QWidget, title: Words, bind: Binder[Encounter, EncounterView]) -> None:
        super().__init__(parent, title)
        self._bind, self._history = bind, bind.document.history
        self._opened_at = self._history.index()
        # Or the first change here could merge into the last one made elsewhere.
        bind.document.pause()

    def offer(self, content: QWidget, width: float, height: float) -> None:
        self._undo = icon_button(msg("Undo"), "undo", self._step_back)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._step_back)
        QShortcut(QKeySequence.StandardKey.Redo, self, self._step_on)
        foot = row(self._undo, None, dialogs.on_enter(button(msg("Done"), self.accept, main=True)), margin=(14, 8))
        self._furthest = self._opened_at
        self._refresh()
        self._bind.document.changed.connect(self._refresh)
        self.present(column((content, 1), foot, gap=0), width, height)
        if first := self.findChild(NumberField):
            first.selectAll()

    def _step_back(self) -> None:
        if self._history.index() > self._opened_at:
            self._history.undo()

    def _step_on(self) -> None:
        if self._history.index() < self._furthest:
            self._history.redo()

    def _refresh(self) -> None:
        self._furthest = max(self._furthest, self._history.index())
        self._undo.setEnabled(self._history.index() > self._opened_at)
        self._bind.refresh()


class FieldDialog(_LiveDialog):
    def __init__(self, parent: QWidget, document: OpenEncounter) -> None:
        bind, title = FightController(document), msg("Distance and conditions")
        super().__init__(parent, title, bind)
        apart = NumberField(msg("Metres between the sides"), 0, FARTHEST)
        apart.valueChanged.connect(lambda n: bind.amend(title, lambda fight: overrides.set_apart(fight, n), "apart"))
        conditions = ChoiceField(msg("Conditions"), valued(CONDITIONS))
        conditions.chosen.connect(lambda key: bind.amend(title, lambda fight: fight.changed(conditions=key)))
        bind.watch(lambda: apart.shows(distance.between_sides(bind.fight)))
        bind.watch(lambda: conditions.shows(bind.fight.conditions))
        content = page(
            heading(title),
            row(labelled(msg("Metres between the sides"), apart), None),
            hint(msg("A new distance lines both sides up afresh; 0 puts everyone in melee.")),
            row(labelled(msg("Conditions"), conditions), None),
        )
        self.offer(content, 470, 200)


class OverrideDialog(_LiveDialog):
    def __init__(self, parent: QWidget, document: OpenEncounter, who: int) -> None:
        bind = _FighterBinder(document, who)
        name = name_of(bind.fighting.fight, who)
        super().__init__(parent, name, bind)
        flags: dict[str, Words] = {
            "hidden": msg("Hidden from the players"),
            "passed": msg("Done for this round"),
            "readied": msg("Shot readied"),
            "aimed": msg("Has aimed"),
            "good_position": msg("Good position: +3"),
            "cornered": msg("Cornered: cannot dodge"),
        }
        fates = [(None, msg("in the fight")), ("fled", msg("fled")), ("removed", msg("out of the fight"))]
        rounds = labelled(msg("Rounds left"), bind.number("rounds_left", msg("Rounds left"), 0, 99))
        dying = frame(row(bind.check("stabilised", msg("Stabilised")), rounds, None, gap=14))
        advanced = labelled(msg("Metres covered"), bind.number("advanced", msg("Metres covered"), 0, FARTHEST))
        content = page(
            heading(name),
            row(
                labelled(msg("Wounds"), bind.number(("body", "wounds"), msg("Wounds"), 0, DEAD)),
                labelled(msg("Initiative"), bind.number("initiative", msg("Initiative"), -99, 99)),
                bind.when(lambda: bind.fighting.fight.distance, frame(advanced)),
                None,
                bind.choice("gone", msg("Presence"), fates),
                gap=12,
            ),
            bind.when(lambda: bind.state.body.wounds == DYING, dying),
            grid((bind.check(key, words) for key, words in flags.items()), 3),
            row(_cover(bind), *_wave(bind), _captive(bind), None, gap=14),
            _edges(bind),
            effect_rows(bind, who),
            row(caption(msg("Lost limbs")), *(_limb(bind, limb) for limb in LIMBS), None, gap=4),
            *_parts(bind),
            heading(msg("Poisons"), msg("as from a blade")),
            _poisons(bind),
            *_gear(bind),
        )
        self.offer(content, 700, 600)
