#include "db/exchange/proof.h"

#include "games/core/replay/replay.h"

namespace
{
bool Earns(const Game& game, const Result& claim)
{
    std::vector<Result> results = game.AlsoEarned();
    if (const std::optional<Result> last = game.Earned())
        results.push_back(*last);
    return std::ranges::any_of(results, [&](const Result& result) {
        return result.table.key == claim.table.key && result.values == claim.values &&
               result.merit == claim.merit;
    });
}
}

bool IsProven(const NewScore& score, std::string_view replay, const GameTypes& games,
              const std::vector<const ContestRound*>& rounds)
{
    try
    {
        Replay played = ReadReplay(replay, games);
        if (played.type->id != score.game)
            return false;
        if (IsRound(score.result.table))
        {
            const auto round = std::ranges::find(rounds, score.result.table.key,
                                                 [](const ContestRound* each) { return each->Table().key; });
            if (round == rounds.end() || (*round)->type != played.type)
                return false;
            played.setup = (*round)->GetSetup();
        }
        const Run run = PlayBack(played);
        RequireRecordedResult(played, run.GetGame());
        return Earns(run.GetGame(), score.result);
    }
    catch (const InputError&)
    {
        return false;
    }
}
