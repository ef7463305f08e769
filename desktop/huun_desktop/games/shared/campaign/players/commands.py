"""All the ways into and out of a party, for a game's campaign editor."""

from functools import partial
from typing import Any

from huun.core.i18n import msg
from huun.games.shared.campaign.players.returned import Sheets
from huun.storage.files import SUFFIX
from huun_desktop.games.shared.campaign.party.card import MemberCommand
from huun_desktop.games.shared.campaign.players.arrivals import add_from_files, add_new, take
from huun_desktop.games.shared.campaign.players.departures import dismiss, send
from huun_desktop.games.shared.campaign.players.from_library import LibraryDialog, LoneScenes
from huun_desktop.games.shared.editor import Command, Intake


def ways_in(sheets: Sheets, scenes: LoneScenes) -> tuple[Command[Any, Any], ...]:
    return (
        Command(scenes.command, partial(LibraryDialog, sheets, scenes)),
        Command(msg("Add or merge players’ files…"), partial(add_from_files, sheets)),
        Command(sheets.kind.new_title, partial(add_new, sheets)),
    )


def for_a_member(sheets: Sheets) -> tuple[MemberCommand, ...]:
    return (
        MemberCommand(msg("Send to the player as a file…"), partial(send, sheets, SUFFIX)),
        MemberCommand(msg("Send to the player as a PDF…"), partial(send, sheets, ".pdf")),
        MemberCommand(msg("Remove from the party"), partial(dismiss, sheets)),
    )


def intake(sheets: Sheets, scenes: LoneScenes) -> Intake:
    return Intake(sheets.kind, partial(take, sheets), partial(LibraryDialog, sheets, scenes))
