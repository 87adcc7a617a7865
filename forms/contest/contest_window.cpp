#include "forms/contest/contest_window.h"

#include "forms/contest/contest_files.h"
#include "forms/contest/contest_maker.h"
#include "forms/contest/round_list.h"
#include "forms/scores/score_files.h"
#include "forms/scores/standings_window.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/window_placement.h"
#include "forms/widgets/wx_text.h"

#include <wx/app.h>
#include <wx/button.h>
#include <wx/choice.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

void ContestWindow::Present(AppContext& context, const FormTypes& forms,
                            const std::optional<std::filesystem::path>& file)
{
    std::optional<Contest> contest;
    if (file)
        contest = RunAside(nullptr, [&] { return LoadContestFile(*file, context.Games()); });

    auto* window = dynamic_cast<ContestWindow*>(FindWindowByName("contest window"));
    if (window == nullptr || wxTheApp->IsScheduledForDestruction(window))
        window = new ContestWindow(context, forms);
    if (contest)
        window->Take(std::move(*contest));
    else
        window->Reload();
    window->Iconize(false);
    if (!window->Show())
        window->Raise();
    window->m_rounds->SetFocus();
}

ContestWindow::ContestWindow(AppContext& context, FormTypes forms)
    : wxFrame(nullptr, wxID_ANY, _("Contests")), m_context(context), m_forms(std::move(forms))
{
    SetName("contest window");
    MakeControls();
    PlaceWindow(*this, context.GetSettings(), "contests", {860, 480});

    m_choice->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { OnChoose(); });
    m_rounds->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { OnPlay(); });
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { Close(); }, wxID_CLOSE);
    Bind(wxEVT_ACTIVATE, &ContestWindow::OnActivate, this);
    AcceptDroppedFile(*this, [this](const std::filesystem::path& file) {
        if (IsDocument(file))
            OpenDocument(this, m_context, file);
        else
            Present(m_context, m_forms, file);
    });
}

void ContestWindow::AddButton(wxSizer& row, const wxString& label, Handler handler, bool needsContest)
{
    auto* button = new wxButton(m_panel, wxID_ANY, label);
    button->Bind(wxEVT_BUTTON, [this, handler](wxCommandEvent&) { (this->*handler)(); });
    row.Add(button, wxSizerFlags().CentreVertical().Border(wxLEFT));
    if (needsContest)
        m_contestButtons.push_back(button);
}

void ContestWindow::MakeControls()
{
    m_panel = new wxPanel(this);
    auto* column = new wxBoxSizer(wxVERTICAL);
    const wxSizerFlags line = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    const auto addRow = [&](const wxString& label) -> wxSizer& {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(new wxStaticText(m_panel, wxID_ANY, label, wxDefaultPosition, {11 * GetCharWidth(), -1}),
                 wxSizerFlags().CentreVertical());
        column->Add(row, line);
        return *row;
    };

    wxSizer& files = addRow(_("Cont&est:"));
    m_choice = new wxChoice(m_panel, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(140, -1)));
    m_choice->SetName("contest");
    files.Add(m_choice, wxSizerFlags(1).CentreVertical().Border(wxLEFT));
    AddButton(files, _("&New..."), &ContestWindow::OnNew, false);
    AddButton(files, _("&Open..."), &ContestWindow::OnOpen, false);
    AddButton(files, _("Save &a Copy..."), &ContestWindow::OnSaveCopy);
    AddButton(files, _("&Remove"), &ContestWindow::OnRemove);

    m_rounds = new RoundList(m_panel, m_context);
    column->Add(m_rounds, wxSizerFlags(line).Proportion(1));
    m_note = new wxStaticText(m_panel, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize,
                              wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
    m_note->SetName("note");
    column->Add(m_note, line);

    wxSizer& pupil = addRow(_("Player:"));
    AddButton(pupil, _("&Play the Round"), &ContestWindow::OnPlay);
    AddButton(pupil, _("Show Its &Table"), &ContestWindow::OnTable);
    AddButton(pupil, _("&Hand In..."), &ContestWindow::OnHandIn);

    wxSizer& teacher = addRow(_("Teacher:"));
    AddButton(teacher, _("&Merge Files..."), &ContestWindow::OnMergeFiles, false);
    AddButton(teacher, _("Merge a &Folder..."), &ContestWindow::OnMergeFolder, false);
    AddButton(teacher, _("&Standings"), &ContestWindow::OnStandings);
    teacher.AddStretchSpacer();
    teacher.Add(new wxButton(m_panel, wxID_CLOSE, _("&Close")));

    column->AddSpacer(2 * wxSizerFlags::GetDefaultBorder());
    m_panel->SetSizer(column);
    NameAfterLabels(*m_panel);
    FillWith(*this, m_panel);
}

