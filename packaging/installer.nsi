; The Windows installer, for one user and with no administrator. windows.py supplies the definitions.
Target ${TARGET}
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define WINDOW "$INSTDIR\huun-window.exe"
!define CLASSES "Software\Classes"
!define TYPE "Huun.Sheet"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Huun"

Name "Huun"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Huun"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"
BrandingText "Huun ${VERSION}"

!define MUI_ICON "${ICONS}/huun.ico"
!define MUI_UNICON "${ICONS}/huun.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}/installer.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows's own language picks one, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian

LangString Welcome ${LANG_ENGLISH} "Sheets to edit, play from and print for Insatiable Hunger, Karma, and Health and Reputation.$\n$\nHuun ${VERSION} will be installed for you alone, in place of any other version. Your heroes and campaigns stay as they are."
LangString Welcome ${LANG_RUSSIAN} "Листы для «Неутолимого голода», «Кармы» и «Здоровья и репутации»: создавайте, играйте с экрана и печатайте.$\n$\nHuun ${VERSION} будет установлен только для вас и заменит прежнюю версию, если она есть. Ваши герои и кампании останутся на месте."
LangString Finished ${LANG_ENGLISH} "Huun is in the Start menu, and a double click opens any .huun file."
LangString Finished ${LANG_RUSSIAN} "Huun появился в меню «Пуск», а файлы .huun теперь открываются двойным щелчком."
LangString Removing ${LANG_ENGLISH} "Only the program will be removed. Your heroes, campaigns and settings stay."
LangString Removing ${LANG_RUSSIAN} "Будет удалена только программа. Ваши герои, кампании и настройки останутся."
LangString Running ${LANG_ENGLISH} "Huun is open. Save your work, close it, and try again."
LangString Running ${LANG_RUSSIAN} "Huun сейчас открыт. Сохраните работу, закройте его и повторите попытку."
LangString Sheet ${LANG_ENGLISH} "Huun sheet"
LangString Sheet ${LANG_RUSSIAN} "Лист Huun"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Huun"
VIAddVersionKey /LANG=0 FileDescription "Huun Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; A running program cannot be opened for writing. Going on would leave it with half its files.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, so that a file which the user keeps beside the program stays.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\huun.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\huun\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${WINDOW}"
  Delete "$INSTDIR\huun.exe"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Huun.lnk" "${WINDOW}"

  WriteRegStr HKCU "${CLASSES}\.huun" "" "${TYPE}"
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "$(Sheet)"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" "DisplayName" "Huun"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "${WINDOW},0"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" "EstimatedSize" $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Huun.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.huun" ""
  ${If} $0 == "${TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.huun"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
