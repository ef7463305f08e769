"""Documents that the tests for every kind are run on. A new kind adds one entry to SPECIMENS."""

from collections.abc import Callable
from itertools import cycle
from typing import NamedTuple

from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Foe
from huun.games.hunger.model.house_rules import GroupRules
from huun.games.hunger.tables import ITEMS
from huun.games.karma import tables as karma_tables
from huun.games.karma.model import character as karma
from huun.games.karma.model import house_rules as karma_rules
from huun.games.karma.model.campaign import Campaign as KarmaCampaign
from huun.games.karma.model.encounter import Encounter as KarmaEncounter
from huun.games.repute import model as repute
from huun.games.repute.campaign import model as repute_campaign
from support import hero, written_hero, written_house_rules


class Specimens(NamedTuple):
    # Given a source of text, a document with some in every field that the user can write in.
    written: Callable
    # A document with a row for each of these 80 names.
    crowded: Callable
    # Its printed fields of many lines, in their order on paper. The tests of prose skip a kind that has none.
    prose: tuple[str, ...] = ("notes",)
    # False where the name is only a heading, which is shortened to fit.
    name_in_full: bool = True
    # True where several parts name the same thing, and prose starts on the first page.
    in_parts: bool = False
    # False for a kind that has no list to crowd.
    has_rows: bool = True


def crowded_hero(names):
    return hero(
        gear=[{"item": item, "name": name} for item, name in zip(cycle(ITEMS), names[:60], strict=False)],
        own_skills=[{"id": name, "name": name} for name in names[60:]],
        sacrifices=[{"count": 1_000_000, "noble": True, "kin": True, "willing": True}],
        glory=-999,
        awarded_points=999,
        wounds=7,
    )


def written_rules(text):
    return GroupRules.model_validate({"name": text(), "house_rules": written_house_rules(text)})


def crowded_rules(names):
    rows = [{"id": name, "name": name} for name in names]
    return GroupRules.model_validate({"house_rules": {"skills": rows[:40], "items": rows[40:]}})


def written_encounter(text):
    creature = {"weak_spots": [{"name": text()}], "parts": [{"id": "part", "name": text()}]}
    ours, theirs = hero(name=text(), gear=[{"item": "axe", "name": text()}]), hero(name=text(), notes=text())
    fighters = [
        {"side": "heroes", "sheet": ours},
        {"count": 2, "squad": text(), "sheet": theirs},
        {"hidden": True, "sheet": hero(name=text(), creature=creature)},
    ]
    return Encounter.model_validate({"name": text(), "notes": text(), "fighters": fighters})


def crowded_encounter(names):
    rows = [{"side": "foes" if n % 16 else "heroes", "sheet": hero("axe", name=name)} for n, name in enumerate(names)]
    return Encounter.model_validate({"fighters": rows})


def written_campaign(text):
    scene = {key: text() for key in ("name", "read_aloud", "notes")}
    scene |= {"checks": [{"note": text()}], "rewards": {"points": 1, "loot": [{"item": "axe", "name": text()}]}}
    evening = {"name": text(), "scenes": [scene]}
    return Campaign.model_validate(
        {"name": text(), "notes": text(), "party": [{"name": text()}], "evenings": [evening]}
    )


def crowded_campaign(names):
    evening = {"scenes": [{"name": name} for name in names[12:]]}
    return Campaign.model_validate({"party": [hero("axe", name=name) for name in names[:12]], "evenings": [evening]})


def written_foe(text):
    return Foe.model_validate(
        {
            **{key: text() for key in ("name", "city", "house", "story", "notes")},
            "gear": [{"item": item, "name": text()} for item in ("axe", "wicker_shield", "euatl", "other")],
            "own_skills": [{"id": "own", "name": text()}],
            "skills": {"own": 1},
            "gifts": [{"name": text(), "text": text()}],
            "creature": {
                "emblem": "giant",
                "attacks": [{"name": text(), "part": "arm", "ranged": "throw", "parries": True, "venom": "snake_oil"}],
                "weak_spots": [{"name": text()}],
                "parts": [{"id": "arm", "name": text(), "vital": True}],
            },
            "house_rules": written_house_rules(text),
        }
    ).append(("gear",), {"item": "house_item"})


def crowded_foe(names):
    rows = [{"id": name, "name": name} for name in names]
    creature = {"attacks": rows[:30], "weak_spots": [{"name": name} for name in names[30:45]], "parts": rows[45:60]}
    gear = [{"item": item, "name": name} for item, name in zip(cycle(ITEMS), names[60:], strict=False)]
    return Foe.model_validate({"creature": {**creature, "armour": 99, "ours": True}, "gear": gear, "wounds": 7})


def written_duellist(text):
    fields = {key: text() for key in ("name", "house", "player", "story", "notes")}
    marks = {"health": ["clouded_mind", "suffering"], "reputation": ["air_of_scandal"], "story_points": 1}
    rules = {"agreements": [{"text": text()}]}
    return repute.Character(**fields, **marks, own_stats=[{"name": text()}], house_rules=rules)


def crowded_duellist(names):
    own = [{"name": name, "value": -9} for name in names]
    return repute.Character(own_stats=own, health=["out"], season=999, story_points=99, clan_ace=True)


