#include "games/snake/journey.h"

#include "games/core/support/json.h"
#include "games/snake/desert.h"
#include "games/snake/outlook.h"

namespace snake
{
namespace
{
constexpr Size kWildDesert{24, 16};
/// There is always food this many steps nearer than a chain needs, which allows for one wrong turn.
constexpr int kSpareSteps = 5;
/// Among the shipped deserts.
constexpr int kFirstWithPrizes = 2;
constexpr int kFirstWithRunners = 3;
constexpr int kRivalsAbsence = 30;

Json FoodJson(const Food& food)
{
    return {{"at", food.cell},
            {"fare", std::array{"mouse", "prize", "runner"}.at(static_cast<std::size_t>(food.fare))},
            {"prize_steps", food.fare == Fare::Prize ? food.left : 0}};
}
}

Journey::Journey(Setup setup)
    : CloneableGame(std::move(setup)), m_rules(RulesOf(GetSetup().rulesVersion)), m_firstTick(TickLength())
{
    m_rules.firstQuota = Tune("first_quota", m_rules.firstQuota, 1, 1000);
    m_rules.largestQuota = Tune("largest_quota", m_rules.largestQuota, 1, 1000);
    m_rules.paceGain = Tune("pace_gain", m_rules.paceGain, 0, 50);
    m_rules.shortestTick = Tune("shortest_tick", m_rules.shortestTick, 1, 100);
    m_rules.stunnedSteps = Tune("stunned_steps", m_rules.stunnedSteps, 1, 100);
    m_menu = {Tune("prize_chance", 18, 0, 100), Tune("prize_spare_steps", 14, 0, 1000),
              Tune("runner_chance", 22, 0, 100), Tune("runner_hops", 7, 0, 1000)};
    m_travellers.assign(IsRace(GetSetup().options) ? 2 : 1, {.lives = Tune("lives", 3, 1, 99)});
    EnterDesert();
}

void Journey::EnterDesert()
{
    const auto place = m_rules.knowsCopies
                           ? SnakeType().IndexIn(GetSetup().rulesVersion, CurrentLevel().ContentKey())
                           : std::nullopt;
    const int before = place ? static_cast<int>(*place) : CampaignLevel() - 1;
    const int percent = std::max(m_rules.shortestTick, 100 - m_rules.paceGain * before);
    SetPace(std::max(Milliseconds(1), m_firstTick * percent / 100));
    const int room = std::max(1, static_cast<int>(GetSands().FreeFoodCells().size()) * m_rules.fillPercent /
                                     (100 * m_rules.growth));
    m_quota = std::min({m_rules.firstQuota + m_rules.quotaGain * before, m_rules.largestQuota, room});
    for (Traveller& traveller : m_travellers)
    {
        traveller.toEat = m_quota;
        traveller.owed = 0;
        traveller.chain = Chain(m_rules.chainSteps);
    }
    Larder::Menu menu = m_menu;
    if (place)
    {
        menu.prizeChance = before + 1 < kFirstWithPrizes ? 0 : menu.prizeChance;
        menu.runnerChance = before + 1 < kFirstWithRunners ? 0 : menu.runnerChance;
    }
    m_larder = Larder(menu);
    m_feats.emplace_back();
    SetOut();
}

/// At the start of a desert, and again after a crash.
void Journey::SetOut()
{
    const bool hasRival =
        GetSands().GetTerrain().Nest() || (m_rules.wildsHavePieces && CurrentLevel().name == kWildName);
    m_rivalDue = hasRival && Players() == 1 ? std::optional(0) : std::nullopt;
    if (Players() > 1)
        EditSands().StartOppositeNest();
    if (hasRival || Players() > 1)
        EditSands().HatchRival();
    if (Players() > 1 && !GetSands().HasRival())
        throw InputError(Message("this desert is too small for two snakes"));
    for (std::size_t seat = 0; seat < m_travellers.size() && m_rules.mealsForCrash > 0; ++seat)
        EditSands().Snake(seat).Grow((m_quota - m_travellers[seat].toEat) * m_rules.growth);
    m_larder.Clear();
    m_burrow.reset();
    Serve();
}

std::size_t Journey::Serve()
{
    const auto isHungry = [](const Traveller& traveller) { return traveller.toEat > 0; };
    // Food that came to one of two people would be unfair to the other.
    const auto reach = m_rules.chainSteps > 0 && Players() == 1
                           ? std::optional(m_rules.chainSteps - kSpareSteps)
                           : std::nullopt;
    if (std::ranges::none_of(m_travellers, isHungry))
        m_larder.Clear();
    const std::size_t before = Foods().size();
    for (std::size_t count = before; count < m_rules.foods && std::ranges::any_of(m_travellers, isHungry);
         ++count)
        m_larder.Serve(GetSands(), reach, Dice());
    if (Foods().empty())  // a snake that leaves no room for food is through
        for (Traveller& traveller : m_travellers)
            traveller.toEat = 0;
    if (!m_burrow && !std::ranges::all_of(m_travellers, isHungry))
        OpenBurrow();
    return Foods().size() - before;
}

void Journey::OpenBurrow()
{
    const std::vector<Cell> free = GetSands().FreeFoodCells();
    m_burrow = free.empty() ? Snake().Head() : Dice().Pick(free);
    if (!Snake().IsAtStart())
        ReportAt(*m_burrow, kBurrowOpened);
}

bool Journey::IsHome(std::size_t seat) const
{
    return seat < m_travellers.size() && m_travellers[seat].toEat == 0 &&
           m_burrow == GetSands().Snakes()[seat].Head();
}

std::vector<Cell> Journey::Targets() const
{
    return m_burrow && Player().toEat == 0 ? std::vector{*m_burrow} : m_larder.Places();
}

void Journey::OnTick()
{
    if (m_stunned > 0)
    {
        if (--m_stunned > 0)
            return;
        LayOut();
        SetOut();
        return Report({kSentBack});
    }
    if (!MovePeople())
        return LoseLives();
    for (std::size_t seat = 0; seat < m_travellers.size(); ++seat)
        Eat(seat);
    MoveRival();
    EditSands().PassTime();
    for (const Cell prize : m_larder.Tend(GetSands(), Serve(), Ticks() % 2 == 0, Dice()))
    {
        m_feats.back().missedPrize = true;
        ReportAt(prize, kPrizeGone);
    }
    if (IsHome(kPlayer) || IsHome(kRival))
        LeaveDesert();
}

bool Journey::MovePeople()
{
    std::vector<Cell> aims;
    for (std::size_t seat = 0; seat < m_travellers.size(); ++seat)
        aims.push_back(Aim(seat));
    bool isClear = true;
    for (std::size_t seat = 0; seat < aims.size(); ++seat)
        if (const auto crash = GetSands().CrashAt(aims[seat], seat);
            crash || std::ranges::count(aims, aims[seat]) > 1)
        {
            CrashInto(aims[seat], seat, crash.value_or(Crash::OtherSnake));
            isClear = false;
        }
    m_feats.back().jumps += isClear && Steps(Snake().Head(), aims[kPlayer]) > 1 ? 1 : 0;
    for (std::size_t seat = 0; isClear && seat < aims.size(); ++seat)
    {
        EditSands().Snake(seat).Grow(m_larder.Has(aims[seat]) ? m_rules.growth : 0);
        EditSands().Snake(seat).MoveTo(aims[seat]);
    }
    return isClear;
}

void Journey::LoseLives()
{
    m_stunned = m_rules.stunnedSteps;
    for (std::size_t seat = 0; Traveller & traveller : m_travellers)
    {
        traveller.chain.Break();
        if (GetSands().Snakes()[seat++].GetCrash() && --traveller.lives > 0)
        {
            const int undone = std::min(m_quota - traveller.toEat, m_rules.mealsForCrash);
            traveller.toEat += undone;
            traveller.owed += undone;
        }
    }
    const bool isRivalOut = Players() > 1 && m_travellers[kRival].lives == 0;
    if (Player().lives == 0)
        End(isRivalOut ? Status::Draw : Status::Lost);
    else if (isRivalOut)
        End(Status::Won);
}

void Journey::Eat(std::size_t seat)
{
    Traveller& traveller = m_travellers[seat];
    const Cell head = GetSands().Snakes()[seat].Head();
    if (!m_larder.Has(head))
        return traveller.chain.Pass();
    const Fare fare = m_larder.Take(head);
    traveller.chain.AddMeal();
    traveller.lastPoints = traveller.owed > 0 ? 0 : PointsFor(fare) * traveller.chain.Factor();
    traveller.score += traveller.lastPoints;
    traveller.owed = std::max(0, traveller.owed - 1);
    traveller.toEat = std::max(0, traveller.toEat - 1);
    m_feats.back().longestChain = Player().chain.Longest();
    ReportAt(head, std::array{kAte, kAtePrize, kAteRunner}.at(static_cast<std::size_t>(fare)),
             static_cast<int>(seat));
}

/// It moves after the player, and so can keep out of their way.
void Journey::MoveRival()
{
    if (!m_rivalDue)
        return;
    if (!GetSands().HasRival())
    {
        if (--*m_rivalDue <= 0)
            EditSands().HatchRival();
        return;
    }
    Serpent& rival = EditSands().Snake(kRival);
    const std::optional<Direction> way = RivalsWay(GetSands(), m_larder.Places(), Dice());
    if (!way)
        return LoseRival();
    rival.Steering().Press(*way);
    rival.MoveTo(Aim(kRival));
    if (!m_larder.Has(rival.Head()))
        return;
    m_larder.Take(rival.Head());
    rival.Grow(std::ssize(rival.Body()) < m_quota * 2 / 3 ? m_rules.growth : 0);
    ReportAt(rival.Head(), kStolen);
}

/// The points are for the first time in a desert that the player's own body bars two of its ways.
void Journey::LoseRival()
{
    const bool isTrapped =
        m_feats.back().trappings == 0 && std::ranges::count_if(kDirections, [&](Direction way) {
                                             return Snake().Covers(GetSands().Next(kRival, way));
                                         }) >= 2;
    ReportAt(GetSands().Snakes()[kRival].Head(), isTrapped ? kRivalTrapped : kRivalGone);
    if (isTrapped)
    {
        ++m_feats.back().trappings;
        m_travellers[kPlayer].score += kPointsForTrapping;
    }
    m_rivalDue = kRivalsAbsence;
    EditSands().RemoveRival();
}

int Journey::SpeedBonus() const
{
    return static_cast<int>(
        std::max<std::int64_t>(0, std::int64_t{m_quota} * m_rules.chainSteps - TicksInLevel()) / 2);
}

void Journey::LeaveDesert()
{
    const std::size_t seat = IsHome(kPlayer) ? kPlayer : kRival;
    ReportAt(GetSands().Snakes()[seat].Head(), kWentDown, static_cast<int>(seat));
    if (seat == kRival)
        return End(Status::Lost);
    m_travellers[kPlayer].score += SpeedBonus();
    if (!EnterNextLevel([&](Seed seed) {
            return (m_rules.wildsHavePieces ? GenerateLivelyDesert : GenerateDesert)(seed, kWildDesert);
        }))
        return End(Status::Won);
    LayOut();
    EnterDesert();
}

void Journey::Describe(Json& state) const
{
    SnakeGame::Describe(state);
    const Json oldest = FoodJson(Foods().empty() ? Food() : Foods().front());
    state["food"] = Foods().empty() ? Json() : oldest["at"];
    state["level"] = LevelNumber();
    state["lives"] = Player().lives;
    state["to_eat"] = Player().toEat;
    state["fare"] = oldest["fare"];
    state["prize_steps"] = oldest["prize_steps"];
    state["burrow"] = m_burrow ? Json(*m_burrow) : Json();
    state["tick_ms"] = TickLength().count();
    state["foods"] = state["scorpions"] = Json::array();
    for (const Food& food : Foods())
        state["foods"].push_back(FoodJson(food));
    for (const Shuttle& scorpion : GetSands().GetTerrain().Scorpions())
        state["scorpions"].push_back(scorpion.At(GetSands().Time()));
    state["growth"] = Snake().Growth();
    state["chain"] = Player().chain.Length();
    state["chain_steps"] = Player().chain.StepsLeft();
    state["rival"] = GetSands().HasRival() ? Json(GetSands().Snakes()[kRival].Body()) : Json();
    state["open_edges"] = HasOpenEdges(CurrentLevel());
}
}
