// Whether a score from elsewhere is what its replay gives.
#include "db/exchange/score_batch.h"
#include "games/core/replay/timeline.h"

namespace
{
bool Earns(const Game& game, const Result& claim)
{
    return std::ranges::any_of(game.AllEarned(), [&](const Result& result) {
        return result.table.id == claim.table.id && result.values == claim.values &&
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
            const auto round = std::ranges::find(rounds, score.result.table.id,
                                                 [](const ContestRound* each) { return each->Table().id; });
            if (round == rounds.end() || (*round)->type != played.type)
                return false;
            played.setup = (*round)->GetSetup();
        }
        return Earns(Verified(played).GetGame(), score.result);
    }
    catch (const InputError&)
    {
        return false;
    }
}
