// Somebody's program, which is asked questions on its standard input and answers each with a line.
#pragma once

#include "games/core/bot.h"

class BotProcess
{
public:
    /// On Linux the shell reads the command. Throws Forfeit if it cannot be started.
    explicit BotProcess(const std::string& command);
    /// Ends the program, and all that it has started.
    ~BotProcess();

    /// Throws Forfeit if the program ends, or has not read the question and answered within the limit.
    std::string Ask(const std::string& question, std::chrono::milliseconds limit);

private:
    class Child;  // keeps Boost.Process, which is slow to compile, in one file

    std::unique_ptr<Child> m_child;
};

/// From now on Ctrl+C and its kin are only noted, so that the programs can be ended on the way out. A closed
/// pipe becomes a failed write.
void NoteStopSignals();
/// Throws if one has come.
void ThrowIfStopped();
