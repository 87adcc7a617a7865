#include "forms/game_form/standings.h"

void Standings::Reload()
{
    const GameType& type = m_controller.Type();
    const Game& game = m_controller.GetGame();
    const Level& level = game.CurrentLevel();
    const Level played = type.AsPlayed(level, game.GetSetup().options);
    m_level = type.IndexOfShipped(played);
    m_levelName = played.name;
    m_stars.reset();
    if (m_level && type.stars)
        m_stars = {type.stars->marks(level, game.GetSetup().options),
                   m_context.ProgressIn(type).StarsOf(*m_level)};

    m_record.reset();
    try
    {
        for (const ScoreRow& top :
             m_context.Scores().List({type.id, game.Table().key, type.scores.countsWins, 1}))
            m_record = top;
    }
    catch (const StoreError&)
    {
    }
}

std::optional<Placing> Standings::Place(const std::optional<PlayerName>& player) const
{
    const GameType& type = m_controller.Type();
    const std::optional<Result> result = m_controller.GetGame().Earned();
    if (!result || (type.scores.countsWins && !player))
        return std::nullopt;
    try
    {
        const auto wins =
            1 + std::ranges::count(m_controller.GetGame().AlsoEarned(), result->player, &Result::player);
        return m_context.Scores().PlacingOf(
            type.id, *result, type.scores.countsWins ? std::optional(player.value().Key()) : std::nullopt,
            wins);
    }
    catch (const StoreError&)
    {
        return std::nullopt;
    }
}

bool Standings::IsNewRecord() const
{
    const std::optional<Placing> place = m_controller.IsPlayed() && m_record ? Place() : std::nullopt;
    return place && place->rank == 1;
}
