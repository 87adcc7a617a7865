#include "games/labyrinth/hunt/hunt_game.h"

#include "games/core/board/path_search.h"
#include "games/core/support/json.h"
#include "games/labyrinth/labyrinth_type.h"

namespace labyrinth
{
namespace
{
constexpr int kRunTicks = 9;
constexpr int kSneakTicks = 14;
/// In steps along the corridors.
constexpr int kEyesGlow = 6;

std::shared_ptr<const Den> PlayableDen(const Level& level)
{
    auto den = std::make_shared<Den>(level);
    den->Map().CheckRoutes().RequirePlayable();
    den->Check().RequirePlayable();
    return den;
}
}

HuntGame::HuntGame(Setup setup)
    : CloneableGame(std::move(setup), 20), m_den(PlayableDen(CurrentLevel())),
      m_player(m_den->Map().Start(), kRunTicks), m_dragon(*m_den, GetSetup().seed),
      m_treasures(m_den->Treasures()), m_isExplored(m_den->Map().GetSize(), false),
      m_stepsFromPlayer(std::make_shared<Grid<int>>(m_den->Map().StepsFrom(m_player.At())))
{
    LookAround();
    Listen();
}

void HuntGame::OnAction(const Action& action)
{
    if (!kCover.Match(action))
        return Game::OnAction(action);
    m_isCovered = !m_isCovered;
    ReportAt(m_player.At(), kCovered);
    LookAround();
}

void HuntGame::OnTick()
{
    const Mood before = m_dragon.GetMood();
    const Cell from = m_player.At();
    if (m_player.TicksLeft() <= 1)  // a step that is under way keeps its pace
        m_player.SetStepTicks(m_isCovered ? kSneakTicks : kRunTicks);
    m_player.Tick([&](Cell cell) { return m_den->Map().IsFloor(cell) && cell != m_dragon.At(); });
    if (m_player.At() != from)
        Arrive();
    if (IsUnlocking() && ++m_unlocked == kUnlockTicks)
    {
        ReportAt(m_player.At(), kEscaped);
        return End(Status::Won);
    }

    const bool isWarded = m_player.At() == m_den->Map().Start();
    m_dragon.Tick(*m_den, {m_player.At(), !m_isCovered, isWarded});
    if (const Mood mood = m_dragon.GetMood();
        mood != before && (mood == Mood::Stirring || mood == Mood::Roaring))
    {
        m_wasSeenCovered = m_isCovered;
        m_roars += mood == Mood::Roaring ? 1 : 0;
        ReportAt(m_dragon.At(), mood == Mood::Roaring ? kRoared : kWoke);
    }
    Listen();
    if (m_dragon.GetMood() == Mood::Charging && IsDeadly(m_dragon.At(), m_player.At()))
    {
        ReportAt(m_player.At(), kCaught);
        End(Status::Lost);
    }
    else if (m_heart.Tick(m_dragon.GetMood() == Mood::Asleep ? m_warning.danger / 2 : m_warning.danger))
        Report({m_dragon.IsAttacking() ? kHeartPounded : kHeartbeat});
}

void HuntGame::Arrive()
{
    const Cell here = m_player.At();
    m_stepsFromPlayer = std::make_shared<Grid<int>>(m_den->Map().StepsFrom(here));
    LookAround();
    if (!m_isCovered || m_hasKey)
        MakeNoise(m_isCovered ? m_dragon.GetTemper().jingle : m_dragon.GetTemper().hearing);
    if (const bool isTreasure = std::erase(m_treasures, here) > 0; isTreasure || m_den->HasBones(here))
    {
        ReportAt(here, isTreasure ? kTreasureTaken : kCrunched);
        MakeNoise(m_dragon.GetTemper().clatter);
    }
    if (here == m_den->Key() && !std::exchange(m_hasKey, true))
    {
        ReportAt(here, kKeyTaken);
        m_dragon.MissKey();
        m_dragon.Hear(*m_den, here);
    }
    if (here != m_den->Map().Exit())
        return;
    ReportAt(here, m_hasKey ? kKeyTurned : kLocked);
    MakeNoise(m_dragon.GetTemper().hearing);
}

bool HuntGame::IsNearLoudChest() const
{
    const auto isNear = [&](Cell chest) { return (*m_stepsFromPlayer)[chest] <= kSight; };
    return (*m_stepsFromPlayer)[m_dragon.At()] <= m_dragon.GetTemper().clatter &&
           std::ranges::any_of(m_treasures, isNear);
}

void HuntGame::MakeNoise(int reach)
{
    if (const int steps = (*m_stepsFromPlayer)[m_dragon.At()]; steps != kUnreachable && steps <= reach)
        m_dragon.Hear(*m_den, m_player.At());
}

void HuntGame::LookAround()
{
    for (const Cell offset : Size{2 * Light() + 1, 2 * Light() + 1}.Cells())
        if (const Cell cell{m_player.At().x + offset.x - Light(), m_player.At().y + offset.y - Light()};
            m_isExplored.Holds(cell, false))
        {
            m_isExplored[cell] = true;
            ++m_exploredCount;
        }
}

void HuntGame::Listen()
{
    const int steps = (*m_stepsFromPlayer)[m_dragon.At()];
    m_warning = {steps == kUnreachable ? 0 : DangerAt(steps)};
    if (m_warning.danger == 0)
        return;
    const std::vector<Cell> way =
        PathToSource(*m_stepsFromPlayer, m_dragon.At(), [](Cell, Direction) { return true; });
    m_warning.way = Toward(m_player.At(), way.at(way.size() - 2));
}

bool HuntGame::SeesDragon() const
{
    return IsOver() || m_dragon.IsAttacking() || m_dragon.GetMood() == Mood::Asleep ||
           m_warning.danger >= DangerAt(kEyesGlow) || KingSteps(m_dragon.At(), m_player.At()) <= kSight;
}

/// The pointer finds its way round corners, but only through what has been explored.
std::optional<Steer> HuntGame::SteerToward(Cell target) const
{
    return WalkRoundTo(m_player.At(), target, m_isExplored.GetSize(),
                       [&](Cell cell) { return m_isExplored[cell] && m_den->Map().IsFloor(cell); });
}

ScoreTable HuntGame::DefaultTable() const
{
    return TableOf(CurrentLevel(), kHuntVariant);
}

std::optional<Result> HuntGame::Earned() const
{
    const std::int64_t time = Score() * (Elapsed() + Penalty()).count();
    return IsOver() ? std::optional(Result{Table(), {Score(), time}, {-Score(), time}}) : std::nullopt;
}

void HuntGame::Describe(Json& state) const
{
    constexpr std::array moods{"asleep",  "stirring", "prowling", "following",
                               "roaring", "charging", "sniffing"};
    std::vector<Cell> visible = m_isExplored.GetSize().Cells();
    std::erase_if(visible, [&](Cell cell) { return !IsOver() && KingSteps(cell, m_player.At()) > Light(); });
    state["board"] = Rows(CurrentLevel().board);
    state["level"] = LevelNumber();
    state["player"] = m_player.At();
    state["dragon"] = m_dragon.At();
    state["visible"] = visible;
    state["danger"] = m_warning.danger;
    state["warning"] = m_warning.way ? Json(DirectionText(*m_warning.way)) : Json();
    state["mood"] = moods.at(static_cast<std::size_t>(m_dragon.GetMood()));
    state["covered"] = m_isCovered;
    state["key"] = m_hasKey ? Json() : Json(m_den->Key());
    state["treasures"] = m_treasures;
    state["unlocked"] = Unlocked();
    state["roars"] = m_roars;
}
}
