#include "forms/programs/schedule.h"

#include "games/core/support/text.h"

#include <set>

Schedule::Schedule(TournamentPlan plan) : m_plan(std::move(plan)), m_levels(m_plan.levels)
{
    const GameType& game = *m_plan.game;
    std::set<std::string> names;
    for (const Entrant& entrant : m_plan.entrants)
        if (!names.insert(entrant.name.Key()).second)
            throw InputError(Message("two bots are called %s", Quoted(entrant.name.Text())));
    if (game.protocol.isDuel && names.size() < 2)
        throw InputError(Message("a tournament needs at least two bots"));
    if (names.empty())
        throw InputError(Message("a tournament needs a bot"));

    for (std::size_t first = 0; first < names.size(); ++first)
        for (std::size_t second = first + 1; second < names.size(); ++second)
            m_pairs.push_back({first, second});
    if (m_levels.empty() && game.startsGenerated)
        m_levels = {DefaultChoice(game).level};
    else if (m_levels.empty())
        for (std::size_t index = 0; index < game.ShippedCount(); ++index)
            m_levels.emplace_back(ShippedLevel{index});
}

std::size_t Schedule::Seeds() const
{
    return m_plan.game->protocol.playsLevelOnce && std::holds_alternative<Level>(m_levels.front()) ? 1
                                                                                                   : Games();
}

std::size_t Schedule::Size() const
{
    if (m_plan.game->protocol.isDuel)
        return m_pairs.size() * Games();
    return m_plan.entrants.size() * (m_plan.levels.empty() ? Games() : m_levels.size() * Seeds());
}

Fixture Schedule::At(std::size_t index) const
{
    return m_plan.game->protocol.isDuel ? Duel(index) : Solo(index);
}

/// In a round, each pair plays from both sides. An odd number of games leaves the last round half.
Fixture Schedule::Duel(std::size_t index) const
{
    const std::size_t round = index / (2 * m_pairs.size());
    const std::size_t inRound = index % (2 * m_pairs.size());
    const std::size_t sides = std::min<std::size_t>(2, Games() - 2 * round);
    const std::array<std::size_t, 2>& pair = m_pairs[inRound / sides];
    const std::size_t side = inRound % sides;
    return {{pair.at(side), pair.at(1 - side)},
            {m_levels[round % m_levels.size()], m_plan.options, m_plan.firstSeed + round / m_levels.size()}};
}

Fixture Schedule::Solo(std::size_t index) const
{
    const std::size_t course = index / m_plan.entrants.size();
    const bool takesLevelsInTurn = m_plan.levels.empty();
    return {{index % m_plan.entrants.size()},
            {m_levels[takesLevelsInTurn ? course % m_levels.size() : course / Seeds()], m_plan.options,
             m_plan.firstSeed + (takesLevelsInTurn ? course : course % Seeds())}};
}
