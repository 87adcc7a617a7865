// Somebody's program as a Channel: its lines, its time limit, and what to say when it fails.
#pragma once

#include "forms/programs/child_process.h"
#include "forms/programs/transcript.h"
#include "games/core/programs/channel.h"

/// A stop was requested. It is no Forfeit, so nothing in a game catches it.
class Cancelled : public std::exception
{
};

class BotProcess : public Channel
{
public:
    /// The listener may be null.
    BotProcess(Program program, Listener listener, std::stop_token stop);

    /// Starts the clock, and the first time, the program. Throws Forfeit if that cannot be started.
    void BeginMove(Milliseconds limit);
    /// Hears what was printed during the move.
    void EndMove();

    void Send(std::string_view lines) override;
    std::string Receive() override;
    bool HasLine() const override { return m_output.find('\n', m_taken) != std::string::npos; }
    void Close() override;
    void Remark(const Message& remark) override;

    bool WasLate() const { return m_wasLate; }
    const std::optional<Message>& FirstRemark() const { return m_firstRemark; }

private:
    using Clock = ChildProcess::Clock;

    void OnOutput(std::string_view bytes);
    void OnErrors(std::string_view bytes);
    void Tell(Voice voice, std::string_view lines) const;
    void TellUnfinishedLine();
    std::string_view Unread() const { return std::string_view(m_output).substr(m_taken); }

    /// Returns whether it is done in time. Throws Cancelled.
    bool WaitUntil(Clock::time_point end, const std::function<bool()>& isDone);
    [[noreturn]] void ThrowHowItEnded();
    [[noreturn]] void ThrowLateness();
    Message WithComplaint(const Message& cause);

    Program m_program;
    Listener m_listener;
    std::stop_token m_stop;
    Clock::time_point m_deadline;
    std::string m_output;
    std::size_t m_taken = 0;  ///< Of the output.
    bool m_hasOutputEnded = false;
    std::string m_lastErrors;
    std::string m_unfinishedLine;  ///< Of the errors.
    bool m_hasPrintedInMove = false;
    bool m_haveErrorsEnded = false;
    bool m_wasLate = false;
    std::optional<Message> m_firstRemark;
    std::unique_ptr<ChildProcess> m_child;
};
