#include "games/snake/terrain.h"

#include "games/core/support/text.h"

namespace snake
{
namespace
{
constexpr int kScorpionsPace = 3;
constexpr std::size_t kMostScorpions = 50;

std::string EdgesOf(const Level& level)
{
    const auto edges = level.properties.find("edges");
    return edges == level.properties.end() ? std::string(kEdges[0].English()) : Lowercase(edges->second);
}
}

bool HasOpenEdges(const Level& level)
{
    return EdgesOf(level) == kEdges[1].English();
}

Level PlainDesert(Level level)
{
    level.properties.clear();
    for (const Cell cell : level.board.Cells())
        if (level.board[cell] != kRock)
            level.board[cell] = kSand;
    return level;
}

Terrain::Terrain(const Level& level)
    : m_board(PlainDesert(level).board), m_hasOpenEdges(HasOpenEdges(level)), m_isTrack(GetSize(), false)
{
    if (!m_hasOpenEdges && EdgesOf(level) != kEdges[0].English())
        throw level.ErrorIn("edges", Message("the edges must be closed or open"));
    if (!level.board.Find(kNest).empty())
        m_nest = level.Only(kNest, Message("nest"));
    for (const char tunnel : kTunnels)
    {
        const std::vector<Cell> mouths = level.board.Find(tunnel);
        if (mouths.empty())
            continue;
        if (mouths.size() != 2)
            throw level.ErrorAt(mouths.back(), Message("the tunnel at %s needs exactly two mouths",
                                                       PlaceText(mouths.back())));
        m_tunnels.push_back({mouths[0], mouths[1]});
        m_board[mouths[0]] = m_board[mouths[1]] = tunnel;
    }
    for (const Cell cell : level.board.Find(kScorpions[0]))
        AddScorpion(level, cell, Direction::Right);
    for (const Cell cell : level.board.Find(kScorpions[1]))
        AddScorpion(level, cell, Direction::Down);
}

void Terrain::AddScorpion(const Level& level, Cell cell, Direction along)
{
    if (m_scorpions.size() == kMostScorpions)
        throw level.ErrorAt(cell, Message("the limit is %s scorpions; the first too many is at %s",
                                          kMostScorpions, PlaceText(cell)));
    Shuttle scorpion = ShuttleThrough(cell, along, [&](Cell next) { return m_board.Holds(next, kSand); });
    scorpion.pace = kScorpionsPace;
    for (int part = 0; part <= scorpion.length; ++part)
        m_isTrack[scorpion.CellAt(part)] = true;
    m_scorpions.push_back(scorpion);
}

std::optional<Cell> Terrain::OtherMouth(Cell cell) const
{
    for (const auto& [first, second] : m_tunnels)
        if (cell == first || cell == second)
            return cell == first ? second : first;
    return std::nullopt;
}

Cell Terrain::Next(Cell from, Direction way) const
{
    Cell next = from + way;
    if (const auto [width, height] = GetSize(); m_hasOpenEdges)
        next = {(next.x + width) % width, (next.y + height) % height};
    return OtherMouth(next).value_or(next);
}
}
