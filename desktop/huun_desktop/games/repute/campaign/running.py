"""Running a scene: the danger at hand, with everybody's dice and then their picks."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QScrollArea, QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import ACCENT, HIGHLIGHT, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.repute.campaign import grid, scene_play
from huun.games.repute.campaign.facing import Cell, danger_words
from huun.games.repute.campaign.model import Campaign, SceneDanger
from huun.games.repute.campaign.scene_play import Step
from huun.games.repute.drawing import motifs
from huun.games.repute.drawing.look import notched
from huun.games.repute.forecast.evening import least_hindering
from huun.games.repute.rules import harm, luck
from huun.games.repute.rules.dangers import title_of
from huun.games.repute.tables import CONDITIONS, CONDITIONS_OF, TRACKS
from huun.games.shared.campaign.evenings import Place
from huun_desktop.games.repute.campaign.open_campaign import TEXT, CampaignBinder, OpenCampaign, SceneBind
from huun_desktop.games.shared.campaign.evening import commands
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import Label, button, card, column, frame, hint, row, show_if, tipped
from huun_desktop.widgets.basics import grid as in_columns
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.fields import Switch
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

STEPS: dict[Step, Words] = {
    "begin": msg("Begin the scene"),
    "return": msg("Return to the scene"),
    "roll": msg("Roll for all"),
    "pick": msg("Pick the lightest"),
    "finish": msg("Finish the scene"),
}
finish = partial(scene_play.finish, picker=least_hindering)
_ACROSS, _PICK = 6, 38
_MOST_PICKS = max(map(len, CONDITIONS_OF.values()))


class _Offered:
    """For one danger's rolls, by id: the sums of real dice that are typed in, and who offers a story point."""

    def __init__(self) -> None:
        self.dice: dict[str, int | None] = {}
        self.paying: set[str] = set()


def _offered(document: OpenCampaign, place: Place, index: int) -> _Offered:
    return document.session.of(_Offered, f"{place} {index}")


def _roll(document: OpenCampaign, place: Place, index: int, who: Collection[str]) -> None:
    offered, rules = _offered(document, place, index), document.data.house_rules
    dice = {identity: offered.dice.get(identity) or sum(luck.roll_dice(rules, DICE)) for identity in who}
    paying = tuple(offered.paying)

    def rolled(campaign: Campaign) -> Campaign:
        after = scene_play.roll(campaign, place, index, dice, paying)
        offered.dice = {identity: total for identity, total in offered.dice.items() if identity not in who}
        offered.paying -= set(who)
        return after

    document.edit(msg("Luck roll"), rolled)


def take_step(document: OpenCampaign, place: Place) -> None:
    step, index = scene_play.next_step(document.data, place), scene_play.current(document.data, place) or 0
    match step:
        case "begin" | "return":
            document.edit(STEPS[step], partial(scene_play.begin, place=place))
        case "roll":
            _roll(document, place, index, [one.id for one in document.view.members])
        case "pick":
            document.edit(
                STEPS[step], partial(scene_play.pick_for_all, place=place, index=index, picker=least_hindering)
            )
        case "finish":
            commands.go_on(document, place, finish)


class _AtHand:
    """What all the parts of the card show. It is brought up to date before them."""

    def __init__(self, bind: SceneBind) -> None:
        self.bind, self.index, self.danger = bind, 0, SceneDanger()
        self.cells: list[Cell] = []
        self.picking: Cell | None = None
        self.picks: list[str] = []
        self.lightest = ""
        bind.watch(self._refresh)

    @property
    def offered(self) -> _Offered:
        return _offered(self.bind.document, self.bind.place, self.index)

    def _refresh(self) -> None:
        data, place = self.bind.data, self.bind.place
        self.index = scene_play.current(data, place) or 0
        self.danger = self.bind.get(("dangers", self.index))
        every = scene_play.cells_at(data, place, self.index, tuple(self.offered.paying))
        self.cells = [cell for cell in every if cell.roll or cell.faced]
        self.picking = cell = next((cell for cell in self.cells if cell.owed), None)
        self.picks = harm.picks(cell.character, cell.owed) if cell else []
        self.lightest = least_hindering(data, place, cell.character.id, cell.owed) if cell else ""


def _seat(now: _AtHand, position: int, bind: CampaignBinder) -> QWidget:
    """One character's column: who they are, their odds, and their dice."""

    def cell() -> Cell:
        return now.cells[position]

    def roll() -> None:
        _roll(bind.document, now.bind.place, now.index, [cell().character.id])

    def pay() -> None:
        now.offered.paying ^= {cell().character.id}
        bind.document.changed.emit()

    def draw(surface: Surface, box: Box, shown: Cell | None) -> None:
        if shown:
            grid.draw_character(surface, head := box._replace(h=grid.HEAD * TEXT), shown.character, TEXT)
            grid.draw_cell(surface, Box(0, head.h, box.w, grid.ROW * TEXT), shown, TEXT)

    def show() -> None:
        one, waiting = cell().character, cell().roll if cell().waits else None
        tipped(odds, grid.cell_words(cell()))
        for widget, name in ((typed, msg("Your own dice")), (throw, msg("Roll")), (paying, msg("Spend a story point"))):
            widget.setAccessibleName(say(joined((name, one.title), ": ")))
        typed.shows(now.offered.dice.get(one.id))
        paying.setChecked(one.id in now.offered.paying)
        show_if(dice, waiting and waiting.needed)
        show_if(paying, waiting and waiting.needed and waiting.luck.clouded and one.story_points)

    odds = bind.drawn(lambda: next(iter(now.cells[position:]), None), draw).sized(None, (grid.HEAD + grid.ROW) * TEXT)
    typed, throw = die_field(msg("Your own dice"), roll, 80), button("", roll, "die")
    typed.valueChanged.connect(lambda: now.offered.dice.update({cell().character.id: typed.given}))
    throw.setFixedHeight(px(36))
    throw.setProperty("role", "segment")
    paying = tipped(Switch(msg("Story point")), msg("It is spent only if the total reaches a full success."))
    paying.clicked.connect(pay)
    dice = frame(row((tipped(throw, msg("Try your luck")), 1), typed, gap=3, margin=(2, 0)))
    bind.watch(show)
    widget = frame(column(odds, dice, paying, None, gap=2))
    widget.setMaximumWidth(px(140))
    return widget


