#include "forms/contest/pupil_choice.h"

#include "db/contests/contest_store.h"
#include "forms/widgets/name_dialog.h"
#include "forms/widgets/wx_text.h"

#include <wx/choicdlg.h>

namespace
{
wxArrayString NamesAndOther(const std::vector<PlayerName>& names)
{
    wxArrayString items;
    for (const PlayerName& name : names)
        items.push_back(ToWx(name.Text()));
    items.push_back(_("Another name..."));
    return items;
}
}

PupilChoice::PupilChoice(wxWindow* parent, AppContext& context, std::function<void()> onChange)
    : wxChoice(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(200, -1))), m_context(context),
      m_onChange(std::move(onChange))
{
    SetName("pupil");
    Bind(wxEVT_CHOICE, [this](wxCommandEvent&) {
        CallAfter([this] {  // it is filled anew, which must not happen inside its own event
            Pick(static_cast<std::size_t>(GetSelection()));
            m_onChange();
        });
    });
}

void PupilChoice::Fill(const std::optional<Contest>& contest)
{
    m_class = contest ? PupilsOf(*contest) : std::vector<PlayerName>();
    m_listed = m_class.empty() ? RecentPlayers(m_context, 40) : m_class;
    const PlayerName player = m_context.Player().Name();
    if (std::ranges::count(m_listed, player.Key(), &PlayerName::Key) == 0)
        m_listed.push_back(player);
    if (const wxArrayString items = NamesAndOther(m_listed); items != GetStrings())
        Set(items);
    SetSelection(
        static_cast<int>(std::ranges::find(m_listed, player.Key(), &PlayerName::Key) - m_listed.begin()));
}

bool PupilChoice::Pick(std::size_t index)
{
    if (index < m_listed.size())
        m_context.Player().GiveName(m_listed[index]);
    else if (!AskPlayerName(GetParent(), m_context))
        return false;
    m_pickedKey = m_context.Player().Name().Key();
    return true;
}

bool PupilChoice::Confirm(bool needsName)
{
    const std::string key = m_context.Player().Name().Key();
    // Hand In is one click for whoever has played, as only their own games go into the file.
    const bool isSettled = needsName ? !m_context.Player().IsGuest() : m_class.empty() || key == m_pickedKey;
    if (isSettled)
        return true;
    const auto own = static_cast<int>(std::ranges::find(m_class, key, &PlayerName::Key) - m_class.begin());
    const int index = m_class.empty() ? 0
                                      : wxGetSingleChoiceIndex(_("Pick your name from the class list."),
                                                               _("Who Is Playing?"), NamesAndOther(m_class),
                                                               own, GetParent());
    const bool hasPicked =
        index >= 0 && Pick(index < std::ssize(m_class) ? static_cast<std::size_t>(index) : m_listed.size());
    m_onChange();
    return hasPicked;
}
