# PyInstaller's recipe. bundle.py runs it, in an environment where Huun is installed from its wheel.
import sys
from pathlib import Path

sys.path.append(SPECPATH)

import contents
import icons
import licences

import huun
from huun.core.assets import ASSETS

work = Path(workpath)
icon = icons.write(work / "icons").get(sys.platform)

analysis = Analysis(
    [str(Path(SPECPATH).parent / "desktop/huun_desktop/__main__.py")],
    datas=[(str(ASSETS), "huun/assets")],
    excludes=contents.UNUSED_MODULES,
)
analysis.binaries = [entry for entry in analysis.binaries if contents.wanted(*entry)]
analysis.datas = [entry for entry in analysis.datas if contents.wanted(*entry)]
borrowed = [Path(source) for _, source, kind in analysis.binaries if contents.from_system(source, kind)]
for file in licences.gather(work / "licences", borrowed, [Path(source) for _, source, _ in analysis.binaries]):
    analysis.datas.append((str(file.relative_to(work)), str(file), "DATA"))

archive = PYZ(analysis.pure)
# A Windows program either always has a console or never has one, so there are two.
consoles = {"huun": True, "huun-window": False} if sys.platform == "win32" else {"huun": sys.platform != "darwin"}
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="huun", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Huun.app",
        icon=icon,
        bundle_identifier="app.huun.Huun",
        version=huun.__version__,
        info_plist={
            "CFBundleLocalizations": ["en", "ru"],
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Huun sheet",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "huun.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": ["app.huun.sheet"],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": "app.huun.sheet",
                    "UTTypeDescription": "Huun sheet",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {
                        "public.filename-extension": ["huun"],
                        "public.mime-type": ["application/x-huun"],
                    },
                }
            ],
        },
    )