def _seats(now: _AtHand, bind: CampaignBinder, line: int) -> QWidget:
    def is_taken(position: int) -> bool:
        return position < len(now.cells)

    positions = range(line * _ACROSS, (line + 1) * _ACROSS)
    seats = ((bind.on_demand(partial(is_taken, n), partial(_seat, now, n)), 1) for n in positions)
    return frame(row(*seats, gap=4))


def _pick(now: _AtHand, position: int) -> QWidget:
    bind = now.bind

    def key() -> str:
        return next(iter(now.picks[position:]), harm.OUT)

    def draw(surface: Surface, box: Box) -> None:
        lightest = key() == now.lightest
        surface.shape(notched(box.inset(1), 4), PAPER, ORNAMENT if lightest else RULE, 1.8 if lightest else 0.8)
        if key() in CONDITIONS:
            motifs.condition_row(surface, box, CONDITIONS[key()], 1, marked=False)
        if lightest:
            style, words = Style(Face.BOLD, 11), msg("hinders least")
            width = surface.width_of(words, style) + 10
            surface.shape(notched(tab := Box(box.right - width - 4, 4, width, 15), 3), HIGHLIGHT)
            surface.text(tab.cx, tab.cy, words, style, "centre")

    def show() -> None:
        if key() in CONDITIONS:
            widget.setAccessibleName(say(CONDITIONS[key()].name))
            widget.setAccessibleDescription(say(CONDITIONS[key()].text))
            widget.update()
        show_if(widget, key() in CONDITIONS)

    widget = DrawnButton(painting=draw)
    widget.setFixedHeight(px(_PICK))
    widget.clicked.connect(lambda: _take(now, key()))
    bind.watch(show)
    return widget


def _take(now: _AtHand, key: str) -> None:
    if now.picking:
        one, bind = now.picking.character, now.bind
        bind.edit(joined((msg("Take harm"), one.title), ": "), scene_play.pick, bind.place, now.index, one.id, key)


def _prompt(now: _AtHand) -> Words:
    if (cell := now.picking) is None or cell.faced is None:
        return ""
    one, track = cell.character, cell.owed
    task = msg(
        "{track} falls to {n}: choose a condition.", track=TRACKS[track].name, n=harm.points_left(one, track) - 1
    )
    owed = grid.harm_words({key: getattr(cell.faced, key) for key in TRACKS})
    return joined((one.title, owed, harm.out_words(track) if now.picks == [harm.OUT] else task), " · ")


def _card(bind: SceneBind) -> QWidget:
    now = _AtHand(bind)
    title = bind.label(lambda: title_of(now.danger), Label("", Face.DISPLAY, 21, ACCENT, wrap=True))
    count = bind.label(
        lambda: msg("Danger {n} of {all}", n=now.index + 1, all=len(bind.get("dangers"))),
        Label("", Face.ITALIC, 13, LABEL),
    )
    last = button(msg("Mark the fifth point"), lambda: _take(now, harm.OUT), main=True)
    picks = in_columns((_pick(now, n) for n in range(_MOST_PICKS)), 2, gap=2)
    parts = (
        row((title, 1), count),
        bind.label(lambda: joined((danger_words(now.danger), now.danger.note), "\n"), hint()),
        bind.derived_rows(lambda: -(-len(now.cells) // _ACROSS), partial(_seats, now)),
        bind.label(lambda: _prompt(now), Label("", Face.BOLD, 14, ACCENT, wrap=True)),
        picks,
        bind.when(lambda: now.picks == [harm.OUT], last),
    )
    return card(column(*parts, gap=3))


def danger_at_hand(bind: SceneBind) -> QWidget:
    def is_due() -> bool:
        return bind.get("running") and not bind.get("done") and scene_play.current(bind.data, bind.place) is not None

    def bring_into_view() -> None:
        """The next-step button must not roll for a danger that is out of sight."""
        area = widget.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        now = is_due() and (bind.place, scene_play.next_step(bind.data, bind.place))
        if now and now != shown[0] and isinstance(area, QScrollArea):
            area.verticalScrollBar().setValue(0)
        shown[0] = now

    shown: list[object] = [None]
    widget = bind.on_demand(is_due, _card)
    bind.watch(bring_into_view)
    return widget
