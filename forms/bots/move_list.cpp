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
    if (driver == nullptr)
        return SetItemCount(0);

    // Of the rows that are there, only the last can have changed, unless the oldest have made room.
    const Rehearsal::Progress& progress = driver->GetProgress();
    const bool hasShifted = std::exchange(m_first, progress.first) != progress.first;
    const long firstChanged = hasShifted ? 0 : std::max(0, GetItemCount() - 1);
    const long lastRow = static_cast<long>(progress.last - m_first);
    if (lastRow + 1 != GetItemCount())
        SetItemCount(lastRow + 1);
    RefreshItems(std::min(firstChanged, lastRow), lastRow);
}

void MoveList::SelectShown()
{
    if (m_driver == nullptr)
        return;
    const long row = std::min<long>(static_cast<long>(m_driver->Shown() - m_first), GetItemCount() - 1);
    if (row == GetFirstSelected())
        return;
    m_isSelecting = true;
    Select(row);
    Focus(row);
    m_isSelecting = false;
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
