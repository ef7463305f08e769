"""One of the party makes a move of the group's, for themselves or for another."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, signed_or_zero
from huun.core.numbers import explained
from huun.drawing.palette import ACCENT
from huun.drawing.surface import Face
from huun.games.repute.campaign import moves
from huun.games.repute.campaign.party import member
from huun.games.repute.model import Character, OwnMove
from huun.games.repute.rules import harm, luck
from huun.games.repute.rules.luck import Luck, Throw
from huun.games.repute.tables import TRACKS
from huun.games.repute.text.house_rules import example_moves, move_title, move_words
from huun.games.repute.text.report import points_words
from huun_desktop.documents.binding import Binder
from huun_desktop.games.repute.campaign.open_campaign import OpenCampaign
from huun_desktop.games.repute.harm_dialog import HarmDialog
from huun_desktop.games.repute.panel import odds_bar
from huun_desktop.games.shared.campaign.party.steps import Step
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, captioned, column, hint, row
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.fields import CheckField, ChoiceField
from huun_desktop.widgets.language import translator


class MoveDialog(dialogs.Dialog):
    """Nothing changes until the last pick. A roll stands if the picks are cancelled."""

    def __init__(self, step: Step, document: OpenCampaign, parent: QWidget) -> None:
        super().__init__(parent.window(), step.title)
        self._step, self._document, self._bind = step, document, Binder(document)
        bind, rules = self._bind, document.data.house_rules
        self._moves = rules.moves or example_moves(translator())
        self._throw: Throw | None = None
        names = [(one.id, one.title) for one in document.view.members]
        self._which = ChoiceField(msg("Move"), [(n, move_title(move)) for n, move in enumerate(self._moves)]).narrow()
        self._maker, self._subject = (ChoiceField(n, names).narrow() for n in (msg("Who rolls"), msg("For whom")))
        self._which.shows(0)
        for field in (self._maker, self._subject):
            field.shows(next(iter(step.who(document)), names[0][0]))
        for field in (self._which, self._maker, self._subject):
            field.chosen.connect(self._restart)
        self._paying = CheckField(msg("Spend a story point"))
        self._paying.clicked.connect(self._restart)
        self._typed = die_field(msg("Your own dice"), self._roll, 80)
        ours = msg("These moves are our examples. Add the group’s own on the House rules page.")
        body = column(
            Label(step.title, Face.DISPLAY, 24, step.tones.dark),
            *([] if rules.moves else [hint(ours)]),
            self._which,
            bind.label(lambda: move_words(rules, self._move), hint()),
            row((captioned(msg("Who rolls"), self._maker), 1), (captioned(msg("For whom"), self._subject), 1)),
            bind.label(lambda: joined((explained(self._luck.bonus), self._luck.remarks()), "\n")),
            bind.when(lambda: self._luck.clouded and self._one(self._maker).story_points, self._paying),
            odds_bar(bind, lambda: rules, lambda: self._luck.odds),
            bind.label(self._standing, hint()),
            bind.label(self._verdict, Label("", Face.BOLD, colour=ACCENT, wrap=True)),
            None,
            row(
                None,
                button(dialogs.CANCEL, self.reject),
                bind.when(lambda: not self._throw, self._typed),
                bind.when(lambda: not self._throw, button(msg("Try your luck"), self._roll, "die", main=True)),
                bind.when(lambda: self._throw, button(msg("Apply"), self._apply, main=True)),
            ),
            margin=14,
        )
        self.present(body, 500, 390)
        bind.refresh()

    @property
    def _move(self) -> OwnMove:
        return self._moves[self._which.currentIndex()]

    def _one(self, field: ChoiceField) -> Character:
        return member(self._document.data, str(field.value))

    @property
    def _luck(self) -> Luck:
        return moves.luck_of(self._one(self._maker), self._move, story_point=self._paying.isChecked())

    def _standing(self) -> Words:
        subject = self._one(self._subject)
        return joined((subject.title, points_words(subject)), ": ")

    def _verdict(self) -> Words:
        subject, throw = self._one(self._subject), self._throw
        barred = harm.NO_DOCTOR if moves.is_barred(subject, self._move) else ""
        if throw is None:
            return barred
        points = signed_or_zero(moves.shift(subject, self._move, throw.outcome))
        change = joined((TRACKS[self._move.track].name, points), " ")
        return joined((joined((figure(throw.total), luck.OUTCOMES[throw.outcome], change), " · "), barred), "\n")

    def _restart(self) -> None:
        self._throw = None
        self._bind.refresh()

    def _roll(self) -> None:
        now, given = self._luck, self._typed.given
        with dialogs.telling_errors(self):
            luck.check_dice(now.rules, dice := given or sum(luck.roll_dice(now.rules, DICE)))
            self._throw = now.throw(dice)
            self._typed.shows(None)
            self._bind.refresh()

    def _apply(self) -> None:
        assert self._throw
        subject, move, write = self._one(self._subject), self._move, partial(self._write, self._throw)
        if points := moves.shift(subject, move, self._throw.outcome):
            HarmDialog(self, subject, move.track, abs(points), write, healing=points > 0, by_doctor=move.by_doctor)
        else:
            write(subject)

    def _write(self, throw: Throw, after: Character) -> None:
        maker = self._one(self._maker).id
        if self._step.take(self._document, lambda data: moves.made(data, self._move, maker, throw, after)):
            self.accept()
