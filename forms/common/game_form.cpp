// GameForm: its layout, and starting and showing a game. Its commands are in game_form_commands.cpp.
#include "forms/common/game_form.h"

#include "forms/common/caption_bar.h"
#include "forms/common/color_frame.h"
#include "forms/common/game_menus.h"
#include "forms/common/messages.h"
#include "forms/common/remembered.h"
#include "forms/common/replay_bar.h"
#include "forms/play/replay_driver.h"
#include "forms/play/timer_driver.h"
#include "games/catalogue.h"
#include "games/core/game_code.h"

#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/statusbr.h>

namespace
{
/// Long enough to see what happened, and to let go of the keys, before a dialog appears.
constexpr int kEndingMs = 700;

enum StatusField
{
    kLevelField,
    kCountsField,
    kTimeField,
    kCodeField,
    kStatusFields
};

wxString ClockText(Milliseconds time)
{
    const auto seconds = static_cast<int>(std::chrono::floor<std::chrono::seconds>(time).count());
    return wxString::Format(_("Time %d:%02d"), seconds / 60, seconds % 60);
}
}

GameForm::GameForm(AppContext& context, const FormType& type, const FormStyle& style)
    : wxFrame(nullptr, wxID_ANY, Translated(type.game.title)), m_context(context), m_type(type),
      m_style(style), m_palette(type.game.id, type.colors, &context.GetSettings()),
      m_session([this] { ShowState(); }),
      m_field(new FieldPanel(new wxPanel(this), context.GetSprites(), *this)),
      m_caption(new CaptionBar(Panel(), [this] { Start(Continuation{}); })),
      m_replayBar(new ReplayBar(Panel(), m_session)),
      m_colorFrame(new ColorFrame(
          Panel(), m_palette, [this] { m_field->RedrawAll(); }, [this] { OnColorClose(); })),
      m_keyboard(*m_field, m_session, KeyMap(context.GetSettings(), style.keys), style.repeatsKeys,
                 [this] { OnEnter(); }),
      m_pause(*this, *m_field, m_session), m_sounds(context.GetSettings()),
      m_autosave(context.GetDatabase(), type.game.id), m_autosaveTimer(this), m_endTimer(this)
{
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_caption, wxSizerFlags().Expand());
    column->Add(m_field, wxSizerFlags(1).Expand());
    column->Add(m_replayBar, wxSizerFlags().Expand());
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(column, wxSizerFlags(1).Expand());
    row->Add(m_colorFrame, wxSizerFlags().Border());
    m_colorFrame->Hide();
    Panel()->SetSizer(row);
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(Panel(), wxSizerFlags(1).Expand());

    CreateStatusBar(kStatusFields);
    SetStatusWidths(
        kStatusFields,
        std::array{-4, -6, FromDIP(96), GetTextExtent(ToWx(type.game.id) + " Code -00MMM-MMMMM-MM000-00").x}
            .data());
    SetStatusBarPane(-1);
    DragAcceptFiles(true);

    Bind(wxEVT_MENU, &GameForm::OnCommand, this, kNewGame, kFirstOwn - 1);
    Bind(wxEVT_MENU, &GameForm::OnCommand, this, wxID_LOWEST, wxID_HIGHEST);
    Bind(wxEVT_TIMER, &GameForm::OnEndTimer, this, m_endTimer.GetId());
    Bind(wxEVT_TIMER, &GameForm::OnAutosaveTimer, this, m_autosaveTimer.GetId());
    Bind(wxEVT_CHAR_HOOK, &GameForm::OnCharHook, this);
    Bind(wxEVT_DROP_FILES, &GameForm::OnDropFiles, this);
    Bind(wxEVT_CLOSE_WINDOW, &GameForm::OnClose, this);
    Bind(wxEVT_ACTIVATE, &GameForm::OnActivate, this);
    m_field->Bind(wxEVT_LEFT_DOWN, &GameForm::OnFieldClick, this);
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
    m_colorFrame->SetMinSize({std::max(panel->GetBestSize().x, m_colorFrame->GetBestSize().x), -1});
    panel->SetMinSize({m_colorFrame->GetMinSize().x, -1});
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
    const auto suspended = SuspendedStore(m_context.GetDatabase()).Load(m_type.game.id);
    if (!suspended)
        throw InputError("there is no unfinished game to continue");
    const Replay replay = ReadReplay(suspended->replay, {&m_type.game});
    Run run = PlayBack(replay);
    RequireRecordedResult(replay, run.GetGame());

    Choice choice = ChoiceOf(m_type.game, replay.setup);
    if (!choice.daily)
        choice.seed.reset();
    Load(NewDriver(std::move(run), nullptr), choice, suspended->owner);
    m_session.Begin();
    m_session.SetPaused(true);
}

