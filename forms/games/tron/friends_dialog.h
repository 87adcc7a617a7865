// Asks friends for their names and colours. All else about their game is under More.
#pragma once

#include "forms/drawing/palette.h"
#include "forms/widgets/app_context.h"

#include <wx/dialog.h>

class wxColourPickerCtrl;
class wxTextCtrl;

namespace tron
{
class FriendsDialog : public wxDialog
{
public:
    /// The first two riders become people.
    FriendsDialog(wxWindow* parent, AppContext& context, Choice current, Palette& palette);

    /// None if the dialog was cancelled.
    std::optional<Choice> Ask();

private:
    struct RiderRow
    {
        wxWindow* keys = nullptr;
        wxTextCtrl* name = nullptr;
        wxColourPickerCtrl* color = nullptr;
    };

    void OnPlay(wxCommandEvent& event);
    void OnMore(wxCommandEvent& event);

    void AddRiderRow(wxSizer& grid, std::size_t rider);
    void ShowRiders();
    void RequireDistinctColors(std::size_t riders) const;

    AppContext& m_context;
    Choice m_choice;
    Palette& m_palette;
    std::array<RiderRow, kMostPlayers> m_rows{};
};
}
