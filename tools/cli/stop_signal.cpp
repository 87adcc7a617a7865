#include "tools/cli/stop_signal.h"

#include <atomic>
#include <csignal>

namespace
{
std::atomic<bool> isStopped = false;

void NoteStop(int /*signal*/)
{
    isStopped = true;
}
}

void NoteStopSignals()
{
    std::signal(SIGINT, NoteStop);
    std::signal(SIGTERM, NoteStop);
#ifdef _WIN32
    std::signal(SIGBREAK, NoteStop);
#else
    std::signal(SIGHUP, NoteStop);
#endif
}

bool HasStopSignalCome()
{
    return isStopped;
}
