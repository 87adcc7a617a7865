#include "forms/play/progress.h"

#include "db/feat_store.h"
#include "db/score_store.h"
#include "forms/play/autosave.h"
#include "games/core/replay/replay.h"

namespace
{
std::vector<Feat> Judge(Database& database, const GameType& game, const FeatStore::Score& score)
{
    std::optional<Run> run;
    const auto replayed = [&]() -> const Game& {
        return run
            .emplace(PlayBack(ReadReplay(ScoreStore(database).ReplayOf(score.id).value_or(""), {&game})))
            .GetGame();
    };
    try
    {
        return game.stars.value().feats(game, {score.tableKey, score.values, replayed});
    }
    catch (const InputError&)  // with no replay that plays, it does not show enough
    {
        return {};
    }
}

/// The levels that an unfinished campaign has cleared so far.
std::vector<Feat> FeatsOfKeptGame(Database& database, const GameType& game)
{
    try
    {
        return game.isCampaign != nullptr ? FeatsOf(game, Autosave(database, game).Fetch().run.GetGame())
                                          : std::vector<Feat>();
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

Progress::Progress(Database& database, const Settings& settings, const GameType& game)
    : m_game(game), m_levels(game.ShippedCount())
{
    for (const Feat& feat : FeatsOfKeptGame(database, game))
        Count(feat);
    const std::optional<PlayerName> player = LastNamedPlayer(database, settings);
    if (!player || !game.stars)
        return;
    try
    {
        FeatStore store(database);
        std::map<std::int64_t, std::vector<Feat>> judged;
        for (const FeatStore::Score& score : store.Unjudged(game.id, player->Key()))
            for (const Feat& feat : judged[score.id] = Judge(database, game, score))
                Count(feat);
        for (const Feat& feat : store.Load(game.id, player->Key()))
            Count(feat);
        if (!judged.empty())
            store.Save(judged);
    }
    catch (const StoreError&)  // what has been counted stands
    {
    }
}

void Progress::Count(const Feat& feat)
{
    if (feat.level >= m_levels.size())
        return;
    Feat& best = m_levels[feat.level];
    best.stars |= feat.stars;
    if (feat.figure && (!best.figure || (feat.figure < best.figure) == m_game.stars.value().isLowerBetter))
        best.figure = feat.figure;
}

Message Progress::BestText(std::size_t level) const
{
    const std::optional<std::int64_t>& figure = m_levels.at(level).figure;
    return figure ? m_game.stars.value().figureText(*figure) : Message();
}

std::optional<std::size_t> Progress::FirstUnsolved() const
{
    const auto first = std::ranges::find(m_levels, Stars(), &Feat::stars);
    return first == m_levels.end() ? std::nullopt
                                   : std::optional(static_cast<std::size_t>(first - m_levels.begin()));
}

Message Progress::Summary() const
{
    if (!m_game.stars)
        return {};
    std::size_t solved = 0;
    std::size_t stars = 0;
    for (const Feat& level : m_levels)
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

std::vector<Feat> FeatsOf(const GameType& type, const Game& game)
{
    const std::optional<Result> result = game.Earned();
    if (!type.stars || (!result && game.Clearances().empty()))
        return {};
    return type.stars->feats(type, {game.Table().key, result ? result->values : ScoreValues(),
                                    [&]() -> const Game& { return game; }});
}
