// The list view of a score sheet.
#pragma once

#include "db/sheets/score_sheet.h"

#include <wx/listctrl.h>

/// A virtual list: it asks the sheet only for the rows in sight.
class ScoreList : public wxListView
{
public:
    ScoreList(wxWindow* parent, ScoreSheet sheet);

    /// Keeps the order that the player chose, unless the game changes.
    void SetSheet(ScoreSheet sheet);
    const ScoreSheet& Sheet() const { return m_sheet; }

    /// Sorting by the same column again reverses the order.
    void SortBy(std::size_t column);

    void SelectScore(std::int64_t id);
    void SelectAll(bool selected);
    std::vector<std::size_t> SelectedRows() const;

private:
    wxString OnGetItemText(long row, long column) const override;
    void OnColumnClick(wxListEvent& event);
    void OnSize(wxSizeEvent& event);

    void MakeColumns();
    void StretchNameColumn();
    void ShowRows();

    ScoreSheet m_sheet;
    std::size_t m_sortColumn = 0;
    bool m_isAscending = true;
};
