#include "forms/play/controller.h"

#include "forms/play/launch.h"
#include "forms/play/replay_driver.h"
#include "forms/play/timer_driver.h"
#include "games/core/game_code.h"

#include <utility>

namespace
{
/// Long enough to see what happened, and to let go of the keys, before a dialog appears.
constexpr Milliseconds kEnding{600};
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
      m_autosave(database, settings, type), m_scores(database, settings, type)
{
}

void Controller::Start(const Launch& launch)
{
    Settle();
    if (m_stage == Stage::Closed)
        return;
    const auto* choice = std::get_if<Choice>(&launch);
    const bool isWatched = std::holds_alternative<Demo>(launch) || std::holds_alternative<Replay>(launch);
    if (IsInContest() && !isWatched && (choice == nullptr || !choice->round) && !Confirm(Loss::Contest))
        return;
    if (choice != nullptr)
    {
        if (StartFresh(Mode::Live, *choice))
            RememberChoice(m_settings, m_type, m_choice, CurrentPlayer(m_database, m_settings).Name());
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
        StartFresh(Mode::Trial, {trial->level, LastMode(m_settings, m_type)});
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
    else
    {
        Settle();
        StartFresh(m_playedMode, m_choice, GetGame().GetSetup().seed);
    }
}

bool Controller::HasNext() const
{
    return m_mode == Mode::Live && !m_choice.IsFixed() && !GetGame().GetSetup().campaign &&
           !std::holds_alternative<Level>(m_choice.level);
}

void Controller::Next()
{
    Start(NextChoice(m_type, m_choice));
}

void Controller::Proceed()
{
    if (m_hasInterruptedGame)
        Start(Continuation{});
    else if (MovesOn())
        Next();
    else if (!IsPlayed() || GetGame().IsOver())
        Restart();
    else if (m_clock.IsPaused())
        SetPaused(false);
    else if (!IsSolo())
        Begin();
}

bool Controller::StartFresh(Mode mode, const Choice& choice, Seed seed)
{
    if (m_stage == Stage::Closed)
        return false;
    if (mode == Mode::Demo && choice.round)
        throw InputError(Message("a contest's round has no demo; it would give the answer away"));
    // Made before the question, so that a level that fails costs the player nothing.
    Setup setup;
    const auto make = [&] { setup = MakeSetup(m_type, choice, seed); };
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
    if (mode == Mode::Demo || m_style.startsPaused)
        Begin();
    if (mode != Mode::Demo && m_style.startsPaused)
        SetPaused(true);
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
    SaveStars();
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
    m_clock.Reset(GetGame().TickLength(), IsPlayed() && m_style.countsDown);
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
    Settle();
    SaveStars();
    KeepNow();
    Enter(Stage::Closed);
    Hold();  // never released, so that a driver's own threads stop too
}

void Controller::Abandon()
{
    m_autosave.GiveUp();
    Enter(Stage::Closed);
    Hold();
}

/// The question waits for the first move, as only that makes this game replace the kept one.
bool Controller::LeaveReady()
{
    if (GetPhase() != Phase::Ready)
        return true;
    if (m_mode == Mode::Live && GetGame().Ticks() == 0 && m_autosave.KeepsAnothersStake() &&
        !Confirm(Loss::KeptGame))
    {
        if (m_stage != Stage::Closed)
            Continue();
        return false;
    }
    m_foundKeptGame = false;
    m_clock.Begin();
    if (!IsSolo())
        m_clock.Interrupt();
    return true;
}

void Controller::Begin()
{
    LeaveReady();
    Update();
}

void Controller::Give(const Command& command)
{
    if (m_style.takesTurns && IsPlayed() && !m_clock.IsHeld())
        m_clock.SetPaused(false);
    const auto* steer = std::get_if<Steer>(&command);
    const bool isHeeded = steer == nullptr || GetPhase() != Phase::Ready || !m_style.countsDown ||
                          !IsSolo() || GetGame().CanGo(*steer);
    if (isHeeded && !m_clock.IsStopped() && m_stage != Stage::Interlude && LeaveReady())
    {
        if (m_clock.AcceptsCommands())
            Send(command);
        else if (steer != nullptr && GetPhase() == Phase::Countdown)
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

bool Controller::Skip()
{
    if (m_stage != Stage::Ending && m_stage != Stage::Interlude)
        return false;
    if (m_inStage >= kReactionTime)
        m_inStage =
            std::max(kEnding, kInterlude);  // it ends in the next frame, and not inside a key's handler
    return !m_clock.IsPaused();
}

void Controller::AwaitPlayer()
{
    if (IsPlayed() && IsSolo())
        m_clock.Wait();
    else
        m_clock.Interrupt();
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
    m_clock.FillTick();
    Update();
}

void Controller::Advance(Duration passed)
{
    m_autosave.Pass(passed);
    if (m_stage == Stage::Ending && !m_clock.IsHeld() && (m_inStage += passed) >= kEnding)
    {
        Settle();
        if (m_stage != Stage::Closed)
            m_host.OnGameOver();
        return;
    }
    if (m_stage != Stage::Interlude)
        m_clock.Advance(passed);
    else if (m_clock.NeedsFrames() &&
             (m_inStage += std::chrono::round<Duration>(passed * m_clock.Speed())) >= kInterlude)
    {
        Enter(Stage::Running);
        AwaitPlayer();
    }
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
    return m_stage != Stage::Closed &&
           (m_clock.NeedsFrames() || (m_stage == Stage::Ending && !m_clock.IsHeld()) || awaitsAutosave);
}

void Controller::Update()
{
    m_driver->Refresh();
    if (m_driver->IsFinished() && GetPhase() != Phase::Over)
        Finish();
    const Events events = m_driver->TakeEvents();
    if (GetPhase() != Phase::Over && std::ranges::count(events, kSentBack, &Event::what) > 0)
        AwaitPlayer();
    if (m_stage != Stage::Ending && std::ranges::count(events, kLevelEntered, &Event::what) > 0)
    {
        Enter(Stage::Interlude);
        SaveStars();
    }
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
    m_autosave.AwaitSave();
    if (m_mode == Mode::Live)
        m_scores.Take(*m_driver->GetRun(), m_host.Players());
    else
        m_scores.Pass();
    if (!m_scores.HasUnsaved())
        m_autosave.GiveUp();
    Enter(Stage::Ending);
}

void Controller::Settle()
{
    if (m_stage != Stage::Ending)
        return;
    Enter(Stage::Running);
    if (m_scores.HasUnsaved())
    {
        m_host.SaveWithRetry(Message("Your score has not been saved yet."), [this] { m_scores.Save(); });
        m_autosave.GiveUp();
    }
    if (IsInContest())
        m_host.OnRoundPlayed();
}

void Controller::SaveStars()
{
    if (UnfinishedRun() == nullptr)
        return;
    m_autosave.AwaitSave();
    m_scores.SaveStars(GetGame(), m_autosave.Token());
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
        m_host.SaveWithRetry(Message("The game in progress could not be kept for later."),
                             [&] { m_autosave.SaveNow(run); });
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
