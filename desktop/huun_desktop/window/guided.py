"""What the window adds to a character's editor: the list of steps, and filling in at random."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.workspace import Workspace
from huun_desktop.games.shared.editor import Guidance, Guided
from huun_desktop.games.shared.guide.panel import GuidePanel, Output
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.language import translator


def guide_panel(
    view: QWidget, workspace: Workspace, document: AnyDocument, guided: Guided[Any, Any], preview: int
) -> GuidePanel:
    def put_out(*, on_paper: bool) -> None:
        from huun_desktop.printing import output

        (output.print_document if on_paper else output.export)(view.window(), workspace, document)
        if on_paper:
            panel.fold_if_finished()

    outputs: list[Output] = [
        (msg("Print…"), "print", partial(put_out, on_paper=True)),
        (msg("Export PDF…"), "pdf", partial(put_out, on_paper=False)),
        (msg("Save"), "save", partial(workspace.save, document.whole or document)),
    ]
    panel = GuidePanel(view, document, guided.guide(), {**guided.pages, "print": preview}, outputs)
    document.exported.connect(panel.fold_if_finished)
    return panel


def fill_at_random(workspace: Workspace, document: AnyDocument, guided: Guided[Any, Any]) -> None:
    """A finished character is left alone: another is made beside them, under the same house rules."""

    def fill(data: Any) -> Any:
        return guided.guide().fill(data, DICE, translator())

    is_being_made = document.session.of(Guidance).open or guided.missing(document.view)
    if is_being_made and document.edit(guided.random_title, fill):
        document.remarked.emit(msg("What was empty is filled in. Undo takes it back."))
        return
    kind = document.kind
    workspace.add(fill(kind.made(kind.model(house_rules=document.data.rules))))
    workspace.remarked.emit(msg("“{name}” is left as they were: this is someone new.", name=document.title))
