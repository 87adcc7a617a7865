// The exception for anything wrong with what a user gave: a file, a command or an option.
#pragma once

#include "games/core/support/failure.h"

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
