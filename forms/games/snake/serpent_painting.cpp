#include "forms/games/snake/serpent_painting.h"

#include "forms/drawing/board_painting.h"

namespace snake
{
namespace
{
// In cells, to match the neck in the head's art.
constexpr double kHeadSize = 1.16;
constexpr double kOutlineWidth = 0.655 * kHeadSize;
constexpr double kSkinWidth = 0.585 * kHeadSize;

/// A straight piece of the body.
struct Stretch
{
    Point from;
    Point to;
};

/// One step of a snake. Where that jumps, it leaves in one place and comes in at another.
class Step
{
public:
    Step(const Terrain& terrain, Cell from, Cell to)
        : m_way(std::ranges::max(kDirections, {},
                                 [&](Direction way) { return terrain.Next(from, way) == to; })),
          m_scale(terrain.GetSize()), m_from(from), m_to(to), m_isTunnel(terrain.OtherMouth(to))
    {
    }

    Direction Way() const { return m_way; }

    Point At(double share) const
    {
        if (m_isTunnel)
            return share < 1 ? m_scale.Centre(m_from, m_from + m_way, share) : m_scale.Centre(m_to);
        return share < 0.5 ? m_scale.Centre(m_from, m_from + m_way, share)
                           : m_scale.Centre(m_to + Opposite(m_way), m_to, share);
    }

    /// Adds the part of it between two shares.
    void AddTo(std::vector<Stretch>& body, double first, double last) const
    {
        const double jump = m_from + m_way == m_to ? 0 : m_isTunnel ? 1 : 0.5;
        if (first < jump)
            body.push_back({At(first), m_scale.Centre(m_from, m_from + m_way, std::min(last, jump))});
        if (last >= jump)
            body.push_back({At(std::max(first, jump)), At(last)});
    }

private:
    Direction m_way;
    CellScale m_scale;
    Cell m_from;
    Cell m_to;
    bool m_isTunnel;
};

/// Draws the body along a trail of cells, head first, between two distances from the trail's start. The
/// markings stay on the cells that they were laid on, so that only the two ends need redrawing.
void DrawBody(Canvas& canvas, const Terrain& terrain, const std::deque<Cell>& trail, double front,
              double back, const SerpentLook& look)
{
    const CellScale scale(terrain.GetSize());
    const auto last = std::max<std::size_t>(1, static_cast<std::size_t>(std::ceil(back)));
    std::vector<Stretch> body;
    for (std::size_t joint = 1; joint <= last; ++joint)
        Step(terrain, trail[joint], trail[joint - 1])
            .AddTo(body, std::max(0.0, static_cast<double>(joint) - back), joint == 1 ? 1 - front : 1);

    canvas.NoPen();
    for (const auto& [color, width] :
         {std::pair(wxColour(42, 26, 20), kOutlineWidth), std::pair(look.skin, kSkinWidth)})
    {
        canvas.SetFill(color);
        const Point half = Point{width, width} * (scale.Side() / 2);
        for (const auto& [from, to] : body)
        {
            DrawStretch(canvas, from, to, from.y == to.y ? Point{0, half.y} : Point{half.x, 0});
            canvas.Box(from - half, from + half, half.x);
        }
    }
    for (std::size_t joint = 1; joint < last; ++joint)
        canvas.Sprite(look.marking, scale.Centre(trail[joint]), scale.Side() * 1.1);
    const Step end(terrain, trail[last], trail[last - 1]);
    canvas.Sprite(look.tail,
                  end.At(static_cast<double>(last) - back) + StepToward(end.Way()) * (-0.2 * scale.Side()),
                  scale.Side() * kHeadSize, {look.skin, DegreesOf(end.Way())});
}
}

Point DrawSerpent(Canvas& canvas, const Terrain& terrain, const Serpent& snake, const SerpentLook& look,
                  double arrival)
{
    std::deque<Cell> trail = snake.Body();
    auto back = static_cast<double>(trail.size() - 1);
    if (snake.LastTail() != trail.back())
    {
        trail.push_back(snake.LastTail());
        back += 1 - arrival;
    }
    DrawBody(canvas, terrain, trail, 1 - arrival, back, look);
    const Point head = Step(terrain, trail[1], trail[0]).At(arrival);
    canvas.Sprite(look.head, head, CellScale(terrain.GetSize()).Side() * kHeadSize,
                  {look.skin, DegreesOf(snake.Heading())});
    return head;
}

void DrawSinking(Canvas& canvas, const Terrain& terrain, const Serpent& snake, const SerpentLook& look,
                 double share)
{
    DrawBody(canvas, terrain, snake.Body(), 0, static_cast<double>(snake.Body().size() - 1) * (1 - share),
             look);
}
}
