// Measures how Cure's Response mode plays. docs/balance.md gives each figure with its method.
//
//     formcade-balance SECTION [from=SEED] [seeds=COUNT] [difficulty=NAME] [TUNING_KEY=NUMBER]...
#include "games/core/choice.h"
#include "games/core/support/json.h"
#include "games/core/support/text.h"
#include "games/cure/bots/response_bots.h"
#include "games/cure/cure_type.h"
#include "games/cure/geography/world_builder.h"

#include <cstdio>
#include <future>
#include <numeric>
#include <set>

namespace
{
using namespace cure;
using BotMaker = std::function<std::unique_ptr<Bot>()>;

/// The seeds below this one are for tuning.
constexpr Seed kFirstUntunedSeed = 20'000;

struct Trial
{
    Seed from = kFirstUntunedSeed;
    int seeds = 300;
    std::vector<std::string> difficulties{"easy", "normal", "hard"};
    LevelChoice map = ShippedLevel{};
    Tuning tuning;
};

struct Played
{
    Virus virus;
    double won = 0;  ///< 100 or 0, as is the next.
    double cured = 0;
    double score = 0;
    double minutes = 0;
    double secondsPerOrder = 0;
    double mostOutbreaks = 0;
    std::set<std::string_view> helping;  ///< The ids of upgrades.
};

Played Play(const Setup& setup, Bot& bot)
{
    RaceGame game(setup);
    std::size_t mostOutbreaks = 0;
    for (; !game.IsOver(); game.Tick())
    {
        for (const Command& command : bot.Play(game, 0))
            game.Apply(command);
        mostOutbreaks = std::max(mostOutbreaks, game.Outbreaks().size());
    }
    std::set<std::string_view> helping;
    for (const Upgrade& upgrade : game.GetShop().Upgrades())
        if (upgrade.Helps())
            helping.insert(upgrade.id);
    const double seconds = std::chrono::duration<double>(game.Elapsed()).count();
    return {game.GetVirus(),
            game.IsVictory() ? 100.0 : 0.0,
            game.IsVictory() && game.GetResearch().IsDone() ? 100.0 : 0.0,
            static_cast<double>(game.Score()),
            seconds / 60,
            seconds / std::max(1, game.Decisions()),
            static_cast<double>(mostOutbreaks),
            helping};
}

struct Games : std::vector<Played>
{
    double Mean(double Played::*figure) const
    {
        return std::transform_reduce(begin(), end(), 0.0, std::plus(), std::mem_fn(figure)) /
               static_cast<double>(size());
    }

    Games With(Trait trait) const
    {
        Games games = *this;
        std::erase_if(games, [&](const Played& game) { return !game.virus.Has(trait); });
        return games;
    }

    double Percentile(double Played::*figure, std::size_t percent) const
    {
        std::vector<Played> sorted = *this;
        std::ranges::sort(sorted, {}, figure);
        return sorted[(size() - 1) * percent / 100].*figure;
    }
};

Games PlayAll(const Trial& trial, const std::string& difficulty, const BotMaker& makeBot)
{
    Games games;
    games.resize(static_cast<std::size_t>(trial.seeds));
    const auto playEveryOther = [&](std::size_t first) {
        for (std::size_t index = first; index < games.size(); index += 2)
        {
            const Choice choice{.level = trial.map,
                                .options = {{"difficulty", difficulty}, {"mode", "response"}},
                                .tuning = trial.tuning};
            games[index] = Play(MakeSetup(CureType(), choice, trial.from + index), *makeBot());
        }
    };
    std::future<void> half = std::async(std::launch::async, playEveryOther, 1);
    playEveryOther(0);
    half.get();
    return games;
}

template <class Kind, class Orders>
BotMaker Following(const Orders& orders)
{
    return [orders] { return std::make_unique<Kind>(orders); };
}

void Print(const std::string& title, const Games& games)
{
    std::printf("%s: won %.1f%% (by the cure %.1f; in animals %.0f, hard to study %.0f); minutes, quartiles "
                "%.1f %.1f %.1f; "
                "an order every %.1f s; at most %.0f outbreaks at once; median score %.0f\n",
                title.c_str(), games.Mean(&Played::won), games.Mean(&Played::cured),
                games.With(Trait::InAnimals).Mean(&Played::won),
                games.With(Trait::Elusive).Mean(&Played::won), games.Percentile(&Played::minutes, 25),
                games.Percentile(&Played::minutes, 50), games.Percentile(&Played::minutes, 75),
                games.Percentile(&Played::secondsPerOrder, 50), games.Percentile(&Played::mostOutbreaks, 50),
                games.Percentile(&Played::score, 50));
    std::fflush(stdout);
}

void PrintBots(const Trial& trial, std::string_view names)
{
    for (const std::string& difficulty : trial.difficulties)
        for (const std::string& bot : SplitWords(names))
            Print(Join({difficulty, bot}, ", "),
                  PlayAll(trial, difficulty, [&] { return CureType().MakeBot(bot); }));
}

void Bots(const Trial& trial)
{
    PrintBots(trial, "best novice recipe idle scatter lockdown");
}

/// A grid of regions of a million people, each a degree across.
Level RegionsMap(int columns, int rows)
{
    Json features;
    for (int index = 0; index < columns * rows; ++index)
    {
        const int x = 10 + index % columns;
        const int y = 45 + index / columns;
        const Json ring{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}, {x, y}};
        features.push_back(
            {{"type", "Feature"},
             {"properties", {{"name", "Region " + std::to_string(index)}, {"population", kMillion}}},
             {"geometry", {{"type", "Polygon"}, {"coordinates", Json::array({ring})}}}});
    }
    return ReadMapLevel(Json{{"type", "FeatureCollection"}, {"features", features}}.dump());
}

