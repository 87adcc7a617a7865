#include "forms/common/app_context.h"

#include "db/suspended_store.h"
#include "forms/common/form_type.h"
#include "forms/common/messages.h"

namespace
{
/// Brief, as the window waits too. After that the player is offered a retry.
constexpr std::chrono::milliseconds kPatience{800};
}

AppContext::AppContext(const std::filesystem::path& dataFolder, std::vector<const FormType*> forms)
    : m_database(dataFolder, kPatience), m_settings(m_database), m_forms(std::move(forms))
{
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

const FormType& AppContext::FormFor(const GameType& game) const
{
    for (const FormType* form : m_forms)
        if (&form->game == &game)
            return *form;
    throw std::logic_error(game.title + " has no form");
}

bool AppContext::HasSuspended(const GameType& game)
{
    try
    {
        return SuspendedStore(m_database).Has(game.id);
    }
    catch (const StoreError&)
    {
        return false;
    }
}

std::filesystem::path AppContext::LevelFolder(const GameType& game) const
{
    return m_database.Folder() / "levels" / game.id;
}

void AppContext::ShowNotices(wxWindow* parent)
{
    m_settings.Flush();
    for (const std::string& notice : m_database.TakeNotices())
        ShowProblem(parent, ToWx(notice));
    if (const auto problem = m_settings.TakeProblem())
        ShowProblem(parent, ToWx(*problem) + "\n\n" +
                                _("You can still play, but scores and settings may not be kept."));
}
