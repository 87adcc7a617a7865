#include "forms/contest/contest_maker.h"

#include "db/contests/contest_store.h"
#include "db/contests/corrections.h"
#include "forms/contest/contest_files.h"
#include "forms/game_form/levels_dialog.h"
#include "forms/play/contest_places.h"
#include "forms/play/launch.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/wx_text.h"
#include "games/core/support/text.h"

#include <wx/button.h>
#include <wx/choicdlg.h>
#include <wx/choice.h>
#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace
{
/// "Week 3" is followed by "Week 4", and "Cup" by "Cup 2".
std::string NameAfter(const std::string& name)
{
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const std::optional<std::int16_t> number = ParseNumber<std::int16_t>(name.substr(digits));
    return number ? name.substr(0, digits) + std::to_string(*number + 1) : name + " 2";
}
}

ContestMaker::ContestMaker(wxWindow* parent, AppContext& context, FormTypes forms)
    : wxDialog(parent, wxID_ANY, _("New Contest"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      m_context(context), m_forms(std::move(forms))
{
    MakeControls();
    Bind(wxEVT_BUTTON, &ContestMaker::OnAdd, this, wxID_ADD);
    Bind(wxEVT_BUTTON, &ContestMaker::OnReplace, this, wxID_REPLACE);
    Bind(wxEVT_BUTTON, &ContestMaker::OnRemove, this, wxID_REMOVE);
    Bind(wxEVT_BUTTON, &ContestMaker::OnMoveUp, this, wxID_UP);
    Bind(wxEVT_BUTTON, &ContestMaker::OnSave, this, wxID_SAVE);
    Bind(wxEVT_BUTTON, &ContestMaker::OnCancel, this, wxID_CANCEL);
}

void ContestMaker::MakeControls()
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
        new wxListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(380, 130)), 0, nullptr, wxLB_HSCROLL);
    m_list->SetName("rounds");
    grid->Add(m_list, wxSizerFlags().Expand());
    auto* edits = new wxBoxSizer(wxVERTICAL);
    edits->Add(new wxButton(this, wxID_REPLACE, _("Re&place...")), wxSizerFlags().Expand().Border(wxBOTTOM));
    edits->Add(new wxButton(this, wxID_UP, _("Move &Up")), wxSizerFlags().Expand().Border(wxBOTTOM));
    edits->Add(new wxButton(this, wxID_REMOVE, _("&Remove")), wxSizerFlags().Expand());
    grid->Add(edits, wxSizerFlags().Expand());
    addLabel(_("C&lass list:"), wxSizerFlags());
    m_class = new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, FromDIP(wxSize(380, 110)), wxTE_MULTILINE,
                             wxDefaultValidator, "class");
    grid->Add(m_class, wxSizerFlags().Expand());
    auto* advice =
        new wxStaticText(this, wxID_ANY, _("Optional. Paste one name on each line, and pupils pick theirs."));
    advice->Wrap(FromDIP(150));
    grid->Add(advice);
    grid->AddGrowableRow(2);
    grid->AddGrowableRow(3);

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
}

std::optional<Contest> ContestMaker::AskNew()
{
    ShowRounds(m_rounds.empty() ? wxNOT_FOUND : 0);
    m_name->SetFocus();
    ShowModal();
    return m_contest;
}

void ContestMaker::FillFrom(const Contest& contest)
{
    m_name->ChangeValue(ToWx(contest.name));
    m_class->ChangeValue(ToWx(Join(contest.pupils, "\n")));
    m_rounds = contest.rounds;
    m_formerFile = ContestPlaces(m_context.GetSettings(), contest.id).File();
}

std::optional<Contest> ContestMaker::AskEdited(const Contest& contest)
{
    SetTitle(_("Edit the Contest"));
    FillFrom(contest);
    m_edited = contest;
    FindWindow(wxID_UP)->Hide();  // a round's number is part of its table
    Layout();
    return AskNew();
}

std::optional<Contest> ContestMaker::AskDuplicate(const Contest& contest)
{
    FillFrom(contest);
    m_name->ChangeValue(ToWx(NameAfter(contest.name)));
    m_class->ChangeValue(ToWx(Join(CorrectedClassList(m_context.GetDatabase(), contest), "\n")));
    m_formerFile = m_formerFile.parent_path();
    for (ContestRound& round : m_rounds)
        round =
            MakeRound(*round.type, {.level = round.GetLevel(), .options = round.choice.options}, FreshSeed());
    return AskNew();
}