void ContestWindow::Take(Contest contest)
{
    m_contest = std::move(contest);
    try
    {
        Store().Save(*m_contest);
    }
    catch (const StoreError&)  // it can be played all the same, and saving a score tells what is wrong
    {
    }
    Reload();
}

void ContestWindow::Reload()
{
    wxString problem;
    try
    {
        m_known = Store().List();
        if (!m_contest && !m_known.empty())
            m_contest = Store().Load(m_known.front().id);
    }
    catch (const std::runtime_error& error)
    {
        problem = Sentence(error);
    }
    if (m_contest && std::ranges::count(m_known, m_contest->id, &KnownContest::id) == 0)
        m_known.push_back({m_contest->id, m_contest->name});

    m_choice->Clear();
    for (const KnownContest& known : m_known)
        if (const int index = m_choice->Append(ToWx(known.name)); m_contest && known.id == m_contest->id)
            m_choice->SetSelection(index);
    for (wxWindow* button : m_contestButtons)
        button->Enable(m_contest.has_value());
    m_rounds->ShowRounds(m_contest);

    const wxString hint =
        m_contest ? _("Play each round as often as you like: your best result counts. Then hand in.")
                  : _("Open the contest file that you were given, or make a new one.");
    UpdateLabel(*m_note, problem.empty() ? hint : problem);
    SetTitle(m_contest ? wxString::Format(_("Contest - %s"), ToWx(m_contest->name)) : _("Contests"));
}

const ContestRound& ContestWindow::SelectedRound() const
{
    const long row = m_rounds->GetFirstSelected();
    if (row < 0)
        throw InputError(Message("select a round first"));
    return m_contest.value().rounds.at(static_cast<std::size_t>(row));
}

void ContestWindow::OnActivate(wxActivateEvent& event)
{
    event.Skip();
    if (event.GetActive() && m_contest)
        m_rounds->ShowResults(*m_contest);
}

void ContestWindow::OnChoose()
{
    m_contest = Store().Load(m_known.at(static_cast<std::size_t>(m_choice->GetSelection())).id);
    CallAfter(&ContestWindow::Reload);
}

void ContestWindow::OnNew()
{
    if (std::optional<Contest> contest = ContestMaker(this, m_context, m_forms).Ask())
        Take(std::move(*contest));
}

void ContestWindow::OnOpen()
{
    if (const auto file = AskContestFile(this))
        Present(m_context, m_forms, file);
}

void ContestWindow::OnSaveCopy()
{
    AskAndSaveContest(this, m_contest.value());
}

void ContestWindow::OnRemove()
{
    if (!Confirm(this,
                 wxString::Format(_("Take %s off this list? Its file and its scores stay."),
                                  ToWx(m_contest.value().name)),
                 _("&Remove")))
        return;
    Store().Remove(m_contest.value().id);
    m_contest.reset();
    Reload();
}

void ContestWindow::OnPlay()
{
    m_context.GetNavigator().OpenGame(*SelectedRound().type, SelectedRound().choice);
}

void ContestWindow::OnTable()
{
    m_context.GetNavigator().ShowScores({SelectedRound().type, SelectedRound().Table()});
}

void ContestWindow::OnHandIn()
{
    AskAndHandIn(this, m_context, m_contest.value());
}

void ContestWindow::OnMergeFiles()
{
    if (AskAndMerge(this, m_context, MergeSource::Files))
        Reload();
}

void ContestWindow::OnMergeFolder()
{
    if (AskAndMerge(this, m_context, MergeSource::Folder))
        Reload();
}

void ContestWindow::OnStandings()
{
    std::vector<GameTable> tables;
    for (const ContestRound& round : m_contest.value().rounds)
        tables.push_back({round.type, round.Table()});
    StandingsWindow::Present(m_context, m_contest.value().name, tables);
}
