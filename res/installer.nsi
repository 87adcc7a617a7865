; The Windows installer. tools/installer defines VERSION, STAGE, ICON and OUTPUT.
; It installs for the current user alone, so it never asks for administrator rights.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; the two programs hold the same levels and map, megabytes apart
AllowSkipFiles off ; a file that cannot be written ends the installation, with status 2

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Formcade"

Name "Formcade"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Formcade"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation" ; an upgrade goes where the old version is
BrandingText "Formcade ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Formcade"
VIAddVersionKey "FileDescription" "Formcade Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "Copyright (c) 2026 The Formcade developers. MIT licence."

!include MUI2.nsh
!include FileFunc.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\formcade.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KeepsData)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include translations\installer.nsh

; Windows will not let a running program be replaced or deleted, so stop before anything has changed.
!macro RequireNotRunning program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${program}: $(InUse)" /SD IDCANCEL IDRETRY +3
        SetErrorLevel 2
        Abort
    ${Loop}
!macroend

!macro Associate extension type description
    WriteRegStr HKCU "Software\Classes\.${extension}" "" "${type}"
    WriteRegStr HKCU "Software\Classes\${type}" "" "${description}"
    WriteRegStr HKCU "Software\Classes\${type}\DefaultIcon" "" "$INSTDIR\formcade.exe,0"
    WriteRegStr HKCU "Software\Classes\${type}\shell\open\command" "" '"$INSTDIR\formcade.exe" "%1"'
!macroend

; An extension that another program has taken since stays with it.
!macro Dissociate extension type
    ReadRegStr $0 HKCU "Software\Classes\.${extension}" ""
    ${If} $0 == "${type}"
        DeleteRegKey HKCU "Software\Classes\.${extension}"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${type}"
!macroend

Section
    !insertmacro RequireNotRunning formcade.exe
    !insertmacro RequireNotRunning formcade-cli.exe
    SetOutPath "$INSTDIR"
    File /r "${STAGE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Formcade.lnk" "$INSTDIR\formcade.exe"

    !insertmacro Associate formcade Formcade.Replay "$(ReplayFile)"
    !insertmacro Associate formcade-contest Formcade.Contest "$(ContestFile)"
    !insertmacro Associate formcade-results Formcade.Results "$(ResultsFile)"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Formcade"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\formcade.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Formcade developers"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    ; Without _?=, an uninstaller starts a copy of itself and ends at once with status 0, whatever that copy finds.
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S /WHOLE _?=$INSTDIR'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

; Files go by name, and folders only when empty: the folder may hold other things. Scores live elsewhere.
Section Uninstall
    ${GetParameters} $1
    ClearErrors
    ${GetOptions} $1 "/REST" $0
    ${IfNot} ${Errors} ; this copy is only to remove an uninstaller that ran where it is, once that has ended
        ${For} $0 1 50
            ${IfThen} ${FileExists} "$INSTDIR\formcade.exe" ${|} Return ${|}
            Delete "$INSTDIR\uninstall.exe"
            ${IfNotThen} ${FileExists} "$INSTDIR\uninstall.exe" ${|} ${Break} ${|}
            Sleep 200
        ${Next}
        RMDir "$INSTDIR"
        Return
    ${EndIf}

    !insertmacro RequireNotRunning formcade.exe
    !insertmacro RequireNotRunning formcade-cli.exe
    Delete "$INSTDIR\formcade.exe"
    Delete "$INSTDIR\formcade-cli.exe"
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\licenses\third-party.txt"
    Delete "$INSTDIR\licenses\LGPL-2.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR\licenses"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Formcade.lnk"

    !insertmacro Dissociate formcade Formcade.Replay
    !insertmacro Dissociate formcade-contest Formcade.Contest
    !insertmacro Dissociate formcade-results Formcade.Results
    DeleteRegKey HKCU "${UNINSTALL_KEY}"

    ClearErrors
    ${GetOptions} $1 "/WHOLE" $0
    ${IfNot} ${Errors}
        SetOutPath "$TEMP" ; a folder that is some program's current one cannot be removed
        Exec '"$INSTDIR\uninstall.exe" /S /REST'
    ${EndIf}
SectionEnd
