#include "forms/game_form/game_form.h"

#include "forms/bars/caption_bar.h"
#include "forms/bars/game_status_bar.h"
#include "forms/bars/replay_bar.h"
#include "forms/game_form/chooser_dialog.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/window_placement.h"
#include "games/core/support/text.h"

#include <wx/panel.h>
#include <wx/sizer.h>

namespace
{
wxString ReplayHint(Credits credits)
{
    std::erase(credits.players, "");
    const wxString hint = credits.players.empty() ? _("You are watching a replay.")
                                                  : wxString::Format(_("You are watching a replay of %s."),
                                                                     ToWx(Join(credits.players, ", ")));
    return credits.note.empty() ? hint : hint + " " + ToWx(credits.note) + ".";
}
}

GameForm::GameForm(AppContext& context, const FormType& type, const FormStyle& style)
    : wxFrame(nullptr, wxID_ANY, Worded(type.game.title)), m_context(context), m_type(type), m_style(style),
      m_palette(type.game.id, type.colors, &context.GetSettings()),
      m_controller(type.game, style.play, context.GetDatabase(), context.GetSettings(), *this),
      m_field(new GameField(new wxPanel(this), type.painter, m_palette, m_controller)),
      m_frames(m_controller, m_field->GetEffects()),
      m_caption(new CaptionBar(Panel(), [this] { m_controller.Start(Continuation{}); })),
      m_replayBar(new ReplayBar(Panel(), m_controller)), m_statusBar(new GameStatusBar(this, type.game.id)),
      m_sideBar(*m_field, m_palette, m_controller), m_pause(*this, *m_field, m_controller),
      m_keyboard(*m_field, m_controller, context.Keys(), m_pause.Menus(), style.repeatsKeys),
      m_pads(*this, context.Pads(), m_controller, context.Keys(), style.repeatsKeys),
      m_pointer(*m_field, m_controller, std::bind_front(&GameField::CellAt, m_field), style.followsPointer),
      m_records(context, m_controller), m_reactions(context, type, m_controller, *m_field, m_records),
      m_options(context, type, {*this, *m_field, m_controller, m_pause.Menus(), m_sideBar}),
      m_scores(*this, *m_field, context, m_controller, m_keyboard, m_records)
{
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_caption, wxSizerFlags().Expand());
    column->Add(m_field, wxSizerFlags(1).Expand());
    column->Add(m_replayBar, wxSizerFlags().Expand());
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(column, wxSizerFlags(1).Expand());
    row->Add(m_sideBar.GetSizer(), wxSizerFlags().Expand());
    Panel()->SetSizer(row);
    FillWith(*this, Panel());
    // Otherwise wxGTK would make each a device context for an erase event, in every frame.
    SetBackgroundStyle(wxBG_STYLE_SYSTEM);
    Panel()->SetBackgroundStyle(wxBG_STYLE_SYSTEM);
    SetStatusBar(m_statusBar);
    SetStatusBarPane(-1);
    BindEvents();
}

void GameForm::BindEvents()
{
    const auto bind = [this](int id, auto run) {
        Bind(
            wxEVT_MENU, [run](wxCommandEvent&) { run(); }, id);
    };
    Bind(wxEVT_MENU, &GameForm::OnNewGame, this, CommandId::kNewGame);
    Bind(wxEVT_MENU, &GameForm::OnOpenLevel, this, CommandId::kOpenLevel);
    bind(CommandId::kRestart, [this] { m_controller.Restart(); });
    bind(CommandId::kDemo, [this] { m_controller.Start(Demo{m_controller.CurrentChoice()}); });
    bind(CommandId::kHighScores, [this] { m_scores.ShowTable(); });
    bind(wxID_EXIT, [this] { Close(); });
    Bind(wxEVT_CLOSE_WINDOW, &GameForm::OnClose, this);
    AcceptDroppedFile(*this, [this](const std::filesystem::path& file) { OpenFile(file); });
}

void GameForm::Open(const Launch& launch)
{
    SetMenuBar(NewMenuBar());
    try
    {
        m_controller.Start(launch);
    }
    catch (const std::runtime_error& error)
    {
        m_controller.Start(DefaultChoice(m_type.game));
        CallAfter([this, cause = Sentence(error)] { ShowProblem(this, cause); });
    }
    PlaceWindow(*this, m_context.GetSettings(), m_type.game.id, m_style.size);
    Show();
    m_field->SetFocus();
}

