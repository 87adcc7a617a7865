// What is remembered between runs of the program.
#pragma once

#include "db/settings_store.h"

#include <functional>
#include <optional>

/// Changes are written by Flush, so that sliding a scroll bar can be one write.
class Settings
{
public:
    /// Starts empty if the database cannot be read; TakeProblem then says why.
    explicit Settings(
        Database& database, std::function<void()> onChange = [] {});

    std::optional<std::string> Get(const std::string& key) const;
    int GetNumber(const std::string& key, int defaultValue) const;
    void Set(const std::string& key, const std::string& value);
    void SetNumber(const std::string& key, int value) { Set(key, std::to_string(value)); }

    /// Changes that cannot be written are kept for the next try.
    void Flush();

    /// A failure to read or write that has not since been made good, given once.
    std::optional<Message> TakeProblem();

private:
    void NoteProblem(const StoreError& error);

    Database& m_database;
    std::function<void()> m_onChange;
    SettingsMap m_values;
    SettingsMap m_unsaved;
    std::optional<Message> m_problem;
    bool m_hasFailed = false;
};
