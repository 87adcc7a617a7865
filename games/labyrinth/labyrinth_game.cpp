#include "games/labyrinth/labyrinth_game.h"

#include "games/core/support/json.h"
#include "games/labyrinth/labyrinth_type.h"

namespace labyrinth
{
LabyrinthGame::LabyrinthGame(Setup setup)
    : CloneableGame(std::move(setup), 20), m_largestSide(Tune("largest_side", 31, 7, kLargestSide)),
      m_player({}, Tune("step_ticks", Pace().player, 2, 100))
{
    m_pace = {m_player.StepTicks(), Tune("dragon_ticks", Pace().dragon, m_player.StepTicks(), 1000)};
    EnterLabyrinth();
}

void LabyrinthGame::EnterLabyrinth()
{
    m_labyrinth = std::make_shared<Labyrinth>(CurrentLevel());
    const Lair lair =
        ChooseLair(*m_labyrinth, Random(GetSetup().seed, static_cast<std::uint64_t>(-LevelNumber())), m_pace);
    lair.verdict.RequirePlayable();
    m_dragon = lair.dragon;
    m_player.Place(m_labyrinth->Start());
}

void LabyrinthGame::OnTick()
{
    // The player's step and the dragon's are judged one after the other, so they can never pass through each
    // other.
    m_player.Tick([&](Cell cell) { return m_labyrinth->IsFloor(cell); });
    if (IsDeadly(m_dragon.At(), m_player.At()))
        return Perish();
    if (m_player.At() == m_labyrinth->Exit())
        return Escape();

    if (TicksInLevel() % m_pace.dragon == 0)
        m_dragon.Step(*m_labyrinth);
    if (IsDeadly(m_dragon.At(), m_player.At()))
        return Perish();
    // It takes a search, and most ticks move nobody.
    if (const std::tuple places(LevelNumber(), m_player.At(), m_dragon.At());
        std::exchange(m_heardAt, places) != places)
        m_heard = Danger();
    if (m_heart.Tick(m_heard))
        Report({m_heard > DangerAt(kEarshot / 2) ? kHeartPounded : kHeartbeat});
}

void LabyrinthGame::Perish()
{
    ReportAt(m_player.At(), kCaught);
    End(Status::Lost);
}

void LabyrinthGame::Escape()
{
    ReportAt(m_player.At(), kEscaped);
    ++m_escaped;
    m_lastEscape = Elapsed();
    const int side = m_labyrinth->GetSize().LongerSide();
    const int nextSide = std::clamp(side + 2, 7, m_largestSide);
    if (!EnterNextLevel([&](Seed seed) { return GenerateLabyrinth(seed, {nextSide, nextSide}); }))
        return End(Status::Won);
    if (side >= m_largestSide)
        m_pace.dragon = std::max(m_pace.dragon - 1, m_pace.player);
    EnterLabyrinth();
}

std::vector<Cell> LabyrinthGame::Visible() const
{
    if (IsOver())
        return m_labyrinth->GetSize().Cells();
    std::vector<Cell> cells;
    for (const Cell offset : Size{2 * kSight + 1, 2 * kSight + 1}.Cells())
        if (const Cell cell{m_player.At().x + offset.x - kSight, m_player.At().y + offset.y - kSight};
            m_labyrinth->GetSize().Contains(cell))
            cells.push_back(cell);
    return cells;
}

std::optional<Steer> LabyrinthGame::SteerToward(Cell target) const
{
    return WalkToward(m_player.At(), target, [&](Cell cell) { return m_labyrinth->IsFloor(cell); });
}

std::optional<Result> LabyrinthGame::Earned() const
{
    if (!IsOver())
        return std::nullopt;
    return Result{Table(), {m_escaped, m_lastEscape.count()}, {-m_escaped, m_lastEscape.count()}};
}

void LabyrinthGame::Describe(Json& state) const
{
    state["board"] = Rows(CurrentLevel().board);
    state["level"] = LevelNumber();
    state["player"] = m_player.At();
    state["dragon"] = m_dragon.At();
    state["visible"] = Visible();
    state["danger"] = Danger();
}
}
