#include "forms/play/progress.h"

#include "db/score_store.h"
#include "db/star_store.h"
#include "games/core/replay/timeline.h"

namespace
{
std::vector<EarnedStars> Judge(Database& database, const StarStore::Score& score)
{
    const GameType& game = *score.game;
    std::optional<Run> run;
    const auto replayed = [&]() -> const Game& {
        return run
            .emplace(PlayBack(ReadReplay(ScoreStore(database).ReplayOf(score.id).value_or(""), {&game})))
            .GetGame();
    };
    try
    {
        return game.stars.value().judge(game, {score.table, score.values, replayed});
    }
    catch (const InputError&)  // with no replay that plays, it does not show enough
    {
        return {};
    }
}
}

void JudgeStars(Database& database, const PlayerName& player, const GameTypes& games)
{
    try
    {
        std::vector<StarStore::Score> scores = StarStore(database).Unjudged(games, player.Key());
        for (StarStore::Score& score : scores)
            score.earned = Judge(database, score);
        if (!scores.empty())
            StarStore(database).Save(scores);
    }
    catch (const StoreError&)  // they are judged the next time
    {
    }
}

void SaveEarlyStars(Database& database, const PlayerName& player, const GameType& type, const Game& game,
                    const std::string& token)
{
    try
    {
        const std::vector<EarnedStars> earned = StarsEarnedIn(type, game);
        if (std::ranges::any_of(earned, [](const EarnedStars& each) { return each.stars.any(); }))
            StarStore(database).SaveEarly(type, token, player.Key(), earned);
    }
    catch (const StoreError&)  // the game still holds them
    {
    }
}

Progress::Progress(Database& database, const PlayerName& player, const GameType& game)
    : m_levels(game.ShippedCount())
{
    try
    {
        for (const auto& [level, stars] : StarStore(database).Load(game, player.Key()))
            m_levels.at(level) |= stars;
    }
    catch (const StoreError&)  // the score window tells why
    {
    }
}

std::size_t Progress::Earned() const
{
    std::size_t count = 0;
    for (const Stars stars : m_levels)
        count += stars.count();
    return count;
}

std::optional<std::size_t> Progress::NextLevel() const
{
    auto next = std::ranges::find(m_levels, Stars());
    if (next == m_levels.end())
        next = std::ranges::find_if_not(m_levels, [](Stars stars) { return stars.all(); });
    return next == m_levels.end() ? std::nullopt
                                  : std::optional(static_cast<std::size_t>(next - m_levels.begin()));
}

std::size_t NextRung(Database& database, const PlayerName& player, const GameType& game, const Ladder& ladder)
{
    ScoreQuery query = QueryOf(game, game.CurrentTables().front());
    query.nameKey = player.Key();
    query.peopleOnly = true;
    std::size_t rung = 0;
    try
    {
        for (const ScoreRow& row : ScoreStore(database).List(query))
            while (rung + 1 < ladder.rungs.size() && ladder.hasBeaten(row.values, rung))
                ++rung;
    }
    catch (const StoreError&)  // the score window tells why
    {
    }
    return rung;
}

std::vector<EarnedStars> StarsEarnedIn(const GameType& type, const Game& game)
{
    const std::optional<Result> result = game.Earned();
    if (!type.stars || (!result && !type.stars->comeEarly))
        return {};
    return type.stars->judge(type, {game.Table().id, result ? result->values : ScoreValues{game.Score()},
                                    [&]() -> const Game& { return game; }});
}
