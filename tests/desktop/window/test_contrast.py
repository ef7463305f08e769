"""Text is at WCAG AA in both themes. The pairs of roles are read off the window, and the ratios from the themes."""

import re

import pytest
from PySide6.QtWidgets import QWidget

import screenshots
from huun.core.assets import ASSETS
from huun.drawing.palette import DISABLED, colours_of
from huun.games.registry import KINDS
from huun_desktop.settings import Settings
from huun_desktop.widgets import theme
from support import contrast
from support.contrast import AA, LOOKS, in_both_themes, paint_in_code, written_pairs
from support.driver import settle
from support.every_page import filled_in


def too_faint(text, ground):
    ratios = map(contrast.contrast, in_both_themes(*text, "text"), in_both_themes(*ground))
    return [(name, round(ratio, 2)) for name, ratio in zip(("day", "night"), ratios, strict=True) if ratio < AA]


def test_the_measure_is_wcag_s():
    assert contrast.contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast.contrast("#777777", "#FFFFFF") == pytest.approx(4.48, abs=0.005)


def test_whatever_is_written_on_any_page_can_be_read(launch, monkeypatch, tmp_path):
    Settings(tmp_path / "settings.ini").theme = "night"
    seen = {}

    def note(widget, where):
        seen.update(dict.fromkeys(written_pairs(widget) - seen.keys(), where))

    with monkeypatch.context() as patch:
        paint_in_code(patch)
        app = launch()
        note(app.window, "welcome")
        app.press("Ctrl+K")
        note(app.find("What was found"), "finder")
        app.press("Esc")
        fights = {"hunger-encounter": screenshots.first_fight, "karma-encounter": screenshots.karma_fight}
        for kind in KINDS:
            app.window.workspace.add(fights[kind]("en") if kind in fights else filled_in(kind)[0])
            tabs = app.window.view.tabs
            # A foe's later pages are a hero's, and the house rules' are a campaign's.
            for index in range(1 if KINDS[kind].role in ("foe", "house_rules") else tabs.count() - 1):
                tabs.setCurrentIndex(index)
                settle()
                note(app.window.view if index else app.window, (kind, index))
            app.window.workspace.close(app.document)
        app.window.workspace.new("hunger")
        settle()
        note(app.window, "a first hero’s steps")
        app.press("F1")
        note(app.window.findChild(QWidget, "reference-window"), "reference")
    monkeypatch.setattr(theme, "_zoom", 0.0)
    theme.apply_theme()
    # Qt's own labels and fields, a banner, and another game's colours are all seen.
    assert {
        (("shared", "ink"), ("shared", "band", "fill")),
        (("shared", "entry"), ("shared", "paper", "fill")),
        (("shared", "paper"), ("shared", "tepeu.dark", "fill")),
        (("karma", "label"), ("karma", "ground", "fill")),
    } <= seen.keys()
    # WCAG asks nothing of a control that is switched off.
    faults = [(*pair, where, too_faint(*pair)) for pair, where in seen.items() if pair[0][1] != DISABLED]
    faults = [str(fault) for fault in faults if fault[-1]]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", LOOKS)
def test_so_can_what_is_pointed_at_chosen_or_selected(game):
    """The style sheet's states, which no picture of a page shows."""
    roles = {role.upper().replace(".", "_"): role for role in colours_of()}
    pairs = set()
    for selector, body in re.findall(r"([^{}]+)\{([^}]*)\}", (ASSETS / "window.qss").read_text("utf-8")):
        said = dict(re.findall(r"([a-z-]+): \$(\w+);", body))
        for text, ground in (
            ("color", "background"),
            ("placeholder-text-color", "background"),
            ("selection-color", "selection-background-color"),
        ):
            if text in said and ground in said and ":disabled" not in selector:
                pairs.add((roles[said[text]], roles[said[ground]]))
    assert ("ink", "highlight") in pairs
    assert [pair for pair in pairs if too_faint((game, pair[0]), (game, pair[1], "fill"))] == []
