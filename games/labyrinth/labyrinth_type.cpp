#include "games/labyrinth/labyrinth_type.h"

#include "games/labyrinth/explorer.h"

namespace labyrinth
{
namespace
{
std::vector<Landmarks> EndsOf(const Level& level)
{
    const Labyrinth labyrinth(level);
    return {{Phrase("Start"), {{FineCentre(labyrinth.Start(), labyrinth.GetSize())}}},
            {Phrase("Exit"), {{FineCentre(labyrinth.Exit(), labyrinth.GetSize())}}}};
}

/// Walks the escape that proves the level fair. Unlike a player, it knows where the dragon will go.
class LabyrinthBot : public BotFor<LabyrinthGame>
{
    std::vector<Command> Decide(const LabyrinthGame& game) override
    {
        if (game.TicksInLevel() == 0)
            m_walk = FindEscape(game.GetLabyrinth(), game.GetDragon(), game.GetPace());
        if (const auto step = StepAlong(m_walk, game.Player(), game.TicksInLevel()))
            return {*step};
        return {};
    }

    Walk m_walk;
};
}

const GameType& LabyrinthType()
{
    static const GameType type{
        .id = "labyrinth",
        .title = Phrase("Labyrinth"),
        .summary = Phrase("Find the way out by torchlight. Mind the dragon."),
        .history = LabyrinthHistory(),
        .syntax = {.symbols = ".#", .spaceMayBe = '.'},
        .check = CheckLabyrinth,
        .generate = FromSeedAndSize<GenerateLabyrinth>,
        .sizes = {{11, 11}},
        .startsGenerated = true,
        .isCampaign = RunsThroughLevels,
        .editing = Editing{.tools = {{'.', Phrase("Floor")}, {'#', Phrase("Wall")}},
                           .border = '#',
                           .landmarks = EndsOf},
        .options = {LevelsOption()},
        .start = StartGame<LabyrinthGame>,
        .bots = {{"best", MakeBot<LabyrinthBot>},
                 {"explorer", MakeBot<Explorer>},
                 {"deaf", []() -> std::unique_ptr<Bot> { return std::make_unique<Explorer>(true); }}},
        .demoBot = "explorer",
        .scores = {.columns = {PointsColumn("score", Phrase("Escaped")), SecondsColumn()},
                   .headline =
                       [](std::int64_t escapes) {
                           return Message(Plural("%s escape", "%s escapes"), escapes);
                       },
                   .howToEnter =
                       Phrase("Escape from as many labyrinths as you can before the dragon finds you."),
                   .isTimedOnOneLevel = true},
        .tables = [](const GameType&) { return std::vector{CampaignTable()}; },
        .stars = LabyrinthStars(),
    };
    return type;
}
}
