#include "forms/bots/bots_window.h"

#include "forms/bots/bot_field.h"
#include "forms/bots/course_row.h"
#include "forms/bots/log_view.h"
#include "forms/bots/move_list.h"
#include "forms/bots/program_editor.h"
#include "forms/bots/program_row.h"
#include "forms/bots/tournament_dialog.h"
#include "forms/bots/tournament_window.h"
#include "forms/game_form/frame_timer.h"
#include "forms/game_form/help_window.h"
#include "forms/input/key_events.h"
#include "forms/programs/complaint.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/commands.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/open_windows.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/window_placement.h"
#include "games/core/support/text.h"

#include <wx/choice.h>
#include <wx/numformatter.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace
{
constexpr std::array kBotSpeeds{0.25, 1.0, 4.0, 16.0, 64.0};
/// Controls that scroll are slow to update, so while a game runs they take turns, this far apart.
constexpr Milliseconds kBetweenTexts{50};
}

BotsWindow& BotsWindow::Present(AppContext& context, const FormTypes& forms, const GameType* game)
{
    auto* window = OpenWindow<BotsWindow>();
    const bool isNew = window == nullptr;
    if (isNew)
        window = new BotsWindow(context, forms);
    if (isNew || (game != nullptr && &game->PlayedByPrograms() != &window->m_course->GetGame()))
    {
        window->m_course->SetGame(game);
        window->Prepare();
    }
    BringForward(*window);
    return *window;
}

BotsWindow::BotsWindow(AppContext& context, FormTypes forms)
    : wxFrame(nullptr, wxID_ANY, _("Bots")), m_context(context), m_forms(std::move(forms))
{
    MakeControls();
    SetMenuBar(NewMenuBar());
    m_frames.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { RunFrame(); });
    Bind(wxEVT_CHAR_HOOK, &BotsWindow::OnCharHook, this);
    Bind(wxEVT_CLOSE_WINDOW, &BotsWindow::OnClose, this);
    PlaceWindow(*this, context.GetSettings(), "bots", {1060, 700});
    m_runOrPause->SetFocus();
}

void BotsWindow::MakeControls()
{
    auto* panel = new wxPanel(this);
    m_course = new CourseRow(panel, m_context, [this] { Prepare(); });
    m_program = new ProgramRow(panel, m_context.GetSettings(), [this] { Restart(); });
    m_status = new wxStaticText(panel, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END, "status");
    m_status->SetOwnFont(m_status->GetFont().Bold());
    m_status->SetMinSize({1, m_status->GetCharHeight()});
    m_field = new BotField(panel);
    m_moves = new MoveList(panel, std::bind_front(&BotsWindow::ShowMove, this));
    m_log = new LogView(panel);

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    const auto addButton = [&](const wxString& label, void (BotsWindow::*act)()) {
        wxButton* button = NewCommandButton(panel, label, std::bind_front(act, this));
        buttons->Add(button, wxSizerFlags().CentreVertical().Border(wxRIGHT));
        return button;
    };
    m_runOrPause = addButton(_("Pause"), &BotsWindow::RunOrPause);
    addButton(_("Step"), &BotsWindow::Step);
    addButton(_("Restart"), &BotsWindow::Restart);
    m_speed = new wxChoice(panel, wxID_ANY);
    m_speed->SetName("speed");
    SetSpokenName(*m_speed, _("Speed"));
    for (const double speed : kBotSpeeds)
        m_speed->Append(wxNumberFormatter::ToString(speed, 2, wxNumberFormatter::Style_NoTrailingZeroes) +
                        L" ×");
    m_speed->SetSelection(1);
    buttons->Add(m_speed, wxSizerFlags().CentreVertical());
    buttons->AddStretchSpacer();
    addButton(_("&Tournament..."), &BotsWindow::OpenTournament);

    auto* pane = new wxBoxSizer(wxVERTICAL);
    pane->Add(m_moves, wxSizerFlags(2).Expand().Border(wxBOTTOM));
    pane->Add(m_log, wxSizerFlags(4).Expand());
    auto* middle = new wxBoxSizer(wxHORIZONTAL);
    middle->Add(m_field, wxSizerFlags(5).Expand().Border(wxRIGHT));
    middle->Add(pane, wxSizerFlags(4).Expand());
    auto* column = new wxBoxSizer(wxVERTICAL);
    const wxSizerFlags row = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    for (wxWindow* each : std::initializer_list<wxWindow*>{m_course, m_program, m_status})
        column->Add(each, row);
    column->Add(middle, wxSizerFlags(row).Proportion(1));
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder());
    panel->SetSizer(column);
    FillWith(*this, panel);
}

