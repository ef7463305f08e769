"""Ready-made foes, generated NPCs, stat blocks and the foe's page."""

import re
from itertools import product

import pytest

from huun.core.errors import HuunError
from huun.core.i18n import Translator
from huun.drawing import pictures
from huun.drawing.shapes import Box
from huun.games.hunger.combat.damage import wounds_of
from huun.games.hunger.drawing import stat_card
from huun.games.hunger.edits import random_npc
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun.games.hunger.kinds import FOE, HERO
from huun.games.hunger.model.hero import Foe
from huun.games.hunger.rules.profile import profile_of
from huun.games.hunger.tables import EMBLEMS, NAMES
from huun.games.hunger.text import stat_block
from huun.pdf.options import PrintOptions
from huun.pdf.pen import Pen
from support import Printout, hero, printed

EN, RU = Translator("en"), Translator("ru")
GIANT = Foe.model_validate(
    {
        "name": "Zipacna",
        "size": "large",
        "skills": {"melee": 3, "athletics": 1},
        "creature": {
            "armour": 3,
            "attacks": [
                {"name": "Fist", "attack": -1, "damage": 3, "part": "arm"},
                {"name": "Bite", "venom": "snake_oil", "icon": "fangs"},
            ],
            "weak_spots": [{"name": "Eye", "armour": 1}],
            "parts": [{"id": "head", "name": "Skull", "vital": True}, {"id": "arm", "name": "Arm", "armour": 0}],
        },
    }
)


def lines(sheet):
    return EN(stat_block.as_words(sheet)).replace("\xa0", " ").splitlines()


def best_blow(attacker, target):
    moves, spots = profile_of(attacker).moves.values(), profile_of(target).spots.values()
    return max(wounds_of(move, spot, target.house_rules, critical=False).value for move, spot in product(moves, spots))


def test_a_warriors_block_has_the_books_numbers():
    # 10 + 3 − 2 burden is 11; a macuahuitl strikes at −1 and parries at −2, and the wicker shield blocks at +1 or +4.
    sheet = hero("macuahuitl", "wicker_shield", "ichcahuipilli", "helmet", name="Tok", skills={"melee": 3})
    assert lines(sheet)[2:] == [
        "initiative 7, dash, m 10",
        "Armour: torso 2, head 2",
        "Macuahuitl 10, damage 2, 3 unarmoured",
        "Guards: Macuahuitl: parry 9; Wicker shield: block 12, block against missiles 15"
        " (−2 to be hit, −4 by missiles); Dodge 8",
        "Skills: Melee 11",
    ]


def test_a_giants_block_follows_its_wounds_and_lost_parts():
    assert lines(GIANT)[2:] == [
        "initiative 6, dash, m 13",
        "Armour: torso 3",
        "Fist 12, damage 3",
        "Bite 13, damage 1, venom: Snake oil",
        "Guards: Dodge 11",
        "Weak spots: Eye (armour 1)",
        "Body parts: Skull (armour 3, vital), Arm (armour 0)",
        "Skills: Melee 13, Athletics 11",
        "Tactics (ours): aims as well as the skill allows, runs at 4 wounds",
    ]
    maimed = GIANT.changed(wounds=2).put(("creature", "parts", 1, "wounds"), 6)
    attacks = stat_block.stat_block(maimed).attacks
    assert [(attack.name, attack.rating, attack.picture) for attack in attacks] == [("Bite", 11, "gear/fangs")]
    assert "Condition: 2 wounds" in lines(maimed)


@pytest.mark.parametrize("width", [45, 62, 120])
def test_a_drawn_block_keeps_to_its_measured_box_and_loses_no_word(width):
    sheet = GIANT.put(("creature", "weak_spots", 0, "name"), "Ѣ" * 150).put(
        ("creature", "attacks", 0, "name"), "ñ" * 90
    )
    pen = Pen(PrintOptions(), "")
    pen.new_page()
    height = stat_card.height(pen, sheet, width, 2.7)
    stat_card.draw(pen, Box(20, 20, width, 0), sheet, 2.7)
    printout, points = Printout(pen.finish()), 72 / 25.4
    runs = printout.pages[0].runs
    assert (printout.text.count("Ѣ"), printout.text.count("ñ")) == (150, 90)
    assert max(run.right for run in runs) <= (20.3 + width) * points
    assert max(run.bottom for run in runs) == pytest.approx((20 + height) * points, abs=5)


