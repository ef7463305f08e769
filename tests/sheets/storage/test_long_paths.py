import pytest

from huun.storage import files
from huun.storage.long_paths import extended, reachable
from support import hero


@pytest.mark.parametrize(
    ("plain", "unlimited"),
    [
        ("C:/Игры/old/../Ток.huun", r"\\?\C:\Игры\Ток.huun"),
        (r"\\server\share\Tok.huun", r"\\?\UNC\server\share\Tok.huun"),
        (r"\\?\C:\Tok.huun", r"\\?\C:\Tok.huun"),
    ],
)
def test_the_form_without_a_limit(plain, unlimited):
    assert extended(plain) == unlimited


def test_a_file_far_down_is_saved_twice_and_read(tmp_path):
    folder = tmp_path.joinpath(*["очень длинное имя папки"] * 14)
    reachable(folder).mkdir(parents=True)
    for name in ("Tok", "Balam"):
        files.save(hero(name=name), folder / "hero.huun")
    assert files.load(folder / "hero.huun").name == "Balam"
