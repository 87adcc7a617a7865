// Measures how Cure's Response mode plays. docs/balance.md gives each figure with its method.
//
//     formcade-balance SECTION [from=SEED] [seeds=COUNT] [TUNING_KEY=NUMBER]...
#include "games/core/choice.h"
#include "games/core/support/json.h"
#include "games/core/support/text.h"
#include "games/cure/cure_type.h"
#include "games/cure/geography/world_builder.h"
#include "games/cure/model/forecast.h"
#include "games/cure/response/response_bots.h"

#include <cstdio>
#include <future>
#include <numeric>

namespace
{
using namespace cure;
using Plan = std::vector<std::string>;
using BotMaker = std::function<std::unique_ptr<Bot>()>;

/// The seeds below this one are for tuning.
constexpr Seed kFirstUntunedSeed = 10'000;

struct Trial
{
    Seed from = kFirstUntunedSeed;
    int seeds = 200;
    std::string difficulty = "normal";
    LevelChoice map = ShippedLevel{};
    std::map<std::string, int> tuning;
    std::optional<Trait> trait;  ///< Every virus has only this one, with a route if it is not one.

    Setup SetupOf(Seed seed) const
    {
        Setup setup =
            MakeSetup(CureType(), {map, {{"difficulty", difficulty}, {"mode", "response"}}, seed}, 0);
        setup.tuning = tuning;
        if (!trait)
            return setup;
        Virus virus;
        virus.Add(*trait);
        if (static_cast<std::size_t>(*trait) >= kRouteTraits)
            virus.Add(kTraits.at(seed % kRouteTraits).trait);
        setup.tuning[Virus::kTuningKey] = static_cast<int>(virus.traits);
        return setup;
    }
};

struct Played
{
    double won = 0;       ///< 100 or 0.
    double neverIll = 0;  ///< In percent.
    double minutes = 0;
    double secondsPerOrder = 0;
    double longestWait = 0;  ///< In seconds.
    double pointsShare = 0;  ///< The percent of all the upgrades' prices that the game's points would pay.
};

Played Play(const Setup& setup, Bot& bot)
{
    ResponseGame game(setup);
    int orders = 1;
    int lastOrderDay = 0;
    int longestWait = 0;
    std::int64_t points = 0;
    while (!game.IsOver())
    {
        for (const Command& command : bot.Play(game, 0))
        {
            game.Apply(command);
            ++orders;
            longestWait = std::max(longestWait, game.Day() - std::exchange(lastOrderDay, game.Day()));
        }
        points = game.Points() + game.GetShop().Spent();
        game.Tick();
    }
    double prices = 0;
    for (const Upgrade& upgrade : game.GetShop().Upgrades())
        prices += upgrade.cost;
    const double secondsPerDay = std::chrono::duration<double>(game.TickLength()).count();
    return {game.GetStatus() == Status::Won ? 100.0 : 0.0,
            static_cast<double>(game.NeverIll()) / 100,
            game.Day() * secondsPerDay / 60,
            game.Day() * secondsPerDay / orders,
            longestWait * secondsPerDay,
            100 * static_cast<double>(points) / prices};
}

struct Games : std::vector<Played>
{
    double Mean(double Played::*figure) const
    {
        return std::transform_reduce(begin(), end(), 0.0, std::plus(), std::mem_fn(figure)) /
               static_cast<double>(size());
    }

    double Percentile(double Played::*figure, std::size_t percent) const
    {
        std::vector<Played> sorted = *this;
        std::ranges::sort(sorted, {}, figure);
        return sorted[(size() - 1) * percent / 100].*figure;
    }
};

Games PlayAll(const Trial& trial, const BotMaker& makeBot)
{
    Games games;
    games.resize(static_cast<std::size_t>(trial.seeds));
    const auto playEveryOther = [&](std::size_t first) {
        for (std::size_t index = first; index < games.size(); index += 2)
            games[index] = Play(trial.SetupOf(trial.from + index), *makeBot());
    };
    std::future<void> half = std::async(std::launch::async, playEveryOther, 1);
    playEveryOther(0);
    half.get();
    return games;
}

template <class Kind>
BotMaker Following(const Plan& plan)
{
    return [plan] { return std::make_unique<Kind>(plan); };
}

void PrintBot(const Trial& trial, const std::string& bot)
{
    const Games games = PlayAll(trial, [&] { return CureType().MakeBot(bot); });
    std::printf("%s, %s: won %.1f%%; never ill, quartiles %.1f %.1f %.1f; minutes %.1f to %.1f, median %.1f; "
                "an order every %.1f s, "
                "longest wait %.0f s; points for %.0f%% of the upgrades\n",
                trial.difficulty.c_str(), bot.c_str(), games.Mean(&Played::won),
                games.Percentile(&Played::neverIll, 25), games.Percentile(&Played::neverIll, 50),
                games.Percentile(&Played::neverIll, 75), games.Percentile(&Played::minutes, 0),
                games.Percentile(&Played::minutes, 100), games.Percentile(&Played::minutes, 50),
                games.Percentile(&Played::secondsPerOrder, 50), games.Percentile(&Played::longestWait, 50),
                games.Percentile(&Played::pointsShare, 50));
}

void Bots(const Trial& given)
{
    Trial trial = given;
    for (const OptionValue& difficulty : DifficultyOption().values)
    {
        trial.difficulty = difficulty.key;
        for (const std::string& bot : SplitWords(
                 difficulty.key == "normal" ? "best novice idle scatter lockdown" : "best novice idle"))
            PrintBot(trial, bot);
    }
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
        Bots(trial);
    }
}

