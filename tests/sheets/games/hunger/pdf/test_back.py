import re

import pytest

from huun.games.hunger.drawing import motifs
from huun.games.registry import KINDS
from support import EN, MM, hero, printed

HEADINGS = {"STORY", "MOVES", "GIFTS AND RITUALS", "SACRIFICES", "AWARDS", "NOTES"}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("sheet", ["hunger", hero(), KINDS["hunger"].examples(EN)[1]], ids=["blank", "empty", "ready"])
def test_every_sheet_has_every_part_of_the_back(sheet, paper):
    _, back = printed(sheet, paper=paper).pages
    assert set(back.texts) >= HEADINGS
    assert ("%" in back.text) == (sheet != "hunger")


def test_lives_are_written_in_twenties(monkeypatch):
    drawn, numeral = [], motifs.maya_numeral
    monkeypatch.setattr(motifs, "maya_numeral", lambda *args: drawn.append(args[1:3]) or numeral(*args))
    lives = [{"god": "tepeu", "count": 817}, {"god": "kukumatz", "count": 1, "noble": True}]
    _, back = printed(hero(sacrifices=lives)).pages
    large = sorted((box.x, box.y, digit) for box, digit in drawn if box.w > 8)
    # From the top down: 817 = 2 * 400 + 0 * 20 + 17, and a noble is worth 20.
    assert [digit for _, _, digit in large] == [2, 0, 17, 1, 0]
    assert {"817", "20", "level 4 needs 8000", "level 3 needs 400"} <= set(back.texts)


def test_awards_say_what_is_left_to_spend():
    _, back = printed(hero(glory=41, awarded_points=5, skills={"melee": 3})).pages
    assert back.after("41", 2) == ["5", str(18 + 5 - 6)]


@pytest.mark.parametrize(("as_it_stands", "figures"), [(False, ["12", "60%"]), (True, ["10", "50%"])])
def test_moves_count_wounds_only_as_the_front_does(as_it_stands, figures):
    _, back = printed(hero("macuahuitl", skills={"melee": 3}, wounds=2), as_it_stands=as_it_stands).pages
    assert back.texts[back.texts.index("6 IN") + 1 :][:2] == figures


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_growing_story_runs_on_with_no_word_lost_or_told_twice(paper):
    counts = []
    for count in range(190, 340, 12):
        words = [f"word{n:04}" for n in range(count)]
        sheets = printed(hero(story=" ".join(words), notes="Owes a debt"), paper=paper)
        assert re.findall(r"word\d+", sheets.text) == words and sheets.text.count("Owes a debt") == 1
        assert all(run.bottom < sheets.pages[1].height - 16 * MM for run in sheets.pages[1].runs if "word" in run.text)
        counts.append(len(sheets.pages))
    assert counts == sorted(counts) and set(counts) == {2, 3}


def test_no_long_list_pushes_another_part_off_the_back():
    gifts = [{"name": f"gift{n:02}", "power": {"wounds": 1}} for n in range(40)]
    victims = [{"note": f"victim{n:02}"} for n in range(40)]
    sheets = printed(hero(story="Born. " * 900, gifts=gifts, sacrifices=victims), paper="letter")
    assert set(sheets.pages[1].texts) >= HEADINGS - {"NOTES"}
    assert sheets.pages[1].texts.count("continued further on") == 3
    # Each gift is also a move.
    assert [sheets.text.count(f"{what}39") for what in ("gift", "victim")] == [2, 1]
