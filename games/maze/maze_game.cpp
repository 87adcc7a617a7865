#include "games/maze/maze_game.h"

#include "games/core/support/json.h"

namespace maze
{
namespace
{

double Units(int fine)
{
    return static_cast<double>(fine) / kFinePerUnit;
}

Json DiscJson(const Disc& disc)
{
    return {Units(disc.centre.x), Units(disc.centre.y), Units(disc.radius)};
}

Json CornersJson(FinePoint first, FinePoint second)
{
    return {Units(first.x), Units(first.y), Units(second.x), Units(second.y)};
}
}

MazeGame::MazeGame(Setup setup)
    : CloneableGame(std::move(setup), 20), m_maze(std::make_shared<Maze>(CurrentLevel())),
      m_movers(std::make_shared<Movers>(CurrentLevel(), *m_maze)),
      m_circle{m_maze->Centre(m_maze->Start()), m_maze->Length(kCircleRadius)},
      m_nudge(Tune("nudge", 20, 1, 1000)), m_gain(Tune("gain", 3, 0, 1000)),
      m_glide(Tune("glide", 56, 1, 1000))
{
    m_movers->Placing().RequirePlayable();
    CheckLayout(*m_maze).RequirePlayable();
    Random random(GetSetup().seed, 1);
    if (m_movers->IsEmpty())
        m_obstacles.roadblocks = PlaceRoadblocks(*m_maze, Tune("roadblock_spacing", 12, 1, 1000), random);
    else
        m_obstacles = m_movers->At(0);
}

/// What moves can touch a circle that stands still.
void MazeGame::OnTick()
{
    if (m_movers->IsEmpty())
        return;
    m_obstacles = m_movers->At(Ticks());
    SweepTo(m_circle.centre);
}

void MazeGame::OnSteer(Direction direction, int /*player*/)
{
    const bool held = direction == m_heading && Ticks() == m_lastSteerTick + 1;
    m_stride = held ? std::min(m_stride + m_gain, m_glide) : m_nudge;
    m_heading = direction;
    m_lastSteerTick = Ticks();

    SweepTo(Moved(m_circle.centre, direction, m_maze->Length(m_stride)));
}

void MazeGame::OnAction(const Action& action)
{
    if (const auto drag = kDrag.Match(action))
        SweepTo(std::get<FinePoint>(*drag));
    else
        Game::OnAction(action);
}

void MazeGame::SweepTo(FinePoint to)
{
    const SweepEnd end = Sweep(*m_maze, m_obstacles, m_circle, to);
    m_circle.centre = end.centre;
    m_contact = end.contact;
    if (end.contact)
    {
        Report({kTouched, end.contact->point});
        End(Status::Lost);
    }
    else if (end.reachedGoal)
    {
        Report({kGoalReached, end.centre});
        End(Status::Won);
    }
}

std::optional<Result> MazeGame::Earned() const
{
    if (GetStatus() != Status::Won)
        return std::nullopt;
    return Result{Table(), {Score(), Elapsed().count()}, {Score()}};
}

ScoreTable MazeGame::DefaultTable() const
{
    return GetSetup().origin == Origin::Generated ? GeneratedTable(m_maze->GetSize()) : Game::DefaultTable();
}

void MazeGame::Describe(Json& state) const
{
    state["circle"] = DiscJson(m_circle);
    for (const char* field : {"roadblocks", "gates"})
        state[field] = Json::array();
    for (const Wall& gate : Gates())
        state["gates"].push_back(CornersJson(gate.from, gate.to));
    for (const Disc& roadblock : Roadblocks())
        state["roadblocks"].push_back(DiscJson(roadblock));
    for (const Wall& wall : m_maze->Walls())
        state["walls"].push_back(CornersJson(wall.from, wall.to));
    state["wall_width"] = Units(m_maze->WallWidth());
    for (const Cell goal : m_maze->Goals())
        state["goals"].push_back(
            CornersJson(m_maze->GoalArea(goal).topLeft, m_maze->GoalArea(goal).bottomRight));
    state["cell"] = Units(m_maze->CellSize());
    if (m_contact)
        state["contact"] = {Units(m_contact->point.x), Units(m_contact->point.y)};
}

}
