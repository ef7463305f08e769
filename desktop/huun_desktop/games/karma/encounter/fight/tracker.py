"""A running fight as its widgets see it, and the named steps that change it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from huun.core.i18n import Words, joined, msg
from huun.games.karma.combat import attack, choice, clock, intent
from huun.games.karma.combat.blow import Preview
from huun.games.karma.combat.choice import Choice
from huun.games.karma.combat.dice import Dice, dice_of
from huun.games.karma.combat.intent import Offer
from huun.games.karma.encounter.tokens import Token, all_tokens
from huun.games.karma.encounter.view import EncounterView
from huun.games.karma.model.encounter import Encounter, Fight, Plan
from huun.games.shared.encounter.names import name_of
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.karma.encounter.kit import OpenEncounter
from huun_desktop.games.shared.encounter.commands import foes_played
from huun_desktop.games.shared.rolling import DICE

_NO_FIGHT = Fight()


class _WorkedOut(NamedTuple):
    fight: Fight
    plan: Plan
    draft: Choice
    tokens: list[Token]
    offer: Offer
    preview: Preview | None


class Tracker(DraftBinder[Encounter, EncounterView, Choice]):
    """Its draft is the GM's choice for the next blow."""

    def __init__(self, document: OpenEncounter) -> None:
        super().__init__(document, Choice)

    @property
    def fight(self) -> Fight:
        return self.data.fight or _NO_FIGHT

    def _worked_out(self) -> _WorkedOut:
        fight, plan, session = self.fight, self.data.forecast, self.document.session
        known = session.find(_WorkedOut)
        if known and (known.fight.turn != fight.turn or len(fight.log) < len(known.fight.log)):
            # After a step, an undo or a restart, the choice belongs to a moment that is gone.
            session.forget(Choice)
        if known is None or known.fight is not fight or known.draft is not self.draft or known.plan is not plan:
            offer = intent.offered(fight, plan)
            now = None if clock.is_over(fight) else choice.preview(fight, plan, offer, self.draft)
            known = session.keep(_WorkedOut(fight, plan, self.draft, all_tokens(fight, self.data.fighters), offer, now))
        return known

    @property
    def tokens(self) -> list[Token]:
        return self._worked_out().tokens

    @property
    def offer(self) -> Offer:
        return self._worked_out().offer

    @property
    def preview(self) -> Preview | None:
        return self._worked_out().preview

    @property
    def now(self) -> Preview:
        """Only while there is a preview."""
        assert self.preview is not None
        return self.preview

    @property
    def actor(self) -> int | None:
        return self.fight.turn.who if self.fight.turn and not clock.is_over(self.fight) else None

    @property
    def declared(self) -> int:
        """The turn's actions, as they are shown."""
        now, turn = self.preview, self.fight.turn
        return self.draft.actions or (turn and turn.actions) or (now and now.turn and now.actions) or 1

    def choose(self, **changes: object) -> None:
        self.draft = replace(self.draft, **changes)

    def aim_at(self, whom: int) -> None:
        if whom != self.actor:
            self.choose(whom=whom, defence=None, their_adrenaline=False, their_modifier=0)

    def amend(self, name: Words, change: Callable[[Fight], Fight]) -> bool:
        """The GM's own change."""
        return bool(self.data.fight) and self.edit(name, lambda data: data.changed(fight=change(self.fight)))

    def act(self, deed: Words, step: Callable[[Fight], Fight], *, declares: bool = True) -> bool:
        """A step of whoever has the turn."""
        if (who := self.actor) is None:
            return False
        declared, name = self.declared * declares, joined((name_of(self.fight, who), deed), ": ")
        return self.amend(name, lambda fight: choice.acted(fight, self.data.forecast, declared, step))

    def strike(self, dice: Dice) -> bool:
        if (now := self.preview) is None:
            return False
        return self.act(now.strike.attack.name, lambda fight: attack.resolve(fight, now.blow, dice), declares=False)

    def end_turn(self) -> None:
        self.act(msg("End the turn"), clock.end_turn, declares=False)

    def play_turn(self) -> None:
        play = partial(choice.play_turn, plan=self.data.forecast, dice=dice_of(DICE))
        self.act(msg("Play the turn"), play, declares=self.draft.actions is not None)

    def play_foes(self) -> None:
        play = partial(choice.play_foes, self.fight, self.data.forecast, dice_of(DICE))
        self.amend(msg("Play the foes"), lambda fight: foes_played(play) or fight)
