"""Sets Huun up in `.venv` if need be, and runs it.

python3 packaging/start.py [ARGUMENTS]         the same as `huun ARGUMENTS`
python3 packaging/start.py test [ARGUMENTS]    the tests, with pytest's arguments
"""

# The syntax stays within Python 3.6, so that an old Python gets as far as the version check.
import ctypes
import hashlib
import importlib.util
import locale
import os
import shutil
import subprocess
import sys
from pathlib import Path


def say(english: str, russian: str) -> None:
    """Standard output is left to the app, whose JSON scripts read."""
    tags = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    tag = next(filter(None, tags), locale.getlocale()[0] if os.name == "nt" else "") or ""
    print(russian if tag.lower().startswith("ru") else english, file=sys.stderr, flush=True)


if not (3, 11) <= sys.version_info < (3, 15):
    say(
        f"Huun needs Python 3.11 to 3.14, and this is {sys.version.split()[0]}.",
        f"Для Huun нужен Python от 3.11 до 3.14, а запущен {sys.version.split()[0]}.",
    )
    sys.exit(1)

ROOT = Path(__file__).resolve().parent.parent
NO_WINDOW = {"pdf", "show", "odds", "forecast", "design", "import", "export", "-h", "--help", "--version"}
# The system libraries that Qt links to, and the Debian package of each. The rest come with these.
QT_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
}
XCB_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def succeeds(*command: str | Path) -> bool:
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def agrees() -> bool:
    if not sys.stdin.isatty():
        return False
    say("Run that now? [y/N]", "Выполнить сейчас? [д/Н]")
    return sys.stdin.readline().strip().lower() in {"y", "yes", "д", "да"}


def install_packages(packages: list[str]) -> bool:
    """On Debian and its kin only: at once as root, and otherwise after asking."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return False
    sudo = ["sudo"] if os.geteuid() else []
    command = " ".join([*sudo, "apt-get", "install", *packages])
    say(f"To install: {command}", f"Для установки: {command}")
    if sudo and not (shutil.which("sudo") and agrees()):
        return False
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds(*apt, "update")  # One dead source fails this, yet may not be the one we need.
    return succeeds(*apt, "install", "-y", "--no-install-recommends", *packages)


def libraries_for(arguments: list[str]) -> dict[str, str]:
    if sys.platform != "linux":
        return {}
    if arguments[:1] == ["test"]:
        return QT_LIBRARIES
    if NO_WINDOW.intersection(arguments):
        return {}
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    return {**QT_LIBRARIES, **XCB_LIBRARIES} if platform.startswith("xcb") else QT_LIBRARIES


def provide_libraries(libraries: dict[str, str]) -> bool:
    missing = [library for library in libraries if not loads(library)]
    if not missing:
        return True
    names = ", ".join(missing)
    say(f"Qt needs system libraries that are missing: {names}", f"Для Qt не хватает системных библиотек: {names}")
    return install_packages([libraries[library] for library in missing])


def provide_venv_module() -> bool:
    if importlib.util.find_spec("ensurepip"):
        return True
    package = f"python3.{sys.version_info.minor}-venv"
    say(
        f"This Python cannot make a virtual environment. Debian and Ubuntu ship that part as {package}.",
        f"Этот Python не умеет создавать виртуальные окружения. В Debian и Ubuntu для этого нужен пакет {package}.",
    )
    return install_packages([package])


def python_in(root: Path) -> Path:
    return root / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def provide_environment(root: Path, *, dev: bool) -> bool:
    python, stamp, pins = python_in(root), root / ".venv" / "huun-stamp", root / "packaging" / "constraints.txt"
    # An editable install holds the checkout's path, and wheels fit one version of Python.
    inputs = (root, sys.version_info[:2], pins.read_bytes(), (root / "pyproject.toml").read_bytes())
    digest = hashlib.sha256(repr(inputs).encode()).hexdigest()
    built = stamp.read_text("ascii", "replace") if stamp.is_file() and python.exists() else ""
    wanted = f"{digest} dev" if dev else digest
    if built in (wanted, f"{digest} dev"):
        return True
    if built != digest and not provide_venv_module():
        return False
    say(
        f"Setting up {root / '.venv'}. This needs the network, and takes a minute or two.",
        f"Готовим {root / '.venv'}. Для этого нужна сеть и пара минут.",
    )
    pip = (str(python), "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", str(pins))
    try:
        # The stamp is written last, so that an interrupted build is never taken for a whole one.
        # Adding the test tools keeps it, since the app must still start if that fails offline.
        if built != digest:
            stamp.unlink(missing_ok=True)
        if (
            (built == digest or succeeds(sys.executable, "-I", "-m", "venv", "--clear", root / ".venv"))
            # An isolated build would ignore the pins.
            and succeeds(*pip, "hatchling", "editables")
            and succeeds(*pip, "--no-build-isolation", "--editable", f"{root}[dev]" if dev else root)
        ):
            stamp.write_text(wanted, "ascii")
            return True
    except OSError as error:
        print(error, file=sys.stderr)
    say(
        "The set-up failed for the reason above. Put that right and run this again.",
        "Установка не удалась, причина указана выше. Устраните её и запустите снова.",
    )
    return False


def hand_over(command: list[str]) -> int:
    if os.name != "nt":  # On Windows, exec returns to the shell before the program ends.
        os.execv(command[0], command)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    if not (provide_libraries(libraries_for(arguments)) and provide_environment(ROOT, dev=testing)):
        return 1
    # -P keeps a stray module in the current folder from standing in for a real one.
    python = [str(python_in(ROOT)), "-P", "-m"]
    if not testing:
        return hand_over([*python, "huun_desktop", *arguments])
    os.chdir(ROOT)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return hand_over([*python, "pytest", "-n", "auto", *arguments[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
