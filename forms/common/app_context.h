// What all of one running copy's windows share.
#pragma once

#include "db/score_store.h"
#include "forms/common/settings.h"
#include "forms/common/sprites.h"
#include "games/core/random.h"

#include <wx/cmndata.h>

struct FormType;
struct GameType;

class AppContext
{
public:
    AppContext(const std::filesystem::path& dataFolder, std::vector<const FormType*> forms);

    Database& GetDatabase() { return m_database; }
    ScoreStore Scores() { return ScoreStore(m_database); }
    Settings& GetSettings() { return m_settings; }
    Sprites& GetSprites() { return m_sprites; }

    /// Made on first use, as asking the system about printers is slow.
    wxPageSetupDialogData& PageSetup();

    const std::vector<const FormType*>& Forms() const { return m_forms; }
    const FormType& FormFor(const GameType& game) const;

    /// False also if the database cannot be read.
    bool HasSuspended(const GameType& game);

    /// Where the player's own levels of a game are.
    std::filesystem::path LevelFolder(const GameType& game) const;

    /// Tells the player of a recovery or a failure in the database that they have not heard of yet.
    void ShowNotices(wxWindow* parent);

private:
    Database m_database;
    Settings m_settings;
    Sprites m_sprites;
    std::vector<const FormType*> m_forms;
    std::optional<wxPageSetupDialogData> m_pageSetup;
};
