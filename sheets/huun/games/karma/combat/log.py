"""The log in words. It is worded when shown, so it reads in either language."""

from huun.core.i18n import Words, figure, joined, msg, msg_in, msg_n
from huun.games.karma.model.encounter import Event, Fight
from huun.games.karma.rules.genes import gene_name
from huun.games.karma.rules.profile import Profile, with_all_drawn
from huun.games.karma.tables import RESISTS, SKILLS
from huun.games.shared.encounter.names import name_of

AMBUSHES: dict[str, Words] = {"heroes": msg("The heroes are surprised."), "foes": msg("The foes are surprised.")}
_RESULTS: dict[str, Words] = {
    "hit": msg_in("karma", "a hit"),
    "pierces": msg_in("karma", "past the armour"),
    "miss": msg_in("karma", "a miss"),
    "stopped": msg_in("karma", "stopped"),
    "countered": msg_in("karma", "countered"),
    "success": msg_in("karma", "success"),
    "failure": msg_in("karma", "failure"),
}


def _skill(key: str) -> Words:
    key = RESISTS.get(key, key)
    return SKILLS[key].name if key in SKILLS else ""


def _rolled(event: Event, own: Profile, who: Words, whom: Words) -> tuple[Words, Words]:
    result = msg_in("karma", "a fumble") if event.die == 1 else _RESULTS.get(event.result, "")
    if event.what in ("resisted", "check"):
        rated = own.view.rolls.get(event.key)
        names, how = who, rated.bonus.title if rated else _skill(event.key)
    else:
        strike, sly = own.strikes.get(event.key), SKILLS["backstab"].name if event.what == "backstab" else ""
        names, how = joined((who, whom), " › "), joined((strike.attack.name if strike else "", sly))
    sums = joined(
        (msg("{total} against {n}", total=figure(event.total), n=figure(event.against)), _skill(event.defence))
    )
    return joined((names, result), ": "), joined((how, sums), " · ")


def _lost(event: Event, who: Words) -> Words:
    cause = joined((_skill(event.key), ". "), "") if _skill(event.key) else ""
    if not event.n:
        return joined((cause, msg("{who} is unharmed: all is absorbed.", who=who)), "")
    return joined(
        (cause, msg("{who} loses {n} health, and has {left}.", who=who, n=event.n, left=figure(event.total))), ""
    )


def _line(fight: Fight, event: Event) -> Words:
    if event.what in ("round", "ambush"):
        return msg("Round {n}", n=event.n) if event.what == "round" else AMBUSHES.get(event.key, "")
    if event.who is None or event.who >= len(fight.combatants):
        return event.text
    who, whom = name_of(fight, event.who), name_of(fight, event.whom)
    own = with_all_drawn(fight.sheets[fight.combatants[event.who].sheet])
    piece = (own.shield if event.key == "shield" else own.armour).thing
    apart = msg("{who} moves, and is {n} ft from: {whom}.", who=who, whom=whom, n=event.n)
    lines = {
        "lost": _lost(event, who),
        "down": msg("{who} is down.", who=who),
        "dead": msg_in("karma", "{who} dies.", who=who),
        "broke": msg("{who}: “{item}” absorbs no more.", who=who, item=piece.name if piece else "?"),
        "declared": msg_n("{who} declares {n} action.", "{who} declares {n} actions.", event.n, who=who),
        "moved": apart if event.n else msg("{who} closes with: {whom}.", who=who, whom=whom),
        "drew": msg("{who} draws a weapon.", who=who),
        "reloaded": msg("{who} reloads.", who=who),
        "aimed": msg("{who} takes aim.", who=who),
        "total_defence": msg("{who} goes on total defence.", who=who),
        "poisoned": msg("{who}: there is poison in the wound.", who=who),
        "grew": msg("{who} transforms: {gene}.", who=who, gene=gene_name(event.key)),
        "reached": msg("{who} tries to steal a gene from: {whom}.", who=who, whom=whom),
        "stole": msg("{who} gains a gene: {gene}.", who=who, gene=gene_name(event.key)),
        "regrew": msg("{who} regenerates {n} health.", who=who, n=event.n),
        "fled": msg("{who} flees.", who=who),
        "joined": msg("{who} joins the fight.", who=who),
        "acted": joined((who, event.text or msg("another action")), ": "),
        "set": msg("{who}: changed by the GM; health {n}.", who=who, n=event.total),
    }
    return lines.get(event.what, event.text)


def told(fight: Fight, event: Event) -> tuple[Words, Words]:
    """Its line, and its dice."""
    if (
        event.what in ("blow", "backstab", "resisted", "check")
        and event.who is not None
        and event.who < len(fight.combatants)
    ):
        own = with_all_drawn(fight.sheets[fight.combatants[event.who].sheet])
        return _rolled(event, own, name_of(fight, event.who), name_of(fight, event.whom))
    return _line(fight, event), ""
