#include "forms/game_form/records.h"

#include "forms/widgets/wx_text.h"

void Records::Reload()
{
    const GameType& type = m_controller.Type();
    const Game& game = m_controller.GetGame();
    const Level& level = game.CurrentLevel();
    const Level played = type.AsPlayed(level, game.GetSetup().options);
    m_level = game.GetSetup().round ? std::nullopt : type.PlaceOf(played.ContentKey());
    m_levelName = played.name;
    m_best = m_controller.Scores().BestIn(game.Table());
    m_goals.reset();
    if (!m_level || !type.stars)
        return;
    m_goals = type.stars->goals(level, game.GetSetup().options);
    m_earned = m_context.ProgressIn(type).StarsOf(*m_level);
}

ShownStars Records::StarsIn(const Game& game) const
{
    ShownStars stars = m_goals ? StarsToShow(*m_goals, m_earned) : ShownStars();
    for (std::size_t star = 0; m_goals && star < stars.size(); ++star)
    {
        const Message miss = m_goals->at(star).miss(game);
        stars[star].isMissed = !miss.IsEmpty();
        stars[star].note = game.IsOver() ? Worded(miss) : wxString();
    }
    return stars;
}
