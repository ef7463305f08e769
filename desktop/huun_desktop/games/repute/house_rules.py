"""The page on which a group's house rules are edited, in the dialog and in their own file."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.repute.kinds import RULES
from huun.games.repute.model import Agreement, GroupRules, OwnMove
from huun.games.repute.rules import luck
from huun.games.repute.tables import POINTS, SETTINGS, TRACKS
from huun.games.repute.text.house_rules import differences, example_moves, move_title
from huun.games.shared.house_rules import RulesView
from huun_desktop.documents.binding import Binder
from huun_desktop.games.repute.danger_fields import difficulty_field, roll_fields
from huun_desktop.games.repute.panel import odds_bar
from huun_desktop.games.shared.editor import Page
from huun_desktop.games.shared.house_rules import HouseRulesDialog, rules_editor, setting_cards
from huun_desktop.widgets.basics import button, card, column, frame, heading, labelled, page, row
from huun_desktop.widgets.fields import named
from huun_desktop.widgets.language import translator

RulesBinder = Binder[GroupRules, RulesView[GroupRules]]
_AGREEMENTS = ("house_rules", "agreements")
_MOVES = ("house_rules", "moves")


def _agreement(bind: RulesBinder) -> QWidget:
    name = msg("Agreement")
    return frame(row((bind.line("text", name, name), 1), bind.remover(lambda: name), gap=3))


def _move(bind: RulesBinder) -> QWidget:
    track = bind.segments("track", msg("In danger"), named(TRACKS))
    name = row((bind.line("name", msg("Move"), msg("Move")), 1), track, bind.remover(lambda: move_title(bind.get())))
    shifts = (
        labelled(title, bind.number(key, title, -POINTS, POINTS, sign=True))
        for key, title in zip(("full", "partial", "miss"), luck.OUTCOMES, strict=True)
    )
    doctor = bind.when(lambda: bind.get("track") == "health", bind.check("by_doctor", msg("By a doctor’s care")))
    roll = row((roll_fields(bind, lambda: getattr(bind.data, "party", ())), 1), difficulty_field(bind), gap=12)
    return card(column(name, roll, row(*shifts, None, doctor, gap=12), gap=5))


def _settings_page(bind: RulesBinder) -> QWidget:
    bar = odds_bar(bind, lambda: bind.data.house_rules, lambda: luck.odds(bind.data.house_rules, 0))
    ours = msg("Add our examples")
    examples = button(ours, lambda: bind.put(_MOVES, ours, example_moves(translator())))
    return page(
        heading(msg("Luck roll")),
        setting_cards(bind, SETTINGS.values()),
        heading(msg("Chances"), msg("of the bare dice")),
        bar,
        heading(msg("The group’s moves"), msg("each outcome restores so many points, or costs them")),
        bind.rows(_MOVES, _move),
        row(bind.adder(_MOVES, msg("Add a move"), OwnMove), bind.when(lambda: not bind.get(_MOVES), examples), None),
        heading(msg("Agreements"), msg("printed with the sheet; they change no number")),
        bind.rows(_AGREEMENTS, _agreement),
        row(bind.adder(_AGREEMENTS, msg("Add an agreement"), Agreement), None),
    )


RULES_EDITOR = rules_editor(RULES, Page(msg("Settings"), _settings_page))
edit_house_rules = partial(HouseRulesDialog, RULES_EDITOR, differences)
