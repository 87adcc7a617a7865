// What is remembered between runs of the program.
#pragma once

#include "db/settings_store.h"

#include <optional>
#include <wx/timer.h>

/// Changes are written a moment after the last one, so that sliding a scroll bar is one write.
class Settings : private wxTimer
{
public:
    /// Starts empty if the database cannot be read; Problem then says why.
    explicit Settings(Database& database);

    std::optional<std::string> Get(const std::string& key) const;
    int GetNumber(const std::string& key, int usual) const;
    void Set(const std::string& key, const std::string& value);
    void SetNumber(const std::string& key, int value) { Set(key, std::to_string(value)); }

    /// Changes that cannot be written are kept for the next try.
    void Flush();

    /// A failure to read or write that has not since been made good, given once.
    std::optional<std::string> TakeProblem();

private:
    void Notify() override { Flush(); }
    void NoteProblem(const StoreError& error);

    Database& m_database;
    SettingsMap m_values;
    SettingsMap m_unsaved;
    std::optional<std::string> m_problem;
    bool m_hasFailed = false;
};
