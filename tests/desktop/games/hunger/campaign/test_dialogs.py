"""What must hold on any screen, for a campaign's dialogs."""

from huun.core.i18n import msg
from huun.storage import files
from huun_desktop.games.hunger.campaign.party.steps import STEPS
from huun_desktop.widgets.language import say
from support.page_checks import MARKUP, assert_fits, assert_ignores_the_wheel, assert_no_markup, named_controls
from support.parties import small_campaign


def test_they_fit_in_russian_show_names_as_typed_and_ignore_the_wheel(launch, user, tmp_path):
    app = launch(small_campaign(ana={"name": MARKUP, "wounds": 4}, bol={"name": "Ш" * 200}), language="ru")
    checked = []

    def check():
        if (dialog := app.front) is not app.window:
            assert_fits(dialog, dialog.windowTitle())
            assert_no_markup(dialog)
            assert_ignores_the_wheel(app, dialog)
            assert named_controls(dialog) and dialog.height() <= 700 and dialog.width() <= 1366
            checked.append(dialog.windowTitle())
            dialog.reject()

    for step in STEPS:
        app.click(say(step.title))
        check()
    for one in app.document.view.members[:2]:
        files.save(one.changed(wounds=1, city="Ш" * 200, notes=MARKUP), tmp_path / "back.huun")
        app.drop(tmp_path / "back.huun")
        check()
    user.paths.append(tmp_path / "Rains.huun")
    for title in (msg("Save"), msg("Saved versions…"), msg("Heroes and encounters from the library…")):
        app.menu(say(title))
        check()
    assert len(checked) == 9
