; Puts $INSTDIR on the PATH of the whole PC, or takes it off. A string of NSIS holds only 1,024 characters, and
; would cut a longer PATH short, so this works in memory of its own.
!include LogicLib.nsh
!include WinMessages.nsh

!define ENVIRONMENT_KEY "SYSTEM\CurrentControlSet\Control\Session Manager\Environment"
!define PATH_BYTES 65536 ; the most that Windows allows

; change is Add or Remove. It uses $R0 to $R4.
!macro EditSystemPath change
    StrCpy $R0 0
    System::Call 'advapi32::RegOpenKeyExW(p 0x80000002, w "${ENVIRONMENT_KEY}", i 0, i 3, *p .R0)' ; HKLM, to read and write
    System::Alloc 70000
    Pop $R1

    ; It is read in between two semicolons, so that every folder in it has one on each side.
    System::Call 'kernel32::lstrcpyW(p R1, w ";")'
    IntPtrOp $R2 $R1 + 2
    System::Call 'advapi32::RegQueryValueExW(p R0, w "Path", p 0, p 0, p R2, *i ${PATH_BYTES}) i .R3'
    ${If} $R3 = 0
        System::Call 'kernel32::lstrcatW(p R1, w ";")'
        StrCpy $R4 ";$INSTDIR;"
        System::Call 'shlwapi::StrStrIW(p R1, w R4) p .R3'
        !if ${change} == Add
            ${If} $R3 P= 0
                StrCpy $R4 "$INSTDIR;"
                System::Call 'kernel32::lstrcatW(p R1, w R4)'
            ${EndIf}
        !else
            ${If} $R3 P<> 0
                StrLen $R4 ";$INSTDIR"
                IntOp $R4 $R4 * 2
                IntPtrOp $R4 $R3 + $R4
                System::Call 'kernel32::lstrlenW(p R4) i .s'
                Pop $0
                IntOp $0 $0 + 1
                IntOp $0 $0 * 2
                System::Call 'kernel32::RtlMoveMemory(p R3, p R4, p r0)'
            ${EndIf}
        !endif

        ; The last semicolon becomes the end.
        System::Call 'kernel32::lstrlenW(p R2) i .R3'
        IntOp $R3 $R3 * 2
        IntPtrOp $R4 $R1 + $R3
        System::Call '*$R4(&i2 0)'
        System::Call 'advapi32::RegSetValueExW(p R0, w "Path", i 0, i 2, p R2, i R3)' ; as a text that may hold %VARIABLES%
        SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
    ${EndIf}
    System::Free $R1
    System::Call 'advapi32::RegCloseKey(p R0)'
!macroend
