#include "forms/play/controller.h"

#include "forms/play/last_choice.h"
#include "forms/play/replay_driver.h"
#include "forms/play/timer_driver.h"
#include "games/core/game_code.h"

#include <boost/scope_exit.hpp>
#include <utility>

namespace
{
/// Long enough to see what happened, and to let go of the keys, before a dialog appears.
constexpr Milliseconds kEnding{1100};
/// A key that comes sooner after the end of a game or a level than this was still meant for the game.
constexpr Milliseconds kReactionTime{400};
constexpr Milliseconds kInterlude{1600};
}

std::unique_ptr<Driver> Controller::Host::NewDriver(Run run, std::unique_ptr<Bot> standIn)
{
    return std::make_unique<TimerDriver>(std::move(run), std::move(standIn));
}

Controller::Controller(const GameType& type, PlayStyle style, Database& database, Settings& settings,
                       Host& host)
    : m_type(type), m_style(std::move(style)), m_database(database), m_settings(settings), m_host(host),
      m_autosave(database, type)
{
}

void Controller::Start(const Launch& launch)
{
    if (IsEnding() || m_isClosed)
        return;
    if (const auto* choice = std::get_if<Choice>(&launch))
    {
        if (StartFresh(Mode::Live, *choice))
            RememberChoice(m_settings, m_type, m_choice);
    }
    else if (const auto* asLastTime = std::get_if<AsLastTime>(&launch);
             asLastTime != nullptr && !(asLastTime->prefersKeptGame && m_autosave.HasKeptGame()))
    {
        // A seed is given to get a known game, so it goes with the default choice.
        Choice last =
            asLastTime->seed ? DefaultChoice(m_type) : ChoiceToReopen(m_database, m_settings, m_type);
        last.seed = asLastTime->seed;
        StartFresh(Mode::Live, last);
    }
    else if (const auto* trial = std::get_if<Trial>(&launch))
        StartFresh(Mode::Trial, {trial->level});
    else if (const auto* demo = std::get_if<Demo>(&launch))
        StartFresh(Mode::Demo, demo->choice);
    else if (const auto* replay = std::get_if<Replay>(&launch))
        StartReplay(*replay);
    else
        Continue();
}

void Controller::Restart()
{
    if (m_mode == Mode::Replay)
    {
        Seek(0);
        SetPaused(false);
    }
    else if (m_style.restart && IsPlayed() && GetPhase() == Phase::Playing)
    {
        SetPaused(false);
        GiveAnyTime(*m_style.restart);
    }
    else if (m_playedMode == Mode::Trial)
        Start(Trial{std::get<Level>(m_choice.level)});
    else
        Start(m_choice);
}

void Controller::StartNextLevel()
{
    Start(NextChoice(m_type, m_choice));
}

void Controller::Proceed()
{
    if (m_hasInterruptedGame)
        Start(Continuation{});
    else if (MovesOn())
        StartNextLevel();
    else if (!IsPlayed() || GetGame().IsOver())
        Restart();
}

bool Controller::StartFresh(Mode mode, const Choice& choice)
{
    if (mode == Mode::Demo && choice.round)
        throw InputError(Message("a contest's round has no demo; it would give the answer away"));
    Run run(m_type, MakeSetup(m_type, choice, FreshSeed()));
    if (mode != Mode::Demo && UnfinishedRun() != nullptr && GetGame().HasStake() &&
        !Confirm(Loss::GameInProgress))
        return false;
    Load(mode,
         m_host.NewDriver(std::move(run), mode == Mode::Demo ? m_type.MakeBot(m_type.demoBot) : nullptr),
         choice);
    m_foundKeptGame = mode == Mode::Live && m_autosave.HasKeptGame();
    Announce();
    if (mode == Mode::Demo || m_style.opening == Opening::AtOnce)
        Begin();
    return true;
}

bool Controller::Confirm(Loss loss)
{
    const ClockHold hold(*this);
    return m_host.ConfirmLoss(loss) && !m_isClosed;
}

