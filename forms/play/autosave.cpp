#include "forms/play/autosave.h"

#include "db/score_store.h"
#include "games/core/replay.h"

void Autosave::Begin(std::optional<std::string> owner)
{
    AwaitSave();
    m_isStored = owner.has_value();
    m_owner = owner ? std::move(*owner) : NewUid();
    m_saved = {};
}

bool Autosave::HasChanged(const Run& run) const
{
    return m_saved != Progress(run.GetGame().Ticks(), run.Log().size());
}

void Autosave::SaveSoon(const Run& run)
{
    if (m_saving.valid() && m_saving.wait_for(Milliseconds::zero()) != std::future_status::ready)
        return;
    AwaitSave();
    if (!HasChanged(run))
        return;
    m_saved = {run.GetGame().Ticks(), run.Log().size()};
    m_saving = std::async(std::launch::async, [this, copy = Run(run)] {
        m_store.Save(m_game, {m_owner, ReplayText(copy)});
    });
}

void Autosave::SaveNow(const Run& run)
{
    AwaitSave();
    // Even if it is unchanged: another window may have taken its place since.
    if (run.GetGame().Ticks() == 0 && run.Log().empty())
        return;
    m_store.Save(m_game, {m_owner, ReplayText(run)});
    m_isStored = true;
}

void Autosave::Discard()
{
    AwaitSave();
    if (std::exchange(m_isStored, false))
        m_store.Discard(m_game, m_owner);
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
