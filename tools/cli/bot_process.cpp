#include "tools/cli/bot_process.h"

#include "games/core/support/text.h"

// What Boost 1.74 forgets.
#include <utility>
#ifdef _WIN32
#include <boost/winapi/handle_info.hpp>
#endif
#if defined(__MINGW32__) && !defined(__kernel_entry)
#define __kernel_entry  // an annotation of Microsoft's
#endif

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <boost/nowide/convert.hpp>
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/cmd.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>

namespace asio = boost::asio;
namespace process = boost::process;

using Clock = std::chrono::steady_clock;
using boost::system::error_code;
using std::chrono::milliseconds;

namespace
{
constexpr std::size_t kLongestAnswer = 4096;
constexpr std::size_t kKeptErrorBytes = 2048;
constexpr milliseconds kStopCheckInterval{20};
/// How long a program that has closed its output is given to finish its error message, and to end.
constexpr milliseconds kLastWords{300};
}

class BotProcess::Child
{
public:
    explicit Child(const std::string& command) : m_process(Start(command)) {}

    ~Child()
    {
        std::error_code ignored;
        m_group.terminate(ignored);
        m_process.terminate(ignored);
        m_process.wait(ignored);
    }

    std::string Ask(const std::string& question, milliseconds limit)
    {
        m_question = question;
        m_isWritten = false;
        m_readOutcome.reset();
        asio::async_write(m_input, asio::buffer(m_question),
                          [this](error_code, std::size_t) { m_isWritten = true; });
        asio::async_read_until(m_output, asio::dynamic_buffer(m_answers, kLongestAnswer), '\n',
                               [this](error_code failure, std::size_t) { m_readOutcome = failure; });
        Wait(limit, [this] { return m_readOutcome && (*m_readOutcome || m_isWritten); });

        if (!m_readOutcome)
            throw Forfeit("gave no answer in time" + LastError());
        if (*m_readOutcome == asio::error::not_found)
            throw Forfeit("answered with an endless line, " + Quoted(m_answers));
        if (*m_readOutcome)
            throw Forfeit(HowItEnded());
        if (!m_isWritten)
            throw Forfeit("does not read its input");

        std::string answer = m_answers.substr(0, m_answers.find('\n'));
        m_answers.erase(0, answer.size() + 1);
        return answer;
    }

private:
    process::child Start(const std::string& command)
    {
#ifdef _WIN32
        return process::child(process::cmd = boost::nowide::widen(command),
                              process::std_in<m_input, process::std_out> m_output,
                              process::std_err > m_errors, m_group);
#else
        // Or each bot would inherit our ends of its own pipes, and of its opponent's.
        for (const process::async_pipe* pipe : {&m_input, &m_output, &m_errors})
            for (const int end : {pipe->native_source(), pipe->native_sink()})
                fcntl(end, F_SETFD, FD_CLOEXEC);
        return process::child(process::exe = "/bin/sh", process::args = {std::string("-c"), command},
                              process::std_in<m_input, process::std_out> m_output,
                              process::std_err > m_errors, m_group);
#endif
    }

    /// Reads the standard error meanwhile, so that a talkative program is never held up.
    template <class IsDone>
    void Wait(milliseconds limit, IsDone isDone)
    {
        for (const Clock::time_point end = Clock::now() + limit; !isDone() && Clock::now() < end;)
        {
            ThrowIfStopped();
            if (!std::exchange(m_isReadingErrors, true))
                m_errors.async_read_some(asio::buffer(m_errorBlock), std::bind_front(&Child::OnErrors, this));
            m_io.run_one_until(std::min(end, Clock::now() + kStopCheckInterval));
        }
    }

    void OnErrors(error_code failure, std::size_t bytes)
    {
        m_errorText.append(m_errorBlock.data(), bytes);
        m_errorText.erase(0, m_errorText.size() - std::min(m_errorText.size(), kKeptErrorBytes));
        m_isReadingErrors = m_haveErrorsEnded = failure.failed();  // after the end, nothing more is asked for
    }

    std::string HowItEnded()
    {
        std::error_code ignored;
        Wait(kLastWords, [&] { return m_haveErrorsEnded && !m_process.running(ignored); });
        return (m_process.running(ignored) ? "closed its output"
                                           : "ended with status " + std::to_string(m_process.exit_code())) +
               LastError();
    }

    std::string LastError() const
    {
        const std::vector<std::string> lines = SplitLines(Trim(m_errorText));
        return lines.empty() ? "" : " (" + Printable(Trim(lines.back()), 160) + ")";
    }

    // These outlive the reads and writes that use them.
    std::string m_question;
    std::string m_answers;
    std::array<char, 16384> m_errorBlock{};
    std::string m_errorText;

    asio::io_context m_io;
    asio::executor_work_guard<asio::io_context::executor_type> m_keepsRunning{m_io.get_executor()};
    process::async_pipe m_input{m_io};
    process::async_pipe m_output{m_io};
    process::async_pipe m_errors{m_io};
    process::group m_group;
    process::child m_process;

    bool m_isWritten = false;
    std::optional<error_code> m_readOutcome;
    bool m_isReadingErrors = false;
    bool m_haveErrorsEnded = false;
};

BotProcess::BotProcess(const std::string& command)
{
    try
    {
        m_child = std::make_unique<Child>(command);
    }
    catch (const process::process_error& error)
    {
        throw Forfeit("could not be started (" + SystemCause(error.code()) + ")");
    }
}

BotProcess::~BotProcess() = default;

std::string BotProcess::Ask(const std::string& question, milliseconds limit)
{
    return m_child->Ask(question, limit);
}
