// Where a contest's files are, as far as this data folder remembers.
#pragma once

#include "db/player_name.h"
#include "forms/play/settings.h"
#include "games/core/support/files.h"

class ContestPlaces
{
public:
    ContestPlaces(Settings& settings, const std::string& id)
        : m_settings(settings), m_prefix("contest." + id + ".")
    {
    }

    /// These two are empty if they are not known.
    std::filesystem::path File() const { return PathIn("file"); }
    /// Of the hand-ins. Unless another has been chosen, it is beside the file, and shared with any other
    /// contest there.
    std::filesystem::path Folder() const
    {
        return !PathIn("folder").empty() || File().empty() ? PathIn("folder")
                                                           : File().parent_path() / "hand-ins";
    }
    void SetFile(const std::filesystem::path& file) { SetPath("file", file); }
    void SetFolder(const std::filesystem::path& folder) { SetPath("folder", folder); }

    /// Whether it has been made, edited or collected here. No change to the file then replaces it unasked.
    bool IsTeachers() const { return m_settings.GetNumber(m_prefix + "teacher", 0) != 0; }
    void SetTeachers() { m_settings.SetNumber(m_prefix + "teacher", 1); }

    bool HasHandedIn(const PlayerName& player) const
    {
        return m_settings.GetNumber(m_prefix + "handed_in." + player.Key(), 0) != 0;
    }
    void SetHandedIn(const PlayerName& player)
    {
        m_settings.SetNumber(m_prefix + "handed_in." + player.Key(), 1);
    }

private:
    std::filesystem::path PathIn(const std::string& key) const
    {
        return PathFromUtf8(m_settings.Get(m_prefix + key).value_or(""));
    }
    void SetPath(const std::string& key, const std::filesystem::path& path)
    {
        m_settings.Set(m_prefix + key, PathToUtf8(std::filesystem::absolute(path)));
    }

    Settings& m_settings;
    std::string m_prefix;
};