void GameForm::Load(std::unique_ptr<Driver> driver, Choice choice, std::optional<std::string> owner)
{
    // Watching a demo suspends the game in progress; starting another gives it up.
    const bool isLive = driver->PlayersRun() != nullptr;
    if (!isLive)
        Suspend();
    else if (owner != m_autosave.Owner())
        GiveUp();
    m_hasInterruptedGame =
        !isLive && (m_hasInterruptedGame || (UnfinishedRun() != nullptr && GetGame().Ticks() > 0));
    const bool canContinue = isLive && !owner && !m_isTrial && m_context.HasSuspended(m_type.game);
    m_autosave.Begin(std::move(owner));

    m_choice = std::move(choice);
    const Setup& setup = driver->GetGame().GetSetup();
    m_code =
        ToWx(GameCode(m_type.game, {m_choice.level, setup.options, setup.seed, setup.daily}).value_or(""));
    m_backdropVersion.reset();
    auto* replay = dynamic_cast<ReplayDriver*>(driver.get());
    m_replayBar->Attach(replay == nullptr ? nullptr : &replay->Player());
    m_session.Load(std::move(driver), m_style.countsDown && isLive);
    m_caption->OfferContinue(canContinue);
    m_shownPhase = Phase::Ready;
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
    const bool hasJustEnded =
        std::exchange(m_shownPhase, clock.GetPhase()) != Phase::Over && m_shownPhase == Phase::Over;
    if (hasJustEnded && m_session.IsLive())
        m_isEnding = m_endTimer.StartOnce(m_style.countsDown ? kEndingMs : kEndingMs / 3);
    if (const Run* run = UnfinishedRun();
        run != nullptr && m_autosave.HasChanged(*run) && !m_autosaveTimer.IsRunning())
        m_autosaveTimer.StartOnce(static_cast<int>(Milliseconds(Autosave::kInterval).count()));
    if (clock.GetPhase() != Phase::Ready)
        m_caption->OfferContinue(false);

    const bool showsPause = clock.IsPaused() && m_style.showsPauseBanner && m_session.IsLive();
    const bool isCounting = clock.GetPhase() == Phase::Countdown && clock.NeedsFrames();
    m_field->SetBanner(isCounting ? NumberText(clock.Count())
                                  : wxString(showsPause ? _("Paused") : wxString()));
    m_pause.ShowState();
    m_replayBar->ShowState();
    m_sounds.Follow(m_session);
    OnChanged();
    ShowTexts();

    const int version = m_type.painter.BackdropVersion(GetGame());
    if (std::exchange(m_backdropVersion, version) == version)
        m_field->RedrawPieces();
    else
        m_field->RedrawAll();
}

wxString GameForm::Controls() const
{
    return wxString::Format(_("Steer with %s or the %s."), Keys().SteeringText(0), Keys().SteeringText(1));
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
        return Controls() + " " + _("Press any key to start.");
    return Controls() + " " + wxString::Format(_("%s pauses."), Keys().NameOf("pause"));
}

void GameForm::ShowTexts()
{
    const Game& game = GetGame();
    m_caption->SetText(game.IsOver() ? Ending() : Goal(), Hint());

    const wxString name = game.GetSetup().daily ? _("Daily Challenge") : ToWx(game.CurrentLevel().name);
    const wxString level =
        game.GetSetup().campaign ? wxString::Format(_("Level %d: %s"), game.LevelNumber(), name) : name;
    const std::array<wxString, kStatusFields> texts{
        level, Counts(), ClockText(m_session.GetDriver().PlayTime()),
        m_code.empty() ? m_code : wxString::Format(_("Code %s"), m_code)};
    for (int field = 0; field < kStatusFields; ++field)
        SetStatusText(texts.at(static_cast<std::size_t>(field)), field);
    if (const wxString title = Translated(m_type.game.title) + " - " + name; title != GetTitle())
        SetTitle(title);
}
