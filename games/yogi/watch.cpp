#include "games/yogi/watch.h"

namespace yogi
{
Watch::Watch(const Park& park) : m_park(&park)
{
    for (const Post& post : park.Posts())
        m_lookouts.emplace_back(park, post);
    Restock();
}

bool Watch::Holds(Cell yogi) const
{
    return std::ranges::any_of(m_lookouts, [&](const Lookout& lookout) { return lookout.Holds(yogi); });
}

bool Watch::Drop(Cell cell)
{
    if (!m_hasSandwich || !m_park->IsOpen(cell))
        return false;
    m_hasSandwich = false;
    m_sandwich = cell;
    for (Lookout& lookout : m_lookouts)
        if (lookout.GetMood() == Mood::Hungry)
            lookout.GoBack();
    return true;
}

std::optional<int> Watch::StepsInEarshot(const Lookout& lookout, Cell cell) const
{
    if (!lookout.IsIdle() || Steps(lookout.At(), cell) > kEarshot)
        return std::nullopt;
    const std::optional<int> steps = m_park->GetTrails().StepsBetween(lookout.At(), cell);
    return steps > kEarshot ? std::nullopt : steps;
}

std::optional<std::size_t> Watch::WhoSmells(Cell cell) const
{
    std::optional<std::size_t> nearest;
    int fewest = kEarshot + 1;
    for (std::size_t index = 0; index < m_lookouts.size(); ++index)
        if (const int steps = StepsInEarshot(m_lookouts[index], cell).value_or(fewest); steps < fewest)
            std::tie(nearest, fewest) = std::pair(index, steps);
    return nearest;
}

std::vector<Watch::Deed> Watch::Step(Cell yogi)
{
    std::vector<Deed> deeds;
    if (Holds(yogi))  // he has run into the arms of one
        return deeds;
    Look(yogi, deeds);  // before they move too, or he could slip through one of them
    for (Lookout& lookout : m_lookouts)
    {
        if (m_park->HasTwigs(yogi) && StepsInEarshot(lookout, yogi))
            lookout.Hear(yogi);
        const bool wasChasing = lookout.GetMood() == Mood::Chasing;
        lookout.Step(yogi);
        if (wasChasing && !lookout.IsAfterYogi())
            deeds.push_back({kShakenOff, lookout.At()});
    }
    ServeSandwich(deeds);
    Look(yogi, deeds);
    return deeds;
}

void Watch::Look(Cell yogi, std::vector<Deed>& deeds)
{
    for (Lookout& lookout : m_lookouts)
    {
        if (lookout.IsAfterYogi() || !lookout.Sees(yogi))
            continue;
        deeds.push_back({kSeen, lookout.At()});
        lookout.Alarm();
        if (lookout.GetPost().isTower)  // his bell calls the others
            for (Lookout& other : m_lookouts)
                if (other.IsIdle())
                    other.Alarm();
    }
}

void Watch::ServeSandwich(std::vector<Deed>& deeds)
{
    if (!m_sandwich)
        return;
    const Cell place = *m_sandwich;
    const auto isHungry = [](const Lookout& lookout) { return lookout.GetMood() == Mood::Hungry; };
    const auto eater = std::ranges::find_if(m_lookouts, [&](const Lookout& lookout) {
        return lookout.WouldEat() && Steps(lookout.At(), place) <= 1;
    });
    if (eater != m_lookouts.end())
    {
        eater->Eat();
        deeds.push_back({kBitten, eater->At()});
        m_sandwich.reset();
        for (Lookout& lookout : m_lookouts)
            if (isHungry(lookout))
                lookout.GoBack();
    }
    else if (const auto nearest = WhoSmells(place); nearest && std::ranges::none_of(m_lookouts, isHungry))
        m_lookouts[*nearest].Smell(place);
}

std::u16string Watch::Key() const
{
    std::u16string key(1, static_cast<char16_t>(m_hasSandwich));
    key.reserve(2 + 4 * m_lookouts.size());
    for (const Lookout& lookout : m_lookouts)
        lookout.AppendKey(key);
    if (m_sandwich)
        key += static_cast<char16_t>(m_park->GetSize().IndexOf(*m_sandwich));
    return key;
}
}
