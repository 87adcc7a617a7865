#include "games/labyrinth/hunt/hunter.h"

#include "games/core/board/path_search.h"

namespace labyrinth
{
namespace
{
/// A charge loses this much at each corner.
constexpr int kSkidTicks = 7;
constexpr int kSniffTicks = 50;
constexpr int kRounds = 3;
constexpr int kMildestArea = 25;
constexpr int kAreaPerTemper = 95;
/// Its nose takes it to within this many cells of the player, and no nearer.
constexpr int kScent = 3;
}

Temper Temper::For(Size labyrinth)
{
    // From the smallest labyrinths to the largest.
    // clang-format off
    constexpr std::array<Temper, 5> tempers{{
    //      nap   stir  hearing  jingle  clatter  sight  prowlPace  followPace  chargePace  breath  cunning
        {  3000,    80,       5,      0,       4,     5,        22,         16,          9,     12,       0},
        {  1500,    65,       7,      2,      18,     6,        19,         13,          8,     14,      40},
        {   600,    55,       8,      2,      24,     7,        16,         11,          7,     17,      60},
        {   300,    45,       9,      3,      24,     8,        14,         10,          7,     20,      75},
        {   100,    35,       9,      3,      24,     9,        14,         10,          6,     21,      75},
    }};
    // clang-format on
    return tempers.at(
        static_cast<std::size_t>(std::clamp((labyrinth.Area() - kMildestArea) / kAreaPerTemper, 0, 4)));
}

Hunter::Hunter(const Den& den, Seed seed)
    : m_temper(Temper::For(den.Map().GetSize())), m_random(seed),
      m_waitLeft(m_temper.nap / 2 + m_random.Below(m_temper.nap)), m_cell(den.Lair()), m_from(m_cell)
{
}

void Hunter::Become(Mood mood, int ticks)
{
    m_mood = mood;
    m_waitLeft = ticks;
}

/// Or for the nearest place to it that the dragon can get to.
void Hunter::HeadFor(const Den& den, Cell goal)
{
    const auto admits = [&](Cell cell) { return den.AdmitsDragon(cell); };
    const Cell nearest = std::ranges::min(den.Haunts(), {}, [&](Cell cell) { return Steps(cell, goal); });
    m_route = PathToSource(DistancesOver(den.Map().GetSize(), m_cell, admits), nearest,
                           [](Cell, Direction) { return true; });
    m_route.pop_back();
}

void Hunter::Hear(const Den& den, Cell noise)
{
    HeadFor(den, noise);
    m_roundsLeft = kRounds;
    if (m_mood == Mood::Asleep)
        Become(Mood::Stirring, m_temper.stir);
    else if (m_mood == Mood::Prowling || (m_mood == Mood::Sniffing && m_breathLeft > 0))
        Become(Mood::Following);
}

bool Hunter::Sees(const Den& den, const Quarry& quarry) const
{
    const Cell player = quarry.cell;
    if (quarry.isWarded || (player.x != m_cell.x && player.y != m_cell.y) ||
        Steps(m_cell, player) > (quarry.isLit ? m_temper.sight : kNose))
        return false;
    if (player == m_cell)
        return true;
    const Direction way = Toward(m_cell, player);
    for (Cell cell = m_cell; cell != player; cell = cell + way)
        if (!den.Map().IsFloor(cell))
            return false;
    return quarry.isLit || way == m_heading;
}

void Hunter::Prowl(const Den& den, Cell player)
{
    if (m_missesKey && m_temper.cunning > 0 &&
        !std::exchange(m_hasTriedDoor, true))  // it knows where a thief must go
    {
        Become(Mood::Following);
        return HeadFor(den, den.Map().Exit());
    }
    Become(Mood::Prowling);
    if (!m_missesKey && m_roundsLeft-- <= 0)
        return HeadFor(den, den.Lair());
    const Cell spot = m_missesKey && m_random.Percent(35) ? den.Map().Exit() : player;
    std::vector<Cell> places = den.Haunts();
    std::erase_if(places,
                  [&](Cell cell) { return KingSteps(cell, spot) > kScent || KingSteps(cell, player) < 2; });
    HeadFor(den,
            m_random.Pick(!places.empty() && m_random.Percent(m_temper.cunning) ? places : den.Haunts()));
}

void Hunter::EndWait(const Den& den, const Quarry& quarry)
{
    if (m_mood == Mood::Asleep)
    {
        m_roundsLeft = kRounds;
        Become(Mood::Stirring, m_temper.stir);
    }
    else if (m_mood == Mood::Roaring)
        Become(Mood::Charging);
    else if (!m_route.empty())
        Become(Mood::Following);
    else
        Prowl(den, quarry.cell);
    m_breathLeft = m_temper.breath;
}

void Hunter::Walk(const Den& den, const Quarry& quarry)
{
    if (m_mood == Mood::Charging && m_breathLeft-- == 0)
        m_route.clear();
    if (m_route.empty() && m_mood != Mood::Prowling)
        return Become(Mood::Sniffing, m_missesKey && !m_hasTriedDoor ? kSniffTicks / 4 : kSniffTicks);
    if (m_route.empty() && m_cell == den.Lair() && m_roundsLeft < 0 && !m_missesKey)
        return Become(Mood::Asleep, m_temper.nap);
    if (m_route.empty())
        return Prowl(den, quarry.cell);
    const Cell next = m_route.back();
    const bool turns = m_heading != Toward(m_cell, next);
    m_heading = Toward(m_cell, next);
    if (next == quarry.cell)  // it sees that in the next tick
        return;
    m_route.pop_back();
    m_cell = next;
    m_stepLeft = m_stepTicks = m_mood == Mood::Charging    ? m_temper.chargePace + (turns ? kSkidTicks : 0)
                               : m_mood == Mood::Following ? m_temper.followPace
                                                           : m_temper.prowlPace;
}

void Hunter::Tick(const Den& den, const Quarry& quarry)
{
    m_stepLeft = std::max(0, m_stepLeft - 1);
    if (m_stepLeft == 0)
        m_from = m_cell;
    const bool isOutOfBreath = m_mood == Mood::Sniffing && m_breathLeft <= 0;
    if (m_mood != Mood::Asleep && m_mood != Mood::Stirring && !isOutOfBreath && Sees(den, quarry))
    {
        if (m_route.empty() || m_route.front() != quarry.cell)
            HeadFor(den, quarry.cell);
        if (!IsAttacking())
        {
            m_heading = Toward(m_cell, quarry.cell);
            return Become(Mood::Roaring, kRoarTicks);
        }
    }
    if (m_waitLeft > 0)
    {
        if (--m_waitLeft == 0)
            EndWait(den, quarry);
    }
    else if (m_stepLeft == 0)
        Walk(den, quarry);
}
}
