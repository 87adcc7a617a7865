// A row for each move of a rehearsal, with its answer and the start of what was printed.
#pragma once

#include "forms/programs/rehearsal_driver.h"

#include <wx/listctrl.h>

class MoveList : public wxListView
{
public:
    /// `onPick` hears of a move that the user selects.
    MoveList(wxWindow* parent, const std::function<void(std::size_t)>& onPick);

    /// Null empties it. The driver must live until the next call.
    void Follow(const RehearsalDriver* driver);
    /// The move that the driver shows, or the last one that is listed.
    void SelectShown();

private:
    wxString OnGetItemText(long row, long column) const override;
    void OnSize(wxSizeEvent& event);

    const RehearsalDriver* m_driver = nullptr;
    std::size_t m_first = 0;
    bool m_isSelecting = false;
};
