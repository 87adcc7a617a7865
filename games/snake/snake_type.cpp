#include "games/snake/snake_type.h"

#include "games/snake/classic_snake.h"
#include "games/snake/desert.h"
#include "games/snake/journey.h"
#include "games/snake/snake_bot.h"

namespace snake
{
namespace
{
std::vector<Landmarks> StartOf(const Level& level)
{
    return {{Phrase("Start"), {{FineCentre(CentreOf(level.board), level.board.GetSize())}}}};
}

std::vector<ScoreTable> Tables(const GameType& /*type*/)
{
    std::vector<ScoreTable> tables;
    for (const OptionValue& variant : Variants())
        tables.push_back({{.variant = variant.key}});
    return tables;
}

std::unique_ptr<Game> StartSnake(Setup setup)
{
    return (IsJourney(setup.options) ? StartGame<Journey> : StartGame<ClassicSnake>)(std::move(setup));
}
}

const GameType& SnakeType()
{
    static const GameType type{
        .id = "snake",
        .title = Phrase("Snake"),
        .summary = Phrase("Feed a growing rattlesnake among desert rocks."),
        .history = SnakeHistory(),
        .syntax = {.symbols = ".#ROUHV", .properties = {"edges"}, .addedSymbols = "ROUHV"},
        .check = CheckDesert,
        .generate = FromSeedAndSize<GenerateDesert>,
        .sizes = {{20, 14}, {28, 20}},
        .isCampaign =
            [](const Options& options) {
                return IsJourney(options) && !IsRace(options) && RunsThroughLevels(options);
            },
        .editing = Editing{.tools = {{kSand, Phrase("Sand")},
                                     {kRock, Phrase("Rock")},
                                     {kNest, Phrase("Rival's nest"), Tool::Kind::Optional},
                                     {kTunnels[0], Phrase("Blue tunnel")},
                                     {kTunnels[1], Phrase("Orange tunnel")},
                                     {kScorpions[0], Phrase("Scorpion, across")},
                                     {kScorpions[1], Phrase("Scorpion, up and down")}},
                           .words = {{"edges", Phrase("&Edges"), {kEdges.begin(), kEdges.end()}}},
                           .landmarks = StartOf},
        .options = {SnakeSpeeds(), SnakeModes(), LevelsOption(), SnakeRivals()},
        .asPlayed = DesertAsPlayed,
        .start = StartSnake,
        .bots = {{"best", MakeBot<SnakeBot>}},
        .scores = {.columns = {PointsColumn("score", Phrase("Food")), SecondsColumn()},
                   .headline =
                       [](std::int64_t points) { return Message(Plural("%s point", "%s points"), points); },
                   .howToEnter = Phrase("Play a game at this speed to its end."),
                   .levelColumn = Phrase("Desert"),
                   .levelFilter = Phrase("&Desert:"),
                   .variantTitle = VariantTitle},
        .tables = Tables,
        .stars = SnakeStars(),
    };
    return type;
}
}
