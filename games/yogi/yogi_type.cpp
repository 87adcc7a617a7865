#include "games/yogi/yogi_type.h"

#include "games/yogi/yogi_game.h"

namespace yogi
{
namespace
{
/// Walks the way that the checker finds.
class YogiBot : public BotFor<YogiGame>
{
    std::vector<Command> Decide(const YogiGame& game) override
    {
        if (game.TicksInLevel() == 0)
            m_way = SolvePark(game.GetPark());
        std::vector<Command> commands;
        if (game.TicksInLevel() % game.Yogi().StepTicks() == 0 &&
            std::ranges::count(m_way.drops, game.Time()) > 0)
            commands.emplace_back(kDrop());
        if (const auto step = StepAlong(m_way.walk, game.Yogi(), game.TicksInLevel()))
            commands.emplace_back(*step);
        return commands;
    }

    ParkSolution m_way;
};
}

const GameType& YogiType()
{
    static const GameType type{
        .id = "yogi",
        .title = Phrase("Yogi Bear"),
        .summary = Phrase("Take every picnic basket, and do not be seen."),
        .history = YogiHistory(),
        .syntax = {.symbols = ".TMBEHVRDNSWFGLPQYX",
                   .properties = {"landscape"},
                   .addedSymbols = "RDNSWFGLPQYX"},
        .check = CheckPark,
        .generate = GeneratePark,
        .sizes = {{18, 12}},
        .isCampaign = RunsThroughLevels,
        .editing =
            Editing{.tools = {{'.', Phrase("Grass")},
                              {'T', Phrase("Tree")},
                              {'M', Phrase("Mountain")},
                              {'B', Phrase("Basket")},
                              {'E', Phrase("Entrance"), Tool::Kind::Single},
                              {'H', Phrase("Ranger, across")},
                              {'V', Phrase("Ranger, up and down")},
                              {'R', Phrase("Runner, across")},
                              {'D', Phrase("Runner, up and down")},
                              {kNapper, Phrase("Napper")},
                              {kLookout, Phrase("Lookout")},
                              {kScouts[0], Phrase("Scout, across")},
                              {kScouts[1], Phrase("Scout, up and down")},
                              {kTower, Phrase("Tower")},
                              {kTwigs, Phrase("Twigs")},
                              {kBush, Phrase("Bush")},
                              {kWater, Phrase("Water")},
                              {'F', Phrase("Raft, across")},
                              {'G', Phrase("Raft, up and down")}},
                    .words = {{"landscape", Phrase("&Landscape"), {kLandscapes.begin(), kLandscapes.end()}}}},
        .options = {LevelsOption()},
        .verbs = {kDrop.Syntax()},
        .start = StartGame<YogiGame>,
        .bots = {{"best", MakeBot<YogiBot>}},
        .scores =
            {.columns = {PointsColumn("score", Phrase("Baskets")),
                         NumberColumn("level", Phrase("Level"),
                                      [](const ScoreValues& values) { return Reach::In(values).level; }),
                         SecondsColumn()},
             .headline =
                 [](std::int64_t baskets) { return Message(Plural("%s basket", "%s baskets"), baskets); },
             .howToEnter = Phrase("Collect baskets until the last life is gone."),
             .isTimedOnOneLevel = true},
        .tables = [](const GameType&) { return std::vector{CampaignTable()}; },
        .stars = YogiStars(),
    };
    return type;
}
}
