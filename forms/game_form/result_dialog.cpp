#include "forms/game_form/result_dialog.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/messages.h"
#include "games/core/support/failure.h"

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace
{
wxSizerFlags BoxLine()
{
    return wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
}
}

ResultDialog::ResultDialog(wxWindow* parent, const ResultBox& box) : wxDialog(parent, wxID_ANY, box.title)
{
    auto* column = new wxBoxSizer(wxVERTICAL);
    const auto addText = [&](const wxString& text, const wxString& name, const wxFont& font) {
        auto* label = new wxStaticText(this, wxID_ANY, wxControl::EscapeMnemonics(text), wxDefaultPosition,
                                       wxDefaultSize, wxALIGN_CENTRE_HORIZONTAL, name);
        label->SetFont(font);
        column->Add(label, BoxLine());
    };
    addText(box.headline, "result", GetFont().Bold().Scaled(1.25F));
    if (box.stars)
    {
        auto* stars = new StarsView(this, 32);
        stars->SetStars(box.stars);
        stars->SetMinSize({stars->NeededWidth(), stars->GetMinHeight()});
        column->Add(stars, BoxLine());
    }
    addText(box.details, "place", GetFont());
    if (box.makeSummary)
        column->Add(box.makeSummary(this), BoxLine());
    if (box.asksName)
        AddNameBox(*column, box);
    column->Add(NewButtons(box), wxSizerFlags().Expand().DoubleBorder());
    SetSizerAndFit(column);
    NameAfterLabels(*this);
    CentreOnParent();
    m_firstControl = m_name != nullptr && box.focusesName ? m_name : FindWindow(wxID_OK);
    m_firstControl->SetFocus();
    if (m_firstControl == m_name)
        m_name->SelectAll();

    // Logging off closes the box too, and that must decide nothing.
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { EndModal(wxID_CLOSE); });
}

void ResultDialog::AddNameBox(wxSizer& column, const ResultBox& box)
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(new wxStaticText(this, wxID_ANY, _("&Your name:")),
             wxSizerFlags().CentreVertical().Border(wxRIGHT));
    m_name = new wxTextCtrl(this, wxID_ANY, box.name ? ToWx(box.name->Text()) : wxString());
    m_name->SetName("name");
    row->Add(m_name, wxSizerFlags(1));
    column.Add(row, BoxLine());
    m_problem = new wxStaticText(this, wxID_ANY,
                                 box.name ? _("Every button but Don't Save saves the score under this name.")
                                          : _("Type a name, to keep this score and its stars."));
    column.Add(m_problem, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT));
}

wxSizer* ResultDialog::NewButtons(const ResultBox& box)
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    const auto add = [&](int id, const wxString& label, Step step) {
        auto* button = new wxButton(this, id, label);
        button->Bind(wxEVT_BUTTON, [this, step](wxCommandEvent&) { OnStep(step); });
        row->Add(button, wxSizerFlags(1).Border(row->IsEmpty() ? 0 : wxLEFT));
        return button;
    };
    add(wxID_OK, box.nextStep, Step::Next)->SetDefault();
    add(wxID_VIEW_LIST, _("&High Scores"), Step::Table);
    add(wxID_CANCEL, _("&Close"), Step::Stay);
    if (box.asksName)
        add(wxID_NO, _("&Don't Save"), Step::Decline);
    return row;
}

ResultDialog::Answer ResultDialog::Ask()
{
    ShowModal();
    return m_answer;
}

void ResultDialog::OnStep(Step step)
{
    try
    {
        const bool needsName =
            m_name != nullptr && step != Step::Decline && !(step == Step::Stay && m_name->IsEmpty());
        m_answer = {step,
                    needsName ? std::optional(PlayerName(m_name->GetValue().utf8_string())) : std::nullopt};
        EndModal(wxID_OK);
    }
    catch (const InputError& error)
    {
        m_problem->SetLabelText(Sentence(error) + " " + _("Please type another."));
        m_name->SetFocus();
        m_name->SelectAll();
    }
}
