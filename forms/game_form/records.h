// How the game in a form compares with what has been done before: the record, the stars, and its place.
#pragma once

#include "forms/play/controller.h"
#include "forms/widgets/app_context.h"
#include "forms/widgets/stars_view.h"

/// If the database cannot be read, the game is played without them.
class Records
{
public:
    Records(AppContext& context, const Controller& controller) : m_context(context), m_controller(controller)
    {
    }

    /// Call it for each new game or level, and after a score is saved.
    void Reload();
    /// Of the level as it is played.
    const std::string& LevelName() const { return m_levelName; }

    /// The best that a person has done in the game's table.
    const std::optional<ScoreRow>& Record() const { return m_record; }
    /// Of the level in hand, if it is a shipped one: its index, and the stars that the player has on it.
    std::optional<std::size_t> ShippedLevel() const { return m_level; }
    const std::optional<MarkedStars>& LevelStars() const { return m_stars; }

    /// Where the finished game will stand, if it has earned a place.
    std::optional<Placing> Place(const std::optional<PlayerName>& player = {}) const;
    /// Whether the finished game beats an earlier best.
    bool IsNewRecord() const;

private:
    AppContext& m_context;
    const Controller& m_controller;
    std::string m_levelName;
    std::optional<ScoreRow> m_record;
    std::optional<std::size_t> m_level;
    std::optional<MarkedStars> m_stars;
};
