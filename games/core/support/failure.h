// The base of every exception that a player is told about.
#pragma once

#include "games/core/support/message.h"

#include <stdexcept>

/// `what()` is its cause in English.
class Failure : public std::runtime_error
{
public:
    explicit Failure(Message cause) : std::runtime_error(cause.English()), m_cause(std::move(cause)) {}

    const Message& Cause() const { return m_cause; }

private:
    Message m_cause;
};

/// An exception from a library has only its own words.
inline Message CauseOf(const std::exception& error)
{
    const auto* failure = dynamic_cast<const Failure*>(&error);
    return failure == nullptr ? Verbatim(error.what()) : failure->Cause();
}
