"""A brief of one hero's own moves, worked out from the sheet, as plain data for any layout."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from msgspec import Struct

from huun.core.i18n import Words, figure, joined, msg, signed
from huun.core.numbers import Number
from huun.games.hunger.model.hero import Gift, Ritual
from huun.games.hunger.rules import profile
from huun.games.hunger.rules.checks import Situation, check
from huun.games.hunger.rules.odds import odds
from huun.games.hunger.rules.powers import power_rating
from huun.games.hunger.rules.units import metres
from huun.games.hunger.rules.view import HeroView, derive
from huun.games.hunger.tables import ACTIONS, BACABS, GODS, MODIFIERS, NUMBERS, PLANNING, RANGES, SPIRITS
from huun.games.hunger.text.powers import effect_words
from huun.games.hunger.text.wording import coating_words, specials

TITLE = msg("Moves")
_FULL, _REACTION = ACTIONS["full"].value, ACTIONS["reaction"].value
_OPPOSES = msg("a success caps the attack at your die")
_DODGES = msg("a step back, and {n} to the attack", n=MODIFIERS["dodge"].value)


class Move(Struct, frozen=True):
    # A picture's name.
    sign: str
    name: Words
    text: Words
    # In initiative; 0 for what is not an action in a fight.
    cost: int = 0
    rating: int | None = None
    # On a blank sheet: it has a rating, which the player writes in.
    to_fill_in: bool = False

    @property
    def chance(self) -> Fraction | None:
        """Of the hero's own roll, unopposed."""
        return None if self.rating is None else odds(self.rating).success

    @property
    def cost_words(self) -> Words:
        return msg("{n}\xa0IN", n=self.cost) if self.cost else ""


def _line(*parts: Words) -> Words:
    return joined(parts, " · ")


def _target(view: HeroView, rating: Number, **situation: Any) -> str:
    """What the side panel would give."""
    made = check(view, rating, Situation(**situation))
    return figure((made.target if made else rating).value)


