#include "forms/bots/move_list.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"
#include "games/core/support/text.h"

#include <wx/settings.h>

MoveList::MoveList(wxWindow* parent, const std::function<void(std::size_t)>& onPick)
    : wxListView(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(300, 90)),
                 wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL | wxBORDER_THEME, wxDefaultValidator, "moves")
{
    AppendColumn(_("Move"), wxLIST_FORMAT_RIGHT, 8 * GetCharWidth());
    AppendColumn(_("Answered"), wxLIST_FORMAT_LEFT, 16 * GetCharWidth());
    AppendColumn(_("Printed"));
    SpeakRows(*this, _("Moves"));
    Bind(wxEVT_SIZE, &MoveList::OnSize, this);
    Bind(wxEVT_LIST_ITEM_SELECTED, [this, onPick](wxListEvent& event) {
        event.Skip();
        if (!m_isSelecting && m_driver != nullptr)
            onPick(m_first + static_cast<std::size_t>(event.GetIndex()));
    });
}

void MoveList::Follow(const RehearsalDriver* driver)
{
    m_driver = driver;
    m_isSelecting = true;
    m_first = driver == nullptr ? 0 : driver->GetProgress().first;
    if (const long rows = driver == nullptr ? 0 : static_cast<long>(driver->GetProgress().last - m_first) + 1;
        rows != GetItemCount())
        SetItemCount(rows);
    if (const long row = driver == nullptr ? -1 : static_cast<long>(driver->Shown() - m_first);
        row >= 0 && row != GetFirstSelected())
    {
        Select(row);
        Focus(row);
    }
    m_isSelecting = false;
    Refresh();
}

wxString MoveList::OnGetItemText(long row, long column) const
{
    if (m_driver == nullptr)
        return {};
    const std::size_t index = m_first + static_cast<std::size_t>(row);
    const std::shared_ptr<const RehearsedMove> move = m_driver->GetRehearsal().MoveAt(index);
    if (column == 0)
        return move->isAfterEnd ? _("Over") : NumberText(static_cast<std::int64_t>(index) + 1);
    return ToWx(Printable(Trim(column == 1 ? move->answer : move->printed), 100));
}

void MoveList::OnSize(wxSizeEvent& event)
{
    event.Skip();
    const int rest = GetSize().x - GetColumnWidth(0) - GetColumnWidth(1) -
                     wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) - FromDIP(6);
    SetColumnWidth(2, std::max(rest, 8 * GetCharWidth()));
}
