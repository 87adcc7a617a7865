// Yogi Bear's stars: for clearing a park, for losing no life in it, and for doing that briskly.
#include "games/yogi/yogi_type.h"

namespace yogi
{
namespace
{
/// Twice the bot's, and a little.
Milliseconds TimeFor(const Level& level)
{
    constexpr Milliseconds step{160};
    return TimeMark(2 * step * std::ssize(SolvePark(Park(level)).walk) + Milliseconds(3000));
}

StarMarks YogiMarks(const Level& level, const Options& /*options*/)
{
    return {Message("Take every basket"), Message("Without losing a life"),
            Message("Also within %s", MarkText(TimeFor(level)))};
}

std::vector<EarnedStars> JudgeYogi(const GameType& type, const PastGame& game)
{
    return StarsOfCampaign(type, game.replayed(), [](const Level& level, const Clearance& clearance) {
        return StarsInOrder(clearance.harms == 0, clearance.time <= TimeFor(level));
    });
}
}

StarRules YogiStars()
{
    return {Plural("%2$s of %1$s park", "%2$s of %1$s parks"), YogiMarks, JudgeYogi, TimeFigureText};
}
}
