// Turns Ctrl+C and its kin into an exception, so that the bots' processes are ended on the way out.
#pragma once

/// From now on, those signals are only noted. A closed pipe becomes a failed write.
void NoteStopSignals();
/// Throws if one has come.
void ThrowIfStopped();
