// Whether a score from elsewhere is what its replay gives.
#include "db/exchange/score_batch.h"
#include "games/core/game_code.h"
#include "games/core/replay/timeline.h"

namespace
{
/// The game that a player could have been given with the replay's level, seed and options.
Setup FairSetupFor(const Replay& replay, const TableId& table)
{
    const Setup& stated = replay.setup;
    if (stated.levels.empty())
        throw InputError(Message("the game has no level"));
    Choice choice = stated.daily ? DailyChoice(*replay.type, *stated.daily, stated.rulesVersion)
                                 : ChoiceOf(*replay.type, stated);
    choice.round.reset();
    choice.tuning.clear();
    // Such a table goes by the level's content, and making the level again can take long.
    if (table.kind == TableId::Kind::Level && std::holds_alternative<GeneratedLevel>(choice.level))
        choice.level = stated.levels.front();

    Setup fair = MakeSetup(*replay.type, choice, 0);
    // The first release, whose replays name nobody, went on to generated levels after fewer shipped ones.
    if (replay.credits.players.empty())
        fair.levels.erase(std::ranges::mismatch(fair.levels.begin() + 1, fair.levels.end(),
                                                stated.levels.begin() + 1, stated.levels.end(), {},
                                                &Level::board, &Level::board)
                              .in1,
                          fair.levels.end());
    return fair;
}

bool IsNamed(const Replay& replay, const Result& result, const PlayerName& player)
{
    const std::vector<std::string>& names = replay.credits.players;
    if (names.empty())
        return !IsRound(result.table);  // it is older than contests
    const auto index = static_cast<std::size_t>(result.player);
    return index < names.size() && !names[index].empty() && PlayerName(names[index]).Key() == player.Key();
}

/// Those that are what the score claims. Throws InputError if the replay is not a true one.
std::vector<Result> ResultsLike(const NewScore& score, const Replay& replay,
                                const std::function<void()>& watch)
{
    Playhead playhead(replay, watch);
    while (!playhead.IsAtEnd())
        playhead.Advance();
    RequireRecordedResult(replay, playhead.GetGame());

    std::vector<Result> results = playhead.GetGame().AllEarned();
    std::erase_if(results, [&, &claim = score.result](const Result& result) {
        return result.table.id != claim.table.id || result.values != claim.values ||
               result.merit != claim.merit || !IsNamed(replay, result, score.player);
    });
    return results;
}
}

void Prove(TravellingScore& claim, std::string_view replay, const GameTypes& games,
           const std::vector<const ContestRound*>& rounds, const std::function<void()>& watch)
{
    NewScore& score = claim.score;
    ScoreTable& table = score.result.table;
    const auto round = std::ranges::find_if(rounds, [&](const ContestRound* each) {
        return each->type->id == score.game && each->Table().id == table.id;
    });
    score.isUnproven = true;
    table = round == rounds.end() ? ScoreTable{table.id} : (*round)->Table();
    try
    {
        Replay played = ReadReplay(replay, games);
        if (played.type->id != score.game)
            return;
        played.setup = round == rounds.end() ? FairSetupFor(played, table.id) : (*round)->GetSetup();
        const std::vector<Result> results = ResultsLike(score, played, watch);
        if (results.empty())
            return;
        score.isUnproven = false;
        table = results.front().table;
        if (played.type->scores.countsWins && !IsRound(table))
            claim.mostAlike = std::ssize(results);
    }
    catch (const InputError&)
    {
    }
}
