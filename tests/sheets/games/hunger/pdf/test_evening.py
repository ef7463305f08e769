"""An evening's pack, and the players' version."""

import io
import re
from functools import cache
from unittest.mock import patch

import pytest
from pypdf import PdfReader

from huun.games.hunger.campaign.scene_encounter import encounter_of
from huun.games.hunger.campaign_kind import CAMPAIGN
from huun.games.hunger.forecast.evening import requests
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign.evenings import Place
from support import EN, RU, printed

(ADVENTURE,) = CAMPAIGN.examples(EN)
PARTY = [{"id": "a", "name": "Akna", "skills": {"lore": 3}, "wounds": 2}, {"id": "b", "name": "Ben"}]


def campaign(*evenings, party=PARTY, **keys):
    return Campaign.model_validate({"party": party, "evenings": [{"scenes": each} for each in evenings], **keys})


def fight(name, count=1, **row):
    return {"fighters": [{"count": count, "sheet": {"kind": "hunger-foe", "name": name}, **row}]}


def squeezed(text):
    return "".join(text.split())


@cache
def pack():
    with patch.object(requests, "FIGHTS", 100):
        return printed(ADVENTURE)


def test_the_plan_and_the_bookmarks_lead_to_each_scenes_page():
    reader, scenes = PdfReader(io.BytesIO(pack().data)), ADVENTURE.evenings[0].scenes
    top, places = reader.outline
    pages = {place.title: reader.get_destination_page_number(place) for place in places}
    assert top.title == "The Stolen Rain"
    assert list(pages)[len(scenes) :] == ["Foe cards", "Name tokens", "Initiative monitor", "Party summary"]
    planned = re.findall(r"p\. (\d+)", pack().pages[0].text)
    assert planned == [str(index + 1) for index in pages.values()]
    for number, scene in enumerate(scenes, 1):
        text = squeezed(pack().pages[pages[f"{number}. {scene.name}"]].text)
        assert all(squeezed(words) in text for words in (scene.name, scene.read_aloud, scene.notes))
    for title in list(pages)[len(scenes) :]:
        assert title.upper() in pack().pages[pages[title]].text


def test_the_cover_has_the_forecast_of_what_is_still_to_play():
    assert "Evenings played" in pack().pages[0].text and "A death by then" in pack().pages[0].text
    over = campaign([{"name": "Ford", "done": True, "encounter": fight("Raider")}])
    cover = printed(over, parts=("overview",)).text
    assert "Ford" in cover and "done" in cover and "Evenings played" not in cover


@pytest.mark.parametrize(("say", "language", "last"), [(EN, "en", "change nothing"), (RU, "ru", "ничего не меняют")])
def test_the_adventures_cover_is_one_page_on_the_shorter_paper(say, language, last):
    (page,) = printed(*CAMPAIGN.examples(say), parts=("overview",), paper="letter", language=language).pages
    assert last in page.text


def test_the_gifts_that_the_forecast_counts_on_are_at_every_fight_and_with_the_players():
    assert "call on their gifts" in " ".join(pack().pages[0].text.split())
    # Siyah-Chan has Rites 13, and the gift adds 3.
    for text, count in ((pack().text, 3), (printed(ADVENTURE, handout=True).text, 1)):
        assert len(re.findall(r"Siyah-Chan: Voice of the ancestors\.[^.]*Rites\s16", text)) == count


def test_a_foe_of_several_scenes_has_one_card_and_as_many_tokens_as_its_largest_band():
    scenes = [{"encounter": fight("Raider", count, arrives=count)} for count in (1, 3, 2)]
    scenes.append({"encounter": fight("Guide", side="heroes")})
    cards, tokens = (printed(campaign(scenes), parts=(part,)).text for part in ("cards", "tokens"))
    assert (cards.count("Raider"), cards.count("Guide"), cards.count("Akna")) == (1, 1, 0)
    assert "arrives" not in cards
    assert [tokens.count(name) for name in ("Raider", "Guide", "Akna", "Ben")] == [3, 1, 1, 1]
    assert "arrives in round 3" in printed(campaign(scenes), parts=("scenes",)).text


@pytest.mark.parametrize(("as_it_stands", "akna"), [(False, "10 · 50%"), (True, "8 · 40%")])
def test_a_check_gives_each_heros_number_and_chance(as_it_stands, akna):
    # An untrained rating is 10. Akna has rank 3 and two wounds, and Chen is not in the scene.
    scene = {"checks": [{"skill": "lore", "difficulty": -3, "note": "The glyph"}], "absent": ["c"]}
    data = campaign([scene], party=[*PARTY, {"id": "c", "name": "Chen"}])
    (page,) = printed(data, parts=("scenes",), as_it_stands=as_it_stands).pages
    assert page.after("Lore −3", 4) == ["The glyph", akna, "★", "7 · 35%"]
    assert page.text.count("Chen") == 1 and "Not in this scene: Chen." in page.text


def test_a_scene_gives_its_rest_and_rewards():
    scene = {
        "days": 2,
        "rewards": {"points": 1, "glory": -2, "loot": [{"item": "axe", "name": "Tooth"}, {"item": "bow"}]},
    }
    text = printed(campaign([scene]), parts=("scenes",)).text
    assert "after 2 days of rest" in text
    assert "Each hero: 1 skill point, glory −2. To share: Tooth, Bow." in text


def test_the_players_version_is_the_same_whatever_is_hidden():
    read = {"read_aloud": "You reach the ford.", "begun": True, "done": True}
    secrets = {"name": "Trap", "notes": "Lie", "checks": [{"note": "Clue"}], "encounter": fight("Raider", arrives=2)}
    skipped, to_come = {"read_aloud": "Skipped", "done": True}, {"read_aloud": "Soon", "absent": ["a"], **secrets}
    full = campaign([{**read, **secrets}, skipped, to_come], name="Treason", notes="Ben did it")
    every_part = ("overview", "scenes", "cards", "tokens", "monitor", "party", "sheets")
    for parts in (None, every_part):
        handout = printed(full.put(("evenings", 0, "name"), "Doom"), handout=True, parts=parts)
        assert handout.data == printed(campaign([read]), handout=True, parts=parts).data
        assert "Akna" in handout.pages[0].text
        assert "NAME TOKENS" in handout.pages[1].text and "You reach the ford." in handout.pages[1].text
    assert not PdfReader(io.BytesIO(handout.data)).attachments
    assert "The Stolen Rain.huun" in PdfReader(io.BytesIO(pack().data)).attachments


def test_a_lone_fight_prints_the_gifts_too():
    text = printed(encounter_of(ADVENTURE, Place(0, 1)), parts=("party",)).text
    assert re.search(r"Siyah-Chan: Voice of the ancestors\.[^.]*Rites\s16", text)
