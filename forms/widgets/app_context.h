// What all of one running copy's windows share.
#pragma once

#include "db/score_store.h"
#include "forms/devices/pad_watch.h"
#include "forms/devices/sounds.h"
#include "forms/play/current_player.h"
#include "forms/play/key_map.h"
#include "forms/play/progress.h"
#include "forms/widgets/navigator.h"

#include <future>
#include <wx/cmndata.h>
#include <wx/timer.h>

class AppContext
{
public:
    AppContext(const std::filesystem::path& dataFolder, GameTypes games, Navigator& navigator,
               const std::vector<KeyBinding>& actions, KeyMap::Layout layout);

    Database& GetDatabase() { return m_database; }
    ScoreStore Scores() { return ScoreStore(m_database); }
    Settings& GetSettings() { return m_settings; }
    KeyMap& Keys() { return m_keys; }
    Sounds& GetSounds() { return m_sounds; }
    PadWatch& Pads() { return m_pads; }
    CurrentPlayer Player() { return {m_database, m_settings}; }
    Progress ProgressIn(const GameType& game) { return {m_database, Player().Name(), game}; }
    void JudgeStars() { ::JudgeStars(m_database, Player().Name(), m_games); }
    Navigator& GetNavigator() const { return m_navigator; }
    const GameTypes& Games() const { return m_games; }

    bool ReducesMotion() const { return m_settings.GetNumber("reduce_motion", 0) != 0; }
    void SetReducesMotion(bool reduces) { m_settings.SetNumber("reduce_motion", reduces ? 1 : 0); }

    /// A code such as "de"; empty to follow the system.
    std::string ChosenLanguage() const { return m_settings.Get("language").value_or(""); }
    void ChooseLanguage(const std::string& code) { m_settings.Set("language", code); }
    bool UsesChosenLanguage() const { return m_languageInUse == ChosenLanguage(); }
    /// For every text from now on. A window that stayed open would end up in two languages.
    void UseChosenLanguage();

    /// Made on first use, as asking the system about printers is slow.
    wxPageSetupDialogData& PageSetup();

    /// False also if the database cannot be read.
    bool HasKeptGame(const GameType& game);

    /// Where the player's own levels of a game are.
    std::filesystem::path LevelFolder(const GameType& game) const;

    /// Tells the player of a recovery or a failure in the database that they have not heard of yet.
    void ShowNotices(wxWindow* parent);

private:
    Database m_database;
    wxTimer m_settingsTimer;  ///< Writes them a moment after the last change.
    Settings m_settings;
    KeyMap m_keys;
    Sounds m_sounds{m_settings};
    PadWatch m_pads;
    GameTypes m_games;
    Navigator& m_navigator;
    std::optional<wxPageSetupDialogData> m_pageSetup;
    std::string m_languageInUse;
    std::future<void> m_checking;  ///< Of the database. It goes first, and waits for that to end.
};

/// Today's local date, as 20260131.
int Today();
