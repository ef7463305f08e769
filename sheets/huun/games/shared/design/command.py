"""`huun design`."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.i18n import joined, msg
from huun.core.model import CharacterDocument, Document
from huun.games.game import Terminal
from huun.games.shared.campaign.fights.model import Campaign
from huun.games.shared.design import wording
from huun.games.shared.design.requests import Design, DesignQuestion, Designs
from huun.games.shared.design.search import none_found
from huun.games.shared.encounter.fighter_rows import tally
from huun.games.shared.encounter.model import Encounter
from huun.games.shared.forecast.result_words import basis_words, chance_lines
from huun.games.shared.spare_cores import EXTRAS


def _foes(designs: Designs, path: Path, console: Terminal) -> list[CharacterDocument]:
    document = console.load(path)
    if isinstance(document, type(designs.fights.usual.sheet)):
        return [document]
    if isinstance(document, type(designs.fights.blank)) and (rows := wording.foes_of(document)):
        return [row.sheet for row in rows]
    raise HuunError(joined((str(path), designs.no_foe), ": "))


def _first(questions: Sequence[DesignQuestion]) -> Design:
    """In their order, whichever search ends soonest."""
    found = Design()

    def take(answer: Design) -> bool:
        nonlocal found
        found = answer
        return not answer.checked

    with EXTRAS.for_a_command():
        EXTRAS.in_order(questions, lambda _: None, take)
    return found


def design(designs: Designs | None, document: Document, arguments: Namespace, console: Terminal) -> None:
    """`designs` are those of the document's game, if it has fights."""
    if designs is None or not isinstance(document, Campaign | Encounter):
        words = msg(
            "The heroes come from an encounter or a campaign, and this file’s kind is {kind}.", kind=document.kind
        )
        raise HuunError(joined((str(arguments.file), words), ": "))
    setting = document if isinstance(document, Encounter) else designs.fights.setting_of(document)
    own = [foe for path in arguments.foes for foe in _foes(designs, path, console)]
    pool = designs.bands.own(own) if own else designs.bands.ready_made(console.say)
    found = _first(designs.ask(setting, pool, arguments.risk, arguments.seed))
    if not found.checked:
        raise HuunError(none_found(arguments.risk))
    encounter = designs.against(setting.changed(notes="", fight=None), pool, found.line_up)
    console.save(encounter.changed(name=console.say(wording.title(encounter))), arguments.output)
    foes = (joined((tally(row), wording.row_note(row))) for row in wording.foes_of(encounter))
    for line in (*foes, designs.opening_words(encounter), "", *chance_lines(found.checked)):
        console.line(line)
    console.line(basis_words(found.checked))
