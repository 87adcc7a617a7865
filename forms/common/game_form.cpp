// GameForm: its layout, and starting and showing a game. Its commands are in game_form_commands.cpp.
#include "forms/common/game_form.h"

#include "forms/common/caption_bar.h"
#include "forms/common/color_frame.h"
#include "forms/common/file_drop.h"
#include "forms/common/game_menus.h"
#include "forms/common/game_status_bar.h"
#include "forms/common/messages.h"
#include "forms/common/remembered.h"
#include "forms/common/replay_bar.h"
#include "forms/play/replay_driver.h"
#include "forms/play/timer_driver.h"
#include "games/catalogue.h"
#include "games/core/game_code.h"

#include <wx/panel.h>
#include <wx/sizer.h>

GameForm::GameForm(AppContext& context, const FormType& type, const FormStyle& style)
    : wxFrame(nullptr, wxID_ANY, Translated(type.game.title)), m_context(context), m_type(type),
      m_style(style), m_palette(type.game.id, type.colors, &context.GetSettings()),
      m_session([this] { ShowState(); }),
      m_field(new FieldPanel(new wxPanel(this), context.GetSprites(), *this)),
      m_caption(new CaptionBar(Panel(), [this] { Start(Continuation{}); })),
      m_replayBar(new ReplayBar(Panel(), m_session)),
      m_colorFrame(new ColorFrame(
          Panel(), m_palette, [this] { m_field->RedrawAll(); }, [this] { OnColorClose(); })),
      m_statusBar(new GameStatusBar(this, type.game.id)),
      m_keyboard(*m_field, m_session, KeyMap(context.GetSettings(), style.keys), style.repeatsKeys,
                 [this] { OnEnter(); }),
      m_pointer(*m_field, m_session, style.followsPointer), m_pause(*this, *m_field, m_session),
      m_sounds(context.GetSettings()),
      m_keeper(*this, context.GetDatabase(), type.game, m_session, [this] { return UnfinishedRun(); }),
      m_ending(m_session, [this] { OnEnded(); }),
      m_scores(*this, *m_field, context, type.game, m_session, [this] { OnEnter(); })
{
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_caption, wxSizerFlags().Expand());
    column->Add(m_field, wxSizerFlags(1).Expand());
    column->Add(m_replayBar, wxSizerFlags().Expand());
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(column, wxSizerFlags(1).Expand());
    row->Add(m_colorFrame, wxSizerFlags().Border());
    Panel()->SetSizer(row);
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(Panel(), wxSizerFlags(1).Expand());

    SetBackgroundStyle(wxBG_STYLE_SYSTEM);  // spares GTK an erase event whenever a child is painted
    SetStatusBar(m_statusBar);
    SetStatusBarPane(-1);

    Bind(wxEVT_MENU, &GameForm::OnCommand, this, kNewGame, kFirstOwn - 1);
    Bind(wxEVT_MENU, &GameForm::OnCommand, this, wxID_LOWEST, wxID_HIGHEST);
    Bind(wxEVT_CHAR_HOOK, &GameForm::OnCharHook, this);
    Bind(wxEVT_CLOSE_WINDOW, &GameForm::OnClose, this);
    Bind(wxEVT_ACTIVATE, &GameForm::OnActivate, this);
    AcceptDroppedFile(*this, [this](const std::filesystem::path& file) { OnOpenLevel(file); });
}

void GameForm::Open(const Launch& launch)
{
    SetMenuBar(NewMenuBar());
    try
    {
        Start(launch);
    }
    catch (const std::runtime_error& error)
    {
        Start(UsualChoice(m_type.game));
        CallAfter([this, cause = Sentence(error.what())] { ShowProblem(this, cause); });
    }
    PlaceWindow(*this, m_context.GetSettings(), m_type.game.id, m_style.size);
    Show();
    m_field->SetFocus();
}

void GameForm::SetSidePanel(wxWindow* panel)
{
    m_sidePanel = panel;
    const wxSize width(std::max(panel->GetBestSize().x, FromDIP(220)), -1);
    m_colorFrame->SetMinSize(width);
    panel->SetMinSize(width);
    Panel()->GetSizer()->Add(panel, wxSizerFlags().Expand().Border());
}

void GameForm::SetBottomPanel(wxWindow* panel)
{
    m_field->GetContainingSizer()->Add(panel, wxSizerFlags().Expand());
}

wxMenuBar* GameForm::NewMenuBar()
{
    return NewStandardMenuBar(m_type);
}

std::unique_ptr<Driver> GameForm::NewDriver(Run run, std::unique_ptr<Bot> standIn)
{
    return std::make_unique<TimerDriver>(std::move(run), std::move(standIn));
}

void GameForm::Start(const Launch& launch)
{
    const GameType& game = m_type.game;
    if (const auto* choice = std::get_if<Choice>(&launch))
    {
        Load(NewDriver(Run(game, MakeSetup(game, *choice, FreshSeed())), nullptr), *choice);
        RememberChoice(m_context.GetSettings(), game, *choice);
    }
    else if (const auto* asLastTime = std::get_if<AsLastTime>(&launch))
    {
        // A seed is given to get a known game, so it goes with the usual choice.
        Choice last = asLastTime->seed ? UsualChoice(game) : LastChoice(m_context.GetSettings(), game);
        last.seed = asLastTime->seed;
        Load(NewDriver(Run(game, MakeSetup(game, last, FreshSeed())), nullptr), last);
    }
    else if (const auto* demo = std::get_if<Demo>(&launch))
        Load(NewDriver(Run(game, MakeSetup(game, demo->choice, FreshSeed())), game.MakeBot("best")),
             demo->choice);
    else if (const auto* replay = std::get_if<Replay>(&launch))
        Load(std::make_unique<ReplayDriver>(ReplayPlayer(*replay)), ChoiceOf(game, replay->setup));
    else if (const auto* trial = std::get_if<Trial>(&launch))
    {
        m_isTrial = true;
        Load(NewDriver(Run(game, MakeSetup(game, {trial->level}, FreshSeed())), nullptr), {trial->level});
    }
    else
        Continue();
}

