#include "forms/contest/contest_window.h"

#include "forms/contest/collect_command.h"
#include "forms/contest/contest_editions.h"
#include "forms/contest/contest_files.h"
#include "forms/contest/contest_maker.h"
#include "forms/contest/contest_standings_window.h"
#include "forms/contest/hand_in_command.h"
#include "forms/contest/pupil_choice.h"
#include "forms/contest/round_list.h"
#include "forms/contest/season_dialog.h"
#include "forms/game_form/help_window.h"
#include "forms/play/contest_places.h"
#include "forms/scores/score_files.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/commands.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/open_windows.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/window_placement.h"
#include "forms/widgets/wx_text.h"

#include <wx/choice.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

ContestWindow& ContestWindow::TheOne(AppContext& context, const FormTypes& forms)
{
    auto* window = OpenWindow<ContestWindow>();
    return window != nullptr ? *window : *new ContestWindow(context, forms);
}

void ContestWindow::Present(AppContext& context, const FormTypes& forms,
                            const std::optional<std::filesystem::path>& file)
{
    if (!file)
    {
        ContestWindow& window = TheOne(context, forms);
        window.FollowFile();
        return window.ComeForward();
    }
    const Contest opened = RunAside(nullptr, [&] { return LoadContestFile(*file, context.Games()); });
    ContestPlaces(context.GetSettings(), opened.id).SetFile(*file);
    const std::optional<Contest> own = TeachersOwnEdition(context, opened);
    ContestWindow& window = TheOne(context, forms);
    window.Take(own.value_or(opened));
    window.ComeForward();
    if (own)
        window.CallAfter([&window, opened] { window.OfferEdition(opened); });
}

void ContestWindow::PresentAt(AppContext& context, const FormTypes& forms, const std::string& id,
                              bool handsIn)
{
    ContestWindow& window = TheOne(context, forms);
    window.ComeForward();
    window.m_contest = window.Store().Load(id);
    window.FollowFile();
    if (handsIn)
        window.CallAfter(&ContestWindow::OnHandIn);
}

void ContestWindow::ComeForward()
{
    BringForward(*this);
    m_rounds->SetFocus();
}

ContestWindow::ContestWindow(AppContext& context, FormTypes forms)
    : wxFrame(nullptr, wxID_ANY, _("Contests")), m_context(context), m_forms(std::move(forms))
{
    MakeControls();
    SetMenuBar(NewMenuBar());
    PlaceWindow(*this, context.GetSettings(), "contests", {880, 500});

    m_choice->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { OnChoose(); });
    m_rounds->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { OnPlay(); });
    BindCommand(*this, wxID_CLOSE, [this] { Close(); });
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
    wxButton* button = NewCommandButton(m_panel, label, std::bind_front(handler, this));
    row.Add(button, wxSizerFlags().CentreVertical().Border(wxLEFT));
    if (needsContest)
        m_contestButtons.push_back(button);
}

void ContestWindow::AddItem(wxMenu& menu, const wxString& label, Handler handler, bool needsContest)
{
    wxMenuItem* item = AppendCommand(*this, menu, label, std::bind_front(handler, this));
    if (needsContest)
        m_contestItems.push_back(item);
}

