"""Wraps a Linux bundle as a Debian package."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

import start

_LINUX = Path(__file__).parent / "linux"
_C_LIBRARY = re.compile(r"lib(c|m|dl|rt|util|pthread|resolv)\.so|ld-linux")
_PACKAGES = {
    **start.QT_LIBRARIES,
    **start.XCB_LIBRARIES,
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libfreetype.so.6": "libfreetype6",
    "libgcc_s.so.1": "libgcc-s1",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libstdc++.so.6": "libstdc++6",
    "libuuid.so.1": "libuuid1",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
# Qt does without these if the system lacks their libraries.
_OPTIONAL = re.compile(r"wayland|gtk3|cups", re.IGNORECASE)
_CONTROL = """\
Package: huun
Version: {version}
Architecture: {architecture}
Maintainer: The Huun maintainers <huun@localhost>
Installed-Size: {size}
Depends: {depends}
Recommends: libcups2, libwayland-client0, libwayland-cursor0, hicolor-icon-theme, shared-mime-info, xdg-utils
Section: games
Priority: optional
Description: sheets to edit, play from and print for tabletop role-playing games
 Huun keeps characters for Insatiable Hunger, Karma, and Health and Reputation.
 For Insatiable Hunger it also builds, forecasts and runs encounters.
 It works offline, in English and Russian.
"""


def _package_of(library: str) -> str:
    if xcb := re.fullmatch(r"(libxcb[a-z-]*)\.so\.(\d+)", library):
        return xcb[1] + xcb[2]
    if library not in _PACKAGES:
        raise SystemExit(f"The bundle needs {library}, and packaging/deb.py does not know its Debian package.")
    return _PACKAGES[library]


def depends(headers: str, carried: Iterable[str]) -> list[str]:
    """What the system must supply, given the programs' headers as objdump prints them."""
    outside = set(re.findall(r"NEEDED\s+(\S+)", headers)).difference(carried)
    glibc = max(map(int, re.findall(r"\bGLIBC_2\.(\d+)", headers)))
    return [f"libc6 (>= 2.{glibc})", *sorted({_package_of(name) for name in outside if not _C_LIBRARY.match(name)})]


def _is_program(file: Path) -> bool:
    with file.open("rb") as content:
        return content.read(4) == b"\x7fELF"


def lay_out(bundle: Path, icons: Path, root: Path) -> None:
    """Debian's own triggers refresh the menu, the icons and the file types, so the package needs no scripts."""
    shutil.copytree(bundle, root / "usr/lib/huun", symlinks=True)
    shutil.copytree(icons / "hicolor", root / "usr/share/icons/hicolor")
    for source, place in (
        (_LINUX / "huun.desktop", "applications/huun.desktop"),
        (_LINUX / "huun.xml", "mime/packages/huun.xml"),
        (bundle / "_internal/licences/README.txt", "doc/huun/copyright"),
    ):
        (root / "usr/share" / place).parent.mkdir(parents=True)
        shutil.copyfile(source, root / "usr/share" / place)
    (root / "usr/share/doc/huun/licences").symlink_to("../../../lib/huun/_internal/licences")
    (root / "usr/bin").mkdir()
    (root / "usr/bin/huun").symlink_to("../lib/huun/huun")


def build(bundle: Path, icons: Path, root: Path, dist: Path, version: str) -> Path:
    shutil.rmtree(root, ignore_errors=True)
    lay_out(bundle, icons, root)
    files = [file for file in root.rglob("*") if file.is_file() and not file.is_symlink()]
    programs = [file for file in files if _is_program(file)]
    required = [file for file in programs if not _OPTIONAL.search(str(file.relative_to(root)))]
    headers = subprocess.check_output(["objdump", "-p", *required], text=True, env={**os.environ, "LC_ALL": "C"})
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = _CONTROL.format(
        version=version,
        architecture=architecture,
        size=sum(file.stat().st_size for file in files) // 1024,
        depends=", ".join(depends(headers, (file.name for file in programs))),
    )
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(control, "utf-8")
    # The builder's umask must not decide who can run it.
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == root / "usr/lib/huun/huun" else 0o644)
    package = dist / f"huun_{version}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", root, package], check=True)
    return package
