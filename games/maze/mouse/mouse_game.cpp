#include "games/maze/mouse/mouse_game.h"

#include "games/core/support/json.h"

#include <cmath>

namespace maze
{
namespace
{
constexpr int kMouseTickMs = 120;

/// With no needless ".0".
Json PlainNumber(double value)
{
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}
}

Pose Pose::Ahead(int halfSteps) const
{
    constexpr std::array kEastward{0, 1, 1, 1, 0, -1, -1, -1};
    const auto eastward = [&](Pose pose) { return kEastward.at(static_cast<std::size_t>(pose.heading)); };
    return {east + halfSteps * eastward(*this), north + halfSteps * eastward(TurnedBy(2)), heading};
}

std::vector<Cell> MiddleCells(Size size)
{
    std::vector<Cell> cells;
    for (int y = (size.height - 1) / 2; y <= size.height / 2; ++y)
        for (int x = (size.width - 1) / 2; x <= size.width / 2; ++x)
            cells.push_back({x, y});
    return cells;
}

MouseGame::MouseGame(Setup setup)
    : CloneableGame(std::move(setup), kMouseTickMs), m_maze(std::make_shared<Maze>(CurrentLevel())),
      m_goal(MiddleCells(m_maze->GetSize()))
{
}

/// A side belongs to the cell to its north or east.
Cell MouseGame::CellOf(Pose pose) const
{
    return {pose.east / 2, m_maze->GetSize().height - 1 - pose.north / 2};
}

bool MouseGame::CanEnter(Pose pose) const
{
    const bool isOnUprightSide = pose.east % 2 == 0;
    const bool isOnLevelSide = pose.north % 2 == 0;
    if (isOnUprightSide == isOnLevelSide)
        return !isOnUprightSide;  // the middle of a cell, or a post
    return m_maze->GetSize().Contains(CellOf(pose)) &&
           !m_maze->HasWall(CellOf(pose), isOnUprightSide ? Direction::Left : Direction::Down);
}

int MouseGame::FreeHalfSteps(int side, std::int64_t most) const
{
    int free = 0;
    while (free < most && CanEnter(m_now.TurnedBy(side).Ahead(free + 1)))
        ++free;
    return free;
}

void MouseGame::OnAction(const Action& action)
{
    if (kRetire.Match(action))
        End(m_tally.HasReached() ? Status::Won : Status::Lost);
    else
        m_order = action;
}

void MouseGame::OnTick()
{
    m_before = m_now;
    m_hasCrashed = false;
    if (const std::optional<Action> order = std::exchange(m_order, std::nullopt))
        Make(*order);
}

void MouseGame::Make(const Action& move)
{
    if (const auto cells = kForward.Match(move))
        Drive(std::int64_t{2} * std::get<0>(*cells));
    else if (const auto halves = kForwardHalf.Match(move))
        Drive(std::get<0>(*halves));
    else if (const auto eighths = kSpin.Match(move))
    {
        m_now = m_now.TurnedBy(std::get<0>(*eighths));
        m_tally.Turn();
        Stand();
    }
    else
    {
        m_now = m_before = {};
        m_tally.Reset();
    }
}

void MouseGame::Drive(std::int64_t halfSteps)
{
    const int free = FreeHalfSteps(0, halfSteps);
    m_hasCrashed = free == 0 || free < halfSteps;
    if (free == 0)
        return;
    m_tally.Drive(halfSteps, m_now.IsAtStart());
    m_now = m_now.Ahead(free);
    Stand();
}

void MouseGame::Stand()
{
    m_tally.Stand(std::ranges::count(m_goal, CellNow()) > 0, m_now.IsAtStart());
}

std::optional<Result> MouseGame::Earned() const
{
    return IsOver() ? std::optional(Result{Table(), {Score()}, {Score()}}) : std::nullopt;
}

void MouseGame::Describe(Json& state) const
{
    state["score"] = PlainNumber(static_cast<double>(Score()) / 100);
    state["reached"] = m_tally.HasReached();
    state["mouse"] = {m_now.east, m_now.north, m_now.heading};
    for (const auto& [name, value] : m_tally.Statistics())
        state["stats"][name] = PlainNumber(value);
}
}
