#include "db/exchange/proof.h"

#include "games/core/replay/replay.h"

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
