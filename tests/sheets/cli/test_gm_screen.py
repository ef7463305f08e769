from pathlib import Path

from huun.games.hunger.model.house_rules import GroupRules
from huun.storage import files
from support import Printout, hero


def test_the_screen_takes_the_rules_of_a_file_or_a_library(huun):
    Path("library").mkdir()
    files.save(GroupRules(house_rules={"base_rating": 8}), Path("library/rules.huun"))
    files.save(hero(house_rules={"base_rating": 12}), Path("library/hero.huun"))
    for source, base in (("library", 8), ("library/hero.huun", 12)):
        assert huun(f"pdf --gm-screen hunger --rules {source} --lang en -o out.pdf") == (0, "", "")
        assert f"base of {base}" in Printout(Path("out.pdf")).text
    files.save(GroupRules(), Path("library/other.huun"))
    for game, cause in (("hunger", "several sets"), ("karma", "no house rules for this game")):
        code, _, error = huun(f"pdf --gm-screen {game} --rules library --lang en -o out.pdf")
        assert code == 1 and cause in error
