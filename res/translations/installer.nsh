; The installer's own texts; NSIS has those of its pages. All but English are model-translated.
; It speaks the language of Windows, or else the first. A missing text fails the build.

!insertmacro MUI_LANGUAGE English
LangString KeepsData ${LANG_ENGLISH} "Formcade will be removed. Your scores, settings and levels will be kept."
LangString InUse ${LANG_ENGLISH} "This program is in use. Close Formcade, then choose Retry."
LangString ReplayFile ${LANG_ENGLISH} "Formcade replay"
LangString ContestFile ${LANG_ENGLISH} "Formcade contest"
LangString ResultsFile ${LANG_ENGLISH} "Formcade results"

!insertmacro MUI_LANGUAGE German
LangString KeepsData ${LANG_GERMAN} "Formcade wird entfernt. Deine Ergebnisse, Einstellungen und Level bleiben erhalten."
LangString InUse ${LANG_GERMAN} "Dieses Programm wird gerade benutzt. Schließe Formcade und wähle dann Wiederholen."
LangString ReplayFile ${LANG_GERMAN} "Formcade-Aufzeichnung"
LangString ContestFile ${LANG_GERMAN} "Formcade-Wettbewerb"
LangString ResultsFile ${LANG_GERMAN} "Formcade-Ergebnisse"

!insertmacro MUI_LANGUAGE Polish
LangString KeepsData ${LANG_POLISH} "Formcade zostanie usunięty. Twoje wyniki, ustawienia i poziomy zostaną zachowane."
LangString InUse ${LANG_POLISH} "Ten program jest w użyciu. Zamknij Formcade i wybierz Ponów próbę."
LangString ReplayFile ${LANG_POLISH} "Powtórka Formcade"
LangString ContestFile ${LANG_POLISH} "Konkurs Formcade"
LangString ResultsFile ${LANG_POLISH} "Wyniki Formcade"

!insertmacro MUI_LANGUAGE Spanish
LangString KeepsData ${LANG_SPANISH} "Se va a quitar Formcade. Tus puntuaciones, ajustes y niveles se conservarán."
LangString InUse ${LANG_SPANISH} "Este programa está en uso. Cierra Formcade y elige Reintentar."
LangString ReplayFile ${LANG_SPANISH} "Repetición de Formcade"
LangString ContestFile ${LANG_SPANISH} "Concurso de Formcade"
LangString ResultsFile ${LANG_SPANISH} "Resultados de Formcade"