wxMenuBar* BotsWindow::NewMenuBar()
{
    auto* file = new wxMenu;
    AppendCommand(*this, *file, _("&New Bot...\tCtrl+N"), [this] { m_program->WriteStarter(); });
    AppendCommand(*this, *file, _("Choose a &Program...\tCtrl+O"), [this] { m_program->AskForFile(); });
    AppendCommand(*this, *file, _("&Edit the Program\tCtrl+E"), [this] { m_program->OpenInEditor(); });
    AppendCommand(*this, *file, _("&Tournament..."), [this] { OpenTournament(); });
    file->AppendSeparator();
    AppendCommand(*this, *file, _("&Close\tCtrl+W"), [this] { Close(); });

    auto* run = new wxMenu;
    AppendCommand(*this, *run, _("&Restart\tF5"), [this] { Restart(); });
    AppendCommand(*this, *run, _("Run or &Pause\tF6"), [this] { RunOrPause(); });
    AppendCommand(*this, *run, _("Step &Back\tF7"), [this] { StepBack(); });
    AppendCommand(*this, *run, _("&Step\tF8"), [this] { Step(); });

    auto* help = new wxMenu;
    AppendCommand(*this, *help, _("&Writing a Bot\tF1"), [this] {
        ShowHelpPages(this, m_context, _("Writing a Bot"), {"bots/" + m_course->GetGame().id, "bots"});
    });

    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(run, _("&Run"));
    bar->Append(help, _("&Help"));
    return bar;
}

/// The arrows step, and while a person rides, the keys of the game steer.
void BotsWindow::OnCharHook(wxKeyEvent& event)
{
    wxWindow* focus = FindFocus();
    const bool isOurs = m_driver && !event.HasAnyModifiers() &&
                        (focus == m_field || focus == m_moves || m_moves->IsDescendant(focus) ||
                         dynamic_cast<wxButton*>(focus) != nullptr);
    const KeyBinding* binding = m_context.Keys().Find(KeyOf(event), m_course->GetGame());
    const Steer* steer =
        binding != nullptr && binding->command ? std::get_if<Steer>(&*binding->command) : nullptr;
    if (isOurs && m_driver->HasPerson() && m_driver->IsRunning() && steer != nullptr)
        m_driver->Steer(steer->direction);
    else if (isOurs && event.GetKeyCode() == WXK_RIGHT)
        Step();
    else if (isOurs && event.GetKeyCode() == WXK_LEFT)
        StepBack();
    else if (focus != m_field || !m_field->HandleAsNavigationKey(event))
        event.Skip();
}

void BotsWindow::OnClose(wxCloseEvent& event)
{
    if (!ProgramEditor::CloseAll(!event.CanVeto()) && event.CanVeto())
        return event.Veto();
    m_frames.Stop();
    m_moves->Follow(nullptr);
    m_driver.reset();
    event.Skip();
}

Run BotsWindow::Prepare()
{
    m_frames.Stop();
    m_moves->Follow(nullptr);
    m_driver.reset();
    const GameType& game = m_course->GetGame();
    m_program->SetGame(game);
    ShowTexts();

    const Choice choice{.level = m_course->GetLevel(), .seed = m_course->TakeSeed()};
    Run run = RunAside(this, [&] { return RunForPrograms(game, choice); });
    const std::optional<Entrant> opponent = m_course->Opponent();
    m_field->SetNames(opponent ? std::vector{_("The program"), ToWx(opponent->name.Text())}
                               : std::vector<wxString>());
    m_field->Begin(FormOf(game, m_forms), m_context.GetSettings(), run.GetGame());
    return run;
}

void BotsWindow::Start()
{
    if (!ProgramEditor::SaveIfOpen(m_program->File()))
        throw InputError(Message("the program has changes that are not saved"));
    m_program->SetFaultyLine({});
    Run run = Prepare();
    std::vector<Entrant> entrants{m_program->GetEntrant()};
    if (const std::optional<Entrant> opponent = m_course->Opponent())
        entrants.push_back(*opponent);
    m_driver = std::make_unique<RehearsalDriver>(std::move(run), entrants);
}

void BotsWindow::Restart()
{
    Start();
    RunOrPause();
}

void BotsWindow::RunOrPause()
{
    if (!m_driver || m_driver->GetProgress().outcome)
        Start();
    if (m_driver->IsRunning())
        m_driver->Pause();
    else
        m_driver->GoOn();
    if (m_driver->HasPerson())
        m_field->SetFocus();
    ShowChange();
}

void BotsWindow::Step()
{
    if (m_driver)
        m_driver->Step();
    else
        Start();
    ShowChange();
}

void BotsWindow::StepBack()
{
    if (m_driver)
        ShowMove(std::max<std::size_t>(m_driver->Shown(), 1) - 1);
}

void BotsWindow::ShowMove(std::size_t move)
{
    m_driver->Show(move);
    ShowChange();
}