void Maps(const Trial& given)
{
    Trial trial = given;
    for (const auto& [columns, rows] : {std::pair(4, 3), {8, 6}})
    {
        std::printf("%d regions\n", columns * rows);
        trial.map = RegionsMap(columns, rows);
        PrintBots(trial, "best novice");
    }
}

/// The strategist with each aim whatever the virus, and without each order.
void Choices(const Trial& trial)
{
    for (const std::string& difficulty : trial.difficulties)
        for (const auto& [title, bidding] : std::vector<std::pair<std::string, Bidding>>{
                 {"always contains", {.aim = Aim::Contain}},
                 {"always cures", {.aim = Aim::Cure}},
                 {"no lockdowns", {.shunned = Order::Lockdown}},
                 {"no closed borders", {.shunned = Order::ClosedBorders}}})
            Print(Join({difficulty, title}, ", "),
                  PlayAll(trial, difficulty, Following<Strategist>(bidding)));
}

/// The strategist with each upgrade as its first wish. One that cannot help against a game's virus does not
/// compete there.
void Upgrades(const Trial& trial)
{
    const RaceGame sample(MakeSetup(CureType(), {.options = {{"mode", "response"}}}, 0));
    std::map<std::string_view, Games> asFirst;
    for (const Upgrade& upgrade : sample.GetShop().Upgrades())
        asFirst[upgrade.id] =
            PlayAll(trial, trial.difficulties.back(),
                    Following<Strategist>(
                        Bidding{.firstWishes = {std::string(upgrade.needs), std::string(upgrade.id)}}));
    std::map<std::string_view, int> timesBest;
    for (std::size_t game = 0; game < static_cast<std::size_t>(trial.seeds); ++game)
    {
        const auto best = std::ranges::max_element(asFirst, {}, [&](const auto& entry) {
            return entry.second[game].helping.contains(entry.first) ? entry.second[game].score : 0;
        });
        timesBest[best->first] += best->second[game].won > 0 ? 1 : 0;
    }
    for (const auto& [id, games] : asFirst)
        std::printf("%s first: won %.1f%%; the best first purchase in %d games\n", std::string(id).c_str(),
                    games.Mean(&Played::won), timesBest[id]);
}

Routine Varied(Routine routine, Random& random)
{
    switch (random.Below(8))
    {
    case 0: routine.leastShare = random.Pick(std::array{0, 5, 15, 40, 80, 130, 250}); break;
    case 1: routine.leastTrust = 10 * random.Below(10); break;
    case 2: routine.labTeams = random.Below(4); break;
    case 3: routine.closesBorders = !routine.closesBorders; break;
    case 4: routine.answer = 1 - routine.answer; break;
    default:
        const auto moved = routine.wishes.begin() + random.Below(std::ssize(routine.wishes));
        std::rotate(routine.wishes.begin() + random.Below(moved - routine.wishes.begin() + 1), moved,
                    moved + 1);
    }
    return routine;
}

/// For each number of teams in the laboratory, it climbs from the recipe by one change at a time, on the
/// tuning seeds.
void Recipes(const Trial& trial)
{
    const Trial search{.from = 0, .seeds = trial.seeds / 10, .tuning = trial.tuning};
    for (const std::string& difficulty : trial.difficulties)
        for (const int labTeams : {0, 1})
        {
            Random random(1, static_cast<std::uint64_t>(labTeams));
            Routine best{.labTeams = labTeams};
            double bestScore = 0;
            for (int step = 0; step < trial.seeds / 5; ++step)
            {
                const Routine routine = Varied(best, random);
                if (const double score =
                        PlayAll(search, difficulty, Following<RoutineBot>(routine)).Mean(&Played::score);
                    score > bestScore)
                    std::tie(best, bestScore) = std::pair(routine, score);
            }
            std::printf("share %d, trust %d, lab %d, closes %d, answer %zu, %s\n", best.leastShare,
                        best.leastTrust, best.labTeams, best.closesBorders ? 1 : 0, best.answer,
                        Join(best.wishes, " ").c_str());
            Print(difficulty, PlayAll(trial, difficulty, Following<RoutineBot>(best)));
        }
}

Trial TrialOf(std::span<char*> words)
{
    Trial trial;
    for (const std::string word : words)
    {
        const std::string key = word.substr(0, word.find('='));
        const std::string value = word.substr(word.find('=') + 1);
        if (key == "from")
            trial.from = ParseSeed(value);
        else if (key == "difficulty")
            trial.difficulties = {value};
        else
            (key == "seeds" ? trial.seeds : trial.tuning[key]) = std::stoi(value);
    }
    return trial;
}
}

int main(int count, char** words)
try
{
    const std::map<std::string, void (*)(const Trial&)> sections{
        {"bots", Bots}, {"maps", Maps}, {"choices", Choices}, {"upgrades", Upgrades}, {"recipes", Recipes}};
    const std::span arguments(words, static_cast<std::size_t>(count));
    if (count < 2 || !sections.contains(arguments[1]))
        throw InputError(Message("name a section: bots, maps, choices, upgrades or recipes"));
    sections.at(arguments[1])(TrialOf(arguments.subspan(2)));
    return 0;
}
catch (const std::exception& error)
{
    std::printf("%s\n", error.what());
    return 2;
}
