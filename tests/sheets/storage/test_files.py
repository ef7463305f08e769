import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huun.core.errors import HuunError
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.view import derive
from huun.games.hunger.text.report import as_json, as_lines
from huun.games.registry import KINDS
from huun.storage import files
from support import EARLIER, EN, RU, SAMPLE, hero

TEXT = SAMPLE.read_text("utf-8")
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def file_with(**keys):
    return json.dumps({"format": 2, "kind": "hunger", **keys}).encode()


def test_only_the_format_and_the_kind_are_required():
    assert files.parse(file_with()) == files.parse(file_with(name=None, gear=None, bloodletting=None)) == hero()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
def test_what_windows_editors_save_is_read(encoding):
    assert files.parse(TEXT.replace("\n", "\r\n").encode(encoding)) == files.load(SAMPLE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"])
@pytest.mark.parametrize("name", ["Я", "Иц", "ЁЖ №1", "Иш-Сакнит"])
def test_a_short_name_is_read_and_only_a_code_page_is_warned_of(tmp_path, encoding, name):
    (path := tmp_path / "a.huun").write_text(f'{{"format": 1, "kind": "hunger", "name": "{name}"}}', encoding)
    ((document, notices),) = files.load_with_notices(path)
    assert document.name == name
    assert ["Windows-1251" in EN(notice.words) for notice in notices] == [True] * (encoding == "cp1251")


def test_ids_and_numbers_as_people_type_them():
    typed = file_with(kind=" Hunger", size="SMALL", wounds="2", skills={"Melee ": 3.0}, gear=[{"item": "Axe"}])
    assert files.parse(typed) == hero("axe", size="small", wounds=2, skills={"melee": 3})


REFUSED = [
    (b"", "it is empty"),
    (b"\0" * 512, "filled with zeros"),
    (TEXT[:120].encode(), "cut off at line 5"),
    (TEXT.encode()[: TEXT.index("Иш") + 1], "cut off at line 4"),
    (TEXT.replace('"wounds": 1,', '"wounds": 1').encode(), "mistake at line 8"),
    (b"[]", "not a Huun file"),
    (b'{"kind": "hunger"}', "not a Huun file"),
    (b"[" * 100_000, "levels deep"),
    (b'{"wounds": 1, "wounds": 2}', "“wounds” is given twice"),
    (file_with(format=3), "newer Huun"),
    (file_with(kind="chess"), 'kind is "chess", but must be one of: hunger'),
    (file_with(skills={"melee": 9}), "skills.melee is 9, but must be a whole number from 0 to 3"),
    (file_with(skills={"melee": 1, "Melee": 2}), "each id only once"),
    (file_with(wounds="many"), 'wounds is "many", but must be a whole number from 0 to 7'),
    (file_with(wounds=True), "wounds is true"),
    (file_with(wounds=1.5), "wounds is 1.5"),
    (file_with(patronage={"tepeu": 5}), "patronage.tepeu is 5, but must be a whole number from 0 to 4"),
    (file_with(size="huge"), "one of: large, human, small"),
    (file_with(bloodletting="hurakan"), "one of: tepeu, kukumatz"),
    (file_with(sacrifices=[{}, {"count": -1}]), "sacrifices[2].count is -1"),
    (file_with(gear="axe"), "a list in square brackets"),
    (file_with(gear=["axe"]), 'gear[1] is "axe", but must be keys and values'),
    (file_with(skills=["melee"]), "but must be keys and values"),
    (file_with(name=["a"]), "text in quotes"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_a_bad_file_is_named_with_its_cause_and_left_alone(tmp_path, content, cause):
    path = tmp_path / "герой.huun"
    path.write_bytes(content)
    with pytest.raises(HuunError) as caught:
        files.load(path)
    english, russian = EN(caught.value.words), RU(caught.value.words)
    assert cause in english and str(path) in english and str(path) in russian and russian != english
    assert path.read_bytes() == content


def test_a_file_cut_off_anywhere_is_reported_as_cut_off():
    whole = TEXT.encode().rstrip()
    for length in range(1, len(whole)):
        with pytest.raises(HuunError, match="cut off"):
            files.parse(whole[:length])


def test_unknown_keys_and_ids_are_kept_and_named():
    keys = {
        "woundz": None,
        "homebrew": {"a": [1, {"b": None}]},
        "skills": {"mele": 2},
        "patronage": {"chaac": 1},
        "gear": [{"item": "musket", "slot": "boot", "colour": "red"}],
    }
    edited = files.parse(file_with(**keys)).changed(name="Иц")
    assert json.loads(files.serialise(edited)) == {"format": 2, "kind": "hunger", "name": "Иц", **keys}
    warnings = " ".join(EN(notice.words) for notice in derive(edited).notices)
    for word in (
        "woundz",
        "homebrew",
        "mele",
        "patronage.chaac",
        "musket",
        "boot",
        "gear[1].colour",
        "wounds",
        "melee",
    ):
        assert f"“{word}”" in warnings


def test_a_saved_file_is_readable_and_holds_only_what_was_chosen(tmp_path):
    files.save(files.load(SAMPLE), tmp_path / "a.huun")
    text = (tmp_path / "a.huun").read_text("utf-8")
    assert '\n  "name": "Иш-Сакнит",\n' in text
    assert json.loads(text) == {**json.loads(TEXT), "patronage": {"tepeu": 2}, "format": 2, "house_rules": EARLIER}


def test_a_saved_row_says_what_it_is_even_when_that_is_the_default():
    rows = {"sacrifices": [{"god": "tepeu", "count": 1}], "tattoos": [{"bacab": "hobnil"}], "gear": [{"item": "other"}]}
    rows |= {"gifts": [{"god": "tepeu", "name": "Claws"}], "own_skills": [{"id": "song", "god": "hurakan"}]}
    assert json.loads(files.serialise(hero(**rows))) == json.loads(file_with(**rows))


def test_the_language_changes_no_id_and_no_number():
    for english, russian in zip(*(KINDS["hunger"].examples(say) for say in (EN, RU)), strict=True):
        reopened = files.parse(files.serialise(russian))
        assert reopened == russian and as_json(derive(reopened)) == as_json(derive(english))


@seeded
@given(st.text(), st.text())
def test_any_text_survives_a_save(name, notes):
    document = hero(name=name, notes=notes)
    assert files.parse(files.serialise(document)) == document


KEYS = st.sampled_from([*Hero.model_fields, "item", "slot", "god", "id", "count", "melee", "tepeu", "self", "\ud83d"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.floats(allow_nan=False) | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@seeded
@given(KEYS, VALUES)
def test_any_value_is_either_refused_in_words_or_shown_and_saved(key, value):
    try:
        document = files.parse(json.dumps({"format": 1, "kind": "hunger", key: value}).encode())
    except HuunError as error:
        assert "must be" in str(error) or "Huun" in str(error)
    else:
        assert any(map(RU, as_lines(derive(document))))
        assert files.parse(files.serialise(document)) == document
