#include "games/yogi/lookout.h"

#include <string>

namespace yogi
{
namespace
{
constexpr int kLookSteps = 13;
constexpr int kTowerLookSteps = 19;
constexpr int kRestSteps = 7;  ///< At each end of a beat.
constexpr int kWarningSteps = 4;
constexpr int kAlarmSteps = 4;
constexpr int kWalkPace = 2;
/// In a chase he gains a cell in this many steps, so that running alone saves nobody.
constexpr int kStepsToGain = 4;
constexpr int kGlanceSteps = 4;
constexpr int kSearchSteps = 2 * kGlanceSteps;
constexpr int kMealSteps = 30;
constexpr int kGulpSteps = 10;
}

Lookout::Lookout(const Park& park, const Post& post)
    : m_park(&park), m_post(&post), m_cell(post.cell), m_home(post.cell), m_target(post.cell),
      m_facing(post.views.front()), m_stride{post.cell}
{
    if (post.beat)
    {
        m_home = post.beat->Last();
        GoBack();
    }
}

bool Lookout::IsIdle() const
{
    return !m_post->isTower && !IsAfterYogi() && m_mood != Mood::Hungry && m_mood != Mood::Eating;
}

std::optional<Cone> Lookout::Sight() const
{
    if (m_mood == Mood::Chasing || MealLeft() > 0)
        return std::nullopt;
    return Cone{m_cell, m_facing, m_post->isTower};
}

std::optional<Cone> Lookout::NextSight() const
{
    Direction next = m_facing;
    if (m_time < 0)
        next = m_park->GetTrails().Toward(m_cell, m_target).value_or(m_facing);
    else if (m_mood == Mood::Watching && m_time >= WatchSteps() - kWarningSteps)
        next = NextFacing();
    else if (m_mood == Mood::Searching && m_time < kGlanceSteps)
        next = Opposite(m_facing);
    return next == m_facing ? std::nullopt : std::optional(Cone{m_cell, next, m_post->isTower});
}

bool Lookout::Sees(Cell yogi) const
{
    const std::optional<Cone> cone = Sight();
    return cone && cone->Covers(*m_park, yogi) && !m_park->IsCover(yogi);
}

int Lookout::MealLeft() const
{
    if (m_mood == Mood::Gulping)
        return 100 - 100 * m_time / kGulpSteps;
    return m_mood == Mood::Eating ? 100 - 100 * m_time / kMealSteps : 0;
}

void Lookout::Become(Mood mood)
{
    m_mood = mood;
    m_time = 0;
    m_hasGulped = m_hasGulped && mood != Mood::Watching;
}

void Lookout::SetOffTo(Mood mood, Cell target)
{
    if (m_mood != mood)
        Become(mood);
    m_target = target;
}

/// He takes a moment to turn, so that Yogi can get out of his way.
void Lookout::Notice(Mood mood, Cell target)
{
    const bool isOnHisWay = m_mood == mood;
    SetOffTo(mood, target);
    if (!isOnHisWay)
        m_time = -kWarningSteps;
}

void Lookout::Alarm()
{
    SetOffTo(Mood::Alarmed, m_cell);
}

void Lookout::Eat()
{
    m_hasGulped = m_hasGulped || m_mood == Mood::Chasing;
    Become(m_mood == Mood::Chasing ? Mood::Gulping : Mood::Eating);
}

void Lookout::GoBack()
{
    SetOffTo(Mood::Walking, m_home);
}

void Lookout::Step(Cell yogi)
{
    ++m_time;
    m_stride.done = std::min(m_stride.done + 1, m_stride.steps);
    switch (m_mood)
    {
    case Mood::Watching: return Watch();
    case Mood::Alarmed: return Shout(yogi);
    case Mood::Chasing: return Chase(yogi);
    case Mood::Searching: return Search();
    case Mood::Walking:
        if (!Walk())
            Become(Mood::Watching);
        return;
    case Mood::Following:
        if (!Walk())
            Become(Mood::Searching);
        return;
    case Mood::Hungry: Walk(); return;
    case Mood::Gulping:
        if (m_time == kGulpSteps)
            Become(Mood::Chasing);
        return;
    case Mood::Eating:
        if (m_time == kMealSteps)
            GoBack();
    }
}

int Lookout::WatchSteps() const
{
    if (m_post->beat)
        return kRestSteps;
    return m_post->isTower ? kTowerLookSteps : kLookSteps;
}

/// At a post he turns clockwise to his next view, and on a beat he turns back.
Direction Lookout::NextFacing() const
{
    if (const std::optional<Shuttle>& beat = m_post->beat)
        return m_home == beat->first ? beat->along : Opposite(beat->along);
    Direction next = Turned(m_facing, 1);
    while (std::ranges::count(m_post->views, next) == 0)
        next = Turned(next, 1);
    return next;
}

void Lookout::Watch()
{
    // One who has just come home takes up his watch at once.
    const bool looksAway = !m_post->beat && std::ranges::count(m_post->views, m_facing) == 0;
    if (m_time < WatchSteps() && !looksAway)
        return;
    m_time = 0;
    m_facing = NextFacing();
    if (const std::optional<Shuttle>& beat = m_post->beat)
    {
        m_home = m_home == beat->first ? beat->Last() : beat->first;
        GoBack();
    }
}

/// One who cannot get at Yogi goes on shouting for as long as he sees him.
void Lookout::Shout(Cell yogi)
{
    if (m_time < kAlarmSteps)
        return;
    if (!m_post->isTower && m_park->GetTrails().StepsBetween(m_cell, yogi))
        SetOffTo(Mood::Chasing, yogi);
    else if (Sees(yogi))
        m_time = kAlarmSteps;
    else
        GoBack();
}

void Lookout::Chase(Cell yogi)
{
    if (m_park->IsCover(yogi) || !m_park->IsOpen(yogi))
        return Become(Mood::Following);
    m_target = yogi;
    const Cell from = m_cell;
    if (!Move(1) && m_cell != yogi)
        return Become(Mood::Searching);
    m_time %= kStepsToGain;
    if (m_time == 0)
        Move(1);
    m_stride = {from, 1, 0};
}

void Lookout::Search()
{
    if (m_time == kSearchSteps)
        GoBack();
    else if (m_time == kGlanceSteps)
        m_facing = Opposite(m_facing);
}

bool Lookout::Walk()
{
    if (m_time < 0)
        return true;
    m_time %= kWalkPace;
    return m_time > 0 || Move(kWalkPace);
}

bool Lookout::Move(int steps)
{
    const std::optional<Direction> way = m_park->GetTrails().Toward(m_cell, m_target);
    if (!way)
        return false;
    m_stride = {m_cell, steps, 0};
    m_facing = *way;
    m_cell = m_cell + *way;
    return true;
}

void Lookout::AppendKey(std::u16string& key) const
{
    for (const Cell cell : {m_cell, m_home, m_target})
        key += static_cast<char16_t>(m_park->GetSize().IndexOf(cell));
    key += static_cast<char16_t>(m_time * 128 + (m_hasGulped ? 64 : 0) + static_cast<int>(m_mood) * 4 +
                                 static_cast<int>(m_facing));
}
}
