"""The real PDF, page by page, with the choices that shape it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QHideEvent, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import LANGUAGES, Words, joined, msg, msg_n
from huun.drawing.palette import DANGER, SHADOW
from huun.exchange.pdf_export import Pdf
from huun.pdf.options import ADVICE, FULL, LAYOUTS, Part
from huun.pdf.raster import Pages
from huun_desktop.documents.binding import Binder, DraftBinder
from huun_desktop.documents.workspace import Workspace
from huun_desktop.printing import output as printing
from huun_desktop.printing.output import Wanted
from huun_desktop.printing.preview_maker import PreviewMaker
from huun_desktop.widgets.basics import Label, button, captioned, column, frame, heading, hint, row, scrolled, show_if
from huun_desktop.widgets.fields import CheckField, ChoiceField, Options, Segments
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import colour_of, px

_Choices = DraftBinder[Any, Any, Wanted]
# In millimetres.
_NARROW = 120
_ABOUT: dict[str, Words] = {
    FULL: "",
    "phone": msg("Narrow pages with bookmarks, to read without zooming."),
    "large": msg("Nothing under 14 points."),
    **ADVICE,
}


class PageStack(QWidget):
    """Renders only the pages in view."""

    def __init__(self) -> None:
        super().__init__()
        self.pdf = b""
        self.count = 0
        # Of a page, in millimetres. All in one preview are alike.
        self._size = (1.0, 1.0)
        self._images: dict[int, QImage] = {}
        self.setAccessibleName(say(msg("Print preview")))

    def shows(self, pdf: bytes) -> None:
        self.pdf = pdf
        with Pages(self.pdf) as pages:
            self.count, self._size = len(pages), pages.size(0)
        self._lay_out()

    def _place(self, index: int) -> QRect:
        """Narrow pages stand side by side, at about a phone's size."""
        gap, is_narrow = px(16), self._size[0] < _NARROW
        across = max(1, min(self.count, (self.width() - gap) // (px(215) + gap))) if is_narrow else 1
        width = max(px(200), min((self.width() - gap) // across - gap, px(340 if is_narrow else 900)))
        height, (down, along) = round(width * self._size[1] / self._size[0]), divmod(index, across)
        left = (self.width() + gap - across * (width + gap)) // 2
        return QRect(left + along * (width + gap), gap + down * (height + gap), width, height)

    def _lay_out(self) -> None:
        self._images.clear()
        self.setMinimumHeight(self._place(self.count - 1).bottom() + px(16))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def hideEvent(self, _event: QHideEvent) -> None:
        self._images.clear()

    def paintEvent(self, event: QPaintEvent) -> None:
        in_view = self.visibleRegion().boundingRect().united(event.rect())
        shown = [index for index in range(self.count) if self._place(index).intersects(in_view)]
        self._images = {index: image for index, image in self._images.items() if index in shown}
        with QPainter(self) as painter:
            for index in shown:
                place = self._place(index)
                if index not in self._images:
                    with Pages(self.pdf) as pages:
                        self._images[index] = printing.page_image(
                            pages, index, round(place.width() * self.devicePixelRatioF())
                        )
                painter.fillRect(place.translated(0, px(2)), colour_of(SHADOW))
                painter.drawImage(place, self._images[index])


def _parts(bind: _Choices, workspace: Workspace) -> QWidget:
    """Whom the pages are for, and a tick for each part that they may have."""
    document = bind.document

    def chosen() -> tuple[str, ...]:
        return printing.options_for(workspace, document).parts or ()

    def handout() -> bool:
        return bind.draft.handout

    def tick(part: Part) -> QWidget:
        def choose(wanted: bool) -> None:
            others = tuple(other for other in chosen() if other != part.id)
            workspace.settings.keep_parts(document.kind.id, handout(), others + (part.id,) * wanted)
            bind.refresh()

        def show() -> None:
            field.setChecked(part.id in chosen())
            # The last tick stays, or there would be no page to show.
            field.setEnabled(chosen() != (part.id,))

        field = CheckField(part.title)
        field.clicked.connect(choose)
        bind.watch(show)
        return bind.when(lambda: part.for_players or not handout(), field)

    reader = bind.segments("handout", msg("For whom"), [(False, msg("For the GM")), (True, msg("For players"))])
    of_evening = msg("The party, and what has been read aloud. No foes, GM notes or scenes to come.")
    without = of_evening if document.kind.role == "campaign" else msg("Without GM notes and hidden foes.")
    secrets = bind.when(handout, hint(without))
    return frame(column(reader, *map(tick, document.kind.parts), secrets, gap=4))


def _evening(bind: _Choices, workspace: Workspace) -> QWidget:
    """Offered where there is more than one."""
    document, name = bind.document, msg("Evening")

    def titles() -> Sequence[Words]:
        return document.kind.evenings(document.data)

    def show() -> None:
        field.offer([(None, msg("The next to play")), *enumerate(titles(), 1)])
        field.shows(printing.options_for(workspace, document).evening)

    field = ChoiceField(name).narrow()
    field.chosen.connect(lambda number: bind.put("evening", name, number))
    bind.watch(show)
    return bind.when(lambda: titles()[1:] and not bind.draft.blank, frame(captioned(name, field)))


def _layout(bind: _Choices, workspace: Workspace) -> QWidget:
    def ticks() -> Words:
        if workspace.settings.printing.attach and not bind.draft.blank:
            return msg("Tick wounds and wear in any viewer, then open the PDF here to take the changes.")
        return msg("They work in any viewer, but Huun cannot read them back from this PDF.")

    name = msg("Layout")
    parts = (
        captioned(name, bind.choice("layout", name, list(LAYOUTS.items()))),
        bind.when(lambda: _ABOUT[bind.draft.layout], bind.label(lambda: _ABOUT[bind.draft.layout], hint())),
        bind.check("fillable", msg("Tick boxes for a tablet")),
        bind.when(lambda: bind.draft.fillable, bind.label(ticks, hint())),
    )
    return frame(column(*parts, gap=3))


def _attachment(bind: _Choices, workspace: Workspace) -> QWidget:
    """Offered only where the PDF could carry the document."""
    document, settings = bind.document, workspace.settings

    def choose(wanted: bool) -> None:
        settings.printing = replace(settings.printing, attach=wanted)
        bind.refresh()

    def offered() -> bool:
        return not bind.draft.blank and document.kind.may_attach(printing.options_for(workspace, document))

    def consequence() -> Words:
        if not settings.printing.attach:
            return msg("Only the pages: Huun cannot open this PDF.")
        if document.kind.parts:
            return msg("Huun can open this PDF, with all the GM’s secrets.")
        return msg("Huun can open this PDF, notes and all.")

    field = CheckField(msg("Put the file in the PDF"))
    field.clicked.connect(choose)
    bind.watch(lambda: field.setChecked(settings.printing.attach))
    return bind.when(offered, frame(column(field, bind.label(consequence, hint()), gap=2)))


def preview_page(outer: Binder[Any, Any], workspace: Workspace) -> QWidget:
    document, settings = outer.document, workspace.settings
    bind = DraftBinder(document, Wanted)
    outer.watch(bind.refresh)
    stack, count, trouble = PageStack(), hint(), Label(size=13, colour=DANGER.dark, wrap=True)
    shown: list[object] = []
    standing = document.kind.standing

    def blank() -> bool:
        return bind.draft.blank

    def refresh() -> None:
        options = printing.options_for(workspace, document)
        if shown == [document.data, options, blank()]:
            return
        shown[:] = [document.data, options, blank()]
        count.shows(printing.PREPARING)
        maker.ask(printing.maker_of(workspace, document, blank=blank()))

    def show(pdf: Pdf) -> None:
        stack.shows(pdf.data)
        count.shows(msg_n("{n} page", "{n} pages", stack.count))
        trouble.shows(joined((notice.words for notice in pdf.notices), "\n"))
        show_if(trouble, pdf.notices)

    maker = PreviewMaker(show)

    def choice(key: str, name: Words, options: Options, kind: type[Segments | ChoiceField] = Segments) -> QWidget:
        def choose(value: Any) -> None:
            settings.printing = replace(settings.printing, **{key: value})
            if key == "language":
                # A translated pack has another forecast, which the view must get its chance to wait for.
                document.changed.emit()
            else:
                bind.refresh()

        field = kind(name, options)
        field.chosen.connect(choose)
        bind.watch(lambda: field.shows(getattr(settings.printing, key)))
        return frame(captioned(name, field))

    def ratings_hint() -> Words:
        return standing[settings.printing.as_it_stands] if standing else ""

    sheet = bind.segments("blank", msg("Sheet"), [(False, msg("Filled in")), (True, msg("Blank"))])
    bind.watch(refresh)
    languages: Options = [("", msg("As in the window")), *LANGUAGES.items()]
    ratings = column(
        choice("as_it_stands", msg("Ratings"), [(False, msg("At rest")), (True, msg("As it stands"))]),
        bind.label(ratings_hint, hint()),
        gap=6,
    )
    choices = column(
        heading(msg("Print")),
        *([_evening(bind, workspace)] if document.kind.role == "campaign" else []),
        *([_parts(bind, workspace)] if document.kind.parts else []),
        *([_layout(bind, workspace)] if document.kind.describe else []),
        captioned(msg("Sheet"), sheet),
        bind.when(
            lambda: bind.draft.layout != "phone", choice("paper", msg("Paper"), [("a4", "A4"), ("letter", "Letter")])
        ),
        choice("ink_saver", msg("Ink"), [(False, msg("Colour")), (True, msg("Ink saver"))]),
        choice("language", msg("Language"), languages, ChoiceField),
        bind.when(lambda: standing and not blank(), frame(ratings)),
        _attachment(bind, workspace),
        None,
        gap=8,
        margin=(14, 10),
    )
    # The choices scroll in a low window, and the buttons stay in view.
    area = scrolled(frame(choices, "paper"))
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    actions = column(
        trouble,
        count,
        maker,
        button(
            msg("Export PDF…"), lambda: printing.export(stack, workspace, document, blank=blank()), "pdf", main=True
        ),
        button(msg("Print…"), lambda: printing.print_document(stack, workspace, document, blank=blank()), "print"),
        margin=(14, 10),
    )
    controls = frame(column((area, 1), actions, gap=0), "paper")
    controls.setFixedWidth(px(244))
    viewer = scrolled(frame(column(stack), "behind-pages"))
    viewer.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    viewer.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    viewer.setAccessibleName(say(msg("Print preview")))
    return frame(row(controls, (viewer, 1), gap=0))
