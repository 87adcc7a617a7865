#include "forms/widgets/app_context.h"

#include "forms/play/autosave.h"
#include "forms/widgets/messages.h"

#include <wx/datetime.h>

namespace
{
/// Brief, as the window waits too. After that the player is offered a retry.
constexpr std::chrono::milliseconds kPatience{800};
}

AppContext::AppContext(const std::filesystem::path& dataFolder, GameTypes games, Navigator& navigator,
                       const std::vector<KeyBinding>& actions, KeyMap::Layout layout)
    : m_database(dataFolder, kPatience), m_settings(m_database, [this] { m_settingsTimer.StartOnce(300); }),
      m_keys(m_settings, actions, std::move(layout)), m_games(std::move(games)), m_navigator(navigator)
{
    m_settingsTimer.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { m_settings.Flush(); });
    // If that fails, so will whatever needs the database, and it tells why.
    m_checking = std::async(std::launch::async, &Database::Check, &m_database);
}

wxPageSetupDialogData& AppContext::PageSetup()
{
    if (!m_pageSetup)
    {
        const wxPoint marginsInMm(18, 18);
        m_pageSetup.emplace();
        m_pageSetup->SetMarginTopLeft(marginsInMm);
        m_pageSetup->SetMarginBottomRight(marginsInMm);
    }
    return *m_pageSetup;
}

void AppContext::UseChosenLanguage()
{
    m_languageInUse = ChosenLanguage();
    UseLanguage(m_languageInUse);
    try
    {
        Player().CallGuest(PlayerName(_("Guest").utf8_string()));
    }
    catch (const StoreError&)  // the old word serves as well
    {
    }
}

bool AppContext::HasKeptGame(const GameType& game)
{
    return Autosave(m_database, m_settings, game).HasKeptGame();
}

std::filesystem::path AppContext::LevelFolder(const GameType& game) const
{
    return m_database.Folder() / "levels" / game.id;
}

void AppContext::ShowNotices(wxWindow* parent)
{
    m_settings.Flush();
    for (const Message& notice : m_database.TakeNotices())
        ShowProblem(parent, Worded(notice));
    if (const auto problem = m_settings.TakeProblem())
        ShowProblem(parent, Worded(*problem) + "\n\n" +
                                _("You can still play, but scores and settings may not be kept."));
}

int Today()
{
    const wxDateTime today = wxDateTime::Today();
    return today.GetYear() * 10'000 + (today.GetMonth() + 1) * 100 + today.GetDay();
}
