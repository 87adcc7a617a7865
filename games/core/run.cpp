#include "games/core/run.h"

Run::Run(const GameType& type, Setup setup) : m_type(&type)
{
    setup.options = type.CompleteOptions(setup.options);
    setup.history = &type.history;
    if (type.isCampaign != nullptr && !setup.levels.empty() && setup.origin == Origin::Shipped)
        setup.levelsSkipped =
            static_cast<int>(type.IndexIn(setup.rulesVersion, setup.levels.front().ContentKey()).value_or(0));
    m_game = type.start(std::move(setup));
}

Events Run::Apply(const Command& command)
{
    if (m_game->IsOver())
        return {};
    Events events = m_game->Apply(command);

    // A held key gives the same command on every tick, so it takes one entry.
    const std::int64_t tick = m_game->Ticks();
    if (!m_log.empty() && m_log.back().command == command && m_log.back().tick + m_log.back().repeat == tick)
        ++m_log.back().repeat;
    else
        m_log.push_back({tick, command});
    return events;
}

Events Run::Step(const std::vector<Command>& commands)
{
    Events events;
    for (const Command& command : commands)
        Append(events, Apply(command));
    Append(events, Tick());
    return events;
}
