// The middle layer between a game and its form. It has no window, and is told how much time has passed.
#pragma once

#include "forms/play/autosave.h"
#include "forms/play/driver.h"
#include "forms/play/launch.h"
#include "forms/play/scorekeeper.h"

enum class Mode
{
    Live,   ///< The player plays, and an unfinished game is kept.
    Trial,  ///< The player tries a level from the editor. It is never kept, and earns no score.
    Demo,
    Replay
};

/// Where a controller is with its game. docs/structure.md draws it.
enum class Stage
{
    Empty,      ///< Before the first Start.
    Running,    ///< The PlayClock says whether the game waits, counts down, is played or is over.
    Interlude,  ///< A cleared level is celebrated, and the next one waits.
    Ending,     ///< The player's game is over, and stays in view for a moment.
    Closed      ///< For good.
};

struct PlayStyle
{
    /// For a game in which orders are given during a pause. Any other waits for the first move.
    bool startsPaused = false;
    /// For pieces that cannot stand still: a countdown follows each pause, and starts a game of several
    /// people. A turn that is given during it is the first one.
    bool countsDown = false;
    bool takesTurns = false;         ///< Nothing happens between moves, so a move ends a pause.
    std::optional<Command> restart;  ///< For a game that restarts by a command of its own, which it can undo.
};

/// What a new game would take the place of.
enum class Loss
{
    GameInProgress,
    KeptGame,
    Contest  ///< The player would leave a contest's round for a game that does not count there.
};

/// It starts, continues, pauses, keeps and ends a game.
class Controller
{
public:
    using Duration = PlayClock::Duration;

    /// The form, or a test.
    class Host
    {
    public:
        /// Another game has taken the last one's place. OnChanged follows.
        virtual void OnLoaded() = 0;

        /// After every frame, command and change of phase, with what has happened in the game since.
        virtual void OnChanged(const Events& events) = 0;

        /// A moment after the player has finished a game, unless another has been started by then.
        virtual void OnGameOver() = 0;

        /// Once a game of a contest's round is over, and its score saved.
        virtual void OnRoundPlayed() {}

        /// Asks whether the player agrees to lose a game that has something at stake.
        virtual bool ConfirmLoss(Loss loss) = 0;
        /// Runs `save`, which may throw StoreError, until it works or the player gives up.
        virtual void SaveWithRetry(const Message& failure, const std::function<void()>& save) = 0;

        /// For a game of several people. One who plays alone is the current player.
        virtual Names Players() const { return {}; }

        virtual std::unique_ptr<Driver> NewDriver(Session session);
        /// For work that may take long, and that touches neither the controller nor a window.
        virtual void Await(const std::function<void()>& work) { work(); }

    protected:
        ~Host() = default;
    };

    Controller(const GameType& type, PlayStyle style, Database& database, Settings& settings, Host& host);

    /// Playing another game gives up the one in progress, after a question if it has something at stake.
    /// Watching one keeps it. Throws, and changes nothing, if the game cannot be made.
    void Start(const Launch& launch);

    /// The same course from its beginning.
    void Restart();
    /// The level after this one, if HasNext.
    void Next();

    /// What Enter does: it ends a pause, returns from a demo, and takes the likely step after the end.
    void Proceed();

    /// Keeps an unfinished game. The host hears nothing more.
    void Close();

    /// Like Close, but an unfinished game is not kept.
    void Abandon();

    /// Leaves the Ready phase. If that would replace a kept game, the player may continue that instead.
    void Begin();

    /// Ignored during a pause or a countdown, but for an early turn. The first move ends the Ready phase.
    void Give(const Command& command);

    /// For what may be decided during a pause too, such as a purchase.
    void GiveAnyTime(const Command& command);

    /// Cuts short a celebration, or an ending that has been seen. Returns whether there is either.
    bool Skip();
    void SetPaused(bool paused);
    void TogglePause() { SetPaused(!m_clock.IsPaused()); }
    /// For when the player has lost the means to steer. A demo or a replay goes on.
    void PauseIfPlaying();
    void SetSpeed(double speed);

