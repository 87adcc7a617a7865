#include "forms/game_form/records.h"

void Records::Reload()
{
    const GameType& type = m_controller.Type();
    const Game& game = m_controller.GetGame();
    const Level& level = game.CurrentLevel();
    const Level played = type.AsPlayed(level, game.GetSetup().options);
    m_level = game.GetSetup().round ? std::nullopt : type.PlaceOf(played.ContentKey());
    m_levelName = played.name;
    m_stars.reset();
    if (m_level && type.stars)
        m_stars = {type.stars->marks(level, game.GetSetup().options),
                   m_context.ProgressIn(type).StarsOf(*m_level)};

    m_record.reset();
    try
    {
        for (const ScoreRow& top : m_context.Scores().List(RecordQuery(type, game.Table())))
            m_record = top;
    }
    catch (const StoreError&)
    {
    }
}

std::optional<Placing> Records::Place(const std::optional<PlayerName>& player) const
{
    const GameType& type = m_controller.Type();
    const std::optional<Result> result = m_controller.GetGame().Earned();
    const bool countsWins = QueryOf(type, m_controller.GetGame().Table()).countsWins;
    if (!result || (countsWins && !player))
        return std::nullopt;
    try
    {
        const auto wins =
            1 + std::ranges::count(m_controller.GetGame().AlsoEarned(), result->player, &Result::player);
        return m_context.Scores().PlacingOf(
            type.id, *result, countsWins ? std::optional(player.value().Key()) : std::nullopt, wins);
    }
    catch (const StoreError&)
    {
        return std::nullopt;
    }
}

bool Records::IsNewRecord() const
{
    const std::optional<Placing> place = m_controller.IsPlayed() && m_record ? Place() : std::nullopt;
    return place && place->rank == 1;
}
