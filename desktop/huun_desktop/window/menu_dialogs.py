"""What the menus open. Each is imported when chosen, so that a start pays for none."""

from PySide6.QtWidgets import QWidget

from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.workspace import Workspace


class MenuDialogs:
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        self._window, self._workspace = window, workspace

    def versions(self, document: AnyDocument) -> None:
        from huun_desktop.documents.versions import show_versions

        show_versions(self._workspace, document)

    def recovery(self) -> None:
        from huun_desktop.documents.recovery import ask_for_recovery

        ask_for_recovery(self._workspace)

    def export_pdf(self, document: AnyDocument) -> None:
        from huun_desktop.printing.output import export

        export(self._window, self._workspace, document)

    def print_document(self, document: AnyDocument) -> None:
        from huun_desktop.printing.output import print_document

        print_document(self._window, self._workspace, document)

    def party(self) -> None:
        from huun_desktop.printing.party import PartyDialog

        PartyDialog(self._window, self._workspace)

    def import_roster(self) -> None:
        from huun_desktop.exchange.commands import ask_to_import

        ask_to_import(self._window, self._workspace)

    def export_roster(self) -> None:
        from huun_desktop.exchange.commands import RosterDialog

        RosterDialog(self._window, self._workspace)

    def export_picture(self, document: AnyDocument) -> None:
        from huun_desktop.exchange.commands import export_picture

        export_picture(self._window, self._workspace, document)

    def copy_stat_block(self, document: AnyDocument) -> None:
        from huun_desktop.exchange.commands import copy_stat_block

        copy_stat_block(self._window, self._workspace, document)

    def reference(self) -> None:
        from huun_desktop.window.reference import show_reference

        show_reference(self._window, self._workspace, self._workspace.game.id)

    def rebuild_reference(self) -> None:
        from huun_desktop.window.reference import rebuild_reference

        rebuild_reference(self._window)

    def export_gm_screen(self) -> None:
        from huun_desktop.printing.output import export_gm_screen

        export_gm_screen(self._window, self._workspace, self._workspace.game.id)

    def print_gm_screen(self) -> None:
        from huun_desktop.printing.output import print_gm_screen

        print_gm_screen(self._window, self._workspace, self._workspace.game.id)

    def about(self) -> None:
        from huun_desktop.window.about import AboutDialog

        AboutDialog(self._window)
