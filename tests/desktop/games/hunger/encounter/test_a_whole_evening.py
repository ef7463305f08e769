"""From an empty encounter to the heroes' files, in the window."""

from huun.games.hunger.combat import clock
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Foe
from huun.storage import files
from huun_desktop.games.shared.rolling import DICE
from support.fight_table import AMBUSH, fight_on, main_button


def test_the_sample_ambush_is_built_fought_to_the_end_and_written_back(launch, tmp_path, qtbot):
    heroes = [row.sheet for row in AMBUSH.fighters[:4]]
    foes = [Foe.model_validate({**dict(row.sheet), "kind": Foe().kind}) for row in AMBUSH.fighters[4:]]
    (tmp_path / "Huun").mkdir()
    paths = {sheet.name: tmp_path / "Huun" / f"{n}.huun" for n, sheet in enumerate((*heroes, *foes))}
    for sheet in (*heroes, *foes):
        files.save(sheet, paths[sheet.name])

    def on_disk(sheets):
        return [files.load(paths[sheet.name]) for sheet in sheets]

    app = launch(Encounter())
    entries = app.document.library.entries
    qtbot.waitUntil(lambda: sum(not entry.ready_made for entry in entries("hunger", "hunger-foe")) == 7)
    app.click("Add all my heroes")
    app.click("Add foes…")
    for line in ("3 копейщик", "2 лучник", "вожак"):
        app.keys(line)
        app.press("Return")
    app.press("Escape")
    app.click("Ambush: On the heroes")
    built, sample = (
        sorted((row.side, row.count, row.sheet.name, row.sheet.gear) for row in data.fighters)
        for data in (app.data, AMBUSH)
    )
    assert built == sample

    DICE.seed(2)
    app.click("Start the fight")
    fight_on(app, lambda: app.click(main_button(app).accessibleName()))
    fight = app.data.fight
    assert not (clock.standing(fight, "heroes") and clock.standing(fight, "foes"))
    assert on_disk(heroes) == heroes

    # Nobody in the sample has poison, so the log's blows add up to the wounds.
    taken = dict.fromkeys(paths, 0)
    for event in fight.log:
        if event.what in ("attack", "bled_out"):
            victim = fight.combatants[event.whom if event.what == "attack" else event.who]
            taken[fight.sheets[victim.sheet].name] += event.n if event.what == "attack" else 7
    expected = [min(7, taken[hero.name]) for hero in heroes]
    assert any(expected)

    app.click("Aftermath")
    app.click("Write back to all")
    assert [hero.wounds for hero in on_disk(heroes)] == expected
    assert on_disk(foes) == foes and not app.find("Write back to all").isEnabled()
