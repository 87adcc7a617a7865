// The exceptions that a player is told about.
#pragma once

#include "games/core/support/message.h"

#include <stdexcept>
#include <system_error>

/// `what()` is its cause in English.
class Failure : public std::runtime_error
{
public:
    explicit Failure(Message cause) : std::runtime_error(cause.English()), m_cause(std::move(cause)) {}

    const Message& Cause() const { return m_cause; }

private:
    Message m_cause;
};

/// The system's words for an error, in UTF-8.
std::string SystemCause(const std::error_code& error);

/// An exception from a library has only its own words.
Message CauseOf(const std::exception& error);

/// Anything wrong with what a user gave: a file, a command or an option.
class InputError : public Failure
{
public:
    explicit InputError(Message cause, int line = 0) : Failure(std::move(cause)), m_line(line) {}

    /// The line of the file, from 1; 0 when the fault is in no one line.
    int Line() const { return m_line; }

    /// `FILE:LINE: CAUSE`, or `FILE: CAUSE` when there is no line.
    Message In(const std::string& file) const
    {
        return Joined({Verbatim(m_line > 0 ? file + ":" + std::to_string(m_line) : file), Cause()}, ": ");
    }

private:
    int m_line;
};
