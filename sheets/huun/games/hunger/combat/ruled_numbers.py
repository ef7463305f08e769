"""The numbers of a sheet that its house rules may move, with those that show only in a fight."""

from collections.abc import Iterator

from msgspec.structs import replace

from huun.core.i18n import Words, joined, msg
from huun.core.numbers import Number, Term
from huun.games.hunger.combat.damage import wounds_of
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.profile import Profile, Spot, profile_of


def _in_a_fight(own: Profile) -> Iterator[tuple[str, Words, int]]:
    rules = own.sheet.house_rules
    bare = Profile(Hero(house_rules=rules)).spots
    yield "vulnerable", msg("Armour on the vulnerable spot"), own.softest_spot.armour
    for key, move in own.all_moves.items():
        places: tuple[tuple[Words, Spot], ...]
        if move.ranged:
            small = replace(bare["torso"], of_small_beast=True)
            places = ((msg("wounds to a bare arm or leg"), bare["arm"]), (msg("wounds to a small beast"), small))
        else:
            places = ((msg("wounds to the neck"), bare["neck"]),)
        for words, spot in places:
            yield f"{key}.{spot.key}", joined((move.name, words)), wounds_of(move, spot, rules, critical=False).value


def ruled_numbers(sheet: Hero) -> dict[str, Number]:
    own = profile_of(sheet)
    return own.view.numbers | {key: Number(key, title, (Term("", n),)) for key, title, n in _in_a_fight(own)}
