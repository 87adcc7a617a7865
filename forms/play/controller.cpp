#include "forms/play/controller.h"

#include "forms/play/launch.h"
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

std::unique_ptr<Driver> Controller::Host::NewDriver(Session session)
{
    return std::make_unique<TimerDriver>(std::move(session));
}

Controller::Controller(const GameType& type, PlayStyle style, Database& database, Settings& settings,
                       Host& host)
    : m_type(type), m_style(std::move(style)), m_database(database), m_settings(settings), m_host(host),
      m_autosave(database, type)
{
}

void Controller::Start(const Launch& launch)
{
    if (IsEnding(m_stage) || m_stage == Stage::Closed)
        return;
    if (const auto* choice = std::get_if<Choice>(&launch))
    {
        if (StartFresh(Mode::Live, *choice))
            RememberChoice(m_settings, m_type, m_choice);
    }
    else if (const auto* asLastTime = std::get_if<AsLastTime>(&launch);
             asLastTime != nullptr && !(asLastTime->prefersKeptGame && m_autosave.HasKeptGame()))
    {
        // A seed is given to get a known game, so it goes with the default level.
        Choice last = asLastTime->seed ? Choice{DefaultChoice(m_type).level, LastMode(m_settings, m_type)}
                                       : ChoiceToReopen(m_database, m_settings, m_type);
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

void Controller::Proceed()
{
    if (m_hasInterruptedGame)
        Start(Continuation{});
    else if (MovesOn())
        Start(NextChoice(m_type, m_choice));
    else if (!IsPlayed() || GetGame().IsOver())
        Restart();
}

bool Controller::StartFresh(Mode mode, const Choice& choice)
{
    if (mode == Mode::Demo && choice.round)
        throw InputError(Message("a contest's round has no demo; it would give the answer away"));
    // Made before the question, so that a level that fails costs the player nothing.
    Setup setup;
    const auto make = [&] { setup = MakeSetup(m_type, choice, FreshSeed()); };
    if (std::holds_alternative<GeneratedLevel>(choice.level))
        Await(make);
    else
        make();
    Run run(m_type, std::move(setup));
    if (mode != Mode::Demo && UnfinishedRun() != nullptr && GetGame().HasStake() &&
        !Confirm(Loss::GameInProgress))
        return false;
    Load(mode,
         m_host.NewDriver(
             Session(std::move(run), mode == Mode::Demo ? m_type.MakeBot(m_type.demoBot) : nullptr)),
         choice);
    m_foundKeptGame = mode == Mode::Live && m_autosave.HasKeptGame();
    Announce();
    if (mode == Mode::Demo || m_style.opening == Opening::AtOnce)
        Begin();
    return true;
}

void Controller::Await(const std::function<void()>& work)
{
    std::optional<ClockHold> hold;
    if (m_stage != Stage::Empty)
        hold.emplace(*this);
    m_host.Await(work);
}

bool Controller::Confirm(Loss loss)
{
    const ClockHold hold(*this);
    return m_host.ConfirmLoss(loss) && m_stage != Stage::Closed;  // logging off closes it under the box
}

void Controller::StartReplay(const Replay& replay)
{
    std::unique_ptr<Driver> driver;
    Await([&] { driver = std::make_unique<ReplayDriver>(replay); });
    Load(Mode::Replay, std::move(driver), ChoiceOf(m_type, replay.setup));
    Announce();
    Begin();
}

void Controller::Continue()
{
    auto [run, owner] = m_autosave.Fetch();
    Choice choice = ChoiceOf(m_type, run.GetGame().GetSetup());
    if (!choice.IsFixed())  // Restart is then a new game, as it would have been before the break
        choice = Renewed(m_type, choice);
    Load(Mode::Live, m_host.NewDriver(Session(std::move(run))), std::move(choice), std::move(owner));
    m_clock.Begin();
    m_clock.SetPaused(true);  // the player has yet to see where things stand
    Announce();
}

void Controller::Load(Mode mode, std::unique_ptr<Driver> driver, Choice choice,
                      std::optional<std::string> owner)
{
    const bool isWatched = mode == Mode::Demo || mode == Mode::Replay;
    const bool wasUnderWay = UnfinishedRun() != nullptr && GetGame().Ticks() > 0;
    if (isWatched)  // watching is no decision against the game in progress
        KeepNow();
    else
        m_autosave.GiveUp(owner);
    m_hasInterruptedGame = isWatched && (m_hasInterruptedGame || wasUnderWay);
    m_autosave.Begin(std::move(owner));

    m_mode = mode;
    if (mode != Mode::Demo)
        m_playedMode = mode == Mode::Trial ? Mode::Trial : Mode::Live;
    m_driver = std::move(driver);
    m_choice = std::move(choice);
    Enter(Stage::Running);
    m_foundKeptGame = false;
    m_earlyTurns.clear();
    m_clock.Reset(GetGame().TickLength(), IsPlayed() && m_style.opening == Opening::Countdown);
    m_clock.SetSpeed(1);
}

void Controller::Announce()
{
    m_host.OnLoaded();
    Update();
}

void Controller::Enter(Stage stage)
{
    // Any question to the player lets other events in, and one of them may have closed the form.
    if (m_stage != Stage::Closed)
        m_stage = stage;
    m_inStage = {};
}

void Controller::Close()
{
    KeepNow();
    Enter(Stage::Closed);
    Hold();  // never released, so that a driver's own threads stop too
}

void Controller::Abandon()
{
    m_autosave.GiveUp();
    m_autosave.DeclineResult();
    Enter(Stage::Closed);
    Hold();
}

/// The question waits for the first move, as only that makes this game replace the kept one.
bool Controller::LeaveReady()
{
    if (GetPhase() == Phase::Ready && m_mode == Mode::Live && m_autosave.KeepsAnothersStake() &&
        !Confirm(Loss::KeptGame))
    {
        if (m_stage != Stage::Closed)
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
    if (m_inStage < kReactionTime)
        return;
    if (m_stage == Stage::Ending)
        m_inStage = kEnding;  // the box opens from the next frame, and not inside a key's handler
    else if (m_stage == Stage::Interlude)
        Enter(Stage::Running);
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
    m_driver->Seek(tick);
    Enter(Stage::Running);
    if (GetPhase() == Phase::Over && !m_driver->IsFinished())
    {
        m_clock.Reset(GetGame().TickLength(), false);
        m_clock.Begin();
    }
    Update();
}

void Controller::Advance(Duration passed)
{
    m_autosave.Pass(passed);
    if (m_stage == Stage::Ending && (m_inStage += passed) >= kEnding)
        return Conclude();
    if (m_stage != Stage::Interlude)
        m_clock.Advance(passed);
    else if (m_clock.NeedsFrames() &&
             (m_inStage += std::chrono::round<Duration>(passed * m_clock.Speed())) >= kInterlude)
        Enter(Stage::Running);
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
    // A save that was passed over, or that failed, is tried again in a later frame, even during a pause.
    const Run* run = UnfinishedRun();
    const bool awaitsAutosave = run != nullptr && m_autosave.HasChanged(*run);
    return m_stage != Stage::Closed && (m_clock.NeedsFrames() || m_stage == Stage::Ending || awaitsAutosave);
}

void Controller::Update()
{
    m_driver->Refresh();
    if (m_driver->IsFinished() && GetPhase() != Phase::Over)
        Finish();
    // A new level is a new situation, so the player gets a moment to take it in.
    const Events events = m_driver->TakeEvents();
    const bool isNewLevel = std::ranges::count(events, kLevelEntered, &Event::what) > 0;
    if (isNewLevel && !IsEnding(m_stage))
        Enter(Stage::Interlude);
    if (isNewLevel || std::ranges::count(events, kSentBack, &Event::what) > 0)
        m_clock.Interrupt();
    m_clock.SetTickLength(GetGame().TickLength());
    m_driver->KeepPaceWith(m_clock);

    if (const Run* run = UnfinishedRun())
        m_autosave.SaveIfDue(*run, m_clock.IsStopped());
    if (m_stage != Stage::Closed)
        m_host.OnChanged(events);
}

void Controller::Finish()
{
    m_clock.Finish();
    if (!IsPlayed() || m_stage == Stage::Closed)
        return;
    m_autosave.Finish(*m_driver->GetRun());  // at once, so that a crash during the ending loses nothing
    Enter(Stage::Ending);
}

void Controller::Conclude()
{
    Enter(Stage::Recording);
    BOOST_SCOPE_EXIT_ALL(this)
    {
        Enter(Stage::Running);  // even if saving fails, or no game could ever start again
    };
    m_host.OnGameOver();
}

const Run* Controller::UnfinishedRun() const
{
    const bool isInHand = m_stage == Stage::Running || m_stage == Stage::Interlude;
    return isInHand && m_mode == Mode::Live && !GetGame().IsOver() ? m_driver->GetRun() : nullptr;
}

void Controller::KeepNow()
{
    if (const Run* unfinished = UnfinishedRun())
    {
        const Run run = *unfinished;  // a copy, as the hold may take up a newer snapshot in its place
        const ClockHold hold(*this);
        m_host.KeepWithRetry([&] { m_autosave.SaveNow(run); });
    }
}

std::optional<std::string> CodeOf(const Controller& controller)
{
    const Setup& setup = controller.GetGame().GetSetup();
    return GameCode(controller.Type(), {.level = controller.CurrentChoice().level,
                                        .options = setup.options,
                                        .seed = setup.seed,
                                        .daily = setup.daily,
                                        .rulesVersion = setup.rulesVersion});
}
