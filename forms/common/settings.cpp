#include "forms/common/settings.h"

#include "games/core/text.h"

#include <utility>

Settings::Settings(Database& database) : m_database(database)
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

int Settings::GetNumber(const std::string& key, int usual) const
{
    return ParseNumber<int>(Get(key).value_or("")).value_or(usual);
}

void Settings::Set(const std::string& key, const std::string& value)
{
    if (Get(key) == value)
        return;
    m_values[key] = value;
    m_unsaved[key] = value;
    StartOnce(300);
}

void Settings::Flush()
{
    Stop();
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
        m_problem = error.what();
}

std::optional<std::string> Settings::TakeProblem()
{
    return std::exchange(m_problem, std::nullopt);
}
