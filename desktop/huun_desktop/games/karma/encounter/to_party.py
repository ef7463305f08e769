"""The Aftermath page of a scene's fight: it goes to the campaign's party and journal, with the loot, in one step."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.surface import Face
from huun.games.karma.campaign.steps import aftermath
from huun.games.karma.campaign.steps.rewards import LOOT
from huun.games.karma.combat import clock
from huun.games.karma.drawing import motifs
from huun.games.karma.drawing.field import health_tones
from huun.games.karma.encounter.aftermath import FATES, Outcome
from huun.games.karma.model.character import Character
from huun.games.shared.campaign.evenings import Place
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.karma.encounter.fight.page import ending
from huun_desktop.games.karma.encounter.kit import KIT, EncounterBinder
from huun_desktop.games.shared.encounter.empty_state import empty_state
from huun_desktop.games.shared.fight_campaign.loot import Spoils
from huun_desktop.games.shared.portrait_picker import likeness
from huun_desktop.widgets.basics import Label, card, column, frame, heading, hint, page, row
from huun_desktop.widgets.grand_button import GrandButton

_Heroes = list[tuple[Character, Outcome]]


def _card(heroes: _Heroes, bind: EncounterBinder, index: int) -> QWidget:
    fate = bind.label(lambda: FATES[heroes[index][1].fate], Label("", Face.BOLD, 14))
    bind.watch(lambda: fate.tint(health_tones(heroes[index][1].fate).dark))
    about = column(
        row((bind.label(lambda: heroes[index][0].title, Label("", Face.DISPLAY, 19, wrap=True)), 1), fate),
        bind.label(lambda: joined(heroes[index][1].lines(), " · ") or msg("No changes.")),
        gap=2,
    )
    return card(row(likeness(bind, motifs.emblem_of, lambda: heroes[index][0], 44), (about, 1), gap=12))


def _review(campaign: AnyDocument, bind: EncounterBinder) -> QWidget:
    place, heroes = cast("Place", bind.document.key), _Heroes()

    def is_written() -> bool:
        return bool(campaign.data.at(place.path).is_written)

    def follow() -> None:
        heroes[:] = aftermath.party_outcomes(campaign.data, place)
        takers = [hero for hero, found in heroes if found.fate not in ("dead", "taken")]
        spoils.shows(aftermath.spoils(campaign.data, place), takers)

    def write() -> None:
        step, shares = msg("After the fight: {encounter}", encounter=bind.document.title), tuple(spoils.deal.shares)
        campaign.edit(step, lambda data: aftermath.write_aftermath(data, place, shares))

    def upshot() -> Words:
        if (fight := bind.data.fight) and clock.is_over(fight):
            return ending(fight)
        return msg("The fight is not over. Each hero is written back only once, so finish it first.")

    def promise() -> Words:
        if is_written():
            return msg("It has reached the party and the journal. One Undo takes it all back.")
        return msg("Health, energy, wear, progress, captives and loot go to the party and the journal in one step.")

    # Its rows must follow after it has.
    own = EncounterBinder(bind.document)
    spoils = Spoils(LOOT, own, campaign)
    bind.watch(follow)
    bind.watch(own.refresh)
    to_party = GrandButton(msg("Write to the party"), write, "actions/save")
    back = GrandButton(msg("Back to the campaign"), lambda: campaign.enter(None), "actions/back")
    told = column(bind.label(upshot, Label(size=17, face=Face.DISPLAY, wrap=True)), bind.label(promise, hint()), gap=0)
    return page(
        heading(msg("After the fight"), msg("the changes are added to what each sheet has now")),
        row((told, 1), bind.when(lambda: not is_written(), to_party), bind.when(is_written, back)),
        bind.derived_rows(lambda: len(heroes), partial(_card, heroes)),
        bind.when(lambda: not is_written() and spoils.on_offer, spoils),
    )


def to_party_page(campaign: AnyDocument, bind: EncounterBinder) -> QWidget:
    promise = msg("After the fight, come here to review wounds, gear and loot, and pass them on to the party.")
    no_fight = bind.when(lambda: not bind.data.fight, empty_state(KIT, bind, msg("No fight yet"), promise))
    return frame(column(bind.on_demand(lambda: bind.data.fight, partial(_review, campaign)), no_fight, gap=0))
