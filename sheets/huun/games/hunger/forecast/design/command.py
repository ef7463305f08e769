"""`huun design`."""

from argparse import Namespace
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.i18n import joined, msg
from huun.games.game import Terminal
from huun.games.hunger.forecast.design import bands, requests, wording
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Hero
from huun.games.shared.design.search import none_found
from huun.games.shared.forecast.result_words import basis_words, chance_lines
from huun.games.shared.questions import ANSWERS


def _setting(path: Path, console: Terminal) -> Encounter:
    document = console.load(path)
    if isinstance(document, Campaign):
        return requests.setting_of(document)
    if isinstance(document, Encounter):
        return document.changed(notes="", fight=None)
    words = msg("The heroes come from an encounter or a campaign, and this file’s kind is {kind}.", kind=document.kind)
    raise HuunError(joined((str(path), words), ": "))


def _foes(path: Path, console: Terminal) -> list[Hero]:
    document = console.load(path)
    if isinstance(document, Hero):
        return [document]
    if isinstance(document, Encounter) and (rows := wording.foes_of(document)):
        return [row.sheet for row in rows]
    raise HuunError(joined((str(path), msg("This file holds no foe of Insatiable Hunger.")), ": "))


def design(arguments: Namespace, console: Terminal) -> None:
    setting, own = _setting(arguments.file, console), [foe for path in arguments.foes for foe in _foes(path, console)]
    pool = bands.own(own) if own else bands.ready_made(console.say)
    for question in requests.ask(setting, pool, arguments.risk, arguments.seed):
        if (found := ANSWERS.now(question)).checked:
            encounter = requests.against(setting, pool, found.line_up)
            console.save(encounter.changed(name=console.say(wording.title(encounter))), arguments.output)
            for line in (
                *wording.line_up_lines(encounter),
                "",
                *chance_lines(found.checked),
                basis_words(found.checked),
            ):
                console.line(line)
            return
    raise HuunError(none_found(arguments.risk))
