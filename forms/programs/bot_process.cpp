#include "forms/programs/bot_process.h"

#include "forms/programs/complaint.h"
#include "games/core/support/text.h"

namespace
{
/// Added to the first move, for an interpreter to start.
constexpr Milliseconds kStartingTime{5000};
/// Added to every move, so that a bot that uses all its time does not lose to the pipes' delay.
constexpr Milliseconds kGrace{50};
/// How long a program is given to finish its error message, or whatever it does after a game, and to end.
constexpr Milliseconds kLastWords{300};
/// The end of a process wakes nobody.
constexpr Milliseconds kExitCheckInterval{1};

constexpr std::size_t kLongestLine = 16384;
constexpr std::size_t kKeptErrorBytes = 8192;
}

BotProcess::BotProcess(Program program, Listener listener, std::stop_token stop)
    : m_program(std::move(program)), m_listener(std::move(listener)), m_stop(std::move(stop))
{
}

void BotProcess::BeginMove(Milliseconds limit)
{
    const bool isFirst = m_child == nullptr;
    try
    {
        if (isFirst)
            m_child = std::make_unique<ChildProcess>(m_program, std::bind_front(&BotProcess::OnOutput, this),
                                                     std::bind_front(&BotProcess::OnErrors, this), m_stop);
    }
    catch (const std::system_error& error)
    {
        throw Forfeit(Message("it could not be started (%s)", SystemCause(error.code())));
    }
    m_deadline = Clock::now() + limit + kGrace + (isFirst ? kStartingTime : Milliseconds());
    m_hasPrintedInMove = false;
}

void BotProcess::EndMove()
{
    if (!m_listener)
        return;
    m_child->Poll();
    TellUnfinishedLine();
}

void BotProcess::Send(std::string_view lines)
{
    Tell(Voice::Sent, lines);
    m_child->Write(lines);
}

std::string BotProcess::Receive()
{
    const auto isSettled = [this] {
        return m_hasOutputEnded || (HasLine() ? !m_child->IsWriting() : Unread().size() > kLongestLine);
    };
    if (!WaitUntil(m_deadline, isSettled))
        ThrowLateness();
    const std::size_t length = std::min(Unread().find('\n'), Unread().size());
    if (length > kLongestLine)
        throw Forfeit(Message("it answered with an endless line, %s", Quoted(Unread())));
    if (!HasLine())
        ThrowHowItEnded();

    std::string line(Unread().substr(0, length));
    m_taken += length + 1;
    if (m_listener)
        m_listener(Voice::Answered, line);
    return line;
}

void BotProcess::Close()
{
    const Clock::time_point end = Clock::now() + kLastWords;
    WaitUntil(end, [this] { return !m_child->IsWriting(); });
    m_child->CloseInput();
    WaitUntil(end, [this] { return m_haveErrorsEnded; });
    TellUnfinishedLine();
}

void BotProcess::Remark(const Message& remark)
{
    if (m_listener)
        m_listener(Voice::Referee, remark.English());
    if (!m_firstRemark)
        m_firstRemark = remark;
}

void BotProcess::OnOutput(std::string_view bytes)
{
    m_output.erase(0, std::exchange(m_taken, 0));
    m_output += bytes;
    m_hasOutputEnded = bytes.empty();
}

void BotProcess::OnErrors(std::string_view bytes)
{
    m_haveErrorsEnded = bytes.empty();
    m_hasPrintedInMove = true;
    m_lastErrors += bytes;
    m_lastErrors.erase(0, m_lastErrors.size() - std::min(m_lastErrors.size(), kKeptErrorBytes));
    if (!m_listener)
        return;
    m_unfinishedLine += bytes;
    const std::size_t finished = m_unfinishedLine.rfind('\n') + 1;
    Tell(Voice::Printed, std::string_view(m_unfinishedLine).substr(0, finished));
    m_unfinishedLine.erase(0, finished);
    if (m_unfinishedLine.size() > kLongestLine)
        TellUnfinishedLine();
}

void BotProcess::Tell(Voice voice, std::string_view lines) const
{
    for (std::size_t end = 0; m_listener && (end = lines.find('\n')) != std::string_view::npos;
         lines.remove_prefix(end + 1))
        m_listener(voice, lines.substr(0, end));
}

void BotProcess::TellUnfinishedLine()
{
    if (!m_unfinishedLine.empty())
        m_listener(Voice::Printed, std::exchange(m_unfinishedLine, {}));
}

bool BotProcess::WaitUntil(Clock::time_point end, const std::function<bool()>& isDone)
{
    // The clock comes first, or a program that only draws would never be late.
    for (; Clock::now() < end; m_child->Serve(end, !HasLine() && Unread().size() <= kLongestLine))
    {
        if (m_stop.stop_requested())
            throw Cancelled();
        if (isDone())
            return true;
    }
    return false;
}

void BotProcess::ThrowHowItEnded()
{
    const Clock::time_point end = Clock::now() + kLastWords;
    WaitUntil(end, [this] { return m_haveErrorsEnded; });
    while (!m_child->ExitStatus() && Clock::now() < end)
        WaitUntil(Clock::now() + kExitCheckInterval, [] { return false; });

    const std::optional<int> status = m_child->ExitStatus();
    if (status == 0)
        throw ProgramDone(WithComplaint(Message("it ended before the game did")));
    throw Forfeit(WithComplaint(status ? Message("it ended with status %s", *status)
                                       : Message("it closed its output")));
}

void BotProcess::ThrowLateness()
{
    m_wasLate = true;
    if (HasLine() && m_child->IsWriting())
        throw Forfeit(Message("it does not read its input"));
    if (!HasLine() && !Unread().empty())
        throw Forfeit(Message("it wrote %s, but did not end the line in time", Quoted(Unread())));
    const Message cause = Message("it gave no answer in time");
    throw Forfeit(m_hasPrintedInMove ? WithComplaint(cause) : cause);
}

Message BotProcess::WithComplaint(const Message& cause)
{
    TellUnfinishedLine();
    const Message complaint = ComplaintIn(m_lastErrors);
    return complaint.IsEmpty() ? cause : Joined({cause, Verbatim(" ("), complaint, Verbatim(")")}, "");
}
