#include "forms/game_form/game_form.h"

#include "forms/bars/replay_bar.h"
#include "forms/game_form/level_list.h"
#include "forms/game_form/levels_dialog.h"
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
    return hint + " " +
           (credits.note.empty() ? _("The left and right arrows step.") : ToWx(credits.note) + ".");
}
}

GameForm::GameForm(AppContext& context, const FormType& type, const FormStyle& style)
    : wxFrame(nullptr, wxID_ANY, Worded(type.game.title)), m_context(context), m_type(type), m_style(style),
      m_palette(type.game.id, type.colors, &context.GetSettings()),
      m_controller(type.game, style.play, context.GetDatabase(), context.GetSettings(), *this),
      m_field(new GameField(new wxPanel(this), type.painter, m_palette, m_controller)),
      m_frames(m_controller, m_field->GetEffects()), m_caption(new CaptionBar(Panel())),
      m_replayBar(new ReplayBar(Panel(), m_controller)), m_foot(new FootBar(Panel())),
      m_sideBar(*m_field, m_palette, m_controller), m_pause(*this, *m_field, m_controller),
      m_keyboard(*m_field, m_controller, context.Keys(), m_pause.Menus(), style.repeatsKeys),
      m_pads(m_controller, context.Keys(), style.repeatsKeys),
      m_pointer(*m_field, m_controller, std::bind_front(&GameField::CellAt, m_field), style.followsPointer),
      m_records(context, m_controller), m_reactions(context, type, m_controller, *m_field),
      m_options(context, type, {*this, *m_field, m_controller, m_pause.Menus(), m_sideBar}),
      m_guide(*this, context, m_controller),
      m_results(*this, *m_field, context, m_controller, m_records, m_guide)
{
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_caption, wxSizerFlags().Expand());
    column->Add(m_field, wxSizerFlags(1).Expand());
    column->Add(m_replayBar, wxSizerFlags().Expand());
    column->Add(m_foot, wxSizerFlags().Expand());
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(column, wxSizerFlags(1).Expand());
    row->Add(m_sideBar.GetSizer(), wxSizerFlags().Expand());
    Panel()->SetSizer(row);
    FillWith(*this, Panel());
    // Otherwise wxGTK would make each a device context for an erase event, in every frame.
    SetBackgroundStyle(wxBG_STYLE_SYSTEM);
    Panel()->SetBackgroundStyle(wxBG_STYLE_SYSTEM);
    m_foot->AddButton(CommandId::kContest, _("Contest"), wxLEFT);
    m_foot->AddButton(CommandId::kLevels, _("Levels"), wxLEFT);
    m_foot->AddButton(CommandId::kGames, _("Games"), wxLEFT);
    m_foot->AddButton(CommandId::kContinue, _("Contin&ue Last Game"), wxRIGHT);
    m_foot->AddButton(PauseControl::kPauseId, _("Go On"), wxRIGHT);
    BindEvents();
}

void GameForm::BindEvents()
{
    const auto bind = [this](int id, auto run) {
        Bind(
            wxEVT_MENU, [run](wxCommandEvent&) { run(); }, id);
    };
    Bind(wxEVT_MENU, &GameForm::OnLevels, this, CommandId::kLevels);
    Bind(wxEVT_MENU, &GameForm::OnOpenLevel, this, CommandId::kOpenLevel);
    bind(CommandId::kRestart, [this] { m_controller.Restart(); });
    bind(CommandId::kNext, [this] { m_controller.Next(); });
    bind(CommandId::kContinue, [this] { m_controller.Start(Continuation{}); });
    bind(CommandId::kDemo, [this] { m_controller.Start(Demo{m_controller.CurrentChoice()}); });
    bind(CommandId::kHighScores, [this] { ShowScores(); });
    bind(CommandId::kGames, [this] {
        m_context.GetNavigator().ShowLauncher();
        Close();
    });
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
    wxSizer* column = m_field->GetContainingSizer();
    column->Insert(column->GetItemCount() - 1, panel, wxSizerFlags().Expand());
    panel->MoveBeforeInTabOrder(m_foot);
}

/// Any command closes the result box first, which takes the name that has been typed there.
bool GameForm::TryBefore(wxEvent& event)
{
    if (event.GetEventType() != wxEVT_MENU || !m_results.IsShown())
        return wxFrame::TryBefore(event);
    const bool hasClosed = m_results.Close();
    m_controller.Update();
    return !hasClosed || wxFrame::TryBefore(event);
}

