#include "games/cure/bots/response_bot.h"

#include "games/cure/response/prospect.h"

namespace cure
{
std::vector<Command> ResponseBot::Decide(const ResponseGame& game)
{
    if (game.Day() > 0)
    {
        const std::optional<Action> order = NextOrder(game);
        return order ? std::vector<Command>{*order} : std::vector<Command>();
    }
    std::vector<Command> opening;
    const std::unique_ptr<Game> copy = game.Clone();
    const auto& draft = copy->As<ResponseGame>();
    const std::size_t most = 2 * game.Countries().size() + 10;
    for (auto order = NextOrder(draft); order && opening.size() < most; order = NextOrder(draft))
        copy->Apply(opening.emplace_back(*order));
    return opening;
}

std::optional<Action> NextPurchase(const ResponseGame& game, const Wishes& wishes, std::int64_t reserve)
{
    for (const std::string& id : wishes)
        if (const Upgrade* upgrade = game.GetShop().Find(id);
            upgrade != nullptr && upgrade->Helps() && game.GetShop().Offers(*upgrade))
            return upgrade->cost + reserve <= game.Points() ? std::optional(kBuy(id)) : std::nullopt;
    return std::nullopt;
}

std::optional<Action> NextAnswer(const ResponseGame& game, std::size_t preferred)
{
    const RaceGame* race = RaceOf(game);
    if (race == nullptr || race->GetAgenda().Open() == nullptr)
        return std::nullopt;
    return kAnswer(static_cast<int>(race->CanAnswer(preferred) ? preferred : 1));
}

std::optional<Action> NextLabWork(const ResponseGame& game, int most)
{
    const RaceGame* race = RaceOf(game);
    const std::optional<std::size_t> team = FirstFreeTeam(game);
    if (race == nullptr || race->GetResearch().IsDone() || !team || game.GetTeams().SentToLab() >= most)
        return std::nullopt;
    return kLab(static_cast<int>(*team));
}
}
