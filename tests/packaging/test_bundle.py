import configparser
import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

import contents
import deb
import icons
import licences
from huun_desktop.window import notices
from support.random_edits import FROZEN

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries and folders")


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt/lib/libicuuc.so.73", True),
        ("PySide6/QtPrintSupport.abi3.so", True),
        ("PySide6/Qt/plugins/imageformats/libqsvg.so", True),
        ("PySide6/Qt/plugins/imageformats/libqpdf.so", False),
        ("PySide6/Qt/plugins/tls/libqopensslbackend.so", False),
        ("PySide6/Qt/translations/qtbase_ru.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        (r"PySide6\Qt6Gui.dll", True),
        (r"PySide6\Qt6Network.dll", False),
        (r"PySide6\opengl32sw.dll", False),
        (r"PySide6\plugins\platforms\qwindows.dll", True),
        ("PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/plugins/platformthemes/libqxdgdesktopportal.so", True),
        ("PySide6/Qt/plugins/platformthemes/libqgtk3.so", True),
        ("PySide6/Qt/lib/libQt6DBus.so.6", True),
        ("ucrtbase.dll", False),
        ("huun/assets/art/icon.svg", True),
    ],
)
def test_only_the_used_parts_of_qt_are_kept_and_links_go_with_their_targets(name, kept):
    assert contents.wanted(name, f"environment/{name}", "BINARY") == kept
    assert contents.wanted("link", name, "SYMLINK") == kept


def test_a_link_inside_a_dropped_framework_goes_too():
    assert not contents.wanted("PySide6/Qt/lib/QtQml.framework/Versions/Current", "A", "SYMLINK")


@linux_only
@pytest.mark.parametrize(
    ("name", "kept"), [("libxcb-cursor.so.0", True), ("libpython3.11.so.1.0", True), ("libstdc++.so.6", False)]
)
def test_the_system_keeps_its_own_runtime(name, kept):
    assert contents.wanted(name, f"/usr/lib/{name}", "BINARY") == kept


def test_the_libraries_work_without_the_modules_that_stay_out(tmp_path):
    code = f"""
import sys
from pathlib import Path
sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))
import charset_normalizer, python_calamine
from huun.storage import atomic_write, files, recovery
sheet = files.load(Path(sys.argv[1]))
recovery.Recovery(Path("spare")).keep({{"a": recovery.Unsaved(sheet, None, sheet)}})
assert atomic_write.file_name(sheet.name, "", "") == sheet.name
"""
    pdf = FROZEN / "format-1/pdf/one.pdf"
    subprocess.run([sys.executable, "-c", code, pdf], cwd=tmp_path, check=True, timeout=60)
    assert list(tmp_path.glob("spare/*/a.unsaved"))


def test_the_package_depends_on_what_the_bundle_does_not_carry():
    needed = ("libc.so.6", "libQt6Core.so.6", "libEGL.so.1", "libxcb-xkb.so.1", "libxcb.so.1")
    headers = "".join(f"  NEEDED   {name}\n" for name in needed) + " 02 GLIBC_2.9\n 03 GLIBC_2.34\n 04 GLIBC_2.2.5\n"
    assert deb.depends(headers, ["libQt6Core.so.6"]) == ["libc6 (>= 2.34)", "libegl1", "libxcb-xkb1", "libxcb1"]
    with pytest.raises(SystemExit, match="libQt6Core"):
        deb.depends(headers, [])


@linux_only
def test_the_desktop_entry_finds_its_program_icon_and_file_type(tmp_path):
    (tmp_path / "bundle/_internal/licences").mkdir(parents=True)
    (tmp_path / "bundle/_internal/licences/README.txt").touch()
    (tmp_path / "bundle/huun").write_text("the program")
    icons.write(tmp_path / "icons")
    deb.lay_out(tmp_path / "bundle", tmp_path / "icons", tmp_path / "root")
    usr, parser = tmp_path / "root/usr", configparser.ConfigParser(interpolation=None)
    parser.read(usr / "share/applications/huun.desktop", "utf-8")
    entry = parser["Desktop Entry"]
    assert (usr / "bin" / entry["Exec"].split()[0]).read_text() == "the program"
    assert (usr / "share/doc/huun/licences/README.txt").exists()
    assert all(f"{key}[ru]" in entry for key in ("GenericName", "Comment", "Keywords"))
    (file_type,) = ElementTree.parse(usr / "share/mime/packages/huun.xml").getroot()
    assert entry["MimeType"] == file_type.get("type") + ";" and file_type.find("{*}glob").get("pattern") == "*.huun"
    with Image.open(usr / f"share/icons/hicolor/128x128/apps/{entry['Icon']}.png") as icon:
        # The temple's red door, and a clear corner.
        assert icon.getpixel((64, 40)) == (0xC4, 0x16, 0x2A, 255) and icon.getpixel((0, 0))[3] == 0


def test_every_dependency_and_font_has_its_licence_and_test_tools_are_left_out(tmp_path):
    licences.gather(tmp_path, [], [], tools=())
    for pattern, words in (
        ("Qt*/LGPL-3.0.txt", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("Qt*/third-party.txt", "HarfBuzz"),
        ("pypdfium2 */**/pdfium.txt", "PDFium Authors"),
        ("pydantic-core */LICENSE", "MIT"),
        ("Python 3*/LICENSE*.txt", "PYTHON SOFTWARE FOUNDATION"),
        ("fonts/OFL-Play.txt", "Jonas Hecksher"),
        ("fonts/LICENSE-DejaVu.txt", "Bitstream"),
        ("README.txt", "annotated-types"),
    ):
        assert words in next(tmp_path.glob(pattern)).read_text("utf-8")
    assert not list(tmp_path.glob("pytest*"))


def test_a_missing_licence_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "of_package", lambda _: {})
    with pytest.raises(SystemExit, match="numpy"):
        licences.gather(tmp_path, [], [], tools=())


def test_a_library_from_conda_brings_its_licence_only_if_it_is_carried(tmp_path):
    (tmp_path / "conda-meta").mkdir()
    for name in ("libffi", "tk"):
        (tmp_path / name / "info/licenses").mkdir(parents=True)
        (tmp_path / name / "info/licenses/LICENSE").touch()
        record = {"name": name, "version": "1", "files": [f"{name}.dll"], "extracted_package_dir": str(tmp_path / name)}
        (tmp_path / f"conda-meta/{name}.json").write_text(json.dumps(record))
    found = licences.of_conda([tmp_path / "libffi.dll"], tmp_path)
    assert found == {"libffi 1": {"LICENSE": tmp_path / "libffi/info/licenses/LICENSE"}}
