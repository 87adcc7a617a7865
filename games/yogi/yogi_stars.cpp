// Yogi Bear's stars: for clearing a park, for being neither seen nor caught in it, and for speed.
#include "games/yogi/yogi_game.h"
#include "games/yogi/yogi_type.h"

namespace yogi
{
namespace
{
/// Among lookouts the bot waits to stay unseen, so a bold run can beat it.
Milliseconds TimeFor(const Level& level)
{
    constexpr Milliseconds step{160};
    const Park park(level);
    const Milliseconds bots = step * std::ssize(SolvePark(park).walk);
    return TimeMark((park.Posts().empty() ? 2 * bots : 4 * bots / 3) + Milliseconds(3000));
}

Message BasketsLeft(const Game& game)
{
    return game.GetStatus() == Status::Lost
               ? Message(Plural("%s basket short", "%s baskets short"), game.As<YogiGame>().Baskets().size())
               : Message();
}

Message LivesLost(const Game& game)
{
    return game.HarmsInLevel() > 0 ? Message(Plural("%s life lost", "%s lives lost"), game.HarmsInLevel())
                                   : Message();
}

Message Slips(const Game& game)
{
    return game.HarmsInLevel() > 0 ? Message(Plural("%s mistake", "%s mistakes"), game.HarmsInLevel())
                                   : Message();
}

StarGoals YogiGoals(const Level& level, const Options& /*options*/)
{
    const StarGoal care = Park(level).Posts().empty()
                              ? StarGoal{Message("Lose no life"), LivesLost}
                              : StarGoal{Message("Stay unseen, and lose no life"), Slips};
    return {{{Message("Take every basket"), BasketsLeft}, care, TimeGoal(TimeFor(level))}};
}

std::vector<EarnedStars> JudgeYogi(const GameType& type, const PastGame& game)
{
    return StarsOfCampaign(type, game.replayed(), [](const Level& level, const Clearance& clearance) {
        return FirstStarAnd(clearance.harms == 0, clearance.time <= TimeFor(level));
    });
}
}

StarRules YogiStars()
{
    return {.goals = YogiGoals, .judge = JudgeYogi, .comeEarly = true};
}
}
