#include "forms/play/autosave.h"

#include "db/score_writer.h"
#include "games/core/replay/timeline.h"

namespace
{
constexpr std::chrono::seconds kSaveInterval{2};
}

bool Autosave::HasKeptGame() const
{
    try
    {
        return Store().Has(m_game.id);
    }
    catch (const StoreError&)
    {
        return false;
    }
}

bool Autosave::KeepsAnothersStake() const
{
    try
    {
        const KeptGame kept = Fetch();
        return kept.owner != m_owner && kept.run.GetGame().HasStake();
    }
    catch (const std::runtime_error&)  // none is kept, or none that could be continued
    {
        return false;
    }
}

Autosave::KeptGame Autosave::Fetch() const
{
    const auto kept = Store().Load(m_game.id);
    if (!kept)
        throw InputError(Message("there is no unfinished game to continue"));
    return {Verified(ReadReplay(kept->replay, {&m_game})), kept->owner};
}

void Autosave::Begin(std::optional<std::string> owner)
{
    AwaitSave();
    m_isStored = owner.has_value();
    m_owner = owner ? std::move(*owner) : NewUid();
    m_saved = {};
}

void Autosave::SaveIfDue(const Run& run, bool hasStopped)
{
    if (m_sinceSave < kSaveInterval && !hasStopped)
        return;
    m_sinceSave = {};
    if (m_saving.valid() && m_saving.wait_for(Milliseconds::zero()) != std::future_status::ready)
        return;
    AwaitSave();
    if (!HasChanged(run))
        return;
    m_saved = PositionOf(run);
    m_saving = std::async(std::launch::async, [this, store = Store(), copy = Run(run)]() mutable {
        store.Save(m_game.id, {m_owner, ReplayText(copy)});
    });
}

void Autosave::SaveNow(const Run& run)
{
    AwaitSave();
    // Even if it is unchanged: another window may have taken its place since.
    if (run.GetGame().Ticks() == 0 && run.Log().empty())
        return;
    Store().Save(m_game.id, {m_owner, ReplayText(run)});
    m_saved = PositionOf(run);
    m_isStored = true;
}

void Autosave::GiveUp(const std::optional<std::string>& unless)
{
    AwaitSave();
    try
    {
        if (unless != m_owner && std::exchange(m_isStored, false))
            Store().Discard(m_game.id, m_owner);
    }
    catch (const StoreError&)  // the worst outcome is an offer to continue a game that was given up
    {
    }
}

void Autosave::AwaitSave()
{
    if (!m_saving.valid())
        return;
    try
    {
        m_saving.get();
        m_isStored = true;
    }
    catch (const StoreError&)
    {
        m_saved = {};
    }
}
