// The exception for anything wrong with what a user gave: a file, a command or an option.
#pragma once

#include <stdexcept>
#include <string>

/// Its message is fit to show as it is.
class InputError : public std::runtime_error
{
public:
    explicit InputError(const std::string& what, int line = 0) : std::runtime_error(what), m_line(line) {}

    /// The line of the file, from 1; 0 when the fault is in no one line.
    int Line() const { return m_line; }

    /// `FILE:LINE: WHAT`, or `FILE: WHAT` when there is no line.
    std::string In(const std::string& file) const
    {
        return file + (m_line > 0 ? ":" + std::to_string(m_line) : "") + ": " + what();
    }

private:
    int m_line;
};
