"""What the menus open. This is imported when the first of them is chosen, so that a start pays for none."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun_desktop.documents.recovery import ask_for_recovery
from huun_desktop.documents.versions import show_versions
from huun_desktop.documents.workspace import Workspace
from huun_desktop.exchange import commands as exchange
from huun_desktop.printing import output
from huun_desktop.printing.party import PartyDialog
from huun_desktop.window import reference, walkthrough
from huun_desktop.window.about import AboutDialog


class MenuDialogs:
    """For the game now in front."""

    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        self.versions = partial(show_versions, workspace)
        self.recovery = partial(ask_for_recovery, workspace)
        self.export_pdf = partial(output.export, window, workspace)
        self.print_document = partial(output.print_document, window, workspace)
        self.party = partial(PartyDialog, window, workspace)
        self.import_roster = partial(exchange.ask_to_import, window, workspace)
        self.export_roster = partial(exchange.RosterDialog, window, workspace)
        self.export_picture = partial(exchange.export_picture, window, workspace)
        self.copy_stat_block = partial(exchange.copy_stat_block, window, workspace)
        self.reference = partial(reference.show_reference, window, workspace, workspace.game.id)
        self.rebuild_reference = partial(reference.rebuild_reference, window)
        self.walkthrough = partial(walkthrough.show_walkthrough, window)
        self.rebuild_walkthrough = partial(walkthrough.rebuild_walkthrough, window)
        self.export_gm_screen = partial(output.export_gm_screen, window, workspace, workspace.game.id)
        self.print_gm_screen = partial(output.print_gm_screen, window, workspace, workspace.game.id)
        self.about = partial(AboutDialog, window)