    /// For the Replay mode.
    void Seek(std::int64_t tick);

    /// Call it for each frame, for as long as NeedsFrames holds.
    void Advance(Duration passed);
    bool NeedsFrames() const;

    /// Takes up what the driver's threads have done, and tells the host.
    void Update();

    Mode GetMode() const { return m_mode; }
    Stage GetStage() const { return m_stage; }

    /// Whether the player is playing, as opposed to watching.
    bool IsPlayed() const { return m_mode == Mode::Live || m_mode == Mode::Trial; }

    /// While a cleared level is being celebrated, how long that has gone on.
    std::optional<Duration> Interlude() const
    {
        return m_stage == Stage::Interlude ? std::optional(m_inStage) : std::nullopt;
    }
    bool HasNext() const;
    /// Whether Proceed would start the next level.
    bool MovesOn() const { return HasNext() && GetGame().IsVictory() && IsSolo(); }
    bool IsInContest() const { return m_mode == Mode::Live && m_choice.round; }
    bool IsSolo() const { return GetGame().Humans().size() == 1; }
    /// Whether a kept game could be continued in place of this one, which has not begun.
    bool OffersContinuation() const { return m_foundKeptGame; }

    const GameType& Type() const { return m_type; }
    const PlayStyle& Style() const { return m_style; }
    const Game& GetGame() const { return m_driver->GetGame(); }
    const Driver& GetDriver() const { return *m_driver; }
    const PlayClock& Clock() const { return m_clock; }
    const Choice& CurrentChoice() const { return m_choice; }
    Scorekeeper& Scores() { return m_scores; }
    const Scorekeeper& Scores() const { return m_scores; }
    HeldKeys& Keys() { return m_keys; }

private:
    friend class ClockHold;

    Phase GetPhase() const { return m_clock.GetPhase(); }
    void Enter(Stage stage);
    void Hold();
    void Release();

    /// Returns false if the player would rather keep the game in progress.
    bool StartFresh(Mode mode, const Choice& choice, Seed seed = FreshSeed());
    void StartReplay(const Replay& replay);
    void Continue();
    void Load(Mode mode, std::unique_ptr<Driver> driver, Choice choice,
              std::optional<std::string> owner = {});
    void Await(const std::function<void()>& work);
    void Announce();
    bool Confirm(Loss loss);
    /// Returns false if the player has gone back to the kept game.
    bool LeaveReady();
    void Send(const Command& command);
    void Finish();
    /// Leaves the Ending stage, with the score saved.
    void Settle();
    /// For a new situation, which the player gets time to take in.
    void AwaitPlayer();

    /// Null unless there is a game to keep.
    const Run* UnfinishedRun() const;
    void KeepNow();
    void SaveStars();

    const GameType& m_type;
    PlayStyle m_style;
    Database& m_database;
    Settings& m_settings;
    Host& m_host;
    Autosave m_autosave;
    Scorekeeper m_scores;
    PlayClock m_clock;
    HeldKeys m_keys;
    std::unique_ptr<Driver> m_driver;

    Stage m_stage = Stage::Empty;
    Duration m_inStage{};
    Mode m_mode = Mode::Live;
    Mode m_playedMode = Mode::Live;  ///< The last in which the player played. A demo returns to it.
    Choice m_choice;
    bool m_foundKeptGame = false;
    bool m_hasInterruptedGame = false;  ///< What is being watched took the place of a game in progress.
    std::map<int, Steer> m_earlyTurns;  ///< By player.
};

/// The code of the game in hand. A level of the player's own has none.
std::optional<std::string> CodeOf(const Controller& controller);

/// Holds a controller's clock for as long as it lives, as while a dialog is open.
class ClockHold
{
public:
    explicit ClockHold(Controller& controller) : m_controller(controller) { m_controller.Hold(); }
    ClockHold(const ClockHold&) = delete;
    ClockHold& operator=(const ClockHold&) = delete;
    ~ClockHold() { m_controller.Release(); }

private:
    Controller& m_controller;
};