void GameForm::Continue()
{
    auto [run, choice, owner] = m_keeper.Fetch();
    Load(NewDriver(std::move(run), nullptr), std::move(choice), std::move(owner));
    m_session.Begin();
    m_session.SetPaused(true);
}

void GameForm::Load(std::unique_ptr<Driver> driver, Choice choice, std::optional<std::string> owner)
{
    const bool isLive = driver->PlayersRun() != nullptr;
    const bool isContinued = owner.has_value();
    m_keeper.MakeWay(isLive, std::move(owner));
    const bool canContinue = isLive && !isContinued && !m_isTrial && m_context.HasSuspended(m_type.game);

    m_choice = std::move(choice);
    const Setup& setup = driver->GetGame().GetSetup();
    m_code =
        ToWx(GameCode(m_type.game, {m_choice.level, setup.options, setup.seed, setup.daily}).value_or(""));
    m_backdropVersion.reset();
    auto* replay = dynamic_cast<ReplayDriver*>(driver.get());
    m_replayBar->Attach(replay == nullptr ? nullptr : &replay->Player());
    m_session.Load(std::move(driver), m_style.countsDown && isLive);
    m_caption->OfferContinue(canContinue);
    m_ending.Reset();
    OnLoaded();
    m_session.Update();
    if (!isLive)
        m_session.Begin();
    m_field->SetFocus();
}

const Run* GameForm::UnfinishedRun() const
{
    return m_session.IsLoaded() && !m_isClosed && !m_isTrial && !GetGame().IsOver()
               ? m_session.GetDriver().PlayersRun()
               : nullptr;
}

Scene GameForm::CurrentScene() const
{
    const PlayClock& clock = m_session.Clock();
    return {GetGame(), m_palette, m_session.GetDriver().TickFraction(clock),
            clock.GetPhase() == Phase::Ready || clock.GetPhase() == Phase::Countdown};
}

Size GameForm::FieldCells() const
{
    return m_session.IsLoaded() ? m_type.painter.CellsOf(GetGame().CurrentLevel()) : Size{1, 1};
}

void GameForm::DrawBackdrop(Canvas& canvas) const
{
    m_type.painter.DrawBackdrop(canvas, CurrentScene());
    m_type.painter.PreparePieces(canvas, CurrentScene());
}

void GameForm::DrawPieces(Canvas& canvas) const
{
    m_type.painter.DrawPieces(canvas, CurrentScene());
}

void GameForm::ShowState()
{
    if (m_isClosed)
        return;
    const PlayClock& clock = m_session.Clock();
    m_ending.Follow();
    m_keeper.Follow();
    m_pointer.Follow();
    if (clock.GetPhase() != Phase::Ready)
        m_caption->OfferContinue(false);

    const bool showsPause = clock.IsPaused() && m_style.showsPauseBanner && m_session.IsLive();
    const bool isCounting = clock.GetPhase() == Phase::Countdown && clock.NeedsFrames();
    m_field->SetBanner(isCounting ? NumberText(clock.Count())
                                  : wxString(showsPause ? _("Paused") : wxString()));
    m_sounds.Follow(m_session);
    OnChanged();

    // Controls are dear to update, so they may wait while more frames are sure to come.
    if (const auto now = std::chrono::steady_clock::now(); !clock.NeedsFrames() || now >= m_textsDue)
    {
        m_textsDue = clock.NeedsFrames() ? now + Milliseconds(100) : now;
        m_pause.ShowState();
        m_replayBar->ShowState();
        ShowTexts();
    }

    const int version = m_type.painter.BackdropVersion(GetGame());
    if (std::exchange(m_backdropVersion, version) == version)
        m_field->RedrawPieces();
    else
        m_field->RedrawAll();
}

wxString GameForm::Controls() const
{
    return wxString::Format(m_style.followsPointer ? _("Walk with %s or the %s, or hold the mouse button.")
                                                   : _("Turn with %s or the %s, or click to one side."),
                            Keys().SteeringText(0), Keys().SteeringText(1));
}

wxString GameForm::Hint() const
{
    const PlayClock& clock = m_session.Clock();
    if (m_replayBar->IsAttached())
        return _("You are watching a replay.");
    if (!m_session.IsLive())
        return _("The computer is showing how it is done. Press Enter to play yourself.");
    if (m_isTrial && (clock.GetPhase() == Phase::Over || clock.GetPhase() == Phase::Ready))
        return Controls() + " " + _("F6 returns to the editor.");
    if (clock.GetPhase() == Phase::Over)
        return PlayAgainHint();
    if (clock.IsPaused())
        return wxString::Format(_("Paused. Press %s to go on."), Keys().NameOf("pause"));
    if (clock.GetPhase() == Phase::Ready && m_style.countsDown)
        return Controls() + " " + _("Any key or a click starts.");
    return Controls() + " " + wxString::Format(_("%s pauses."), Keys().NameOf("pause"));
}

void GameForm::ShowTexts()
{
    const Game& game = GetGame();
    m_caption->SetText(game.IsOver() ? Ending() : Goal(), Hint());
    m_statusBar->ShowGame(game, Counts(), m_session.GetDriver().PlayTime(), m_code);
    if (const wxString title = Translated(m_type.game.title) + " - " + LevelName(game); title != GetTitle())
        SetTitle(title);
}
