#include "games/maze/maze_game.h"

#include "games/core/support/json.h"
#include "games/maze/maze_type.h"

namespace maze
{
namespace
{
/// In thousandths of a cell: how near the circle's centre must come to an item's.
constexpr int kPickUpReach = 360;
/// In thousandths: a diagonal is no faster than a straight line.
constexpr int kDiagonalShare = 707;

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
      m_loot(std::make_shared<Loot>(CurrentLevel(), *m_maze)),
      m_circle{m_maze->Centre(m_maze->Start()), m_maze->Length(kCircleRadius)},
      m_nudge(Tune("nudge", 20, 1, 1000)), m_gain(Tune("gain", 3, 0, 1000)),
      m_glide(Tune("glide", 56, 1, 1000)), m_hasDiagonals(RulesOf(GetSetup().rulesVersion).hasDiagonals)
{
    m_movers->Placing().RequirePlayable();
    m_loot->Placing().RequirePlayable();
    CheckLayout(*m_maze).RequirePlayable();
    Random random(GetSetup().seed, 1);
    if (m_movers->IsEmpty())
        m_obstacles.roadblocks = PlaceRoadblocks(*m_maze, Tune("roadblock_spacing", 12, 1, 1000), random);
    else
        m_obstacles = m_movers->At(0);
    ShutDoors();
}

void MazeGame::ShutDoors()
{
    m_obstacles.doors.clear();
    for (const Loot::Door& door : m_loot->ShutDoors(m_taken))
        m_obstacles.doors.push_back(door.line);
}

/// What moves can touch a circle that stands still.
void MazeGame::OnTick()
{
    if (m_movers->IsEmpty())
        return;
    m_obstacles = m_movers->At(Ticks());
    ShutDoors();
    SweepTo(m_circle.centre);
}

void MazeGame::OnSteer(Direction direction, int /*player*/)
{
    const std::size_t axis = m_hasDiagonals && Offset(direction).x == 0 ? 1 : 0;
    Push& push = m_pushes.at(axis);
    const bool held = direction == push.heading && Ticks() == push.tick + 1;
    push = {held ? std::min(push.stride + m_gain, m_glide) : m_nudge, direction, Ticks()};
    const bool isDiagonal = m_hasDiagonals && Ticks() <= m_pushes.at(1 - axis).tick + 1;
    SweepTo(Moved(m_circle.centre, direction,
                  m_maze->Length(isDiagonal ? push.stride * kDiagonalShare / 1000 : push.stride)));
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
    PickUpAlong({m_circle.centre, end.centre});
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

void MazeGame::PickUpAlong(const Wall& way)
{
    for (std::size_t index = 0; index < m_loot->Items().size(); ++index)
    {
        const Loot::Item& item = m_loot->Items()[index];
        const FinePoint place = m_maze->Centre(item.cell);
        if (m_taken[index] || Distance(place, NearestOn(way, place)) > m_maze->Length(kPickUpReach))
            continue;
        Report({item.key ? kKeyTaken : kGemTaken, place});
        for (const Loot::Door& door : m_loot->ShutDoors(m_taken))
            if (door.key == item.key)
                Report({kDoorOpened, m_maze->Centre(door.cell)});
        m_taken.set(index);
        ShutDoors();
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
    for (const char* field : {"roadblocks", "gates", "sails", "doors", "keys", "gems"})
        state[field] = Json::array();
    for (const Wall& gate : Gates())
        state["gates"].push_back(CornersJson(gate.from, gate.to));
    for (const Wall& sail : m_obstacles.sails)
        state["sails"].push_back(CornersJson(sail.from, sail.to));
    for (const Loot::Door& door : m_loot->ShutDoors(m_taken))
        state["doors"].push_back({{"line", CornersJson(door.line.from, door.line.to)}, {"key", door.key}});
    for (std::size_t index = 0; const Loot::Item& item : m_loot->Items())
    {
        const Json disc = DiscJson({m_maze->Centre(item.cell), m_maze->Length(kPickUpReach)});
        if (!m_taken[index++])
            state[item.key ? "keys" : "gems"].push_back(item.key ? Json{{"at", disc}, {"key", *item.key}}
                                                                 : disc);
    }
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