void GameForm::SetBottomPanel(wxWindow* panel)
{
    m_field->GetContainingSizer()->Add(panel, wxSizerFlags().Expand());
}

void GameForm::RunCommand(int id)
{
    wxCommandEvent command(wxEVT_MENU, id);
    ProcessWindowEvent(command);
}

/// Between a game's end and its result, the shared commands do nothing.
bool GameForm::TryBefore(wxEvent& event)
{
    if (event.GetEventType() != wxEVT_MENU)
        return wxFrame::TryBefore(event);
    const bool isShared = event.GetId() != PauseControl::kPauseId && event.GetId() < CommandId::kFirstOwn;
    return (isShared && IsEnding(m_controller.GetStage())) || wxFrame::TryBefore(event);
}

std::optional<Launch> GameForm::AskLaunch()
{
    return ChooserDialog(this, m_context, m_type, m_controller.CurrentChoice()).Ask();
}

void GameForm::OnNewGame(wxCommandEvent& /*event*/)
{
    const ClockHold hold(m_controller);
    if (const std::optional<Launch> launch = AskLaunch())
        m_controller.Start(*launch);
    m_field->SetFocus();
}

void GameForm::OnOpenLevel(wxCommandEvent& /*event*/)
{
    const ClockHold hold(m_controller);
    if (const auto file = AskLevelFile(this, m_type.game))
        OpenFile(*file);
    m_field->SetFocus();
}

void GameForm::OpenFile(const std::filesystem::path& file)
{
    if (IsEnding(m_controller.GetStage()))
        return;
    const ClockHold hold(m_controller);
    try
    {
        if (IsDocument(file))
            OpenDocument(this, m_context, file);
        else
            m_controller.Start(
                Choice{AwaitLevel(this, m_type.game, file), m_controller.CurrentChoice().options});
    }
    catch (const InputError& error)
    {
        ShowProblem(this, Sentence(error));
    }
}

void GameForm::OnClose(wxCloseEvent& event)
{
    if (IsEnding(m_controller.GetStage()) && event.CanVeto())
        return event.Veto();
    m_controller.Close();
    Hide();  // the last focus events go out now, while every handler is still alive
    event.Skip();
}

bool GameForm::ConfirmLoss(Loss loss)
{
    const bool agrees =
        loss == Loss::GameInProgress
            ? Confirm(this, _("Give up the game in progress? What you have earned in it will be lost."),
                      _("&Give Up"), _("&Keep Playing"))
            : Confirm(this,
                      _("An earlier, unfinished game has been kept. Playing this new one replaces it, and "
                        "what you earned in it will be lost."),
                      _("&Play the New Game"), _("&Continue the Earlier One"));
    m_field->SetFocus();
    return agrees;
}

void GameForm::Await(const std::function<void()>& work)
{
    RunAside(this, work);
}

void GameForm::KeepWithRetry(const std::function<void()>& keep)
{
    WithRetry(this, _("The game in progress could not be kept for later."), keep);
}

void GameForm::OnLoaded()
{
    m_field->ForgetGame();
    m_code = ToWx(CodeOf(m_controller).value_or(""));
    m_shownLevel = GetGame().LevelNumber();
    m_records.Reload();
    m_replayBar->ShowNewGame();
    ShowNewGame();
    m_field->SetFocus();
}

void GameForm::OnChanged(const Events& events)
{
    m_field->SetReducesMotion(m_context.ReducesMotion());
    m_reactions.Take(events);
    if (const int level = m_field->ShownGame().LevelNumber(); std::exchange(m_shownLevel, level) != level)
        m_records.Reload();
    m_frames.StartOrStop();
    m_pointer.Aim();
    ShowGame();

    // Controls are slow to update, so they may wait while more frames are sure to come.
    const bool isRunning = m_controller.Clock().NeedsFrames();
    if (const auto now = std::chrono::steady_clock::now(); !isRunning || now >= m_textsDue)
    {
        m_textsDue = isRunning ? now + Milliseconds(100) : now;
        m_pause.ShowState();
        m_replayBar->ShowState();
        ShowTexts();
    }
    m_field->ShowGame();
}

void GameForm::OnGameOver()
{
    m_field->GetEffects().Clear();
    m_controller.Update();
    ShowResult({.headline = Ending(), .details = Counts()});
    CallAfter([this] { m_controller.Update(); });  // the stars, the record, and what Enter does
    m_context.ShowNotices(this);
}