def written_dangers(text):
    rows = [{"name": text(), "note": text(), "track": track} for track in ("health", "reputation")]
    return repute.Dangers(name=text(), notes=text(), dangers=rows)


def written_season(text):
    scene = {key: text() for key in ("name", "read_aloud", "notes")} | {"dangers": [{"name": text(), "note": text()}]}
    evenings, rules = [{"name": text(), "scenes": [scene]}], {"moves": [{"name": text()}]}
    party = [{"name": text(), "health": ["clouded_mind"]}]
    return repute_campaign.Campaign(name=text(), notes=text(), party=party, evenings=evenings, house_rules=rules)


def crowded_season(names):
    scenes = [{"name": name} for name in names[50:]] + [{"dangers": [{"name": name} for name in names[12:50]]}]
    return repute_campaign.Campaign(party=[{"name": name} for name in names[:12]], evenings=[{"scenes": scenes}])


def written_wanderer(text):
    return karma.Character(
        **{key: text() for key in ("name", "gloss", "player", "story", "notes")},
        awards=[{"note": text()}],
        own_traits=[{"name": text(), "text": text()}],
        skills=[{"id": "own", "name": text()}],
        gear=[{"item": item, "name": text()} for item in ("dagger", "leather", "buckler", "other")],
        adjustments=[{"label": text()}],
    )


def crowded_wanderer(names):
    items = cycle(("katar", "own_weapon", "full_plate", "tower_shield", "other"))
    return karma.Character(
        gear=[{"item": item, "name": name, "count": 999} for item, name in zip(items, names[:50], strict=False)],
        skills=[{"id": name, "name": name, "natural": True, "progress": 999} for name in names[50:70]],
        awards=[{"note": name, "amount": -999} for name in names[70:]],
        attributes={"strength": -5, "mind": 5},
        bought={"health": 99, "energy": 25},
        traits=dict.fromkeys(karma_tables.TRAIT_IDS, 1),
        gold=-999_999,
        damage=9999,
    )


def written_monster(text):
    return karma.Foe(
        **{key: text() for key in ("name", "gloss", "story", "notes")},
        own_traits=[{"name": text()}],
        gear=[{"item": item, "name": text()} for item in ("katar", "leather")],
        powers=[{"name": text(), "resisted": "will"}],
    )


def crowded_monster(names):
    return karma.Foe(gear=[{"item": "katar", "name": n} for n in names[:60]], powers=[{"name": n} for n in names[60:]])


def written_skirmish(text):
    ours, theirs = {"name": text(), "gear": [{"item": "katar", "name": text()}]}, {"name": text()}
    fighters = [{"side": "heroes", "sheet": ours}, {"count": 2, "hidden": True, "sheet": theirs}]
    return KarmaEncounter(name=text(), notes=text(), fighters=fighters)


def crowded_skirmish(names):
    return KarmaEncounter(
        fighters=[{"side": "foes" if n % 16 else "heroes", "sheet": {"name": name}} for n, name in enumerate(names)]
    )


def written_journey(text):
    scene = {key: text() for key in ("name", "read_aloud", "notes")}
    scene |= {"checks": [{"note": text()}], "rewards": {"karma": 1, "loot": [{"item": "katar", "name": text()}]}}
    scene |= {"encounter": {"fighters": [{"count": 2, "sheet": {"name": text()}}]}}
    return KarmaCampaign(
        name=text(), notes=text(), party=[{"name": text()}], evenings=[{"name": text(), "scenes": [scene]}]
    )


def crowded_journey(names):
    evening = {"scenes": [{"name": name} for name in names[12:]]}
    return KarmaCampaign(party=[{"name": name} for name in names[:12]], evenings=[evening])


SPECIMENS = {
    "hunger": Specimens(written_hero, crowded_hero, ("story", "notes")),
    "hunger-encounter": Specimens(written_encounter, crowded_encounter, in_parts=True),
    "hunger-campaign": Specimens(written_campaign, crowded_campaign, in_parts=True),
    "hunger-foe": Specimens(written_foe, crowded_foe, ("story", "notes")),
    "hunger-rules": Specimens(written_rules, crowded_rules, prose=(), name_in_full=False),
    "karma": Specimens(written_wanderer, crowded_wanderer, ("story", "notes")),
    "karma-foe": Specimens(written_monster, crowded_monster, ("story", "notes"), in_parts=True),
    "karma-encounter": Specimens(written_skirmish, crowded_skirmish, in_parts=True),
    "karma-campaign": Specimens(written_journey, crowded_journey, in_parts=True),
    "karma-rules": Specimens(
        lambda text: karma_rules.GroupRules(name=text()),
        lambda _: karma_rules.GroupRules(),
        prose=(),
        name_in_full=False,
        has_rows=False,
    ),
    "repute": Specimens(written_duellist, crowded_duellist, ("story", "notes")),
    "repute-dangers": Specimens(
        written_dangers, lambda names: repute.Dangers(dangers=[{"name": name} for name in names]), in_parts=True
    ),
    "repute-campaign": Specimens(written_season, crowded_season, in_parts=True),
    "repute-rules": Specimens(
        lambda text: repute.GroupRules(name=text(), house_rules={"agreements": [{"text": text()}]}),
        lambda names: repute.GroupRules(house_rules={"agreements": [{"text": name} for name in names]}),
        prose=(),
        name_in_full=False,
    ),
}