void Controller::StartReplay(const Replay& replay)
{
    auto driver = std::make_unique<ReplayDriver>(ReplayPlayer(replay));
    ReplayPlayer& player = driver->Player();
    Load(Mode::Replay, std::move(driver), ChoiceOf(m_type, replay.setup));
    m_replay = &player;
    Announce();
    Begin();
}

void Controller::Continue()
{
    auto [run, owner] = m_autosave.Fetch();
    Choice choice = ChoiceOf(m_type, run.GetGame().GetSetup());
    if (!choice.IsFixed())
        choice = Renewed(m_type, choice);
    Load(Mode::Live, m_host.NewDriver(std::move(run), nullptr), std::move(choice), std::move(owner));
    m_clock.Begin();
    m_clock.SetPaused(true);
    Announce();
}

void Controller::Load(Mode mode, std::unique_ptr<Driver> driver, Choice choice,
                      std::optional<std::string> owner)
{
    const bool isWatched = mode == Mode::Demo || mode == Mode::Replay;
    const bool wasUnderWay = UnfinishedRun() != nullptr && GetGame().Ticks() > 0;
    if (isWatched)
        KeepNow();
    else if (owner != m_autosave.Owner())
        GiveUp();
    m_hasInterruptedGame = isWatched && (m_hasInterruptedGame || wasUnderWay);
    m_autosave.Begin(std::move(owner));

    m_mode = mode;
    if (mode != Mode::Demo)
        m_playedMode = mode == Mode::Trial ? Mode::Trial : Mode::Live;
    m_driver = std::move(driver);
    m_replay = nullptr;
    m_choice = std::move(choice);
    const Setup& setup = GetGame().GetSetup();
    m_code = GameCode(m_type,
                      {m_choice.level, setup.options, setup.seed, setup.daily, {}, {}, setup.rulesVersion});
    m_interlude.reset();
    m_foundKeptGame = false;
    m_earlyTurns.clear();
    m_result.reset();
    m_clock.Reset(GetGame().TickLength(), IsPlayed() && m_style.opening == Opening::Countdown);
    m_clock.SetSpeed(1);
}

void Controller::Announce()
{
    m_host.OnLoaded();
    Update();
}

void Controller::Close()
{
    KeepNow();
    m_isClosed = true;
    Hold();
}

void Controller::Abandon()
{
    GiveUp();
    DeclineResult();
    m_untilResult.reset();
    m_isRecording = false;
    m_isClosed = true;
    Hold();
}

void Controller::DeclineResult()
{
    try
    {
        if (const auto result = std::exchange(m_result, std::nullopt))
            m_autosave.DiscardResult(*result);
    }
    catch (const StoreError&)  // the worst outcome is that it is offered once more
    {
    }
}

bool Controller::LeaveReady()
{
    if (GetPhase() == Phase::Ready && m_mode == Mode::Live && m_autosave.KeepsAnothersStake() &&
        !Confirm(Loss::KeptGame))
    {
        if (!m_isClosed)
            Continue();
        return false;
    }
    m_clock.Begin();
    return true;
}

void Controller::Begin()
{
    LeaveReady();
    Update();
}

void Controller::Give(const Command& command)
{
    if (!m_clock.IsStopped() && LeaveReady())
    {
        const auto* steer = std::get_if<Steer>(&command);
        if (m_clock.AcceptsCommands())
            Send(command);
        else if (steer != nullptr && m_style.takesEarlyTurn && GetPhase() == Phase::Countdown)
            m_earlyTurns[steer->player] = *steer;
    }
    Update();
}

void Controller::Send(const Command& command)
{
    m_driver->Apply(command);
    if (const auto* steer = std::get_if<Steer>(&command))
        m_keys.NoteSent(*steer);
}

void Controller::GiveAnyTime(const Command& command)
{
    m_driver->Apply(command);
    Update();
}

void Controller::Skip()
{
    if (m_untilResult && *m_untilResult <= kEnding - kReactionTime)
        m_untilResult = Duration::zero();
    if (m_interlude >= kReactionTime)
        m_interlude.reset();
}

void Controller::SetPaused(bool paused)
{
    m_clock.SetPaused(paused && GetPhase() != Phase::Over);
    Update();
}

void Controller::PauseIfPlaying()
{
    if (IsPlayed() && m_clock.NeedsFrames())
        SetPaused(true);
}

