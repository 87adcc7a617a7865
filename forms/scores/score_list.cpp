#include "forms/scores/score_list.h"

#include "db/sheets/score_export.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/wx_text.h"

#include <wx/settings.h>

ScoreList::ScoreList(wxWindow* parent)
    : wxListView(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                 wxLC_REPORT | wxLC_VIRTUAL | wxBORDER_THEME)
{
    SetName("scores");
    SpeakRows(*this, _("Scores"));
    SetMinSize(FromDIP(wxSize(480, 180)));
    Bind(wxEVT_LIST_COL_CLICK, &ScoreList::OnColumnClick, this);
    Bind(wxEVT_SIZE, &ScoreList::OnSize, this);
}

void ScoreList::MakeColumns()
{
    ClearAll();
    for (std::size_t column = 0; column < m_sheet->ColumnCount(); ++column)
        AppendColumn(Worded(m_sheet->Heading(column)),
                     m_sheet->IsNumeric(column) && column > 0 ? wxLIST_FORMAT_RIGHT : wxLIST_FORMAT_LEFT, 1);
}

/// A column only grows, so that it stays still as filters change.
void ScoreList::FitColumns()
{
    constexpr std::size_t measuredRows = 200;
    for (std::size_t column = 0; column < m_sheet->ColumnCount(); ++column)
    {
        const int heading = GetTextExtent(Worded(m_sheet->Heading(column))).x + FromDIP(16);
        const int text = GetTextExtent(ToWx(m_sheet->LongestText(column, PlayersLanguage(), measuredRows))).x;
        const int index = static_cast<int>(column);
        SetColumnWidth(index, std::max(GetColumnWidth(index), std::max(heading, text) + FromDIP(22)));
    }
    StretchNameColumn();
}

void ScoreList::StretchNameColumn()
{
    constexpr int name = Sheet::kNameColumn;
    if (GetColumnCount() <= name)
        return;
    int room = GetSize().x - wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) - FromDIP(8);
    for (int column = 0; column < GetColumnCount(); ++column)
        room -= column == name ? 0 : GetColumnWidth(column);
    SetColumnWidth(name, std::max(room, FromDIP(140)));
}

void ScoreList::SetSheet(std::shared_ptr<Sheet> sheet)
{
    SelectAll(false);
    SetItemCount(0);
    const std::vector<std::string> before = std::exchange(m_sheet, std::move(sheet))->Headings();
    if (const std::vector<std::string> now = m_sheet->Headings(); now != before)
    {
        if (m_sortColumn > 0 && (m_sortColumn >= now.size() || now[m_sortColumn] != before[m_sortColumn]))
        {
            m_sortColumn = 0;
            m_isAscending = true;
        }
        MakeColumns();
    }
    FitColumns();
    if (m_sortColumn != 0 || !m_isAscending)
        m_sheet->SortBy(m_sortColumn, m_isAscending, PlayersLanguage());
    ShowRows();
}

void ScoreList::SortBy(std::size_t column)
{
    const long selected = GetFirstSelected();
    const std::size_t index = selected < 0 ? 0 : m_sheet->IndexOf(static_cast<std::size_t>(selected));
    m_isAscending = column != m_sortColumn || !m_isAscending;
    m_sortColumn = column;
    SelectAll(false);
    m_sheet->SortBy(column, m_isAscending, PlayersLanguage());
    ShowRows();
    if (selected >= 0)
        SelectWhere([&](std::size_t row) { return m_sheet->IndexOf(row) == index; });
}

void ScoreList::ShowRows()
{
    SetItemCount(static_cast<long>(m_sheet->RowCount()));
    ShowSortIndicator(static_cast<int>(m_sortColumn), m_isAscending);
    Refresh();
}

void ScoreList::SelectWhere(const std::function<bool(std::size_t row)>& isWanted)
{
    for (std::size_t row = 0; row < m_sheet->RowCount(); ++row)
        if (isWanted(row))
        {
            Select(static_cast<long>(row));
            Focus(static_cast<long>(row));
            return;
        }
}

void ScoreList::SelectAll(bool selected)
{
    if (selected || GetSelectedItemCount() > 0)
        Select(-1, selected);
}

std::vector<std::size_t> ScoreList::SelectedRows() const
{
    std::vector<std::size_t> rows;
    for (long row = GetFirstSelected(); row >= 0; row = GetNextSelected(row))
        rows.push_back(static_cast<std::size_t>(row));
    return rows;
}

void ScoreList::CopyRows()
{
    if (GetSelectedItemCount() == 0)
        SelectAll(true);
    CopyToClipboard(ToWx(RowsForClipboard(*m_sheet, SelectedRows(), PlayersLanguage())));
}

wxString ScoreList::OnGetItemText(long row, long column) const
{
    return Worded(m_sheet->Text(static_cast<std::size_t>(row), static_cast<std::size_t>(column)));
}

void ScoreList::OnColumnClick(wxListEvent& event)
{
    if (event.GetColumn() >= 0)
        SortBy(static_cast<std::size_t>(event.GetColumn()));
}

void ScoreList::OnSize(wxSizeEvent& event)
{
    event.Skip();
    StretchNameColumn();
}
