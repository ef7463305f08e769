"""Walks the pages of every kind of document, so that a kind or a field added later is tested too."""

from huun.games.registry import KINDS
from support import EN
from support.driver import settle
from support.specimens import SPECIMENS


def filled_in(kind):
    """A ready-made document if there is one, and one with a row in each of its lists."""
    return [*list(KINDS[kind].examples(EN))[:1], SPECIMENS[kind].written(lambda: "Text")]


def pages(app, *, preview=False):
    """Turns to each page and gives its title. An encounter's pages come again once its fight has begun."""
    tabs = app.window.view.tabs
    for again in (False, True) if app.document.kind.role == "encounter" else (False,):
        if again:
            app.press("F5")
        for index in range(tabs.count() - (not preview)):
            tabs.setCurrentIndex(index)
            settle()
            yield tabs.tabText(index)
