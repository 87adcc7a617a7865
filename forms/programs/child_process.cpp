#include "forms/programs/child_process.h"

// What Boost 1.74 forgets.
#include <utility>
#ifdef _WIN32
#include <boost/winapi/handle_info.hpp>
#endif
#if defined(__MINGW32__) && !defined(__kernel_entry)
#define __kernel_entry  // an annotation of Microsoft's
#endif

// One thread runs each context, and TSan cannot follow a fence.
#define BOOST_ASIO_DISABLE_FENCED_BLOCK

#include <boost/asio/write.hpp>
#include <boost/nowide/convert.hpp>
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/cmd.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <csignal>
#include <mutex>

#ifndef _WIN32
#include <sys/prctl.h>
#endif

namespace asio = boost::asio;
namespace process = boost::process;

using boost::system::error_code;

namespace
{
/// Python then needs no flush, and reads and prints any letter on any system.
constexpr std::array<std::array<const char*, 2>, 2> kForPython{
    {{"PYTHONUNBUFFERED", "1"}, {"PYTHONIOENCODING", "utf-8"}}};

struct Inlet
{
    process::async_pipe pipe;
    ChildProcess::Reader reader;
    std::array<char, 16384> block{};
    bool isBusy = false;  ///< It stays so after the end, so that nothing more is asked for.

    void Listen()
    {
        if (!std::exchange(isBusy, true))
            pipe.async_read_some(asio::buffer(block), [this](error_code failure, std::size_t bytes) {
                isBusy = failure.failed();
                if (isBusy || bytes > 0)
                    reader({block.data(), bytes});
            });
    }
};
}

class ChildProcess::Pipes
{
public:
    Pipes(const Program& program, Reader onOutput, Reader onErrors, const std::stop_token& stop)
        : output{process::async_pipe(io), std::move(onOutput)},
          errors{process::async_pipe(io), std::move(onErrors)}, child(Start(program)),
          m_onStop(stop, [this] { io.stop(); })
    {
    }

    ~Pipes()
    {
        std::error_code ignored;
        group.terminate(ignored);
        child.terminate(ignored);
        child.wait(ignored);
    }

    void WriteOn()
    {
        if (!writing.empty() || unwritten.empty())
            return;
        writing.swap(unwritten);
        asio::async_write(input, asio::buffer(writing), [this](error_code, std::size_t) { writing.clear(); });
    }

    std::string writing;
    std::string unwritten;
    asio::io_context io{1};
    asio::executor_work_guard<asio::io_context::executor_type> keepsRunning{io.get_executor()};
    process::async_pipe input{io};
    Inlet output;
    Inlet errors;
    process::group group;
    process::child child;

private:
#ifdef _WIN32
    process::child Start(const Program& program)
    {
        for (const auto& [name, value] : kForPython)
            SetEnvironmentVariableA(name, value);
        // So it ends even if we are killed.
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(group.native_handle(), JobObjectExtendedLimitInformation, &limits,
                                sizeof limits);

        // It stands still until it is in the group, or what it starts at once would not be.
        const auto prepare = [&](auto& starter) {
            starter.creation_flags |= CREATE_NO_WINDOW | CREATE_SUSPENDED;
            starter.work_dir = program.folder.empty() ? nullptr : program.folder.c_str();
        };
        const auto release = [](auto& starter) { ResumeThread(starter.proc_info.hThread); };
        return process::child(process::cmd = boost::nowide::widen(program.command),
                              process::std_in<input, process::std_out> output.pipe,
                              process::std_err > errors.pipe, group, process::extend::on_setup = prepare,
                              process::extend::on_success = release);
    }
#else
    process::child Start(const Program& program)
    {
        // A closed pipe becomes a failed write. SIG_IGN would be handed down to the program.
        std::signal(SIGPIPE, [](int /*signal*/) {});
        // Or each program would inherit our ends of its own pipes, and of the others'.
        for (const process::async_pipe* pipe : {&input, &output.pipe, &errors.pipe})
            for (const int end : {pipe->native_source(), pipe->native_sink()})
                fcntl(end, F_SETFD, FD_CLOEXEC);

        std::string script;
        for (const auto& [name, value] : kForPython)
            script.append("export ").append(name).append("=").append(value).append("; ");
        // If we are killed, the shell hears of it, and ends its whole group. It can do that only while the
        // program runs in the background, where that must be handed its input.
        script += "trap 'kill -KILL 0' TERM; exec 3<&0; { " + program.command + "\n} <&3 3<&- & wait $!";
        const auto prepare = [&](auto& /*starter*/) {
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            if (!program.folder.empty() && chdir(program.folder.c_str()) != 0)
                _exit(EXIT_FAILURE);
        };
        return process::child(process::exe = "/bin/sh", process::args = {std::string("-c"), script},
                              process::std_in<input, process::std_out> output.pipe,
                              process::std_err > errors.pipe, group,
                              process::extend::on_exec_setup = prepare);
    }
#endif

    std::stop_callback<std::function<void()>> m_onStop;
};

ChildProcess::ChildProcess(const Program& program, Reader onOutput, Reader onErrors,
                           const std::stop_token& stop)
{
    // One at a time, or a program could inherit the pipes that another thread has just made.
    static std::mutex starting;
    const std::lock_guard lock(starting);
    m_pipes = std::make_unique<Pipes>(program, std::move(onOutput), std::move(onErrors), stop);
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::Write(std::string_view bytes)
{
    m_pipes->unwritten += bytes;
    m_pipes->WriteOn();
}

bool ChildProcess::IsWriting() const
{
    return !m_pipes->writing.empty() || !m_pipes->unwritten.empty();
}

void ChildProcess::CloseInput()
{
    error_code ignored;
    m_pipes->input.close(ignored);
}

void ChildProcess::Serve(Clock::time_point until, bool readsOutput)
{
    m_pipes->WriteOn();
    m_pipes->errors.Listen();
    if (readsOutput)
        m_pipes->output.Listen();
    m_pipes->io.run_one_until(until);
}

void ChildProcess::Poll()
{
    // No more than a pipe holds, as a program may print without end.
    constexpr int kMostBlocks = 8;
    for (int blocks = 0; blocks < kMostBlocks; ++blocks)
    {
        m_pipes->errors.Listen();
        if (m_pipes->io.poll() == 0)
            return;
    }
}

std::optional<int> ChildProcess::ExitStatus()
{
    std::error_code ignored;
    return m_pipes->child.running(ignored) ? std::nullopt : std::optional(m_pipes->child.exit_code());
}