void ContestMaker::ShowRounds(int selection)
{
    m_list->Clear();
    for (int number = 0; ContestRound & round : m_rounds)
    {
        number = round.number = m_edited && round.number > 0 ? round.number : number + 1;
        m_list->Append(wxString::Format("%d. %s: %s", number, Worded(round.type->title), RoundText(round)));
    }
    m_list->SetSelection(selection);
    FindWindow(wxID_UP)->Enable(m_rounds.size() > 1);
    for (const int id : {wxID_REPLACE, wxID_REMOVE})
        FindWindow(id)->Enable(!m_rounds.empty());
}

std::optional<ContestRound> ContestMaker::AskRound(int game)
{
    const FormType& form = *m_forms.at(static_cast<std::size_t>(game));
    LevelsDialog dialog(this, m_context, form, LastChoice(m_context.GetSettings(), form.game),
                        LevelsDialog::Purpose::Pick);
    dialog.SetTitle(_("Choose a Round"));
    const std::optional<Choice> choice = dialog.Ask();
    if (!choice)
        return std::nullopt;
    m_haveRoundsChanged = true;
    return RunAside(this, [&] { return MakeRound(form.game, *choice, FreshSeed()); });
}

void ContestMaker::OnAdd(wxCommandEvent& /*event*/)
{
    if (m_rounds.size() == kMostRounds)
        return ShowProblem(this, Worded(Message(Plural("A contest can have at most %s round.",
                                                       "A contest can have at most %s rounds."),
                                                kMostRounds)));
    if (std::optional<ContestRound> round = AskRound(m_game->GetSelection()))
    {
        m_rounds.push_back(std::move(*round));
        ShowRounds(static_cast<int>(m_rounds.size()) - 1);
    }
}

void ContestMaker::OnReplace(wxCommandEvent& /*event*/)
{
    const int index = m_list->GetSelection();
    if (index == wxNOT_FOUND)
        return;
    const FormType& present = FormOf(*m_rounds.at(static_cast<std::size_t>(index)).type, m_forms);
    const int game = wxGetSingleChoiceIndex(
        _("Which game is the new round to be?"), _("Replace the Round"), m_game->GetStrings(),
        static_cast<int>(std::ranges::find(m_forms, &present) - m_forms.begin()), this);
    if (std::optional<ContestRound> round = game < 0 ? std::nullopt : AskRound(game))
    {
        round->number = m_rounds.at(static_cast<std::size_t>(index)).number;
        m_rounds.at(static_cast<std::size_t>(index)) = std::move(*round);
        ShowRounds(index);
    }
}

void ContestMaker::OnRemove(wxCommandEvent& /*event*/)
{
    if (const int index = m_list->GetSelection(); index != wxNOT_FOUND)
    {
        m_rounds.erase(m_rounds.begin() + index);
        m_haveRoundsChanged = true;
        ShowRounds(std::min(index, static_cast<int>(m_rounds.size()) - 1));
    }
}

void ContestMaker::OnMoveUp(wxCommandEvent& /*event*/)
{
    if (const int index = m_list->GetSelection(); index > 0)
    {
        std::iter_swap(m_rounds.begin() + index - 1, m_rounds.begin() + index);
        m_haveRoundsChanged = true;
        ShowRounds(index - 1);
    }
}

void ContestMaker::OnSave(wxCommandEvent& /*event*/)
{
    const std::string name = m_name->GetValue().utf8_string();
    const std::vector<std::string> pupils = ReadClassList(m_class->GetValue().utf8_string());
    Contest contest =
        m_edited ? EditContest(*m_edited, name, m_rounds, pupils) : MakeContest(name, m_rounds, pupils);
    for (const ContestRound& old : m_edited ? m_edited->rounds : std::vector<ContestRound>())
        if (contest.RoundAt(old.Table().id) == nullptr &&
            !m_context.Scores().Players(old.type->id, old.Table().id).empty() &&
            !Confirm(
                this,
                wxString::Format(_("Round %d has scores already. They will no longer count."), old.number),
                _("&Save Anyway")))
            return;
    if (const std::optional<std::filesystem::path> file = AskAndSaveContest(this, contest, m_formerFile))
    {
        ContestPlaces places(m_context.GetSettings(), contest.id);
        places.SetFile(*file);
        places.SetTeachers();
        m_contest = std::move(contest);
        EndModal(wxID_OK);
    }
}

void ContestMaker::OnCancel(wxCommandEvent& /*event*/)
{
    if ((!m_haveRoundsChanged && !m_class->IsModified()) ||
        Confirm(this, _("Discard what you have entered? It has not been saved."), _("&Discard"),
                _("&Keep Editing")))
        EndModal(wxID_CANCEL);
}