/// While nothing is going on, the button that goes back closes the form.
void GameForm::TakePad(const PadEvent& event)
{
    const PlayClock& clock = m_controller.Clock();
    const bool isPress = event.kind == PadEvent::Kind::Pressed;
    if (m_controller.GetStage() == Stage::Empty || (isPress && clock.IsHeld()))
        return;
    if (isPress && event.button == PadButton::Levels)
        QueueEvent(
            new wxCommandEvent(wxEVT_MENU, CommandId::kLevels));  // the dialog will need the next presses
    else if (isPress && event.button == PadButton::ThirdAction && (clock.IsPaused() || GetGame().IsOver()))
        Close();
    else
        m_pads.Take(event);
}

void GameForm::ShowScores()
{
    const bool hasSaved = m_controller.IsPlayed() && GetGame().IsOver();
    m_context.GetNavigator().ShowScores(
        {&m_type.game, GetGame().Table(), hasSaved ? m_controller.Scores().Last().row : std::nullopt});
}

/// A daily challenge or a contest has options of its own, which the player's next game should not take over.
std::optional<Launch> GameForm::AskLaunch()
{
    const Choice& current = m_controller.CurrentChoice();
    return LevelsDialog(this, m_context, m_type,
                        current.IsFixed() ? LastChoice(m_context.GetSettings(), m_type.game) : current)
        .Ask();
}

