// Turns Ctrl+C and its kin into an exception, so that the bots' processes are ended on the way out.
#include "tools/cli/bot_process.h"

#include <atomic>
#include <csignal>
#include <stdexcept>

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
    std::signal(SIGPIPE, [](int /*signal*/) {});  // SIG_IGN would be handed down to the bots
#endif
}

void ThrowIfStopped()
{
    if (isStopped)
        throw std::runtime_error("the tournament was stopped");
}
