"""A scene's fight in brief: who is met, how it begins, and its risk for the party as it is now."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame, QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.portrait import portrait_of
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import DANGER, INK, LABEL
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.campaign.fights.lone_encounters import with_fight, without_fight
from huun.games.shared.campaign.fights.model import Scene
from huun.games.shared.charts import share_words
from huun.games.shared.encounter.fighter_rows import tally
from huun.games.shared.encounter.model import Fighter
from huun.games.shared.forecast import result_words
from huun.games.shared.questions import ANSWERS
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.games.shared.design_dialog import DESIGN
from huun_desktop.games.shared.encounter.commands import pick
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE, SET_UP_PAGE
from huun_desktop.games.shared.fight_campaign.parts import FightParts, SceneBind
from huun_desktop.games.shared.forecaster import Forecaster
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import (
    Label,
    button,
    card,
    column,
    frame,
    heading,
    hint,
    icon_button,
    row,
    show_if,
    tipped,
)
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_ADD = msg("Add a fight")
_ACROSS, _MOST_ROWS, _LINE = 2, 8, 34


def fight_adder(parts: FightParts, bind: SceneBind) -> QWidget:
    document, blank, give = bind.document, parts.fights.blank, partial(with_fight, parts.fights)

    def new() -> None:
        if bind.edit(_ADD, give, bind.place, blank):
            pick(parts.kit, parts.open_fight(document, bind.place, SET_UP_PAGE), widget.window(), "foes")

    def design() -> None:
        if parts.kit.design_foes and bind.edit(_ADD, give, bind.place, blank):
            parts.kit.design_foes(parts.open_fight(document, bind.place, SET_UP_PAGE), widget.window())

    def take(entry: LibraryEntry) -> None:
        with dialogs.telling_errors(widget):
            if not isinstance(encounter := entry.load(), type(blank)):
                raise HuunError(msg("“{name}” is no longer an encounter.", name=entry.title))
            bind.edit(_ADD, give, bind.place, encounter)

    def offer() -> None:
        known = (
            (
                joined((say(entry.title)[:80], msg("ready-made") if entry.ready_made else ""), " · "),
                partial(take, entry),
            )
            for entry in document.library.entries(parts.kind.id)
        )
        dialogs.menu_under(widget, [(msg("A new fight…"), new), (DESIGN, design), None, *known])

    widget = button(_ADD, offer, "add")
    return widget


def _draw_fighters(parts: FightParts, surface: Surface, box: Box, rows: tuple[Fighter, ...]) -> None:
    lanes, shown = box.columns(_ACROSS, 6), rows if len(rows) <= _MOST_ROWS else rows[: _MOST_ROWS - 1]
    cells = (lanes[n % _ACROSS]._replace(y=n // _ACROSS * _LINE, h=_LINE) for n in range(_MOST_ROWS))
    for fighter, cell in zip(shown, cells, strict=False):
        draw_likeness(
            surface, Box.around(cell.x + 15, cell.cy, 30), parts.emblem(fighter.sheet), portrait_of(fighter.sheet)
        )
        tags = joined(
            (
                msg("ally") if fighter.side == "heroes" else "",
                msg("hidden") if fighter.hidden else "",
                msg("Round {n}", n=fighter.arrives) if fighter.arrives > 1 else "",
            ),
            " · ",
        )
        style, room = Style(Face.BOLD, 14, parts.kit.tones[fighter.side].dark), cell.w - 38
        surface.text(cell.x + 36, cell.cy - 7 * bool(tags), tally(fighter), style, room=room)
        surface.text(cell.x + 36, cell.cy + 8, tags, Style(Face.ITALIC, 12, LABEL), room=room)
    if more := len(rows) - len(shown):
        cell = next(cells)
        surface.text(cell.x + 36, cell.cy, msg("and {n} more", n=more), Style(Face.ITALIC, 13, LABEL))


class _Risk(QFrame):
    """Before the fight, its forecast; afterwards, how it stands."""

    def __init__(self, parts: FightParts, bind: SceneBind) -> None:
        super().__init__()
        self._parts, self._bind, self._forecaster = parts, bind, Forecaster.of(bind.document)
        self._figure, self._about = Label("", Face.DISPLAY, 19, wrap=True), Label("", Face.ITALIC, 12, LABEL, wrap=True)
        self.setLayout(column(self._figure, self._about, None, gap=0))
        self.setFixedWidth(px(180))
        self._forecaster.changed.connect(self._answered)
        bind.watch(self._refresh)

    def _answered(self) -> None:
        if self.isVisible():
            self._refresh()

    def _words(self, scene: Scene) -> tuple[Words, Words]:
        if fight := scene.fight:
            if not (self._parts.is_over(fight) or scene.is_written):
                return msg("Round {n}", n=fight.round), msg("The fight is not over.")
            written = msg("Its aftermath has reached the party.") if scene.is_written else ""
            return msg("The fight is over"), joined((self._parts.ending(fight), written), "\n")
        question = self._parts.question(self._parts.fights.encounter_of(self._bind.data, self._bind.place))
        if scene.done or question is None:
            return "", ""
        self._forecaster.want([question])
        if (found := ANSWERS.to(question) or self._forecaster.rough(question)) is None:
            return "…", self._forecaster.trouble or msg("Fighting it out…")
        figure = result_words.figure_words(found, found.hero_death) if found.rough else share_words(found.hero_death)
        risk = joined((figure, result_words.risk_word(found.hero_death)), " · ")
        return risk, msg("that a hero dies, if the party meets them as it is now")

    def _refresh(self) -> None:
        scene = self._bind.get()
        figure, about = self._words(scene)
        self._figure.shows(figure)
        self._figure.tint(INK if scene.fight else DANGER.dark)
        self._about.shows(about)
        tipped(self, "" if scene.fight else joined((result_words.DEATH, result_words.scale_words()), " "))


def fight_section(parts: FightParts, bind: SceneBind) -> QWidget:
    def own() -> Any:
        return bind.get("encounter") or parts.fights.blank

    def enter() -> None:
        parts.open_fight(bind.document, bind.place, FIGHT_PAGE if own().fight else SET_UP_PAGE)

    def show() -> None:
        rows = own().fighters
        show_if(fighters.sized(None, _LINE * -(-min(len(rows), _MOST_ROWS) // _ACROSS)), rows)

    fighters: Drawn = bind.drawn(
        lambda: own().fighters, partial(_draw_fighters, parts), spoken=lambda rows: joined(map(tally, rows))
    )
    fighters.setAccessibleName(say(msg("Foes")))
    bind.watch(show)
    opening = bind.label(lambda: joined((parts.opening(own()), own().notes.strip()[:600]), "\n"), hint())
    edit = button(msg("Open the fight"), enter, "edit")
    edit.setProperty("role", "segment")
    name = msg("Remove the fight")
    remove = icon_button(name, "close", lambda: bind.edit(name, without_fight, bind.place))
    body = card(row((column(fighters, opening, None, gap=3), 1), _Risk(parts, bind), gap=10))
    return frame(column(row((heading(msg("Fight")), 1), edit, remove, gap=4), body, gap=3))