wxString GameForm::Controls() const
{
    return wxString::Format(m_style.followsPointer ? _("Walk with %s or the %s, or hold the mouse button.")
                                                   : _("Turn with %s or the %s, or click to one side."),
                            SteeringText(0), SteeringText(1));
}

/// The countdown and the pause are told here, where they hide nothing.
wxString GameForm::Headline() const
{
    const PlayClock& clock = m_controller.Clock();
    if (GetGame().IsOver())
        return Ending();
    if (clock.GetPhase() == Phase::Countdown && clock.NeedsFrames())
        return wxString::Format(_("Get ready: %d"), clock.Count());
    return clock.IsPaused() && m_controller.IsPlayed() ? _("Paused") + L"  —  " + Goal() : Goal();
}

wxString GameForm::Hint() const
{
    const Mode mode = m_controller.GetMode();
    const Phase phase = m_controller.Clock().GetPhase();
    if (mode == Mode::Replay)
        return ReplayHint(m_controller.GetDriver().GetReplay()->credits);
    if (mode == Mode::Demo)
        return _("The computer is showing how it is done. Press Enter to play yourself.");
    if (IsEnding(m_controller.GetStage()))
        return {};
    if (mode == Mode::Trial && (phase == Phase::Over || phase == Phase::Ready))
        return Controls() + " " + _("F6 returns to the editor.");
    if (phase == Phase::Over)
        return PlayAgainHint();
    if (m_controller.Clock().IsPaused())
        return wxString::Format(_("Press %s to go on."), KeyName("pause"));
    if (phase == Phase::Ready && m_controller.Clock().CountsDown())
        return Controls() + " " + _("Any key or a click starts.");
    return phase == Phase::Playing ? PlayHint() : Controls() + " " + GameForm::PlayHint();
}

wxString GameForm::PlayHint() const
{
    return wxString::Format(_("%s pauses."), KeyName("pause"));
}

wxString GameForm::LevelHintOr(const wxString& otherwise) const
{
    const std::vector<std::string>& comments = GetGame().CurrentLevel().comments;
    return comments.empty() ? otherwise : TranslatedIfOurs(comments.front());
}

std::vector<Figure> GameForm::Figures() const
{
    return {{Worded(m_type.game.scores.columns.front().title), NumberText(GetGame().Score())}};
}

Milliseconds GameForm::ShownTime() const
{
    return m_controller.Interlude() ? m_field->ShownGame().ElapsedInLevel()
                                    : m_controller.GetDriver().PlayTime();
}

std::vector<Figure> GameForm::AllFigures() const
{
    std::vector<Figure> figures = Figures();
    if (GetGame().GetSetup().campaign)
        figures.push_back({_("Level"), NumberText(m_field->ShownGame().CampaignLevel())});
    else if (const auto level = m_records.ShippedLevel(); level && m_type.game.ShippedCount() > 1)
        figures.push_back({_("Level"), wxString::Format("%zu", *level + 1)});
    figures.push_back({_("Time"), ClockText(ShownTime())});
    if (const std::optional<ScoreRow>& record = m_records.Record())
    {
        const ScoreColumn& column = m_type.game.scores.columns.front();
        figures.push_back({.title = wxString::Format(_("Record: %s"), Worded(column.title)),
                           .value = Worded(column.text(column.value(record->values))),
                           .tint = HighlightColor()});
    }
    return figures;
}

void GameForm::ShowTexts()
{
    const Game& game = m_field->ShownGame();
    const wxString level = game.GetSetup().daily   ? _("Daily Challenge")
                           : game.GetSetup().round ? Worded(m_type.game.TitleOf(game.Table()))
                                                   : TranslatedIfOurs(m_records.LevelName());
    const PlayClock& clock = m_controller.Clock();
    const wxString headline = Headline();
    const wxString counts = Counts();
    SetSpokenValue(*m_field, headline + " " + counts);
    m_caption->SetText(headline, Hint(), clock.IsPaused() || clock.GetPhase() == Phase::Countdown);
    const bool isUnderWay = clock.GetPhase() == Phase::Playing || m_controller.Interlude();
    m_caption->SetFigures(
        isUnderWay && !(clock.IsPaused() && m_controller.IsPlayed()) ? AllFigures() : std::vector<Figure>());
    m_caption->SetStars(m_records.LevelStars());
    m_caption->OfferContinue(m_controller.OffersContinuation());
    m_statusBar->ShowGame(game, level, counts, ShownTime(), m_code);
    if (const wxString title = Worded(m_type.game.title) + " - " + level; title != GetTitle())
        SetTitle(title);
}
