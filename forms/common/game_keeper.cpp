#include "forms/common/game_keeper.h"

#include "forms/common/messages.h"
#include "games/core/replay.h"

#include <wx/intl.h>
#include <wx/log.h>

GameKeeper::GameKeeper(wxWindow& form, Database& database, const GameType& game, Session& session,
                       std::function<const Run*()> unfinishedRun)
    : m_form(form), m_database(database), m_game(game), m_session(session),
      m_unfinishedRun(std::move(unfinishedRun)), m_autosave(database, game.id)
{
    Bind(wxEVT_TIMER, &GameKeeper::OnTimer, this);
}

GameKeeper::KeptGame GameKeeper::Fetch() const
{
    const auto suspended = SuspendedStore(m_database).Load(m_game.id);
    if (!suspended)
        throw InputError("there is no unfinished game to continue");
    const Replay replay = ReadReplay(suspended->replay, {&m_game});
    Run run = PlayBack(replay);
    RequireRecordedResult(replay, run.GetGame());

    Choice choice = ChoiceOf(m_game, replay.setup);
    if (!choice.daily)
        choice.seed.reset();
    return {std::move(run), std::move(choice), suspended->owner};
}

void GameKeeper::MakeWay(bool isForLiveGame, std::optional<std::string> owner)
{
    if (!isForLiveGame)
        KeepNow();
    else if (owner != m_autosave.Owner())
        GiveUp();
    const Run* run = m_unfinishedRun();
    m_hasInterruptedGame =
        !isForLiveGame && (m_hasInterruptedGame || (run != nullptr && run->GetGame().Ticks() > 0));
    m_autosave.Begin(std::move(owner));
}

void GameKeeper::Follow()
{
    if (const Run* run = m_unfinishedRun(); run != nullptr && !IsRunning() && m_autosave.HasChanged(*run))
        StartOnce(static_cast<int>(Milliseconds(Autosave::kInterval).count()));
}

void GameKeeper::OnTimer(wxTimerEvent& /*event*/)
{
    if (const Run* run = m_unfinishedRun())
        m_autosave.SaveSoon(*run);
}

void GameKeeper::KeepNow()
{
    if (const Run* unfinished = m_unfinishedRun())
    {
        const Run run = *unfinished;
        const ClockHold hold(m_session);
        WithRetry(&m_form, _("The game in progress could not be kept for later."),
                  [&] { m_autosave.SaveNow(run); });
    }
    Stop();
}

void GameKeeper::GiveUp()
{
    Stop();
    try
    {
        m_autosave.Discard();
    }
    catch (const StoreError& error)  // the worst outcome is an offer to continue a game that is over
    {
        wxLogDebug("%s", error.what());
    }
}