void Controller::SetSpeed(double speed)
{
    m_clock.SetSpeed(speed);
    Update();
}

void Controller::Hold()
{
    m_clock.Hold();
    m_keys.ReleaseAll();  // their release will go to the menu or dialog
    Update();
}

void Controller::Release()
{
    m_clock.Release();
    Update();
}

void Controller::Seek(std::int64_t tick)
{
    m_replay->Seek(tick);
    m_interlude.reset();
    if (GetPhase() == Phase::Over && !m_replay->IsAtEnd())
    {
        m_clock.Reset(GetGame().TickLength(), false);
        m_clock.Begin();
    }
    Update();
}

std::int64_t Controller::ReplayLength() const
{
    return m_replay->GetReplay().ticks;
}

const Credits& Controller::ReplayCredits() const
{
    return m_replay->GetReplay().credits;
}

void Controller::Advance(Duration passed)
{
    m_sinceAutosave += passed;
    if (m_untilResult && (*m_untilResult -= passed) <= Duration::zero())
        return Conclude();
    if (!m_interlude)
        m_clock.Advance(passed);
    else if (m_clock.NeedsFrames() &&
             (*m_interlude += std::chrono::round<Duration>(passed * m_clock.Speed())) >= kInterlude)
        m_interlude.reset();
    try
    {
        if (m_clock.AcceptsCommands())
            for (const auto& [player, turn] : std::exchange(m_earlyTurns, {}))
                Send(turn);
        m_driver->Advance(m_clock, m_keys);
    }
    catch (const std::exception&)
    {
        SetPaused(true);  // or the next frame would raise it again under the message box
        throw;
    }
    Update();
}

bool Controller::NeedsFrames() const
{
    const Run* run = UnfinishedRun();
    const bool awaitsAutosave = run != nullptr && m_autosave.HasChanged(*run);
    return !m_isClosed && (m_clock.NeedsFrames() || m_untilResult || awaitsAutosave);
}

void Controller::Update()
{
    m_driver->Refresh();
    if (m_driver->IsFinished() && GetPhase() != Phase::Over)
        Finish();
    // A new level is a new situation, so the player gets a moment to take it in.
    const Events events = m_driver->TakeEvents();
    const bool isNewLevel = std::ranges::count(events, kLevelEntered, &Event::what) > 0;
    if (isNewLevel)
        m_interlude = Duration::zero();
    if (isNewLevel || std::ranges::count(events, kSentBack, &Event::what) > 0)
        m_clock.Interrupt();
    m_clock.SetTickLength(GetGame().TickLength());
    m_driver->KeepPaceWith(m_clock);

    if (const Run* run = UnfinishedRun();
        run != nullptr && (m_sinceAutosave >= Autosave::kInterval || m_clock.IsStopped()))
    {
        m_sinceAutosave = {};
        m_autosave.SaveSoon(*run);
    }
    if (!m_isClosed)
        m_host.OnChanged(events);
}

void Controller::Finish()
{
    m_clock.Finish();
    if (!IsPlayed() || m_isClosed)
        return;
    if (GetGame().Earned())
        m_result = m_autosave.KeepResult(*m_driver->PlayersRun());
    GiveUp();
    m_untilResult = kEnding;
}

void Controller::Conclude()
{
    m_untilResult.reset();
    m_isRecording = true;
    BOOST_SCOPE_EXIT_ALL(this)
    {
        m_isRecording = false;
    };
    m_host.OnGameOver();
}

const Run* Controller::UnfinishedRun() const
{
    return IsLoaded() && m_mode == Mode::Live && !m_isClosed && !GetGame().IsOver() ? m_driver->PlayersRun()
                                                                                    : nullptr;
}

void Controller::KeepNow()
{
    if (const Run* unfinished = UnfinishedRun())
    {
        const Run run = *unfinished;
        const ClockHold hold(*this);
        m_host.KeepWithRetry([&] { m_autosave.SaveNow(run); });
    }
}

void Controller::GiveUp()
{
    try
    {
        m_autosave.Discard();
    }
    catch (const StoreError&)  // the worst outcome is an offer to continue a game that was given up
    {
    }
}
