"""Measures in words."""

from huun.core.i18n import Words, msg


def metres(distance: int) -> Words:
    return msg("{n}\xa0m", n=distance)
