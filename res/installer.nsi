; The Windows installer. tools/installer defines VERSION, STAGE, ICON and OUTPUT.
; By default it installs for the current user, and asks for no rights. With /AllUsers it installs for the whole PC.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; the two programs hold the same levels and map, megabytes apart
AllowSkipFiles off ; a file that cannot be written ends the installation, with status 2

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Formcade"

Var IsForAll
Var OwnCopy ; the folder of an installation for this user alone

Name "Formcade"
OutFile "${OUTPUT}"
BrandingText "Formcade ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Formcade"
VIAddVersionKey "FileDescription" "Formcade Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "Copyright (c) 2026 The Formcade developers. MIT licence."

!include MUI2.nsh
!include FileFunc.nsh
!include system_path.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\formcade.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KeepsData)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipIfForAll ; or it would start Formcade as the administrator
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include translations\installer.nsh

; Windows will not let a running program be replaced or deleted, so stop before anything has changed.
!macro RequireNotRunning program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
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
    WriteRegStr SHCTX "Software\Classes\.${extension}" "" "${type}"
    WriteRegStr SHCTX "Software\Classes\${type}" "" "${description}"
    WriteRegStr SHCTX "Software\Classes\${type}\DefaultIcon" "" "$INSTDIR\formcade.exe,0"
    WriteRegStr SHCTX "Software\Classes\${type}\shell\open\command" "" '"$INSTDIR\formcade.exe" "%1"'
!macroend

; An extension that another program has taken since stays with it.
!macro Dissociate extension type
    ReadRegStr $0 SHCTX "Software\Classes\.${extension}" ""
    ${If} $0 == "${type}"
        DeleteRegKey SHCTX "Software\Classes\.${extension}"
    ${EndIf}
    DeleteRegKey SHCTX "Software\Classes\${type}"
!macroend

; Files go by name, and folders only when empty: the folder may hold other things. Scores live elsewhere.
!macro DeleteFiles folder
    Delete "${folder}\formcade.exe"
    Delete "${folder}\formcade-cli.exe"
    Delete "${folder}\LICENSE.txt"
    Delete "${folder}\licenses\third-party.txt"
    Delete "${folder}\licenses\LGPL-2.txt"
    Delete "${folder}\uninstall.exe"
    RMDir "${folder}\licenses"
    RMDir "${folder}"
!macroend

!macro Unregister
    Delete "$SMPROGRAMS\Formcade.lnk"
    !insertmacro Dissociate formcade Formcade.Replay
    !insertmacro Dissociate formcade-contest Formcade.Contest
    !insertmacro Dissociate formcade-results Formcade.Results
    DeleteRegKey SHCTX "${UNINSTALL_KEY}"
!macroend

; Somebody at the screen is asked for the rights by Windows. A silent run ends with Windows' own status for that.
!macro BecomeForAll program arguments
    StrCpy $IsForAll 1
    SetShellVarContext all
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != "Admin"
        ${IfNot} ${Silent}
            ExecShell runas "${program}" "${arguments}"
        ${EndIf}
        SetErrorLevel 740
        Quit
    ${EndIf}
!macroend

Function .onInit
    ReadRegStr $OwnCopy HKCU "${UNINSTALL_KEY}" "InstallLocation"
    ${GetParameters} $1
    ClearErrors
    ${GetOptions} $1 "/AllUsers" $0
    ${If} ${Errors}
        StrCpy $2 "$LOCALAPPDATA\Programs\Formcade"
    ${Else}
        StrCpy $2 "$PROGRAMFILES64\Formcade"
        ${IfThen} $INSTDIR != "" ${|} StrCpy $1 "/AllUsers /D=$INSTDIR" ${|}
        !insertmacro BecomeForAll "$EXEPATH" $1
    ${EndIf}
    ; /D= comes first. An upgrade goes where the old version is.
    ${IfThen} $INSTDIR == "" ${|} ReadRegStr $INSTDIR SHCTX "${UNINSTALL_KEY}" "InstallLocation" ${|}
    ${IfThen} $INSTDIR == "" ${|} StrCpy $INSTDIR $2 ${|}
FunctionEnd

Function un.onInit
    ReadRegStr $0 HKLM "${UNINSTALL_KEY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        !insertmacro BecomeForAll "$INSTDIR\uninstall.exe" ""
    ${EndIf}
FunctionEnd

Function SkipIfForAll
    ${IfThen} $IsForAll = 1 ${|} Abort ${|}
FunctionEnd

Section
    ${If} $IsForAll = 1
    ${AndIf} $OwnCopy != ""
        !insertmacro RequireNotRunning "$OwnCopy\formcade.exe"
        !insertmacro RequireNotRunning "$OwnCopy\formcade-cli.exe"
    ${EndIf}
    !insertmacro RequireNotRunning "$INSTDIR\formcade.exe"
    !insertmacro RequireNotRunning "$INSTDIR\formcade-cli.exe"
    SetOutPath "$INSTDIR"
    File /r "${STAGE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Formcade.lnk" "$INSTDIR\formcade.exe"

    !insertmacro Associate formcade Formcade.Replay "$(ReplayFile)"
    !insertmacro Associate formcade-contest Formcade.Contest "$(ContestFile)"
    !insertmacro Associate formcade-results Formcade.Results "$(ResultsFile)"
    ${RefreshShellIcons}

    WriteRegStr SHCTX "${UNINSTALL_KEY}" "DisplayName" "Formcade"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\formcade.exe"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "Publisher" "The Formcade developers"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    ; Without _?=, an uninstaller starts a copy of itself and ends at once with status 0, whatever that copy finds.
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S /WHOLE _?=$INSTDIR'
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" "EstimatedSize" $0

    ${If} $IsForAll = 1
        !insertmacro EditSystemPath Add
        ${If} $OwnCopy != "" ; this user's own copy would go on opening the files
            ${If} $OwnCopy != $INSTDIR
                !insertmacro DeleteFiles $OwnCopy
            ${EndIf}
            SetShellVarContext current
            !insertmacro Unregister
            ${RefreshShellIcons}
        ${EndIf}
    ${EndIf}
SectionEnd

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

    !insertmacro RequireNotRunning "$INSTDIR\formcade.exe"
    !insertmacro RequireNotRunning "$INSTDIR\formcade-cli.exe"
    !insertmacro DeleteFiles "$INSTDIR"
    !insertmacro Unregister
    ${If} $IsForAll = 1
        !insertmacro EditSystemPath Remove
    ${EndIf}

    ClearErrors
    ${GetOptions} $1 "/WHOLE" $0
    ${IfNot} ${Errors}
        SetOutPath "$TEMP" ; a folder that is some program's current one cannot be removed
        Exec '"$INSTDIR\uninstall.exe" /S /REST'
    ${EndIf}
SectionEnd
