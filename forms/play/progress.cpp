#include "forms/play/progress.h"

#include "db/score_store.h"
#include "db/star_store.h"
#include "forms/play/autosave.h"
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

/// The levels that an unfinished campaign has cleared so far.
std::vector<EarnedStars> StarsOfKeptGame(Database& database, const GameType& game)
{
    try
    {
        return game.isCampaign != nullptr
                   ? StarsEarnedIn(game, Autosave(database, game).Fetch().run.GetGame())
                   : std::vector<EarnedStars>();
    }
    catch (const std::runtime_error&)  // none is kept, or none that plays
    {
        return {};
    }
}
}

std::optional<PlayerName> LastNamedPlayer(Database& database, const Settings& settings)
{
    try
    {
        if (const std::optional<std::string> name = settings.Get("name"))
            return PlayerName(*name);
        const std::vector<PlayerName> latest = ScoreStore(database).RecentPlayers(1);
        return latest.empty() ? std::nullopt : std::optional(latest.front());
    }
    catch (const std::runtime_error&)  // whatever needs the database tells why
    {
        return std::nullopt;
    }
}

void RememberPlayer(Settings& settings, const PlayerName& player)
{
    settings.Set("name", player.Text());
}

void JudgeStars(Database& database, const std::optional<PlayerName>& player, const GameTypes& games)
{
    try
    {
        std::vector<StarStore::Score> scores =
            StarStore(database).Unjudged(games, player ? player->Key() : "");
        for (StarStore::Score& score : scores)
            score.earned = Judge(database, score);
        if (!scores.empty())
            StarStore(database).Save(scores);
    }
    catch (const StoreError&)  // they are judged the next time
    {
    }
}

Progress::Progress(Database& database, const Settings& settings, const GameType& game)
    : m_game(game), m_levels(game.ShippedCount())
{
    for (const EarnedStars& each : StarsOfKeptGame(database, game))
        Count(each);
    const std::optional<PlayerName> player = LastNamedPlayer(database, settings);
    if (!player || !game.stars)
        return;
    try
    {
        for (const EarnedStars& each : StarStore(database).Load(game, player->Key()))
            Count(each);
    }
    catch (const StoreError&)  // what has been counted stands
    {
    }
}

void Progress::Count(const EarnedStars& each)
{
    EarnedStars& best = m_levels.at(each.level);
    best.stars |= each.stars;
    if (each.figure && (!best.figure || (each.figure < best.figure) == m_game.stars.value().isLowerBetter))
        best.figure = each.figure;
}

Message Progress::BestText(std::size_t level) const
{
    const std::optional<std::int64_t>& figure = m_levels.at(level).figure;
    return figure ? m_game.stars.value().figureText(*figure) : Message();
}

std::optional<std::size_t> Progress::FirstUnsolved() const
{
    const auto first = std::ranges::find(m_levels, Stars(), &EarnedStars::stars);
    return first == m_levels.end() ? std::nullopt
                                   : std::optional(static_cast<std::size_t>(first - m_levels.begin()));
}

Message Progress::Summary() const
{
    if (!m_game.stars)
        return {};
    std::size_t solved = 0;
    std::size_t stars = 0;
    for (const EarnedStars& level : m_levels)
    {
        solved += level.stars.any() ? 1U : 0U;
        stars += level.stars.count();
    }
    // A game with one level has only its stars to count.
    const bool isOneLevel = m_levels.size() == 1;
    const Message levels(m_game.stars->solved, isOneLevel ? Stars().size() : m_levels.size(),
                         isOneLevel ? stars : solved);
    return Joined({levels, Message(Plural("%s star", "%s stars"), stars)}, ", ");
}

std::vector<EarnedStars> StarsEarnedIn(const GameType& type, const Game& game)
{
    const std::optional<Result> result = game.Earned();
    if (!type.stars || (!result && game.Clearances().empty()))
        return {};
    return type.stars->judge(type, {game.Table().id, result ? result->values : ScoreValues(),
                                    [&]() -> const Game& { return game; }});
}