def test_every_emblem_can_be_drawn_and_an_unknown_one_leaves_a_plain_face():
    for key in EMBLEMS:
        assert len(pictures.picture(stat_block.emblem_of(GIANT.put(("creature", "emblem"), key)))) > 10
    plain = stat_block.emblem_of(GIANT.put(("creature", "emblem"), ""))
    assert stat_block.emblem_of(GIANT.put(("creature", "emblem"), "../tepeu")) == plain


@pytest.mark.parametrize(("role", "strength"), list(product(random_npc.ROLES, random_npc.STRENGTHS)))
def test_a_generated_npc_is_legal_named_from_the_book_and_repeatable(role, strength):
    names = {name["en"]: name["ru"] for listed in NAMES.values() for name in listed}
    made = [random_npc.generate(role, strength, seed, EN) for seed in range(12)]
    assert len({foe.name for foe in made}) > 6
    for seed, foe in enumerate(made):
        assert FOE.derive(foe).notices == () and FOE.derive(foe).arms and foe.creature.ours
        assert foe.creature.emblem == role and f"headdress-{foe.usual_face['headdress']}" in stat_block.emblem_of(foe)
        russian = random_npc.generate(role, strength, seed, RU)
        assert (russian.name, russian.gear, russian.skills) == (names[foe.name], foe.gear, foe.skills)


def test_a_stronger_npc_is_the_same_person_with_more_points():
    made = [random_npc.generate("warrior", strength, 7, EN) for strength in random_npc.STRENGTHS]
    assert len({foe.name for foe in made}) == 1
    # Ranks cost 1, 3 and 6, and a veteran has a hero's 18.
    assert [FOE.derive(foe).points_spent.value for foe in made] == [2, 8, 18, 28]


def test_an_unknown_role_is_refused_by_name():
    with pytest.raises(HuunError) as refusal:
        random_npc.generate("dragon", "green", 1, EN)
    assert "“dragon”" in EN(refusal.value.words) and "warrior" in EN(refusal.value.words)


def test_ready_made_foes_are_described_labelled_and_free_of_warnings():
    foes = FOE.examples(EN)
    assert len(foes) >= 18 and sum(bool(foe.creature.parts) for foe in foes) >= 2
    for foe, russian in zip(foes, FOE.examples(RU), strict=True):
        assert FOE.derive(foe).notices == () and foe.story and foe.notes
        assert foe.creature.emblem in EMBLEMS and "not from the book" in lines(foe)[1]
        assert not re.search("[A-Za-z]", RU(stat_block.as_words(russian)) + russian.story + russian.notes)


def test_every_ready_made_foe_can_hurt_the_party_and_be_hurt_by_it():
    party = HERO.examples(EN)
    for foe in FOE.examples(EN):
        venom = any(move.poison for move in profile_of(foe).moves.values())
        assert venom or all(best_blow(foe, member) for member in party), foe.name
        assert sum(best_blow(member, foe) > 0 for member in party) >= 2, foe.name


@pytest.mark.parametrize("say", [EN, RU])
def test_ready_made_encounters_hold_the_ready_made_sheets_as_they_are(say):
    sheets = [dict(sheet) for sheet in (*HERO.examples(say), *FOE.examples(say))]
    for encounter in ENCOUNTER.examples(say):
        assert not ENCOUNTER.derive(encounter).notices
        assert sum(row.count for row in encounter.fighters if row.side == "heroes") == 4
        assert all(dict(row.sheet) in sheets for row in encounter.fighters)


def test_show_lists_a_creatures_traits_and_no_skill_points():
    shown = [EN(line).strip().replace("\xa0", " ") for line in FOE.as_lines(FOE.derive(GIANT))]
    assert shown[shown.index("Creature") + 1 : -3] == [
        "Natural armour · 3",
        "Fist · strike 12, damage 3",
        "Bite · strike 13, damage 1 · venom: Snake oil",
        "Weak spots · Eye (armour 1)",
        "Body parts · Skull (armour 3, vital), Arm (armour 0)",
    ]
    assert not any("Skill points" in line for line in shown)


@pytest.mark.parametrize(("language", "label"), [("en", "not from the book"), ("ru", "не из книги")])
def test_each_ready_made_foe_takes_one_labelled_page(language, label):
    foes = FOE.examples(Translator(language))
    pages = printed(*foes, language=language, paper="letter").pages
    assert len(pages) == len(foes)
    assert all(foe.name in page.text and label in page.text for foe, page in zip(foes, pages, strict=True))
    assert label not in printed(GIANT, language=language).text
