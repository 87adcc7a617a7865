// Tron's New Game dialog: the shared chooser, with each rider's name and colour.
#pragma once

#include "forms/game_form/chooser_dialog.h"
#include "forms/play/key_map.h"

class wxColourPickerCtrl;

namespace tron
{
PlayerName DefaultRiderName(std::size_t rider);
/// The remembered name of a rider whom a person steers.
PlayerName RiderName(const Settings& settings, std::size_t rider);

class DuelDialog : public ChooserDialog
{
public:
    DuelDialog(wxWindow* parent, AppContext& context, const FormType& type, const Choice& current,
               Palette& palette, const KeyMap& keys);

private:
    void Accept(const Choice& choice) override;
    void OnOption(wxCommandEvent& event);

    void EnableNames();
    void RequireDistinctColors() const;

    Settings& m_settings;
    const FormType& m_type;
    Palette& m_palette;
    std::array<wxTextCtrl*, 2> m_names{};
    std::array<wxColourPickerCtrl*, 2> m_colors{};
};
}
