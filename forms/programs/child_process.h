// A running program and its three pipes. Only its .cpp has Boost.Process, which is slow to compile.
#pragma once

#include "forms/files/program_files.h"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

class ChildProcess
{
public:
    using Clock = std::chrono::steady_clock;
    /// Gets the bytes as they come, and none at their end.
    using Reader = std::function<void(std::string_view)>;

    /// On Linux, the program does not outlive the thread that makes this. Throws std::system_error.
    ChildProcess(const Program& program, Reader onOutput, Reader onErrors, const std::stop_token& stop);
    /// Ends the program, and all that it has started.
    ~ChildProcess();

    /// The bytes go out during Serve, as the program takes them.
    void Write(std::string_view bytes);
    bool IsWriting() const;
    void CloseInput();

    /// Waits until something has been read or written, the time is up, or a stop is requested. The errors are
    /// always read, so that a talkative program is never held up.
    void Serve(Clock::time_point until, bool readsOutput);
    /// Takes in what has come already.
    void Poll();

    /// None while it runs.
    std::optional<int> ExitStatus();

private:
    class Pipes;

    std::unique_ptr<Pipes> m_pipes;
};
