// The list view of a sheet.
#pragma once

#include "db/sheets/sheet.h"

#include <memory>
#include <wx/listctrl.h>

/// A virtual list: it asks the sheet only for the rows in sight.
class ScoreList : public wxListView
{
public:
    explicit ScoreList(wxWindow* parent);

    /// Keeps the order that the player chose, if the new sheet has that column too. It sorts the sheet.
    void SetSheet(std::shared_ptr<Sheet> sheet);
    const Sheet& GetSheet() const { return *m_sheet; }

    /// Sorting by the same column again reverses the order.
    void SortBy(std::size_t column);

    /// Selects the first row of which that holds.
    void SelectWhere(const std::function<bool(std::size_t row)>& isWanted);
    void SelectAll(bool selected);
    std::vector<std::size_t> SelectedRows() const;
    /// The selected ones, or else all, to the clipboard.
    void CopyRows();

private:
    wxString OnGetItemText(long row, long column) const override;
    void OnColumnClick(wxListEvent& event);
    void OnSize(wxSizeEvent& event);

    void MakeColumns();
    void FitColumns();
    void StretchNameColumn();
    void ShowRows();

    std::shared_ptr<Sheet> m_sheet = std::make_shared<Sheet>(Message(), 0);
    std::size_t m_sortColumn = 0;
    bool m_isAscending = true;
};
