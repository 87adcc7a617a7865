// What the player has to beat in the level in hand: its stars, and the best result.
#pragma once

#include "forms/play/controller.h"
#include "forms/widgets/app_context.h"
#include "forms/widgets/stars_view.h"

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
    /// Its index, if it is a shipped one.
    std::optional<std::size_t> ShippedLevel() const { return m_level; }
    const std::optional<ScoreRow>& Best() const { return m_best; }

    /// Those that the player has on the level, and how this game misses the others. Empty if it has no stars.
    ShownStars StarsIn(const Game& game) const;

private:
    AppContext& m_context;
    const Controller& m_controller;
    std::string m_levelName;
    std::optional<ScoreRow> m_best;
    std::optional<std::size_t> m_level;
    std::optional<StarGoals> m_goals;
    Stars m_earned;
};
