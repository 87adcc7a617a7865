// The dialog in which keys are rebound.
#pragma once

#include "forms/play/key_map.h"

#include <wx/dialog.h>

class wxButton;
class wxStaticText;

class KeysDialog : public wxDialog
{
public:
    /// It lists the keys that all games share, and this game's own.
    KeysDialog(wxWindow* parent, KeyMap& keys, const GameType& game);

private:
    void OnBindingButton(std::size_t index);
    void OnCharHook(wxKeyEvent& event);
    void OnReset(wxCommandEvent& event);

    /// Returns the reason if the key is refused.
    wxString Rebind(std::size_t index, const Key& key);
    void ShowKeys(const wxString& message);

    KeyMap& m_keys;
    std::map<std::size_t, wxButton*> m_buttons;  ///< By the index of the binding.
    wxStaticText* m_message = nullptr;
    std::optional<std::size_t> m_awaited;
};
