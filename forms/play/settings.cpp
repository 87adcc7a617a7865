#include "forms/play/settings.h"

#include "games/core/support/text.h"

#include <utility>

Settings::Settings(Database& database, std::function<void()> onChange)
    : m_database(database), m_onChange(std::move(onChange))
{
    try
    {
        m_values = LoadSettings(database);
    }
    catch (const StoreError& error)
    {
        NoteProblem(error);
    }
}

std::optional<std::string> Settings::Get(const std::string& key) const
{
    const auto found = m_values.find(key);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

int Settings::GetNumber(const std::string& key, int defaultValue) const
{
    return ParseNumber<int>(Get(key).value_or("")).value_or(defaultValue);
}

void Settings::Set(const std::string& key, const std::string& value)
{
    if (Get(key) == value)
        return;
    m_values[key] = value;
    m_unsaved[key] = value;
    m_onChange();
}

void Settings::Flush()
{
    if (m_unsaved.empty())
        return;
    try
    {
        SaveSettings(m_database, m_unsaved);
        m_unsaved.clear();
        m_problem.reset();
        m_hasFailed = false;
    }
    catch (const StoreError& error)
    {
        NoteProblem(error);
    }
}

void Settings::NoteProblem(const StoreError& error)
{
    if (!std::exchange(m_hasFailed, true))
        m_problem = error.Cause();
}

std::optional<Message> Settings::TakeProblem()
{
    return std::exchange(m_problem, std::nullopt);
}