/// Climbs from a good order by moving one upgrade at a time, on the tuning seeds.
void Lists(const Trial& trial)
{
    const Trial search{.from = 0, .seeds = 20, .tuning = trial.tuning};
    Random random(1);
    Plan best =
        SplitWords("ports screening checkpoints masks clinics antivirals antibodies vaccine distancing "
                   "factories testing team5 hospitals briefings team4 airlift tracing quarantine");
    double bestShare = 0;
    for (int step = 0; step < 3 * trial.seeds / 2; ++step)
    {
        Plan plan = best;
        const auto moved = plan.begin() + random.Below(std::ssize(plan));
        std::rotate(plan.begin() + random.Below(moved - plan.begin() + 1), moved, moved + 1);
        if (const double share = PlayAll(search, Following<Shopper>(plan)).Mean(&Played::neverIll);
            share > bestShare)
            std::tie(best, bestShare) = std::pair(plan, share);
    }
    const Games games = PlayAll(trial, Following<Shopper>(best));
    std::printf("the best list found wins %.1f%%, with a median of %.1f%% never ill: %s\n",
                games.Mean(&Played::won), games.Percentile(&Played::neverIll, 50), Join(best, " ").c_str());
}

/// The first purchase against each trait, on Hard. The rest of the plan is the same for all.
void Openings(const Trial& given)
{
    Trial trial = given;
    trial.difficulty = "hard";
    for (const Trait trait : {Trait::Air, Trait::Sea, Trait::Land, Trait::Unseen, Trait::Restless})
    {
        trial.trait = trait;
        std::printf("%s:", std::string(kTraits.at(static_cast<std::size_t>(trait)).id).c_str());
        for (const std::string& first : SplitWords("hospitals screening ports checkpoints testing briefings"))
        {
            Plan plan = PlanFor({});
            plan.insert(plan.begin(), first);
            if (ResponseGame(trial.SetupOf(1)).GetShop().Find(first)->Helps())
                std::printf(" %s %.1f%%", first.c_str(),
                            PlayAll(trial, Following<Strategist>(plan)).Mean(&Played::won));
        }
        std::printf("\n");
    }
}

/// Each upgrade against a virus that it suits, on Hard: bought first, as a gift, and with no effect.
void Upgrades(const Trial& given)
{
    const std::map<std::string_view, Trait> suited{
        {"screening", Trait::Air},  {"ports", Trait::Sea},      {"checkpoints", Trait::Land},
        {"quarantine", Trait::Air}, {"testing", Trait::Unseen}, {"briefings", Trait::Restless}};
    for (const Upgrade& upgrade : ResponseBalance(0, {}).upgrades)
    {
        const std::string id(upgrade.id);
        Trial trial = given;
        trial.seeds /= 2;
        trial.difficulty = "hard";
        trial.trait = suited.contains(id) ? suited.at(id) : Trait::Mutating;
        const auto won = [&] { return PlayAll(trial, Following<Strategist>({id})).Mean(&Played::won); };
        const double bought = won();
        trial.tuning["cost." + id] = 0;
        const double gift = won();
        trial.tuning["amount." + id] = 0;
        std::printf("%s: %.0f%% if bought first, %.0f%% as a gift, %.0f%% without it\n", id.c_str(), bought,
                    gift, won());
    }
}

/// How far the forecast is from what playing on without orders gives, and how early a game is settled.
void Forecasts(const Trial& trial)
{
    for (const auto& [mode, difficulty] :
         {std::pair("classic", "normal"), {"response", "easy"}, {"response", "normal"}})
    {
        std::vector<double> errors;
        std::vector<std::int64_t> settledDays;
        for (Seed seed = trial.from; seed < trial.from + static_cast<Seed>(trial.seeds / 5); ++seed)
        {
            Setup setup = trial.SetupOf(seed);
            setup.options = {{"difficulty", difficulty}, {"mode", mode}};
            const std::unique_ptr<Game> game = CureType().start(setup);
            const auto& cure = dynamic_cast<const CureGame&>(*game);
            const std::unique_ptr<Bot> bot = CureType().MakeBot("best");
            std::optional<int> settledDay;
            for (; !game->IsOver(); game->Tick())
            {
                for (const Command& command : bot->Play(*game, 0))
                    game->Apply(command);
                if (!settledDay && cure.Day() % 5 == 0 && SettledOutcome(cure) != Status::Playing)
                    settledDay = cure.Day();
                if (cure.Day() % 40 != 0)
                    continue;
                const std::unique_ptr<Game> idle = game->Clone();
                while (!idle->IsOver())
                    idle->Tick();
                errors.push_back(static_cast<double>(MakeForecast(cure).neverIll -
                                                     dynamic_cast<const CureGame&>(*idle).NeverIll()) /
                                 100);
            }
            settledDays.push_back(settledDay.value_or(cure.Day()));
        }
        std::ranges::sort(errors);
        std::ranges::sort(settledDays);
        std::printf("%s, %s: the forecast lies above the end without further orders by %.1f, %.1f and %.1f "
                    "points (quartiles); "
                    "games are settled from day %d, the median one on day %d\n",
                    mode, difficulty, errors[errors.size() / 4], errors[errors.size() / 2],
                    errors[errors.size() * 3 / 4], static_cast<int>(settledDays.front()),
                    static_cast<int>(settledDays[settledDays.size() / 2]));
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
        {"bots", Bots},         {"maps", Maps},         {"lists", Lists},
        {"openings", Openings}, {"upgrades", Upgrades}, {"forecasts", Forecasts}};
    const std::span arguments(words, static_cast<std::size_t>(count));
    if (count < 2 || !sections.contains(arguments[1]))
        throw InputError(Message("name a section: bots, maps, lists, openings, upgrades or forecasts"));
    sections.at(arguments[1])(TrialOf(arguments.subspan(2)));
    return 0;
}
catch (const std::exception& error)
{
    std::printf("%s\n", error.what());
    return 2;
}
