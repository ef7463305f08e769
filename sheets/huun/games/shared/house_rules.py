"""A group's house rules as a document of their own. A game gives its settings, and whatever it has beside them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct

from huun.core.errors import Notice
from huun.core.house_settings import RulesDocument, Setting, changed_settings, setting_rows
from huun.core.i18n import Words, joined, msg
from huun.core.unknown import unknown_keys
from huun.drawing.look import BARK_PAPER, Look
from huun.drawing.shapes import Box
from huun.games.kind import Kind

if TYPE_CHECKING:
    from huun.pdf.pen import Pen

R = TypeVar("R", bound=RulesDocument)
_NEW_TITLE = msg("New house rules")


class RulesView(Struct, Generic[R], frozen=True):
    document: R
    # Each one's name, value and source.
    settings: tuple[tuple[Words, Words, Words], ...]
    # The settings that are not at their defaults.
    changes: tuple[Words, ...]
    # What the group has beside the settings.
    additions: tuple[Words, ...]
    notices: tuple[Notice, ...]

    def lines(self) -> Iterator[Words]:
        yield from (joined(row, " · ") for row in self.settings)
        yield from self.additions


def handout(
    game: Words, frieze: Callable[["Pen", Box], None], additions_title: Words = ""
) -> Callable[["Pen", RulesView[R]], None]:
    """The usual way to print them, for a game that has no layout of its own."""

    def draw(pen: "Pen", view: RulesView[R]) -> None:
        from huun.games.shared.house_rules_pdf import draw_handout
        from huun.pdf.flow import Letterhead

        letterhead = Letterhead(view.document.title, game, frieze)
        draw_handout(pen, letterhead, view.changes, view.settings, additions_title, view.additions)

    return draw


def rules_kind(
    model: type[R],
    settings: Mapping[str, Setting],
    draw: Callable[["Pen", RulesView[R]], None],
    *,
    game: str,
    emblem: str,
    summary: Words,
    look: Look = BARK_PAPER,
    new_title: Words = _NEW_TITLE,
    additions: Callable[[R], Iterable[Words]] = lambda _: (),
    notices: Callable[[R], Iterable[Notice]] = unknown_keys,
) -> Kind[R, RulesView[R]]:
    def derive(document: R) -> RulesView[R]:
        rules = document.house_rules
        rows, changes = setting_rows(settings, rules), changed_settings(settings, type(rules)(), rules)
        return RulesView(document, tuple(rows), tuple(changes), tuple(additions(document)), tuple(notices(document)))

    return Kind(
        id=model.model_fields["kind"].default,
        game=game,
        role="house_rules",
        gm_only=False,
        model=model,
        derive=derive,
        as_json=lambda view: {"house_rules": view.document.house_rules.model_dump()},
        as_lines=RulesView.lines,
        draw=lambda pen, document: draw(pen, derive(document or model.model_validate({}))),
        look=look,
        standing=None,
        new_title=new_title,
        section=msg("House rules"),
        emblem=lambda _: emblem,
        summary=lambda _: summary,
    )
