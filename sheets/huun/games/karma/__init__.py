"""Karma: a point-buy system for any setting."""

from huun.core.i18n import msg_in

GAME = msg_in("game", "Karma")
