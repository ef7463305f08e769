"""The side panel: how the selected number adds up, and the luck roll with its odds."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, percent, signed
from huun.core.numbers import Number
from huun.drawing import ornament
from huun.drawing.palette import INK, LABEL, PAPER
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.repute.drawing import motifs
from huun.games.repute.model import MOST, HouseRules
from huun.games.repute.rules import luck
from huun.games.repute.rules.luck import Luck, Move
from huun.games.repute.tables import APPEALS, POINTS, STATS, TRACKS
from huun_desktop.documents.binding import Binder, DraftBinder
from huun_desktop.games.repute.harm_dialog import ask_for_conditions
from huun_desktop.games.repute.open_character import CharacterBinder, OpenCharacter
from huun_desktop.games.shared.circumstances import Field, InForce, circumstances, drafted
from huun_desktop.games.shared.number_panel import dice_row, doubts_label, number_panel, sum_block
from huun_desktop.games.shared.numbers import explanation
from huun_desktop.games.shared.rolling import DICE, Logged, log_roll
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, caption, column, frame, labelled, row, tipped
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import ChoiceField, Switch
from huun_desktop.widgets.language import say

_COLOURS = motifs.OUTCOME_COLOURS
_BARE = "bare"
# The totals that bring each outcome, and its chance.
_Odds = tuple[tuple[Words, ...], tuple[float, ...]]


class Owed(NamedTuple):
    """The harm of the latest roll, until it is marked."""

    track: str = ""
    points: int = 0
    outcome: int = luck.FULL


def selected(document: OpenCharacter) -> str:
    if document.selected not in (*document.view.stats, *TRACKS, _BARE):
        document.selected = next(iter(STATS))
    return document.selected


def current(document: OpenCharacter) -> Luck:
    return luck.luck(document.view, selected(document), document.session.of(Move))


def roll(document: OpenCharacter, typed: int | None = None) -> None:
    now = current(document)
    dice = luck.roll_dice(now.rules, DICE) if typed is None else [typed]
    throw = now.throw(sum(dice))
    track = now.move.track
    harm = joined((TRACKS[track].name, figure(-throw.harm)), " ") if throw.harm else luck.NO_HARM if track else ""
    meaning = now.remarks() if throw.capped else msg("A story point is spent.") if throw.spends_point else ""
    details = joined(
        (joined((luck.dice_words(now.rules), " + ".join(map(str, dice))), ": "), explanation(now.bonus)), "\n"
    )
    document.session.keep(Owed(track, throw.harm, throw.outcome))
    if throw.spends_point:
        document.edit(msg("Spend a story point"), throw.paid)
    verdict = joined((luck.OUTCOMES[throw.outcome], harm), " · ")
    log_roll(
        document,
        Logged(figure(throw.total), now.bonus.title, verdict, _COLOURS[throw.outcome], False, meaning, details),
    )


def _draw_odds(surface: Surface, box: Box, state: _Odds) -> None:
    (ranges, odds), x = state, 1.0
    for share, colour, totals, place in zip(odds, _COLOURS, ranges, box.columns(3), strict=True):
        surface.shape(rectangle(Box(x, 2, (box.w - 2) * share, 7)), colour, PAPER, 1)
        x += (box.w - 2) * share
        surface.text(place.cx, 23, percent(share, 1), Style(Face.BOLD, 18, colour), "centre", place.w)
        surface.text(place.cx, 41, totals, Style(Face.DISPLAY, 17, LABEL), "centre", place.w)


def odds_bar(bind: Binder[Any, Any], rules: Callable[[], HouseRules], odds: Callable[[], Iterable[Fraction]]) -> Drawn:
    def spoken(state: _Odds) -> Words:
        shares = (joined((name, percent(share, 1)), " ") for name, share in zip(luck.OUTCOMES, state[1], strict=True))
        return joined(shares, "\n")

    widget = bind.drawn(lambda: (luck.ranges(rules()), tuple(map(float, odds()))), _draw_odds, kept=True, spoken=spoken)
    widget.setAccessibleName(say(msg("Chances")))
    bind.watch(lambda: tipped(widget, widget.accessibleDescription()))
    return widget.sized(None, 50)


def _shown(document: OpenCharacter) -> Number:
    return document.view.tracks.get(selected(document)) or current(document).bonus


def _subject(document: OpenCharacter) -> tuple[Words, Words, str]:
    number = _shown(document)
    if number.key in TRACKS:
        return number.title, msg("points left"), figure(number.value)
    dice = luck.dice_words(document.data.house_rules)
    return msg("Luck roll"), msg("{dice} + stat − difficulty", dice=dice), signed(number.value)


def _draw_head(surface: Surface, box: Box, subject: tuple[Words, Words, str]) -> None:
    title, subtitle, value = subject
    surface.text(0, 12, say(title).upper(), ornament.heading_style(20), room=box.w - 56)
    surface.text(0, 32, subtitle, Style(Face.ITALIC, 12, LABEL), room=box.w - 54)
    ornament.value_box(surface, Box(box.w - 50, 3, 48, 36), value, INK, INK, PAPER)
    motifs.frieze(surface, Box(0, 44, box.w, 12))


def _dice(bind: CharacterBinder) -> QWidget:
    def activate() -> None:
        if selected(bind.document) in TRACKS:
            bind.document.remarked.emit(msg("Choose a stat to roll."))
        else:
            roll(bind.document)

    def throw() -> None:
        with dialogs.telling_errors(typed):
            if (given := typed.given) is not None:
                luck.check_dice(bind.data.house_rules, given)
            typed.shows(None)
            roll(bind.document, given)

    typed = die_field(msg("Your own dice"), throw, 80)
    return dice_row(bind, msg("Try your luck"), throw, typed, gap=5, on_double_click=activate)


def luck_block(bind: CharacterBinder) -> QWidget:
    """The sum, the odds and the dice."""
    document = bind.document
    head = bind.drawn(lambda: _subject(document), _draw_head, kept=True).sized(None, 57)
    bar = odds_bar(bind, lambda: bind.data.house_rules, lambda: current(document).odds)
    rolling = bind.when(lambda: selected(document) not in TRACKS, frame(column(bar, _dice(bind), gap=4)))
    return sum_block(bind, head, lambda: (_shown(document), 0 if selected(document) in TRACKS else 3), rolling, gap=4)


def _prompts(bind: CharacterBinder) -> QWidget:
    """What the character's conditions ask of this roll."""
    document, form = bind.document, DraftBinder(bind.document, Move)
    bind.watch(form.refresh)
    spend = form.check("story_point", msg("Spend a story point"))
    bind.when(lambda: current(document).clouded and bind.data.story_points, spend)
    return frame(column(doubts_label(bind, lambda: current(document).remarks()), spend, gap=5))


