#include "forms/play/background_check.h"

Verdict VerdictOn(const GameType& type, const Level& level)
{
    try
    {
        return type.check(level);
    }
    catch (const InputError& error)
    {
        return Verdict::Unplayable(error.Line() > 1 ? Message("in row %s, %s", error.Line(), error.Cause())
                                                    : error.Cause());
    }
}

bool BackgroundCheck::IsRunning() const
{
    return m_running.valid() && m_running.wait_for(Milliseconds::zero()) != std::future_status::ready;
}

std::optional<Verdict> BackgroundCheck::Poll()
{
    if (IsRunning())
        return std::nullopt;
    if (m_waiting)
    {
        m_running = std::async(std::launch::async, VerdictOn, std::cref(m_type), std::move(*m_waiting));
        m_waiting.reset();
        return std::nullopt;
    }
    return m_running.valid() ? std::optional(m_running.get()) : std::nullopt;
}
