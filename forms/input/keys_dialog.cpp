#include "forms/input/keys_dialog.h"

#include "forms/input/key_events.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/messages.h"
#include "games/core/support/failure.h"

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

KeysDialog::KeysDialog(wxWindow* parent, KeyMap& keys, const GameType& game)
    : wxDialog(parent, wxID_ANY, _("Keys")), m_keys(keys)
{
    auto* grid = new wxFlexGridSizer(4, FromDIP(wxSize(12, 4)));
    for (std::size_t index = 0; index < keys.Bindings().size(); ++index)
    {
        const KeyBinding& binding = keys.Bindings()[index];
        if (!binding.IsIn(&game))
            continue;
        grid->Add(new wxStaticText(this, wxID_ANY, Worded(binding.title)), wxSizerFlags().CentreVertical());
        auto* button = new wxButton(this, wxID_ANY, {}, wxDefaultPosition, FromDIP(wxSize(130, -1)));
        button->SetName(ToWx(binding.title.English()));
        button->Bind(wxEVT_BUTTON, [this, index](wxCommandEvent&) { OnBindingButton(index); });
        grid->Add(button);
        m_buttons[index] = button;
    }
    m_message = new wxStaticText(this, wxID_ANY, {});

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(this, wxID_RESET, _("&Reset All")));
    buttons->AddStretchSpacer();
    buttons->Add(new wxButton(this, wxID_CANCEL, _("&Close")));

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, wxSizerFlags().DoubleBorder());
    column->Add(m_message, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT));
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder());
    ShowKeys(_("Choose a button, then press its new key. In a game for several, each player has a set."));
    SetSizerAndFit(column);
    CentreOnParent();

    Bind(wxEVT_BUTTON, &KeysDialog::OnReset, this, wxID_RESET);
    Bind(wxEVT_CHAR_HOOK, &KeysDialog::OnCharHook, this);
}

void KeysDialog::ShowKeys(const wxString& message)
{
    for (const auto& [index, button] : m_buttons)
    {
        const KeyBinding& binding = m_keys.Bindings()[index];
        button->SetLabelText(index == m_awaited ? _("Press a key") : Worded(m_keys.NameOf(binding.key)));
        SetSpokenName(*button, Worded(binding.title) + ": " + button->GetLabelText());
    }
    m_message->SetLabelText(message);
}

void KeysDialog::OnBindingButton(std::size_t index)
{
    m_awaited = index;
    ShowKeys(wxString::Format(_("Press the key for %s, or Esc to keep it."),
                              Worded(m_keys.Bindings()[index].title)));
}

void KeysDialog::OnCharHook(wxKeyEvent& event)
{
    const std::optional<std::size_t> index = std::exchange(m_awaited, std::nullopt);
    if (!index)
        event.Skip();
    else if (event.GetKeyCode() == WXK_ESCAPE)
        ShowKeys({});
    else
        ShowKeys(Rebind(*index, KeyOf(event)));
}

wxString KeysDialog::Rebind(std::size_t index, const Key& key)
{
    if (IsReserved(key))
        return _("That key is kept for menus and dialogs.");
    try
    {
        m_keys.Rebind(index, key);
        return {};
    }
    catch (const InputError& error)
    {
        return Sentence(error);
    }
}

void KeysDialog::OnReset(wxCommandEvent& /*event*/)
{
    m_awaited.reset();
    m_keys.Reset();
    ShowKeys(_("The default keys are back."));
}
