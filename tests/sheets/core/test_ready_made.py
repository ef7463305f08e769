import json
import re
from random import Random

import pypdf
import pytest

from huun.core.ready_made import in_language
from huun.exchange.pdf_export import make_party_pdf
from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.tactics.turns import play_turn
from huun.games.registry import KINDS
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.model import Entry
from huun.pdf.options import PrintOptions
from support import EN, RU, Printout, hero, printed

WITH_EXAMPLES = [key for key, kind in KINDS.items() if kind.examples(EN)]


def pair(kind, index=0):
    return KINDS[kind].examples(EN)[index], KINDS[kind].examples(RU)[index]


@pytest.mark.parametrize("kind", WITH_EXAMPLES)
def test_each_becomes_what_it_would_be_if_opened_in_the_other_language(kind):
    for english, russian in zip(KINDS[kind].examples(EN), KINDS[kind].examples(RU), strict=True):
        assert english != russian
        assert in_language(english, "ru").model_dump() == russian.model_dump()
        assert in_language(russian, "en").model_dump() == english.model_dump()
        assert in_language(russian, "ru") is russian


@pytest.mark.parametrize("kind", ["hunger", "hunger-foe", "karma", "karma-foe", "repute"])
@pytest.mark.parametrize("keys", [{"name": "Jaguar"}, {"story": "Mine.", "notes": "Mine too."}], ids=["name", "prose"])
def test_what_the_user_changed_stays_and_the_rest_is_translated(kind, keys):
    english, russian = pair(kind)
    assert in_language(english.changed(**keys), "ru") == russian.changed(**keys)
    assert in_language(russian.changed(**keys), "en") == english.changed(**keys)


def test_one_more_word_makes_a_story_the_users():
    english, russian = pair("hunger")
    story = english.story + " Or so they say."
    assert in_language(english.changed(story=story), "ru") == russian.changed(story=story)


def test_a_borrowed_gift_is_translated_but_not_a_borrowed_name():
    (english, russian), (lender, lender_in_russian) = pair("hunger"), pair("hunger", 2)
    printed_as = in_language(english.changed(name=lender.name, gifts=lender.gifts), "ru")
    assert printed_as == russian.changed(name=lender.name, gifts=lender_in_russian.gifts)


def test_a_namesake_of_the_users_own_is_left_alone():
    english, russian = pair("hunger")
    own = hero(name=english.name, city=english.city, skills=english.skills, gear=english.gear)
    assert in_language(own, "ru") is own
    english, russian = pair("hunger-encounter")
    row = {"side": "foes", "sheet": {"name": english.fighters[-1].sheet.name}}
    assert in_language(english.append(("fighters",), row), "ru") == russian.append(("fighters",), row)


def test_a_ready_made_foe_is_translated_inside_the_users_own_encounter():
    def around(foe):
        return KINDS["hunger-encounter"].model(name="Jaguar", fighters=[{"side": "foes", "sheet": foe}])

    english, russian = map(around, pair("hunger-foe"))
    assert in_language(english, "ru") == russian


def test_a_scenes_fight_by_itself_and_under_way():
    def played(campaign):
        encounter, dice = SCENES.as_edited(campaign, Place(0, 1)), Random(4)
        fight = open_fight(encounter)
        for _ in range(12):
            fight = play_turn(fight, encounter.forecast, dice)
        return encounter.changed(fight=fight)

    english, russian = map(played, pair("hunger-campaign"))
    assert english.fight.log != russian.fight.log and in_language(english, "ru") == russian


def test_the_journal_follows_but_for_the_gms_own_notes():
    def played(campaign, note):
        who = ", ".join(member.name for member in campaign.party[:2])
        scene = campaign.evenings[0].scenes[0].name
        return campaign.changed(
            journal=[Entry(what="scene", text=scene), Entry(what="award", who=who), Entry(text=note)]
        )

    english, russian = pair("karma-campaign")
    note = english.party[0].name
    assert in_language(played(english, note), "ru") == played(russian, note)


@pytest.mark.parametrize("kind", ["hunger", "karma-foe", "repute-campaign"])
def test_the_pages_are_the_same_whichever_language_it_was_opened_in(kind):
    english, russian = pair(kind)
    text = printed(english, language="ru").text
    assert text == printed(russian, language="ru").text and re.findall(r"[A-Za-z]{2,}", text) == []
    assert re.findall("[Ѐ-ӿ]+", printed(russian, language="en").text) == []


def test_the_pdf_carries_the_document_as_it_was(tmp_path):
    english, russian = pair("hunger")
    pdf = tmp_path / "hero.pdf"
    pdf.write_bytes(printed(english, language="ru").data)
    attached, *_ = pypdf.PdfReader(pdf).attachments.values()
    assert json.loads(attached[0])["story"] == english.story
    assert russian.name in Printout(make_party_pdf([english], PrintOptions(language="ru")).data).text
