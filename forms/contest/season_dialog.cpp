#include "forms/contest/season_dialog.h"

#include "db/contests/standings.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/messages.h"
#include "games/core/support/text.h"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/checklst.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

SeasonDialog::SeasonDialog(wxWindow* parent, AppContext& context)
    : wxDialog(parent, wxID_ANY, _("Seasons"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      m_context(context), m_store(context.GetDatabase()),
      m_contests(ContestStore(context.GetDatabase(), context.Games()).List())
{
    std::ranges::sort(m_contests, {}, &KnownContest::arrival);
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(10, 8)));
    const auto addLabel = [&](const wxString& text) {
        grid->Add(new wxStaticText(this, wxID_ANY, text), wxSizerFlags().Border(wxTOP));
    };
    const auto add = [&](auto* control, const char* name) {
        control->SetName(name);
        grid->Add(control, wxSizerFlags().Expand());
        return control;
    };
    addLabel(_("S&eason:"));
    m_choice = add(new wxChoice(this, wxID_ANY), "season");
    addLabel(_("&Name:"));
    m_name = add(new wxTextCtrl(this, wxID_ANY), "name");
    addLabel(_("C&ontests:"));
    m_ticks = add(new wxCheckListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(380, 220)), 0, nullptr,
                                     wxLB_HSCROLL),
                  "contests");
    for (const KnownContest& contest : m_contests)
        m_ticks->Append(ToWx(contest.label));
    grid->AddSpacer(0);
    auto* best = new wxBoxSizer(wxHORIZONTAL);
    m_countsBest = new wxCheckBox(this, wxID_ANY, _("Count only each pupil's &best contests:"));
    m_best = new wxSpinCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, 1, 99, 1,
                            "best");
    SetSpokenName(*m_best, _("How many contests count"));
    best->Add(m_countsBest, wxSizerFlags().CentreVertical().Border(wxRIGHT));
    best->Add(m_best);
    grid->Add(best);
    grid->AddGrowableCol(1);
    grid->AddGrowableRow(2);

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(this, wxID_DELETE, _("&Delete")));
    buttons->AddStretchSpacer();
    auto* save = new wxButton(this, wxID_SAVE, _("&Save and Show Standings"));
    save->SetDefault();
    buttons->Add(save, wxSizerFlags().Border(wxLEFT | wxRIGHT));
    buttons->Add(new wxButton(this, wxID_CANCEL));

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, wxSizerFlags(1).Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder());
    SetSizerAndFit(column);
    NameAfterLabels(*this);
    CentreOnParent();
    m_choice->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { ShowSeason(); });
    m_countsBest->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent& event) { m_best->Enable(event.IsChecked()); });
    Bind(wxEVT_BUTTON, &SeasonDialog::OnSave, this, wxID_SAVE);
    Bind(wxEVT_BUTTON, &SeasonDialog::OnDelete, this, wxID_DELETE);
}

std::optional<std::string> SeasonDialog::Ask()
{
    ListSeasons();
    m_name->SetFocus();
    ShowModal();
    return m_saved;
}

void SeasonDialog::ListSeasons()
{
    m_seasons = m_store.List();
    m_choice->Clear();
    for (const Season& season : m_seasons)
        m_choice->Append(ToWx(season.name));
    m_choice->Append(_("A new season"));
    m_choice->SetSelection(0);
    ShowSeason();
}

Season SeasonDialog::Chosen() const
{
    const auto index = static_cast<std::size_t>(m_choice->GetSelection());
    return index < m_seasons.size() ? m_seasons[index] : Season();
}

void SeasonDialog::ShowSeason()
{
    const Season season = Chosen();
    m_name->ChangeValue(ToWx(season.name));
    for (unsigned index = 0; index < m_contests.size(); ++index)
        m_ticks->Check(index,
                       season.id.empty() || std::ranges::count(season.contests, m_contests[index].id) > 0);
    m_countsBest->SetValue(season.bestWeeks > 0);
    m_best->Enable(season.bestWeeks > 0);
    m_best->SetValue(season.bestWeeks > 0 ? season.bestWeeks
                                          : std::max(1, static_cast<int>(m_contests.size()) - 1));
    FindWindow(wxID_DELETE)->Enable(!season.id.empty());
}

void SeasonDialog::OnSave(wxCommandEvent& /*event*/)
{
    Season season{Chosen().id, m_name->GetValue().utf8_string(),
                  m_countsBest->IsChecked() ? m_best->GetValue() : 0};
    for (unsigned index = 0; index < m_contests.size(); ++index)
        if (m_ticks->IsChecked(index))
            season.contests.push_back(m_contests[index].id);
    m_saved = SaveSeason(m_context.GetDatabase(), m_context.Games(), season);
    EndModal(wxID_OK);
}

void SeasonDialog::OnDelete(wxCommandEvent& /*event*/)
{
    if (!Confirm(this,
                 wxString::Format(_("Delete the season %s? Its contests and their scores stay."),
                                  ToWx(Chosen().name)),
                 _("&Delete")))
        return;
    m_store.Delete(Chosen().id);
    m_name->SetFocus();  // the button may now be disabled, and then no key would work
    ListSeasons();
}
