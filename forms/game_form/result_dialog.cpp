#include "forms/game_form/result_dialog.h"

#include "forms/widgets/messages.h"
#include "games/core/support/input_error.h"

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

ResultDialog::ResultDialog(wxWindow* parent, const wxString& result, Settings& settings,
                           const MakeSummary& makeSummary)
    : wxDialog(parent, wxID_ANY, _("Save Your Score")), m_settings(settings)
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
    m_name = new wxTextCtrl(this, wxID_ANY, ToWx(settings.Get("name").value_or("")), wxDefaultPosition,
                            FromDIP(wxSize(340, -1)));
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
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { EndModal(wxID_CLOSE); });
}

wxWindow& ResultDialog::NameBox() const
{
    return *m_name;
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
        m_settings.Set("name", m_player->Text());
        event.Skip();
    }
    catch (const InputError& error)
    {
        m_problem->SetLabelText(Sentence(error.what()) + " " + _("Please type another."));
        m_name->SetFocus();
        m_name->SelectAll();
    }
}
