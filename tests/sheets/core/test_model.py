import pytest
from pydantic import ValidationError

from support import hero


def test_edits_leave_the_original_and_keep_unknown_keys():
    before = hero("axe", "bow", skills={"melee": 1}, mood="grim")
    after = before.put(("gear", 1, "wear"), 2).put(("skills", "lore"), 3).remove(("gear", 0))
    after = after.remove(("skills", "melee")).append(("gear",), {"item": "pack"})
    assert after == hero(gear=[{"item": "bow", "wear": 2}, {"item": "pack"}], skills={"lore": 3}, mood="grim")
    assert before == hero("axe", "bow", skills={"melee": 1}, mood="grim")


@pytest.mark.parametrize("path", [("wounds",), ("skills", "melee"), ("patronage", "tepeu")])
def test_edits_are_validated(path):
    with pytest.raises(ValidationError):
        hero().put(path, 9)


@pytest.mark.parametrize("skills", [None, {"melee": 1}])
def test_a_snapshot_cannot_be_changed_in_place(skills):
    with pytest.raises(TypeError):
        hero(skills=skills).skills["melee"] = 3
