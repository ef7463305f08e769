import re
from itertools import combinations

import pytest
from PIL import ImageOps, ImageStat

from huun.core.reference import Paragraph, search
from huun.exchange.pdf_export import make_gm_screen
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.reference.listings import listings
from huun.games.registry import GAMES, game_of
from huun.pdf.options import PrintOptions
from support import EN, MM, RU, Printout

CHAPTERS = GAMES["hunger"].reference().chapters
TOPICS = {topic.id: topic for chapter in CHAPTERS for topic in chapter.topics}


def lines(topic, say=EN):
    return [say(line).replace("\xa0", " ") for line in TOPICS[topic].lines(say.language)]


def found(query, say):
    return [topic.id for chapter in search(CHAPTERS, query, say) for topic in chapter.topics]


def screen(**options):
    return Printout(make_gm_screen("hunger", PrintOptions(**options)).data)


def test_every_table_has_its_topic_and_every_topic_its_own_id():
    assert set(listings(HouseRules())) <= set(TOPICS)
    assert len(TOPICS) == sum(len(chapter.topics) for chapter in CHAPTERS)


@pytest.mark.parametrize(("say", "foreign"), [(EN, "[а-я{}]"), (RU, "[a-z]{2}|[{}]")])
def test_it_is_all_in_one_language(say, foreign):
    assert [line for topic in TOPICS for line in lines(topic, say) if re.search(foreign, line)] == []


@pytest.mark.parametrize(
    ("topic", "text"),
    [
        # Against 6: (2 + 3 + 4 + 5 + 6 + 14 × 12) / 400.
        ("odds", "12 · 60% · 65% · 47% · 44% · 43.25% · 43.25%"),
        ("weapons", "Sling · Yun-tun · −3 · 1 · – · shot 40 m"),
        ("weapons", "Bow · Ch’ulul · −1 · 1 · −6 · shot 25 m"),
        ("patronage", "3 · 400 · +3 · +3 · 20"),
        ("patronage", "4 · 8000 · +6 · +3 · – · our reading"),
        ("healing", "Rest after first aid · 1 · 3 · 6 · 10 · 15 · 21 · ours"),
        ("together", "take −3 for each one after the first, down to −9"),
        ("sacrifices", "is worth 60"),
        ("reach", "−9 · closed by 3 · our reading"),
        ("cities", "Naranjo · Yax-Nun-Ayin"),
    ],
)
def test_the_numbers_are_the_books(topic, text):
    assert text in "\n".join(lines(topic))


def test_the_names_are_all_there():
    assert [len(lines(sex, RU)[-1].split(", ")) for sex in ("male", "female")] == [51, 35]


def test_our_inventions_are_labelled():
    assert [block.source for block in TOPICS["rating"].blocks if "base of 10" in EN(block.text)] == ["ours"]
    assert {block.source for block in TOPICS["healing"].blocks if isinstance(block, Paragraph)} == {"ours"}


@pytest.mark.parametrize(
    ("query", "say", "topic"),
    [
        ("ЧЕРНАЯ лилия", RU, "poisons"),
        ("хец'наб", RU, "weapons"),
        ("иш–уне—балам", RU, "heroes"),
        ("dodge -3", EN, "defence"),
        ("initiative", EN, "initiative"),
    ],
)
def test_search_puts_the_right_topic_first(query, say, topic):
    assert found(query, say)[0] == topic


def test_it_tells_the_groups_rules_in_place_of_the_defaults():
    rules = HouseRules(
        base_rating=8, healing_pace="flat", healing_days=2, zones="bare", skills=[{"id": "canoe", "name": "Canoe"}]
    )
    topics = (topic for chapter in GAMES["hunger"].reference(rules).chapters for topic in chapter.topics)
    text = "\n".join(EN(line) for topic in topics for line in topic.lines("en"))
    wanted = ("Base rating · 8 · your own", "Rest after first aid · 2 · 4 · 6", "neck · – · wounds double", "Canoe")
    assert [words for words in wanted if words not in text] == []
    assert re.search("base of 8.* · your own", text)
    assert "vulnerable spot is the head" in " ".join(lines("zones")) and "vulnerable spot is the head" not in text


def test_search_needs_every_word():
    assert found("ambush iguana", EN) == []
    assert found(" ", EN) == list(TOPICS)


def test_a_kind_belongs_to_its_game():
    assert {game_of(kind).id for kind in ("hunger", "hunger-encounter")} == {"hunger"}
    with pytest.raises(KeyError):
        game_of("campaign")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("say", [EN, RU])
def test_the_gm_screen_is_whole_and_well_set(paper, say):
    printout = screen(paper=paper, language=say.language)
    assert 2 <= len(printout.pages) <= 4
    text, whole_words = printout.text.replace(" ", ""), set(re.findall(r"[^\W\d]+", printout.text.casefold()))
    for topic in (topic for topic in TOPICS.values() if topic.on_screen):
        wanted = [say(topic.name).upper(), *(say(b.text) for b in topic.blocks if isinstance(b, Paragraph))]
        assert [words for words in wanted if "".join(words.split()) not in text] == []
        # A word too long for its column would be broken in two.
        words = re.findall(r"[^\W\d]+", " ".join(lines(topic.id, say)).casefold())
        assert set(words) - whole_words == set()
    for index, page in enumerate(printout.pages):
        assert min(run.size for run in page.runs) >= 7
        left, top, right, bottom = ImageOps.invert(printout.picture(index)).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 9 * MM
        assert [
            (a.text, b.text)
            for a, b in combinations(page.runs, 2)
            if min(a.bottom, b.bottom) - max(a.top, b.top) > 1 and min(a.right, b.right) - max(a.left, b.left) > 0
        ] == []


def test_the_ink_saver_saves_ink():
    def ink(printout):
        return 255 - ImageStat.Stat(printout.picture().convert("L")).mean[0]

    # Most of the ink is text, which stays.
    assert ink(screen(ink_saver=True)) < 0.85 * ink(screen())
