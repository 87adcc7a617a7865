#include "games/labyrinth/labyrinth_type.h"

#include "games/labyrinth/explorer.h"
#include "games/labyrinth/hunt/thief.h"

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

/// One name for a bot of each mode.
class EitherBot : public Bot
{
public:
    EitherBot(std::unique_ptr<Bot> classic, std::unique_ptr<Bot> hunt)
        : m_classic(std::move(classic)), m_hunt(std::move(hunt))
    {
    }

    std::vector<Command> Play(const Game& game, int seat) override
    {
        return (IsHunt(game.GetSetup().options) ? m_hunt : m_classic)->Play(game, seat);
    }

private:
    std::unique_ptr<Bot> m_classic;
    std::unique_ptr<Bot> m_hunt;
};

/// In Classic: the shortest way, whatever the dragon does.
class Walkthrough : public BotFor<LabyrinthGame>
{
    std::vector<Command> Decide(const LabyrinthGame& game) override
    {
        const auto step = StepAlong(game.GetLabyrinth().ShortestRoute(), game.Player(), game.TicksInLevel());
        return step ? std::vector<Command>{*step} : std::vector<Command>();
    }
};

std::vector<BotType> LabyrinthBots()
{
    using Made = std::unique_ptr<Bot>;
    return {{"best",
             []() -> Made { return std::make_unique<EitherBot>(MakeBot<LabyrinthBot>(), Thief::Master()); }},
            {"explorer",
             []() -> Made { return std::make_unique<EitherBot>(MakeBot<Explorer>(), MakeBot<Thief>()); }},
            {"deaf",
             []() -> Made {
                 return std::make_unique<EitherBot>(std::make_unique<Explorer>(true),
                                                    std::make_unique<Thief>(true));
             }},
            {"runner", []() -> Made {
                 return std::make_unique<EitherBot>(MakeBot<Walkthrough>(), MakeBot<Runner>());
             }}};
}

/// A level has to serve both modes.
Verdict CheckBothModes(const Level& level)
{
    const Verdict hunt = Den(level).Check();
    const Verdict classic = CheckLabyrinth(level);
    return classic.kind == Verdict::Kind::Unplayable || hunt.IsOk() ? classic : hunt;
}

std::unique_ptr<Game> StartLabyrinth(Setup setup)
{
    return (IsHunt(setup.options) ? StartGame<HuntGame> : StartGame<LabyrinthGame>)(std::move(setup));
}
}

bool IsHunt(const Options& options)
{
    return options.contains("mode") && options.at("mode") == "hunt";
}

const GameType& LabyrinthType()
{
    static const GameType type{
        .id = "labyrinth",
        .title = Phrase("Labyrinth"),
        .summary = Phrase("Steal the dragon's key, and find the way out in the dark."),
        .history = LabyrinthHistory(),
        .syntax = {.symbols = ".#DK$B", .spaceMayBe = '.', .addedSymbols = "DK$B"},
        .check = CheckBothModes,
        .generate = FromSeedAndSize<GenerateLabyrinth>,
        .sizes = {{11, 11}, {21, 13}, {27, 15}},
        .startsGenerated = true,
        .isCampaign = [](const Options& options) { return !IsHunt(options) && RunsThroughLevels(options); },
        .editing = Editing{.tools = {{'.', Phrase("Floor")},
                                     {kWall, Phrase("Wall")},
                                     {kLair, Phrase("Lair"), Tool::Kind::Optional},
                                     {kKey, Phrase("Key"), Tool::Kind::Optional},
                                     {kTreasure, Phrase("Treasure")},
                                     {kBones, Phrase("Bones")}},
                           .border = '#',
                           .landmarks = EndsOf},
        .options = {LevelsOption(),
                    {"mode",
                     Phrase("Mode"),
                     {{"classic", Phrase("Classic")}, {"hunt", Phrase("Hunt")}},
                     "classic",
                     "hunt"}},
        .verbs = {kCover.Syntax()},
        .start = StartLabyrinth,
        .bots = LabyrinthBots(),
        .demoBot = "explorer",
        .scores = {.columns = {PointsColumn("score", Phrase("Escaped")), SecondsColumn()},
                   .headline =
                       [](std::int64_t escapes) {
                           return Message(Plural("%s escape", "%s escapes"), escapes);
                       },
                   .howToEnter =
                       Phrase("Escape from as many labyrinths as you can before the dragon finds you."),
                   .variantTitle =
                       [](const ScoreTable& table) {
                           return Joined({FromStored(table.levelName), Message("Hunt")}, ", ");
                       },
                   .isTimedOnOneLevel = true},
        .tables = [](const GameType&) { return std::vector{CampaignTable()}; },
        .stars = LabyrinthStars(),
    };
    return type;
}
}
