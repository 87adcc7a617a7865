#include "forms/play/scorekeeper.h"

#include "db/contests/attempts.h"
#include "db/renaming.h"
#include "forms/play/progress.h"
#include "games/core/replay/replay.h"

std::optional<ScoreRow> Scorekeeper::BestIn(const ScoreTable& table) const
{
    try
    {
        if (const ScoreQuery query = RecordQuery(m_type, table); !query.countsWins)
            for (const ScoreRow& top : ScoreStore(m_database).List(query))
                if (top.values.score != 0)
                    return top;
    }
    catch (const StoreError&)  // the score window tells why
    {
    }
    return std::nullopt;
}

void Scorekeeper::SaveStars(const Game& game, const std::string& token)
{
    SaveEarlyStars(m_database, m_player.Name(), m_type, game, token);
}

void Scorekeeper::Pass()
{
    m_scores.clear();
    m_last = {};
}

void Scorekeeper::Take(const Run& run, Names names)
{
    Pass();
    const Game& game = run.GetGame();
    m_last.formerBest = BestIn(game.Table());
    const std::optional<Result> result = game.Earned();
    if (!result && game.GetSetup().round)
        NoteFailure(game.Table().id);
    const bool isNothing = result && result->values.score == 0 && !game.IsVictory();
    if (!result || (isNothing && !game.GetSetup().round))  // in a contest it shows who has taken part
        return;
    const PlayerName player = names.try_emplace(result->player, m_player.Name()).first->second;
    m_scores = WithOtherResults({m_type.id, *result, player, ReplayText(run)}, game.AlsoEarned(), names);
    try
    {
        const bool countsWins = QueryOf(m_type, result->table).countsWins;
        if (!isNothing)
            m_last.place =
                ScoreStore(m_database)
                    .PlacingOf(m_type.id, *result, countsWins ? std::optional(player.Key()) : std::nullopt,
                               1 + std::ranges::count(game.AlsoEarned(), result->player, &Result::player));
        Save();
    }
    catch (const StoreError&)  // HasUnsaved tells
    {
    }
}

void Scorekeeper::NoteFailure(const TableId& round)
{
    try
    {
        m_database.Write([&](SQLite::Database& connection) {
            NoteAttempt(connection, {round, m_player.Name()});
        });
    }
    catch (const StoreError&)  // no points depend on it, and saving a score tells what is wrong
    {
    }
}

void Scorekeeper::Save()
{
    m_last.row = ScoreStore(m_database).SaveAll(m_scores);
    JudgeStars(m_database, m_player.Name(), {&m_type});
}

void Scorekeeper::GiveName(const PlayerName& player)
{
    m_player.GiveName(player);
    std::vector<std::string> uids;
    uids.reserve(m_scores.size());
    for (const NewScore& score : m_scores)
        uids.push_back(score.uid);
    RenameScores(m_database, uids, player);
}