def _distances(view: HeroView, move: profile.Move) -> Iterator[Words]:
    near, far = (move.use.range * (RANGES[band].quarters or 0) // 4 for band in ("near", "effective"))
    if near:
        yield msg("within {distance}:\xa0{n}", distance=metres(near), n=_target(view, move.rating, distance=near))
    if far:
        yield msg("from {distance}:\xa0{n}", distance=metres(far), n=_target(view, move.rating, distance=far))


def _attack(view: HeroView, move: profile.Move) -> Move:
    item, damage = move.item, move.damage.value
    small = item.small_beasts if view.hero.house_rules.blowgun == "small_beasts" else 0
    text = _line(
        msg("damage {n}", n=damage),
        msg("{n} to a small beast (ours)", n=damage + small) if small else "",
        msg("{n} unarmoured", n=damage + item.unarmoured) if item.unarmoured else "",
        *(_distances(view, move) if move.ranged else ()),
        msg("aimed:\xa0{n}", n=_target(view, move.rating, aiming=True)) if move.ranged else "",
        msg("at the head or a limb:\xa0{n}", n=_target(view, move.rating, zone="head")),
        msg("ready it first, for {n}\xa0IN", n=_FULL) if move.needs_readying else "",
        *(() if move.ranged else specials(item)),
        coating_words(move.thing.gear),
    )
    return Move(move.thing.picture, move.name, text, _FULL, move.rating.value)


def _attacks(own: profile.Profile) -> Iterator[Move]:
    """Bare hands are told of only when nothing else serves in melee."""
    bare = own.view.unarmed.thing
    armed = any(not move.ranged and move.thing != bare for move in own.moves.values())
    alike: dict[object, profile.Move] = {}
    for move in own.moves.values():
        if move.thing != bare or not armed:
            alike.setdefault((move.item, move.use, move.poison), move)
    return (_attack(own.view, move) for move in alike.values())


def _defences(own: profile.Profile) -> Iterator[Move]:
    """The best against a blow, the best against a missile, and the dodge."""
    held = sorted((guard for guard in own.guards.values() if guard.thing), key=lambda guard: -guard.rating.value)
    blows, missiles = (next((guard for guard in held if guard.at_range == ranged), None) for ranged in (False, True))
    also: Words = ""
    if blows and missiles and blows.thing == missiles.thing:
        also, missiles = msg("against missiles:\xa0{n}", n=missiles.rating.value), None
    for best in (blows, missiles):
        if best and best.thing:
            yield Move(best.thing.picture, best.name, _line(_OPPOSES, also), _REACTION, best.rating.value)
    if dodge := own.guards.get(profile.DODGE):
        rating = dodge.rating.value if own.sheet.house_rules.dodge == "opposed" else None
        yield Move("actions/undo", dodge.name, _DODGES, _REACTION, rating)


def _powers(view: HeroView) -> Iterator[Move]:
    rows: tuple[Gift | Ritual, ...] = (*view.hero.gifts, *view.hero.rituals)
    for row in rows:
        if row.power:
            name = row.name.strip() or (msg("Gift") if isinstance(row, Gift) else msg("Ritual"))
            level = row.level if isinstance(row, Ritual) else 1
            needs = msg("needs patronage {n}", n=level) if view.patrons[row.god].level.value < level else ""
            text = _line(effect_words(view, row.power), msg("once a fight"), needs)
            yield Move(row.god, name, text, _FULL, power_rating(view, row.power).value)


def _skills(view: HeroView) -> Iterator[Move]:
    """Those that the hero has trained and that have a rule of their own."""

    def text(key: str, rating: Number) -> Words:
        esteem = msg("a critical gives {n} for the rest of the talk", n=signed(MODIFIERS["esteem"].value))
        texts = {
            "tactics": msg(
                "before a fight: {n}\xa0IN to your side in round one (ours)", n=signed(PLANNING["success"].value)
            ),
            "stealth": msg("against a like background:\xa0{n}", n=_target(view, rating, contrast="similar")),
            "tracking": msg("with one clue:\xa0{n}", n=_target(view, rating, clues=1)),
            "awareness": msg("when not on watch:\xa0{n}", n=_target(view, rating, passive=True)),
            "healing": msg("first aid stabilises the dying and stops heavy wounds worsening (ours)"),
            **dict.fromkeys(("persuasion", "manipulation", "command"), esteem),
        }
        return texts.get(key, "")

    for key, rated in view.skills.items():
        if rated.rank > 1 and (words := text(key, rated.rating)):
            yield Move(rated.skill.god, rated.skill.name, words, rating=rated.rating.value)


def _bloodletting(view: HeroView) -> Iterator[Move]:
    def gain(god: str) -> Words:
        before, after = view.patrons[god], derive(view.hero.changed(bloodletting=god)).patrons[god]
        lift = after.own_term.value - before.own_term.value
        return (
            msg("{god}: level {level}, skills {n}", god=GODS[god].name, level=after.level.value, n=signed(lift))
            if lift > 0
            else ""
        )

    if not view.hero.bloodletting and (gains := [words for god in view.patrons if (words := gain(god))]):
        yield Move("signs/drop", msg("Bloodletting"), _line(msg("one god, for a scene"), *gains))


def _charms(view: HeroView) -> Iterator[Move]:
    hero = view.hero
    if spheres := [BACABS[key].text for key in dict.fromkeys(t.bacab for t in hero.tattoos) if key in BACABS]:
        yield Move("signs/sun", msg("Tattoo"), joined((joined(spheres, "; "), msg("−1 off the die")), ": "))
    if hero.spirit in SPIRITS and view.has_pamitli:
        spirit, pamitli = SPIRITS[hero.spirit], MODIFIERS["pamitli"]
        name = joined((pamitli.name, spirit.name), ": ")
        yield Move("gear/pamitli", name, joined((spirit.text, signed(pamitli.value)), ": "))


def moves(view: HeroView) -> list[Move]:
    """Attacks, powers, defences and the dash; then what costs no initiative. Like weapons make one move."""
    own = profile.Profile(view.hero)
    dash = Move("actions/redo", msg("Dash"), metres(view.dash.value), _FULL)
    fighting = (*_attacks(own), *_powers(view), *_defences(own), dash)
    return list(dict.fromkeys((*fighting, *_skills(view), *_bloodletting(view), *_charms(view))))


def anyones_moves() -> list[Move]:
    """For a blank sheet."""
    blow, shot = (msg("at the head or a limb:\xa0{n}", n=MODIFIERS[k].value) for k in ("called_melee", "called_ranged"))
    aimed = _line(msg("aimed:\xa0{n}", n=signed(MODIFIERS["aiming"].value)), shot)
    dash = msg("{n} − burden + Athletics rank, in metres", n=NUMBERS["dash"].value)
    blood = msg("one more level, up to {n}", n=NUMBERS["highest_bloodletting_level"].value)
    return [
        Move("gear/macuahuitl", msg("In melee"), blow, _FULL, to_fill_in=True),
        Move("gear/bow", msg("At range"), aimed, _FULL, to_fill_in=True),
        Move("gear/wooden_shield", msg("Parry, block"), _OPPOSES, _REACTION, to_fill_in=True),
        Move("actions/undo", msg("Dodge"), _DODGES, _REACTION),
        Move("actions/redo", msg("Dash"), dash, _FULL),
        Move("signs/drop", msg("Bloodletting"), _line(msg("one god, for a scene"), blood)),
    ]
