#include "games/tron/tron_game.h"

#include "games/core/board/cell_json.h"

namespace tron
{
namespace
{
bool IsClassicIn(const Options& options)
{
    return TronRules().IndexIn(options) == 1;
}

int TickMsOf(const Setup& setup)
{
    return IsClassicIn(setup.options) ? 1000
                                      : std::array{160, 110, 70}.at(TronSpeeds().IndexIn(setup.options));
}

char TrailOf(std::size_t rider)
{
    return rider == 0 ? '1' : '2';
}
}

Level ArenaAsPlayed(Level level, const Options& options)
{
    const Size size = level.board.GetSize();
    for (const Cell wall : level.board.Find('#'))
        if (IsClassicIn(options) && !size.IsOnEdge(wall))
        {
            level.board[wall] = '.';
            level.name = "Empty " + std::to_string(size.width) + " × " + std::to_string(size.height);
        }
    return level;
}

OptionType TronRules()
{
    return {"rules", "Rules", {{"arcade", "Arcade"}, {"classic", "Classic"}}, "arcade"};
}

OptionType TronSpeeds()
{
    return {"speed", "Arcade speed", {{"slow", "Slow"}, {"normal", "Normal"}, {"fast", "Fast"}}, "normal"};
}

OptionType PilotOption(std::size_t rider)
{
    return {rider == 0 ? "rider1" : "difficulty",
            rider == 0 ? "Rider one" : "Rider two",
            {{"person", "Person"}, {"easy", "Easy"}, {"normal", "Normal"}, {"hard", "Champion"}},
            "person"};
}

Pilot PilotOf(const Options& options, std::size_t rider)
{
    return static_cast<Pilot>(PilotOption(rider).IndexIn(options));
}

ScoreTable WinsTable()
{
    return {"wins", "Most wins"};
}

TronGame::TronGame(Setup setup)
    : CloneableGame(std::move(setup), TickMsOf), m_isClassic(IsClassicIn(GetSetup().options)),
      m_mostStaleMoves(Tune("stale_moves", 60, 1, 10'000))
{
    Arena arena(CurrentLevel());
    if (m_isClassic)
        arena.Empty();
    m_board = arena.board;
    for (std::size_t rider = 0; rider < 2; ++rider)
    {
        m_riders[rider] = {{arena.starts[rider]},
                           TurnQueue(arena.StartingHeading(rider)),
                           PilotOf(GetSetup().options, rider)};
        m_board[arena.starts[rider]] = TrailOf(rider);
    }
}

void TronGame::OnSteer(Direction direction, int player)
{
    m_riders.at(static_cast<std::size_t>(player)).steering.Press(direction);
}

std::optional<Hit> TronGame::HitAt(Cell cell, std::size_t rider) const
{
    if (!m_board.Contains(cell) || m_board[cell] == '#')
        return Hit::Wall;
    if (m_board[cell] == TrailOf(1 - rider))
        return Hit::OtherTrail;
    if (m_board[cell] == TrailOf(rider) && !m_isClassic)
        return Hit::OwnTrail;
    return std::nullopt;
}

void TronGame::OnTick()
{
    // Both move before either is judged.
    auto& [one, two] = m_riders;
    const std::array next{one.At() + one.steering.NextHeading(), two.At() + two.steering.NextHeading()};
    const bool headOn = next[0] == next[1] || (next[0] == two.At() && next[1] == one.At());
    for (std::size_t rider = 0; rider < 2; ++rider)
        m_riders[rider].hit = headOn ? Hit::HeadOn : HitAt(next[rider], rider);

    ++m_staleMoves;
    for (std::size_t rider = 0; rider < 2; ++rider)
        if (m_riders[rider].hit)
            ReportAt(next[rider], kCrashed, static_cast<int>(rider));
        else
        {
            m_riders[rider].trail.push_back(next[rider]);
            if (std::exchange(m_board[next[rider]], TrailOf(rider)) == '.')
                m_staleMoves = 0;
        }

    if (one.hit.has_value() != two.hit.has_value())
        End(two.hit ? Status::Won : Status::Lost);
    else if (one.hit ||
             m_staleMoves >= m_mostStaleMoves)  // under the classic rules, both could circle for ever
        End(Status::Draw);
}

int TronGame::Winner() const
{
    if (GetStatus() == Status::Won)
        return 1;
    return GetStatus() == Status::Lost ? 2 : 0;
}

std::optional<Steer> TronGame::SteerToward(Cell target) const
{
    const int player = IsHuman(1) ? 1 : 0;  // of two people, the one with the arrow keys sits by the mouse
    const Rider& rider = m_riders.at(static_cast<std::size_t>(player));
    const std::optional<Direction> turn = rider.steering.TurnToward(rider.At(), target);
    return turn ? std::optional(Steer{*turn, player}) : std::nullopt;
}

bool TronGame::IsVictory() const
{
    return Winner() != 0 && (IsHuman(Winner() - 1) || !(IsHuman(0) || IsHuman(1)));
}

std::optional<Result> TronGame::Earned() const
{
    if (Winner() == 0 || !IsHuman(Winner() - 1))
        return std::nullopt;
    return Result{Table(), {1, Elapsed().count()}, {}, Winner() - 1};
}

ScoreTable TronGame::DefaultTable() const
{
    return WinsTable();
}

void TronGame::Describe(Json& state) const
{
    Grid<char> walls = m_board;
    for (const Rider& rider : m_riders)
        for (const Cell cell : rider.trail)
            walls[cell] = '.';
    state["board"] = Rows(walls);
    state["riders"] = Json::array({m_riders[0].At(), m_riders[1].At()});
    state["trails"] = Json::array({m_riders[0].trail, m_riders[1].trail});
    state["winner"] = Winner();
}
}
