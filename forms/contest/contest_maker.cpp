#include "forms/contest/contest_maker.h"

#include "forms/contest/contest_files.h"
#include "forms/game_form/levels_dialog.h"
#include "forms/play/launch.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/choice.h>
#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

ContestMaker::ContestMaker(wxWindow* parent, AppContext& context, FormTypes forms)
    : wxDialog(parent, wxID_ANY, _("New Contest"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      m_context(context), m_forms(std::move(forms))
{
    auto* grid = new wxFlexGridSizer(3, FromDIP(wxSize(10, 8)));
    grid->AddGrowableCol(1);
    const auto addLabel = [&](const wxString& text, const wxSizerFlags& flags) {
        grid->Add(new wxStaticText(this, wxID_ANY, text), flags);
    };

    addLabel(_("&Name:"), wxSizerFlags().CentreVertical());
    m_name = new wxTextCtrl(this, wxID_ANY);
    m_name->SetName("name");
    grid->Add(m_name, wxSizerFlags().Expand());
    grid->AddSpacer(0);

    addLabel(_("&Game:"), wxSizerFlags().CentreVertical());
    m_game = new wxChoice(this, wxID_ANY);
    m_game->SetName("game");
    for (const FormType* form : m_forms)
        m_game->Append(Worded(form->game.title));
    m_game->SetSelection(0);
    grid->Add(m_game, wxSizerFlags().Expand());
    grid->Add(new wxButton(this, wxID_ADD, _("&Add a Round...")), wxSizerFlags().Expand());

    addLabel(_("R&ounds:"), wxSizerFlags());
    m_list =
        new wxListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(380, 220)), 0, nullptr, wxLB_HSCROLL);
    m_list->SetName("rounds");
    grid->Add(m_list, wxSizerFlags().Expand());
    auto* edits = new wxBoxSizer(wxVERTICAL);
    edits->Add(new wxButton(this, wxID_UP, _("Move &Up")), wxSizerFlags().Expand().Border(wxBOTTOM));
    edits->Add(new wxButton(this, wxID_REMOVE, _("&Remove")), wxSizerFlags().Expand());
    grid->Add(edits, wxSizerFlags().Expand());
    grid->AddGrowableRow(2);

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxStaticText(this, wxID_ANY, _("Everybody meets the same game in each round.")),
                 wxSizerFlags(1).CentreVertical());
    buttons->Add(new wxButton(this, wxID_SAVE, _("&Save...")), wxSizerFlags().Border(wxLEFT | wxRIGHT));
    buttons->Add(new wxButton(this, wxID_CANCEL));

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, wxSizerFlags(1).Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder());
    SetSizerAndFit(column);
    NameAfterLabels(*this);
    CentreOnParent();
    ShowRounds(wxNOT_FOUND);

    Bind(wxEVT_BUTTON, &ContestMaker::OnAdd, this, wxID_ADD);
    Bind(wxEVT_BUTTON, &ContestMaker::OnRemove, this, wxID_REMOVE);
    Bind(wxEVT_BUTTON, &ContestMaker::OnMoveUp, this, wxID_UP);
    Bind(wxEVT_BUTTON, &ContestMaker::OnSave, this, wxID_SAVE);
    Bind(wxEVT_BUTTON, &ContestMaker::OnCancel, this, wxID_CANCEL);
}

std::optional<Contest> ContestMaker::Ask()
{
    m_name->SetFocus();
    ShowModal();
    return m_contest;
}

void ContestMaker::ShowRounds(int selection)
{
    m_list->Clear();
    for (int number = 0; const ContestRound& round : m_rounds)
        m_list->Append(wxString::Format("%d. %s: %s", ++number, Worded(round.type->title), RoundText(round)));
    m_list->SetSelection(selection);
    FindWindow(wxID_UP)->Enable(m_rounds.size() > 1);
    FindWindow(wxID_REMOVE)->Enable(!m_rounds.empty());
}

void ContestMaker::OnAdd(wxCommandEvent& /*event*/)
{
    if (m_rounds.size() == kMostRounds)
        return ShowProblem(this, Worded(Message(Plural("A contest can have at most %s round.",
                                                       "A contest can have at most %s rounds."),
                                                kMostRounds)));
    const FormType& form = *m_forms.at(static_cast<std::size_t>(m_game->GetSelection()));
    LevelsDialog dialog(this, m_context, form, LastChoice(m_context.GetSettings(), form.game),
                        LevelsDialog::Purpose::Pick);
    dialog.SetTitle(_("Choose a Round"));
    if (const std::optional<Choice> choice = dialog.Ask())
    {
        m_rounds.push_back(RunAside(this, [&] { return MakeRound(form.game, *choice, FreshSeed()); }));
        ShowRounds(static_cast<int>(m_rounds.size()) - 1);
    }
}

void ContestMaker::OnRemove(wxCommandEvent& /*event*/)
{
    if (const int index = m_list->GetSelection(); index != wxNOT_FOUND)
    {
        m_rounds.erase(m_rounds.begin() + index);
        ShowRounds(std::min(index, static_cast<int>(m_rounds.size()) - 1));
    }
}

void ContestMaker::OnMoveUp(wxCommandEvent& /*event*/)
{
    if (const int index = m_list->GetSelection(); index > 0)
    {
        std::iter_swap(m_rounds.begin() + index - 1, m_rounds.begin() + index);
        ShowRounds(index - 1);
    }
}

void ContestMaker::OnSave(wxCommandEvent& /*event*/)
{
    Contest contest = MakeContest(m_name->GetValue().utf8_string(), m_rounds);
    if (AskAndSaveContest(this, contest))
    {
        m_contest = std::move(contest);
        EndModal(wxID_OK);
    }
}

void ContestMaker::OnCancel(wxCommandEvent& /*event*/)
{
    if (m_rounds.empty() ||
        Confirm(this, _("Discard this contest? It has not been saved."), _("&Discard"), _("&Keep Editing")))
        EndModal(wxID_CANCEL);
}
