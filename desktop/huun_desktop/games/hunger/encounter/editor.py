"""How the window edits an encounter."""

from PySide6.QtWidgets import QWidget

from huun.core.lazy import late
from huun.core.text import Words, joined, msg
from huun.games.hunger.combat.kind import ENCOUNTER
from huun.games.hunger.combat.model import Encounter
from huun_desktop.games.editor import Editor, Page
from huun_desktop.games.hunger.encounter.fight_commands import FIGHT_COMMANDS
from huun_desktop.games.hunger.encounter.forecast_panel import assumptions, summary
from huun_desktop.games.hunger.encounter.forecast_widgets import Live
from huun_desktop.games.hunger.encounter.opened import FIGHT_PAGE, FORECAST_PAGE, EncounterBinder
from huun_desktop.games.hunger.encounter.outlook import Outlook
from huun_desktop.games.hunger.encounter.setup_commands import SET_UP_COMMANDS
from huun_desktop.widgets.basics import column, frame

_aftermath_page = late("huun_desktop.games.hunger.encounter.aftermath_page:aftermath_page")
_attack_panel = late("huun_desktop.games.hunger.encounter.attack_panel:attack_panel")
_fight_page = late("huun_desktop.games.hunger.encounter.fight_page:fight_page")
_forecast_page = late("huun_desktop.games.hunger.encounter.forecast_page:forecast_page")
_grid_page = late("huun_desktop.games.hunger.encounter.grid_page:grid_page")
_setup_page = late("huun_desktop.games.hunger.encounter.setup_page:setup_page")
_setup_panel = late("huun_desktop.games.hunger.encounter.setup_panel:setup_panel")


def _panel(bind: EncounterBinder) -> QWidget:
    def fighting() -> bool:
        return bind.document.page == FIGHT_PAGE and bind.data.fight is not None

    def forecasting() -> bool:
        return bind.document.page == FORECAST_PAGE

    def building(inner: EncounterBinder) -> QWidget:
        return frame(column(Live(inner, summary), (_setup_panel(inner), 1), gap=0))

    # Or a forecast would go on for a page that no longer shows it.
    bind.watch(Outlook.of(bind.document).follow)
    parts = (
        bind.on_demand(fighting, _attack_panel),
        bind.on_demand(forecasting, lambda inner: assumptions(inner, Outlook.of(bind.document))),
        bind.on_demand(lambda: not fighting() and not forecasting(), building),
    )
    return frame(column(*parts, gap=0))


def _summary(data: Encounter) -> Words:
    heroes, foes = (sum(row.count for row in data.fighters if row.side == side) for side in ("heroes", "foes"))
    odds = msg("{heroes} against {foes}", heroes=heroes, foes=foes)
    return joined((odds, msg("Round {n}", n=data.fight.round) if data.fight else ""), " · ")


ENCOUNTER_EDITOR = Editor(
    kind=ENCOUNTER,
    game=msg("Insatiable Hunger"),
    new_title=msg("New encounter"),
    section=msg("Encounters"),
    menu_title=msg("Encounter"),
    pages=(
        Page(
            msg("Set-up"),
            _setup_page,
            msg("Add fighters to both sides, or drag them from the library. F5 starts the fight."),
        ),
        Page(
            msg("Who hurts whom"),
            _grid_page,
            msg("Each attack’s chance and wounds against each opponent, before anyone rolls."),
        ),
        Page(
            msg("Forecast"),
            _forecast_page,
            msg("The fight is played out many times. Change the assumptions on the right."),
        ),
        Page(
            msg("Fight"),
            _fight_page,
            msg("Click a target; Ctrl+R attacks. The pencil lets you overrule anything."),
        ),
        Page(
            msg("Aftermath"),
            _aftermath_page,
            msg("The heroes’ files stay as they were until you write the changes back."),
        ),
    ),
    panel=_panel,
    commands=(*SET_UP_COMMANDS, *FIGHT_COMMANDS),
    status=lambda view: _summary(view.encounter),
    emblem=lambda _: "icon",
    summary=_summary,
    awaited=lambda document: Outlook.of(document).awaited(),
)
