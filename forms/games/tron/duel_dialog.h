// Tron's New Game dialog: the shared chooser, with whom to play, and each rider's pilot, name and colour.
#pragma once

#include "forms/game_form/chooser_dialog.h"

class wxColourPickerCtrl;
class wxRadioButton;

namespace tron
{
class DuelDialog : public ChooserDialog
{
public:
    DuelDialog(wxWindow* parent, AppContext& context, const FormType& type, const Choice& current,
               Palette& palette);

private:
    struct RiderRow
    {
        wxWindow* title = nullptr;
        wxTextCtrl* name = nullptr;
        wxColourPickerCtrl* color = nullptr;
        wxWindow* keys = nullptr;
    };

    void Accept(const Choice& choice) override;
    wxSizer* NewOpponentButtons();
    void AddRiderRow(wxSizer& grid, std::size_t rider, const KeyMap& keys);
    void SetOpponent(bool isComputer);
    void ShowRiders();
    void RequireDistinctColors(std::size_t riders) const;

    Settings& m_settings;
    const FormType& m_type;
    Palette& m_palette;
    wxRadioButton* m_computer = nullptr;
    wxRadioButton* m_friend = nullptr;
    std::array<RiderRow, kMostPlayers> m_rows{};
};
}