def _controls(bind: CharacterBinder, *, danger: bool = True) -> QWidget:
    document = bind.document
    form = DraftBinder(document, Move)
    stat = ChoiceField(msg("Stat")).narrow()
    stat.chosen.connect(document.select)

    def show() -> None:
        stats = [*((key, number.title) for key, number in bind.view.stats.items()), (_BARE, msg("No stat"))]
        key = selected(document)
        stat.offer([(key, msg("Choose a stat…")), *stats] if key in TRACKS else stats)
        stat.shows(key)

    bind.watch(show)
    bind.watch(form.refresh)
    appeals = [tipped(form.check(key, appeal.name, Switch), appeal.text) for key, appeal in APPEALS.items()]
    parts = column(
        stat,
        row(labelled(msg("Difficulty"), form.number("difficulty", msg("Difficulty"), -MOST, MOST)), None),
        caption(msg("The move relies on")),
        row(*appeals, gap=3),
        gap=5,
    )
    if danger:
        tracks = [("", "–"), *((key, track.name) for key, track in TRACKS.items())]
        rating = form.segments("rating", msg("Danger rating"), [(n, str(n)) for n in range(1, POINTS + 1)])
        parts.addWidget(caption(msg("In danger")))
        parts.addWidget(form.segments("track", msg("In danger"), tracks))
        parts.addWidget(form.when(lambda: form.draft.track, tipped(rating, msg("Danger rating"))))
    return frame(parts)


def _in_force(bind: CharacterBinder) -> Iterator[InForce]:
    form = DraftBinder(bind.document, Move)
    appeals = (Field(key, appeal.name) for key, appeal in APPEALS.items())
    yield from drafted(form, (Field("difficulty", msg("Difficulty")), *appeals))
    if track := TRACKS.get(form.draft.track):
        harm = joined((track.name, figure(form.draft.rating)), " ")
        yield InForce(msg("In danger"), harm, lambda: form.put("track", "", ""))


def move_form(bind: CharacterBinder) -> QWidget:
    """For a danger whose track and rating are settled elsewhere."""
    return frame(column(_prompts(bind), _controls(bind, danger=False), gap=5))


def _owed(bind: CharacterBinder) -> QWidget:
    session = bind.document.session

    def mark() -> None:
        track, points, _ = session.of(Owed)
        ask_for_conditions(bind.document, widget, track, points, then=lambda: session.forget(Owed))

    widget = button(msg("Mark the harm"), mark, main=True)
    return bind.when(lambda: session.of(Owed).points, widget)


def side_panel(bind: CharacterBinder) -> QWidget:
    folded = circumstances(bind, lambda: _in_force(bind), _controls)
    return number_panel(bind, luck_block(bind), _prompts(bind), folded, follow_up=_owed(bind))
