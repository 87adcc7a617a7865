// Turns what happens in a game into effects and sounds.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/game_form/game_field.h"
#include "forms/widgets/app_context.h"

class Reactions
{
public:
    Reactions(AppContext& context, const FormType& type, const Controller& controller, GameField& field)
        : m_context(context), m_type(type), m_controller(controller), m_field(field)
    {
    }

    /// Call it after every change.
    void Take(const Events& events);

private:
    void FollowClock();
    void CelebrateLevel();
    void MarkEnd();
    void ThrowConfetti();
    void Show(const Effect& effect) { m_field.GetEffects().Add(effect, m_context.ReducesMotion()); }
    void Sound(std::string_view name, Milliseconds delay = {})
    {
        m_context.GetSounds().Play(m_type.game.id, name, delay);
    }

    AppContext& m_context;
    const FormType& m_type;
    const Controller& m_controller;
    GameField& m_field;

    // As they were at the last change.
    Phase m_phase = Phase::Ready;
    int m_count = 0;
    bool m_wasPaused = false;
    bool m_wasInInterlude = false;
};