void BotsWindow::OpenTournament()
{
    if (m_driver && m_driver->IsRunning())
        RunOrPause();
    if (std::optional<TournamentPlan> plan =
            AskForTournament(this, *m_course, m_program->File().parent_path()))
        (new TournamentWindow(m_context, Schedule(std::move(*plan))))->Show();
}

double BotsWindow::Speed() const
{
    return kBotSpeeds.at(static_cast<std::size_t>(m_speed->GetSelection()));
}

void BotsWindow::ShowChange()
{
    m_textsDue = {};
    m_turn = Turn::Moves;
    if (m_frames.IsRunning())
        return;
    m_lastFrame = Clock::now();
    m_frames.Start(kFrameMs);
}

void BotsWindow::RunFrame()
{
    const Clock::time_point now = Clock::now();
    m_driver->SetSpeed(Speed());
    m_driver->Advance(std::chrono::round<PlayClock::Duration>(now - std::exchange(m_lastFrame, now)));
    m_field->ShowMove(m_driver->GetRehearsal().MoveAt(m_driver->Shown()), m_driver->Fraction(),
                      m_driver->Count());
    if (!m_driver->NeedsFrames())
        m_frames.Stop();
    else if (now < m_textsDue)
        return;
    m_textsDue = now + kBetweenTexts;
    if (m_driver->IsRunning())
        ShowNextText();
    else
        ShowTexts();
}

wxString BotsWindow::StatusText() const
{
    if (!m_driver)
        return m_program->IsEmpty() ? _("Click New Bot to write a small program that plays this game, or "
                                        "choose one that you have.")
                                    : _("Click Run to watch the program play, or Step to go move by move.");
    const Rehearsal::Progress& progress = m_driver->GetProgress();
    if (progress.outcome && m_driver->Shown() == progress.last)
    {
        if (const GameType* meant =
                progress.hasForfeited ? m_program->StartersGame(m_context.Games()) : nullptr;
            meant != nullptr && &meant->PlayedByPrograms() != &m_course->GetGame())
            return wxString::Format(_("This program was written for %s. Pick that game, or click New Bot."),
                                    Worded(meant->title));
        return wxString::Format(_("Result: %s."), Worded(*progress.outcome));
    }
    if (m_driver->IsWaiting())
        return wxString::Format(_("Waiting for the program's answer to move %zu..."), progress.last + 1);
    if (m_driver->HasPerson() && m_driver->IsRunning())
        return wxString::Format(_("Steer with %s or the %s. F6 pauses."),
                                Worded(m_context.Keys().SteeringText(0)),
                                Worded(m_context.Keys().SteeringText(1)));
    Message move = Message("Move %s", m_driver->Shown() + 1);
    const GameType& type = m_course->GetGame();
    if (!type.protocol.isDuel)
        if (const auto result = m_driver->GetRehearsal().MoveAt(m_driver->Shown())->game->EarnedSoFar())
            move = Joined({move, HeadlineText(type.scores, result->values)}, ": ");
    return wxString::Format(m_driver->IsRunning()
                                ? _("%s. After an edit, F5 starts the program afresh.")
                                : _("%s. This is what the program saw. The left and right arrows step."),
                            Worded(move));
}

void BotsWindow::ShowTexts()
{
    ShowMoves();
    m_moves->SelectShown();
    ShowLog();
}

void BotsWindow::ShowNextText()
{
    if (m_turn == Turn::Moves)
        ShowMoves();
    else if (m_turn == Turn::Selection)
        m_moves->SelectShown();
    else
        ShowLog();
    m_turn = m_turn == Turn::Moves ? Turn::Selection : m_turn == Turn::Selection ? Turn::Log : Turn::Moves;
}

void BotsWindow::ShowMoves()
{
    UpdateLabel(*m_status, StatusText());
    UpdateLabel(*m_runOrPause, m_driver && m_driver->IsRunning() ? _("Pause") : _("Run"));
    m_moves->Follow(m_driver.get());
}

void BotsWindow::ShowLog()
{
    if (!m_driver)
        return m_log->ShowLog({});

    const Rehearsal::Progress& progress = m_driver->GetProgress();
    std::string log = m_driver->GetRehearsal().MoveAt(m_driver->Shown())->log;
    if (progress.outcome && m_driver->Shown() == progress.last)
        log += TranscriptLine(Voice::Referee, Worded(*progress.outcome).utf8_string());
    if (progress.hasForfeited && m_driver->Shown() == progress.last)
        m_program->SetFaultyLine(FaultyLineIn(ReplaceAll("\n" + log, "\n| ", "\n")));
    m_log->ShowLog(m_driver->IsRunning() || progress.isBusy ? EndOfLog(log) : log);
}
