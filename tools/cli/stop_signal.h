// Ctrl+C and its kin are only noted, so that a tournament can end its programs and print its standings.
#pragma once

void NoteStopSignals();
bool HasStopSignalCome();