wxMenuBar* ContestWindow::NewMenuBar()
{
    auto* file = new wxMenu;
    AddItem(*file, _("Hand In to &Another Folder..."), &ContestWindow::OnHandInElsewhere);
    AddItem(*file, _("Show the Round's &Table"), &ContestWindow::OnTable);
    file->AppendSeparator();
    AddItem(*file, _("Collect from Another &Folder..."), &ContestWindow::OnCollectElsewhere);
    AddItem(*file, _("&Merge Files..."), &ContestWindow::OnMergeFiles, false);
    AddItem(*file, _("&Save a Copy of the Contest..."), &ContestWindow::OnSaveCopy);
    AddItem(*file, _("&Remove It from the List"), &ContestWindow::OnRemove);
    file->AppendSeparator();
    file->Append(wxID_CLOSE, _("&Close\tCtrl+W"));

    auto* help = new wxMenu;
    AddItem(*help, _("&Contests\tF1"), &ContestWindow::OnHelp, false);

    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(help, _("&Help"));
    return bar;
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
    AddButton(files, _("&Open..."), &ContestWindow::OnOpen, false);

    m_rounds = new RoundList(m_panel, m_context);
    column->Add(m_rounds, wxSizerFlags(line).Proportion(1));
    m_note = new wxStaticText(m_panel, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize,
                              wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
    m_note->SetName("note");
    column->Add(m_note, line);

    wxSizer& pupil = addRow(_("Pla&yer:"));
    m_pupil = new PupilChoice(m_panel, m_context, [this] { ShowResults(); });
    pupil.Add(m_pupil, wxSizerFlags().CentreVertical().Border(wxLEFT));
    AddButton(pupil, _("&Play the Round"), &ContestWindow::OnPlay);
    AddButton(pupil, _("Hand &In"), &ContestWindow::OnHandIn);

    wxSizer& teacher = addRow(_("Teacher:"));
    AddButton(teacher, _("&New..."), &ContestWindow::OnNew, false);
    AddButton(teacher, _("E&dit..."), &ContestWindow::OnEdit);
    AddButton(teacher, _("D&uplicate..."), &ContestWindow::OnDuplicate);
    teacher.AddStretchSpacer();
    AddButton(teacher, _("&Collect"), &ContestWindow::OnCollect);
    AddButton(teacher, _("&Standings"), &ContestWindow::OnStandings);
    AddButton(teacher, _("Se&asons..."), &ContestWindow::OnSeasons);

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
    ReloadAll();
}

void ContestWindow::ReloadAll()
{
    Reload();
    ContestStandingsWindow::ReloadAll();
}

void ContestWindow::OfferEdition(const Contest& changed)
{
    if (PrefersFilesEdition(this, m_contest.value()))
        Take(changed);
}

void ContestWindow::FollowFile()
{
    Reload();
    if (m_contest && !ContestPlaces(m_context.GetSettings(), m_contest->id).IsTeachers())
        if (std::optional<Contest> changed = EditionInFile(this, m_context, *m_contest))
            Take(std::move(*changed));
}

void ContestWindow::Reload()
{
    wxString problem;
    try
    {
        m_known = Store().List();
        // What is kept has its label.
        if (m_contest ? std::ranges::count(m_known, m_contest->id, &KnownContest::id) > 0 : !m_known.empty())
            m_contest = Store().Load(m_contest ? m_contest->id : m_known.front().id);
    }
    catch (const std::runtime_error& error)
    {
        problem = Sentence(error);
    }
    if (m_contest && std::ranges::count(m_known, m_contest->id, &KnownContest::id) == 0)
        m_known.push_back({m_contest->id, m_contest->name, m_contest->label});

    m_choice->Clear();
    for (const KnownContest& known : m_known)
        if (const int index = m_choice->Append(ToWx(known.label)); m_contest && known.id == m_contest->id)
            m_choice->SetSelection(index);
    for (wxWindow* button : m_contestButtons)
        button->Enable(m_contest.has_value());
    for (wxMenuItem* item : m_contestItems)
        item->Enable(m_contest.has_value());
    SetTitle(m_contest ? wxString::Format(_("Contest - %s"), ToWx(m_contest->label)) : _("Contests"));
    m_rounds->ShowRounds(m_contest);
    ShowResults();
    if (!problem.empty())
        UpdateLabel(*m_note, problem);
}

void ContestWindow::ShowResults()
{
    m_pupil->Fill(m_contest);
    if (!m_contest)
        return UpdateLabel(*m_note, _("Open the contest file that you were given, or make a new one."));
    m_rounds->ShowResults(*m_contest);
    UpdateLabel(*m_note,
                ContestPlaces(m_context.GetSettings(), m_contest->id).HasHandedIn(m_context.Player().Name())
                    ? _("You have handed in. Each new score updates your file.")
                    : _("Play each round as often as you like: your best result counts. Then hand in."));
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
        ShowResults();
}

void ContestWindow::OnChoose()
{
    m_contest = Store().Load(m_known.at(static_cast<std::size_t>(m_choice->GetSelection())).id);
    CallAfter(&ContestWindow::FollowFile);
}

void ContestWindow::OnNew()
{
    if (std::optional<Contest> contest = ContestMaker(this, m_context, m_forms).AskNew())
        Take(std::move(*contest));
}

void ContestWindow::OnEdit()
{
    if (!ContestPlaces(m_context.GetSettings(), m_contest.value().id).IsTeachers() &&
        !Confirm(this,
                 _("This contest was made on another PC. Only its teacher should change it, and that PC will "
                   "report the change."),
                 _("&Edit Anyway")))
        return;
    if (std::optional<Contest> contest = ContestMaker(this, m_context, m_forms).AskEdited(m_contest.value()))
        Take(std::move(*contest));
}

void ContestWindow::OnDuplicate()
{
    const Contest former = m_contest.value();
    if (std::optional<Contest> contest = ContestMaker(this, m_context, m_forms).AskDuplicate(former))
    {
        CarryNamesOver(m_context.GetDatabase(), {former.id}, *contest);
        Take(std::move(*contest));
    }
}

void ContestWindow::OnOpen()
{
    if (const auto file = AskContestFile(this))
        Present(m_context, m_forms, file);
}

void ContestWindow::OnSaveCopy()
{
    AskAndSaveContest(this, m_contest.value(),
                      ContestPlaces(m_context.GetSettings(), m_contest.value().id).File());
}

void ContestWindow::OnRemove()
{
    const Contest& contest = m_contest.value();
    for (const Season& season : SeasonStore(m_context.GetDatabase()).List())
        if (std::ranges::count(season.contests, contest.id) > 0)
            throw InputError(
                Message("this contest is part of the season %s. Take it out of that first", season.name));
    if (!Confirm(
            this,
            wxString::Format(_("Take %s off this list? Its file and its scores stay."), ToWx(contest.label)),
            _("&Remove")))
        return;
    Store().Remove(contest.id);
    m_contest.reset();
    ReloadAll();
}

void ContestWindow::OnPlay()
{
    const ContestRound round = SelectedRound();
    if (m_pupil->Confirm(false))
        m_context.GetNavigator().OpenGame(*round.type, round.choice);
}

void ContestWindow::OnTable()
{
    m_context.GetNavigator().ShowScores({SelectedRound().type, SelectedRound().Table()});
}

void ContestWindow::HandIn(bool asksFolder)
{
    if (m_pupil->Confirm(true))  // a teacher would get a class of guests
        HandInAndTell(this, m_context, m_contest.value(), asksFolder);
    ShowResults();
}

void ContestWindow::CollectFiles(bool asksFolder)
{
    ContestPlaces places(m_context.GetSettings(), m_contest.value().id);
    if (!places.IsTeachers() &&
        !Confirm(this, _("Collect is for the teacher. It copies every pupil's results to this PC."),
                 _("&Collect")))
        return;
    places.SetTeachers();
    if (const std::optional<Contest> changed = EditionInFile(this, m_context, m_contest.value()))
        OfferEdition(*changed);
    Collect(this, m_context, m_contest.value(), asksFolder);
    ReloadAll();
}

void ContestWindow::OnMergeFiles()
{
    if (AskAndMerge(this, m_context, MergeSource::Files))
        ReloadAll();
}

void ContestWindow::OnStandings()
{
    ContestStandingsWindow::Present(this, m_context, m_contest.value().id);
}

void ContestWindow::OnSeasons()
{
    const std::optional<std::string> season = SeasonDialog(this, m_context).Ask();
    ContestStandingsWindow::ReloadAll();
    if (season)
        ContestStandingsWindow::Present(this, m_context, *season);
}

void ContestWindow::OnHelp()
{
    ShowHelpPages(this, m_context, _("Help on Contests"), {"contests"});
}
