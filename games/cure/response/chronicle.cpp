#include "games/cure/response/chronicle.h"

#include <algorithm>

namespace cure
{
void Chronicle::Begin(std::size_t country, int day, std::optional<std::size_t> source)
{
    if (!source)
        m_chains.push_back({.country = country, .day = day});
    m_latest[country] = {source ? m_latest[*source].chain : m_chains.size() - 1, !source};
    ++ChainIn(country).outbreaks;
    ++m_story.outbreaks;
}

void Chronicle::NoteTeam(std::size_t country, int day)
{
    if (Chain& chain = ChainIn(country); m_latest[country].isFlareUp && !chain.firstTeamDay)
        chain.firstTeamDay = day;
}

Story Chronicle::GetStory() const
{
    Story story = m_story;
    if (!m_chains.empty())
        story.worst = std::ranges::max(m_chains, {}, &Chain::cases);
    return story;
}
}
