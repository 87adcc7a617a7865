// Whose scores and stars the windows save and show.
#pragma once

#include "db/player_name.h"
#include "forms/play/settings.h"

/// There always is one. Until a name is given it is the guest, whose scores are saved like anybody's.
class CurrentPlayer
{
public:
    CurrentPlayer(Database& database, Settings& settings) : m_database(database), m_settings(settings) {}

    PlayerName Name() const { return NameIn("name", Guest()); }
    bool IsGuest() const { return Name().Key() == Guest().Key(); }

    /// For a player who is picked from a list.
    void SwitchTo(const PlayerName& player) { m_settings.Set("name", player.Text()); }
    /// For a name that is typed: the guest's scores go along. Throws StoreError.
    void GiveName(const PlayerName& player);
    /// Another name for the same person, so all their scores go along. Throws StoreError.
    void Rename(const PlayerName& name);
    /// In the language of the windows. Throws StoreError.
    void CallGuest(const PlayerName& guest);

private:
    PlayerName Guest() const { return NameIn("guest", PlayerName("Guest")); }
    PlayerName NameIn(const std::string& setting, const PlayerName& otherwise) const;

    Database& m_database;
    Settings& m_settings;
};
