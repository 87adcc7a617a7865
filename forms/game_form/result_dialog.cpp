#include "forms/game_form/result_dialog.h"

#include "forms/input/key_events.h"
#include "forms/widgets/messages.h"
#include "games/core/support/input_error.h"

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

ResultDialog::ResultDialog(wxWindow* parent, const wxString& result, const wxString& lastName,
                           HeldKeys stillDown, const MakeSummary& makeSummary)
    : wxDialog(parent, wxID_ANY, _("Save Your Score")), m_stillDown(std::move(stillDown))
{
    const wxSizerFlags line = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    auto* column = new wxBoxSizer(wxVERTICAL);
    auto* headline = new wxStaticText(this, wxID_ANY, wxControl::EscapeMnemonics(result));
    headline->SetFont(GetFont().Bold());
    column->Add(headline, line);
    if (makeSummary)
        column->Add(makeSummary(this), line);

    column->Add(
        new wxStaticText(this, wxID_ANY,
                         wxString::Format(_("Your &name (up to %zu characters):"), PlayerName::kLongest)),
        line);
    m_name = new wxTextCtrl(this, wxID_ANY, lastName, wxDefaultPosition, FromDIP(wxSize(340, -1)));
    m_name->SetName("name");
    column->Add(m_name, line);
    m_problem = new wxStaticText(this, wxID_ANY, " ");
    column->Add(m_problem, line);
    column->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL),
                wxSizerFlags().Expand().DoubleBorder(wxTOP | wxBOTTOM));
    FindWindow(wxID_OK)->SetLabel(_("&Save"));
    FindWindow(wxID_CANCEL)->SetLabel(_("&Don't Save"));
    SetSizerAndFit(column);
    CentreOnParent();
    m_name->SetFocus();
    m_name->SelectAll();

    Bind(wxEVT_BUTTON, &ResultDialog::OnSave, this, wxID_OK);
    Bind(wxEVT_CHAR_HOOK, &ResultDialog::OnCharHook, this);
    m_name->Bind(wxEVT_KEY_UP, &ResultDialog::OnKeyUp, this);
}

std::optional<PlayerName> ResultDialog::AskName()
{
    ShowModal();
    return m_player;
}

void ResultDialog::OnSave(wxCommandEvent& event)
{
    try
    {
        m_player.emplace(m_name->GetValue().utf8_string());
        event.Skip();
    }
    catch (const InputError& error)
    {
        m_problem->SetLabelText(Sentence(error.what()) + " " + _("Please type another."));
        m_name->SetFocus();
        m_name->SelectAll();
    }
}

void ResultDialog::OnCharHook(wxKeyEvent& event)
{
    if (m_stillDown.IsDown(KeyOf(event).id))
        return;
    m_stillDown.ReleaseAll();  // pressing any other key ends the repeat
    event.Skip();
}

void ResultDialog::OnKeyUp(wxKeyEvent& event)
{
    m_stillDown.Release(KeyOf(event).id);
    event.Skip();
}
