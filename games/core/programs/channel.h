// The lines that pass between a game and somebody's program.
#pragma once

#include "games/core/bot.h"

/// The program has ended by itself, and reports no error.
class ProgramDone : public Forfeit
{
public:
    using Forfeit::Forfeit;
};

class Channel
{
public:
    virtual ~Channel() = default;

    /// One line or several, each with its LF. It never waits.
    virtual void Send(std::string_view lines) = 0;
    /// The next line, without its LF. Throws Forfeit if the program ends, or the move's time runs out.
    virtual std::string Receive() = 0;
    /// Whether Receive has a line already.
    virtual bool HasLine() const = 0;
    /// Ends the program's input, and gives it a moment to finish.
    virtual void Close() = 0;

    /// Tells the program's author of something that is no forfeit. It is a clause about "it".
    virtual void Remark(const Message& remark) = 0;
};
