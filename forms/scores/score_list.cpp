#include "forms/scores/score_list.h"

#include "forms/widgets/wx_text.h"

#include <wx/settings.h>

ScoreList::ScoreList(wxWindow* parent, ScoreSheet sheet)
    : wxListView(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                 wxLC_REPORT | wxLC_VIRTUAL | wxBORDER_THEME),
      m_sheet(std::move(sheet))
{
    SetName("scores");
    SetMinSize(FromDIP(wxSize(480, 180)));
    MakeColumns();
    Bind(wxEVT_LIST_COL_CLICK, &ScoreList::OnColumnClick, this);
    Bind(wxEVT_SIZE, &ScoreList::OnSize, this);
}

void ScoreList::MakeColumns()
{
    ClearAll();
    for (std::size_t column = 0; column < m_sheet.ColumnCount(); ++column)
    {
        const wxString heading = Translated(m_sheet.Heading(column));
        const wxString widest = column >= m_sheet.DateColumn() ? "2000-00-00 00:00" : "0000000";
        AppendColumn(heading,
                     m_sheet.IsNumeric(column) && column > 0 ? wxLIST_FORMAT_RIGHT : wxLIST_FORMAT_LEFT,
                     std::max(GetTextExtent(heading).x + FromDIP(16), GetTextExtent(widest).x) + FromDIP(22));
    }
    StretchNameColumn();
}

void ScoreList::StretchNameColumn()
{
    constexpr int name = ScoreSheet::kNameColumn;
    int room = GetSize().x - wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) - FromDIP(8);
    for (int column = 0; column < GetColumnCount(); ++column)
        room -= column == name ? 0 : GetColumnWidth(column);
    SetColumnWidth(name, std::max(room, FromDIP(140)));
}

void ScoreList::SetSheet(ScoreSheet sheet)
{
    const bool isSameGame = &sheet.GetGame() == &m_sheet.GetGame();
    SelectAll(false);
    SetItemCount(0);
    m_sheet = std::move(sheet);
    if (!isSameGame)
    {
        m_sortColumn = 0;
        m_isAscending = true;
        MakeColumns();
    }
    if (m_sortColumn != 0 || !m_isAscending)
        m_sheet.SortBy(m_sortColumn, m_isAscending);
    ShowRows();
}

void ScoreList::SortBy(std::size_t column)
{
    const long selected = GetFirstSelected();
    const std::int64_t id = selected < 0 ? 0 : m_sheet.Row(static_cast<std::size_t>(selected)).id;
    m_isAscending = column != m_sortColumn || !m_isAscending;
    m_sortColumn = column;
    SelectAll(false);
    m_sheet.SortBy(column, m_isAscending);
    ShowRows();
    if (selected >= 0)
        SelectScore(id);
}

void ScoreList::ShowRows()
{
    SetItemCount(static_cast<long>(m_sheet.RowCount()));
    ShowSortIndicator(static_cast<int>(m_sortColumn), m_isAscending);
    Refresh();
}

void ScoreList::SelectScore(std::int64_t id)
{
    for (std::size_t row = 0; row < m_sheet.RowCount(); ++row)
        if (m_sheet.Row(row).id == id)
        {
            Select(static_cast<long>(row));
            Focus(static_cast<long>(row));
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

wxString ScoreList::OnGetItemText(long row, long column) const
{
    return ToWx(m_sheet.Text(static_cast<std::size_t>(row), static_cast<std::size_t>(column)));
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
