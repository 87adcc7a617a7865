#include "games/tron/tron_game.h"

#include "games/core/support/json.h"
#include "games/tron/arena.h"
#include "games/tron/ladder.h"
#include "games/tron/tron_rules.h"
#include "games/tron/tron_type.h"

namespace tron
{
namespace
{
/// Long enough to read the rooms, and for a leader who is careless to lose the lead.
constexpr Milliseconds kTimeInTheLead{2000};
}

TronGame::TronGame(Setup setup)
    : CloneableGame(std::move(setup), [](const Setup& given) { return StepMsIn(given.options); }),
      m_mostStaleMoves(Tune("stale_moves", 60, 1, 10'000)),
      m_hasFreeTurns(GetSetup().tuning.contains(kFreeTurns) && Tune(kFreeTurns, 0, 0, 1) == 1),
      m_round(NewRound())
{
    for (std::size_t rider = 0; rider < Riders().size(); ++rider)
        m_pilots.push_back(tron::PilotOf(GetSetup().options, rider));
}

/// Three starts are never quite alike, so three riders move round them from one round to the next.
Round TronGame::NewRound() const
{
    Arena arena(ArenaAsPlayed(CurrentLevel(), GetSetup().options));
    if (arena.starts.size() == 3)
        std::ranges::rotate(arena.starts, arena.starts.begin() + (LevelNumber() - 1) % 3);
    const Rules rules = RulesOf(GetSetup().rulesVersion);
    return {
        arena,
        {.isClassic = IsClassic(),
         .mostStaleMoves = m_mostStaleMoves,
         .hasBoost = IsArcade() && rules.hasBoost,
         .stepsInTheLead = IsArcade() && rules.settlesByRoom
                               ? std::optional(std::max(1, static_cast<int>(kTimeInTheLead / TickLength())))
                               : std::nullopt}};
}

Level TronGame::NextArena(Seed seed) const
{
    if (!ChangesArena(GetSetup().options))
        return CurrentLevel();
    const GameType& type = TronType();
    const std::vector<Level>& shipped = type.ShippedLevels(GetSetup().rulesVersion);
    if (const std::optional<std::size_t> index =
            type.IndexIn(GetSetup().rulesVersion, CurrentLevel().ContentKey()))
        return shipped[(*index + 1) % shipped.size()];
    return GenerateArena(seed,
                         GetSetup().origin == Origin::Generated ? Board().GetSize() : type.sizes.front());
}

bool TronGame::IsHuman(int player) const
{
    return player < Players() && PilotOf(static_cast<std::size_t>(player)) == Pilot::Person;
}

void TronGame::OnSteer(Direction direction, int player)
{
    if (m_hasFreeTurns)
        m_round.Face(static_cast<std::size_t>(player), direction);
    else
        m_round.Turn(static_cast<std::size_t>(player), direction);
}

void TronGame::OnAction(const Action& action)
{
    if (!kBoost.Match(action))
        return Game::OnAction(action);
    if (const auto rider = static_cast<std::size_t>(action.player); m_round.StartBoost(rider))
        ReportAt(Riders()[rider].At(), kBoosted, action.player);
}

void TronGame::OnTick()
{
    for (const std::size_t rider : m_round.Step())
        ReportAt(Riders()[rider].At() + Riders()[rider].steering.Heading(), kCrashed,
                 static_cast<int>(rider));
    if (m_round.IsOver())
        EndRound();
}

/// In a match, a drawn round is played again.
void TronGame::EndRound()
{
    const std::optional<std::size_t> winner = m_round.Winner();
    m_outcomes.push_back({winner, ElapsedInLevel()});
    if (winner && WinsOf(*winner) == RoundsToWin(GetSetup().options))
        End(*winner == 0 ? Status::Won : Status::Lost);
    else if (IsMatch() && EnterFurtherLevel(std::bind_front(&TronGame::NextArena, this)))
        m_round = NewRound();
    else
        End(Status::Draw);
}

bool TronGame::HaveAllHumansCrashed() const
{
    const std::vector<int> humans = Humans();
    return !humans.empty() && std::ranges::all_of(humans, [&](int player) {
        return Riders().at(static_cast<std::size_t>(player)).hit.has_value();
    });
}

int TronGame::Winner() const
{
    if (!IsOver() || GetStatus() == Status::Draw)
        return 0;
    return static_cast<int>(m_outcomes.back().winner.value_or(0)) + 1;
}

int TronGame::WinsOf(std::size_t rider) const
{
    return static_cast<int>(std::ranges::count(m_outcomes, std::optional(rider), &Outcome::winner));
}

int TronGame::PlayerAtTheMouse() const
{
    return IsHuman(1) ? 1 : Humans().empty() ? 0 : Humans().front();
}

std::optional<Steer> TronGame::SteerToward(Cell target) const
{
    const int player = PlayerAtTheMouse();
    const Rider& rider = Riders().at(static_cast<std::size_t>(player));
    const std::optional<Direction> turn = rider.steering.TurnToward(rider.At(), target);
    return turn ? std::optional(Steer{*turn, player}) : std::nullopt;
}

bool TronGame::CanGo(const Steer& steer) const
{
    return steer.direction !=
           Opposite(Riders().at(static_cast<std::size_t>(steer.player)).steering.Heading());
}

bool TronGame::IsVictory() const
{
    return Winner() != 0 && (IsHuman(Winner() - 1) || Humans().empty());
}

std::vector<Result> TronGame::RoundsWonByHumans() const
{
    const Pilot strongest = std::ranges::max(m_pilots);
    const ScoreDetails beaten = strongest == Pilot::Person ? ScoreDetails() : Beaten::Once(strongest).details;
    const bool eachRoundBeats = !RulesOf(GetSetup().rulesVersion).hasLadder;

    std::vector<Result> results;
    for (const auto& [winner, time] : m_outcomes)
        if (winner && PilotOf(*winner) == Pilot::Person)
            results.push_back({Table(),
                               {1, time.count(), eachRoundBeats ? beaten : ScoreDetails()},
                               {0, TieBreak(time)},
                               static_cast<int>(*winner)});
    if (IsVictory() && !results.empty())
        results.back().values.details = beaten;
    return results;
}

std::optional<Result> TronGame::Earned() const
{
    const std::vector<Result> results = RoundsWonByHumans();
    return IsOver() && !results.empty() ? std::optional(results.back()) : std::nullopt;
}

std::vector<Result> TronGame::AlsoEarned() const
{
    std::vector<Result> results = RoundsWonByHumans();
    results.resize(Earned() ? results.size() - 1 : 0);
    return results;
}

ScoreTable TronGame::DefaultTable() const
{
    return WinsTable();
}

void TronGame::Describe(Json& state) const
{
    Grid<char> walls = Board();
    for (const Rider& rider : Riders())
        for (const Cell cell : rider.trail)
            walls[cell] = '.';
    state["board"] = Rows(walls);
    for (const Rider& rider : Riders())
        state["riders"].push_back(rider.At());
    for (const Rider& rider : Riders())
        state["trails"].push_back(rider.trail);
    state["winner"] = Winner();
    state["round"] = LevelNumber();
    for (std::size_t rider = 0; rider < Riders().size(); ++rider)
    {
        state["wins"].push_back(WinsOf(rider));
        state["crashed"].push_back(Riders()[rider].hit.has_value());
        if (m_round.GetRules().hasBoost)
            state["charges"].push_back(Riders()[rider].boost.Charge());
    }
    if (const std::optional<Rooms>& rooms = m_round.GetRooms())
        state["rooms"] = rooms->sizes;
}
}