void GameForm::OnLevels(wxCommandEvent& /*event*/)
{
    const ClockHold hold(m_controller);
    if (const std::optional<Launch> launch = AskLaunch())
        m_controller.Start(*launch);
    m_field->IgnoreSecondClick();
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
    const ClockHold hold(m_controller);
    try
    {
        if (IsDocument(file) || m_style.isOnlyWatched)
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
    m_results.Close(true);
    m_controller.Close();
    Hide();  // the last focus events go out now, while every handler is still alive
    event.Skip();
}

bool GameForm::ConfirmLoss(Loss loss)
{
    bool agrees = false;
    if (loss == Loss::GameInProgress)
        agrees = Confirm(
            this, _("Give up the game in progress? You cannot go back to it, but all your stars stay."),
            _("&Give Up"), _("&Keep Playing"));
    else if (loss == Loss::Contest)
        agrees = Confirm(this, _("That game is not part of the contest, and will not count there."),
                         _("&Leave the Contest"), _("&Stay"));
    else
        agrees = Confirm(
            this, _("You have an unfinished game. If you play this new one, you cannot go back to it."),
            m_controller.IsInContest() ? _("&Play the Round") : _("&Play the New Game"),
            m_controller.IsInContest() ? _("&Leave the Round, and Continue the Earlier Game")
                                       : _("&Continue the Earlier One"));
    m_field->SetFocus();
    return agrees;
}

void GameForm::Await(const std::function<void()>& work)
{
    RunAside(this, work);
}

void GameForm::SaveWithRetry(const Message& failure, const std::function<void()>& save)
{
    WithRetry(this, Worded(failure), save);
}

void GameForm::OnLoaded()
{
    m_results.Close(true);
    m_field->ForgetGame();
    m_shownLevel = GetGame().LevelNumber();
    m_records.Reload();
    m_replayBar->ShowNewGame();
    m_foot->ShowButton(CommandId::kContest, m_controller.IsInContest());
    m_foot->ShowButton(CommandId::kGames, !m_controller.IsInContest());
    m_foot->ShowButton(CommandId::kLevels, !m_controller.IsInContest() && !m_style.isOnlyWatched);
    ShowNewGame();
    m_field->SetFocus();
}

void GameForm::OnChanged(const Events& events)
{
    m_field->SetReducesMotion(m_context.ReducesMotion());
    m_reactions.Take(events);
    m_results.Follow(events);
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
    m_context.ShowNotices(this);
    m_results.Show(Ending(), Story());
}

wxString GameForm::Controls() const
{
    return wxString::Format(m_style.followsPointer ? _("Walk with %s or the %s, or hold the mouse button.")
                                                   : _("Steer with %s or the %s, or click to one side."),
                            SteeringText(0), SteeringText(1));
}

/// The countdown and the pause are told here, where they hide nothing.
wxString GameForm::Hint() const
{
    const Mode mode = m_controller.GetMode();
    const PlayClock& clock = m_controller.Clock();
    if (mode == Mode::Replay)
        return ReplayHint(m_controller.GetDriver().GetReplay()->credits);
    if (mode == Mode::Demo)
        return _("The computer is showing how it is done. Press Enter to play yourself.");
    if (clock.IsPaused() && m_style.play.startsPaused)
        return wxString::Format(_("Paused. %s"), PlayHint());
    if (clock.IsPaused())
        return wxString::Format(_("The game is paused. Press %s or Esc to go on."), KeyName("pause"));
    if (clock.GetPhase() == Phase::Countdown)
        return wxString::Format(_("Get ready: %d"), clock.Count());
    if (mode == Mode::Trial && !clock.NeedsFrames())
        return _("F6 returns to the editor.");
    if (GetGame().IsOver())
        return m_results.IsShown() || m_controller.GetStage() == Stage::Ending ? wxString()
               : m_controller.MovesOn() ? _("Press Enter for the next level.")
                                        : _("Press Enter to try again.");
    if (clock.GetPhase() == Phase::Ready && !m_controller.IsSolo())
        return _("Press any key when everybody is ready.");
    if (clock.GetPhase() == Phase::Ready && clock.CountsDown())
        return _("Choose a direction to set off. You cannot turn straight back.");
    return PlayHint();
}

wxString GameForm::LevelHintOr(const wxString& otherwise) const
{
    const std::vector<std::string>& comments = GetGame().CurrentLevel().comments;
    return comments.empty() ? otherwise : TranslatedIfOurs(comments.front());
}

Figure GameForm::ScoreFigure() const
{
    return {_("Score"), NumberText(GetGame().Score())};
}

Figure GameForm::TimeFigure() const
{
    const Milliseconds time = m_controller.Interlude() ? m_field->ShownGame().ElapsedInLevel()
                                                       : m_controller.GetDriver().PlayTime();
    return {_("Seconds"), NumberText(time.count() / 1000)};
}

std::vector<Figure> GameForm::Figures() const
{
    return {ScoreFigure(), TimeFigure()};
}

/// On one level the stars are the target. A run, or a game with one table for all its levels, shows the score
/// to beat.
std::vector<Figure> GameForm::AllFigures() const
{
    std::vector<Figure> figures = Figures();
    if (GetGame().GetSetup().campaign)
        figures.push_back({_("Level"), NumberText(m_field->ShownGame().CampaignLevel())});
    if (const std::optional<ScoreRow>& best = m_records.Best();
        best && GetGame().Table().id.kind != TableId::Kind::Level && figures.front() == ScoreFigure())
        figures.push_back(
            {.title = _("Record"), .value = NumberText(best->values.score), .tint = HighlightColor()});
    return figures;
}

void GameForm::ShowTexts()
{
    const Game& game = m_field->ShownGame();
    const PlayClock& clock = m_controller.Clock();
    Caption caption{.hint = Hint(),
                    .isUrgent = m_controller.IsPlayed() &&
                                (clock.IsPaused() || clock.GetPhase() == Phase::Countdown)};
    if (game.IsOver() && m_controller.GetStage() != Stage::Ending)
        caption.headline = m_results.IsShown() ? wxString() : Ending();
    else if (game.TicksInLevel() > 0 || clock.GetPhase() >= Phase::Playing)
        caption.figures = AllFigures();
    else
        caption = {Goal(), Controls(), {}, caption.hint, caption.isUrgent};
    SetSpokenValue(*m_field, game.IsOver() ? Ending() : Goal());
    m_caption->ShowCaption(std::move(caption));
    ShownStars stars = m_results.IsShown() || !m_controller.IsSolo() ? ShownStars() : m_records.StarsIn(game);
    for (ShownStar& star : stars)
        star.note.clear();
    m_foot->SetStars(stars);
    m_foot->ShowButton(PauseControl::kPauseId, m_controller.IsPlayed() && clock.IsPaused());
    m_foot->ShowButton(CommandId::kContinue, m_controller.OffersContinuation());

    wxString level = game.GetSetup().daily   ? _("Daily Challenge")
                     : game.GetSetup().round ? Worded(m_type.game.TitleOf(game.Table()))
                                             : TranslatedIfOurs(m_records.LevelName());
    if (const auto number = m_records.ShippedLevel();
        number && m_type.game.ShippedCount() > 1 && !game.GetSetup().daily)
        level = wxString::Format(_("%s (level %zu)"), level, *number + 1);
    if (const wxString title = Worded(m_type.game.title) + " - " + level; title != GetTitle())
        SetTitle(title);
}
