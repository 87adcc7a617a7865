// Cure's bots by name. Each plays the mode that it is given.
#include "games/core/support/text.h"
#include "games/cure/bots/response_bots.h"
#include "games/cure/bots/shopping_list.h"
#include "games/cure/cure_type.h"

namespace cure
{
namespace
{
constexpr std::string_view kBestList =
    "screening advice ports vaccine masks clinics aid antivirals hospitals distancing "
    "antibodies cure testing tracing checkpoints factories alerts quarantine";
constexpr std::string_view kVaccineList =
    "advice vaccine aid masks factories distancing clinics antivirals antibodies cure";
constexpr std::string_view kTreatmentList =
    "screening checkpoints advice masks clinics tracing antivirals distancing hospitals antibodies cure";

/// Shops from a list in Classic, and leaves Response to another bot.
class BotByMode : public Bot
{
public:
    BotByMode(std::string_view classicList, std::unique_ptr<Bot> response)
        : m_classic(classicList), m_response(std::move(response))
    {
    }

    std::vector<Command> Play(const Game& game, int seat) override
    {
        return dynamic_cast<const ResponseGame*>(&game) == nullptr ? m_classic.Play(game, seat)
                                                                   : m_response->Play(game, seat);
    }

private:
    ShoppingList m_classic;
    std::unique_ptr<Bot> m_response;
};

/// Classic has no map to play on, so there they all buy from the best list.
template <class Kind>
std::unique_ptr<Bot> MakeMapBot()
{
    return std::make_unique<BotByMode>(kBestList, MakeBot<Kind>());
}

std::unique_ptr<Bot> MakeListBot(std::string_view ids)
{
    return std::make_unique<BotByMode>(ids, std::make_unique<Shopper>(SplitWords(ids)));
}
}

std::vector<BotType> CureBots()
{
    return {{"best", MakeMapBot<Strategist>},
            {"vaccine", [] { return MakeListBot(kVaccineList); }},
            {"treatment", [] { return MakeListBot(kTreatmentList); }},
            {"random", MakeBot<RandomShopper>},
            {"idle", []() -> std::unique_ptr<Bot> { return std::make_unique<ShoppingList>(""); }},
            {"novice", MakeMapBot<Novice>},
            {"recipe", MakeMapBot<RoutineBot>},
            {"scatter", MakeMapBot<Scatterer>},
            {"lockdown", MakeMapBot<Jailer>}};
}
}
