#include "games/yogi/yogi_type.h"

#include "games/yogi/park_generator.h"
#include "games/yogi/park_solver.h"
#include "games/yogi/yogi_game.h"
#include "games/yogi/yogi_stars.h"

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
            m_walk = SolvePark(game.GetPark()).walk;
        if (const auto step = StepAlong(m_walk, game.Yogi(), game.TicksInLevel()))
            return {*step};
        return {};
    }

    Walk m_walk;
};
}

const GameType& YogiType()
{
    static const GameType type{
        .id = "yogi",
        .title = "Yogi Bear",
        .summary = "Take every picnic basket, and dodge the rangers.",
        .syntax = {.symbols = ".TMBEHVRDNSWFG", .properties = {"landscape"}, .addedSymbols = "RDNSWFG"},
        .check = CheckPark,
        .generate = UnderAnyOptions<GeneratePark>,
        .sizes = {{18, 12}},
        .isCampaign = Always,
        .editing = Editing{.tools = {{'.', "Grass"},
                                     {'T', "Tree"},
                                     {'M', "Mountain"},
                                     {'B', "Basket"},
                                     {'E', "Entrance", Tool::Kind::Single},
                                     {'H', "Ranger, across"},
                                     {'V', "Ranger, up and down"},
                                     {'R', "Runner, across"},
                                     {'D', "Runner, up and down"},
                                     {kNapper, "Napper"},
                                     {kBush, "Bush"},
                                     {kWater, "Water"},
                                     {'F', "Raft, across"},
                                     {'G', "Raft, up and down"}},
                           .words = {{"landscape", "&Landscape", {kLandscapes.begin(), kLandscapes.end()}}}},
        .start = StartGame<YogiGame>,
        .bots = {{"best", MakeBot<YogiBot>}},
        .scores = {.columns = {PointsColumn("score", "Baskets"), DetailColumn<0>("level", "Level"),
                               SecondsColumn()},
                   .headline = {"%s basket", "%s baskets"},
                   .howToEnter = "Collect baskets until the last life is gone."},
        .tables = [](const GameType&) { return std::vector{CampaignTable()}; },
        .stars = YogiStars(),
    };
    return type;
}
}
