"""The steps that the party page offers, and their dialogs."""

from functools import partial

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import joined, msg, msg_in, msg_n, signed
from huun.games.karma import GAME
from huun.games.karma.campaign.journal_words import told
from huun.games.karma.campaign.party import at_large, living
from huun.games.karma.campaign.steps import rewards, time
from huun.games.karma.drawing.motifs import TONES
from huun.games.karma.model.campaign import Campaign
from huun.games.karma.text.labels import LABELS
from huun.games.shared.campaign.model import MOST_DAYS
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.karma.campaign.evening import CHECKS
from huun_desktop.games.shared.campaign.party.steps import Step, StepDialog, at_once
from huun_desktop.games.shared.fight_campaign.group_check import GroupCheckDialog
from huun_desktop.games.shared.fight_campaign.loot import LootDialog
from huun_desktop.widgets.basics import frame, labelled, row


class _Award(Struct, frozen=True):
    karma: int = 0
    gold: int = 0
    note: str = ""


class _Rest(Struct, frozen=True):
    days: int = 1


class _AwardDialog(StepDialog):
    def __init__(self, step: Step, document: AnyDocument, parent: QWidget) -> None:
        super().__init__(step, document, parent)
        self._award = award = DraftBinder(document, _Award)
        award.draft = _Award()
        self.bind.watch(award.refresh)
        karma, gold = award.number("karma", GAME, -999, 999, sign=True), LABELS["gold"]
        self.lay_out(
            msg("Give the award"),
            row(
                labelled(GAME, karma),
                labelled(gold, award.number("gold", gold, -999, 999, sign=True)),
                (award.line("note", msg("Note"), msg("What for; it goes into the ledger")), 1),
                gap=14,
            ),
            labelled(msg("Karma, in one click"), frame(row(*map(self._usual, (1, 2, 3, 5, 10, 15, 20)), gap=4))),
        )
        karma.setFocus()
        karma.selectAll()

    def _usual(self, karma: int) -> QWidget:
        name = joined((GAME, signed(karma)), " ")
        return self.one_click(signed(karma), name, lambda: self._award.put("karma", "", karma))

    def is_ready(self) -> bool:
        return bool(self.who and (self._award.draft.karma or self._award.draft.gold))

    def change(self, campaign: Campaign) -> Campaign:
        asked = self._award.draft
        return rewards.award(campaign, self.who, asked.karma, asked.gold, asked.note)


class _RestDialog(StepDialog):
    def __init__(self, step: Step, document: AnyDocument, parent: QWidget) -> None:
        super().__init__(step, document, parent)
        self._rest = rest = DraftBinder(document, _Rest)
        self.bind.watch(rest.refresh)
        days = rest.number("days", msg("Days to pass"), 1, MOST_DAYS)
        self.lay_out(
            msg("Pass days"),
            row(labelled(msg("Days"), days), None),
            self.outcome(),
            labelled(msg("In one click"), frame(row(*map(self._usual, (1, 2, 3, 5, 7, 14)), gap=4))),
        )
        days.setFocus()
        days.selectAll()

    def _usual(self, days: int) -> QWidget:
        words = msg_n("{n} day", "{n} days", days)
        return self.one_click(words, words, lambda: self._rest.put("days", "", days))

    def change(self, campaign: Campaign) -> Campaign:
        return time.pass_days(campaign, self.who, self._rest.draft.days)


_step = partial(Step, wording=told, usual=at_large)
GROUP_CHECK = _step(
    title=msg("Group check"),
    tip=msg("One skill for everybody, with the exact odds."),
    picture="actions/die",
    tones=TONES["strength"],
    begin=partial(GroupCheckDialog, CHECKS),
)
STEPS = (
    _step(
        title=msg("Award"),
        tip=msg("Karma or gold, so much to each."),
        picture="karma/spark",
        tones=TONES["character"],
        begin=_AwardDialog,
    ),
    _step(
        title=msg("Share loot"),
        tip=msg("Each piece goes to whoever has had least, unless you choose another."),
        picture="karma/other",
        tones=TONES["agility"],
        begin=partial(LootDialog, rewards.LOOT),
    ),
    _step(
        title=msg("End scene"),
        tip=msg("Our rule: an hour passes, in which only Fast regeneration heals."),
        picture="actions/tick",
        tones=TONES["endurance"],
        usual=living,
        begin=at_once(time.end_scene),
    ),
    _step(
        title=msg_in("karma", "Rest"),
        tip=msg("A day’s rest restores health by Regeneration, and energy by Recovery."),
        picture="signs/sun",
        tones=TONES["endurance"],
        usual=living,
        begin=_RestDialog,
    ),
    _step(
        title=msg("Mend the gear"),
        tip=msg("Armour and shields are whole again. What it costs is up to you."),
        picture="karma/armour",
        tones=TONES["mind"],
        begin=at_once(time.mend),
    ),
    GROUP_CHECK,
)
