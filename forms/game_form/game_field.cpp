#include "forms/game_form/game_field.h"

#include "forms/widgets/accessibility.h"

#include <wx/settings.h>
#include <wx/translation.h>
#include <wx/utils.h>

GameField::GameField(wxWindow* parent, const Painter& painter, const Palette& palette,
                     const Controller& controller)
    : FieldPanel(parent), m_painter(painter), m_palette(palette), m_controller(controller)
{
    SetSpokenName(*this, _("Playing field"), Role::Picture);
}

void GameField::ForgetGame()
{
    m_backdropVersion.reset();
    m_effects.Clear();
}

void GameField::IgnoreSecondClick()
{
    m_firstClick = wxGetMousePosition();
    m_secondClickUntil =
        std::chrono::steady_clock::now() + Milliseconds(wxSystemSettings::GetMetric(wxSYS_DCLICK_MSEC, this));
}

bool GameField::TryBefore(wxEvent& event)
{
    const bool isPress = event.GetEventType() == wxEVT_LEFT_DOWN || event.GetEventType() == wxEVT_LEFT_DCLICK;
    if (!isPress || std::chrono::steady_clock::now() > m_secondClickUntil)
        return FieldPanel::TryBefore(event);
    return wxRect(m_firstClick, m_firstClick).Inflate(FromDIP(4)).Contains(wxGetMousePosition());
}

void GameField::SetVeiled(bool isVeiled)
{
    if (std::exchange(m_isVeiled, isVeiled) != isVeiled)
        m_backdropVersion.reset();
}

const Game& GameField::ShownGame() const
{
    const Game& game = m_controller.GetGame();
    return m_controller.Interlude() && game.AtEndOfLastLevel() != nullptr ? *game.AtEndOfLastLevel() : game;
}

void GameField::ShowGame()
{
    const int version = m_painter.BackdropVersion(ShownGame());
    if (std::exchange(m_backdropVersion, version) == version)
        RedrawPieces();
    else
        RedrawAll();
}

Scene GameField::CurrentScene() const
{
    if (const auto interlude = m_controller.Interlude())
        return {.game = ShownGame(),
                .palette = m_palette,
                .fraction = Effects::Duration(*interlude) / ShownGame().TickLength(),
                .reducesMotion = m_reducesMotion};

    const PlayClock& clock = m_controller.Clock();
    const Phase phase = clock.GetPhase();
    return {.game = ShownGame(),
            .palette = m_palette,
            .fraction = m_controller.GetDriver().TickFraction(clock),
            .isWaiting = phase == Phase::Ready || phase == Phase::Countdown,
            .count = phase == Phase::Countdown && clock.NeedsFrames() ? clock.Count() : 0,
            .isVeiled = m_isVeiled,
            .reducesMotion = m_reducesMotion};
}

Size GameField::Cells() const
{
    return m_controller.GetStage() != Stage::Empty ? m_painter.CellsOf(ShownGame().CurrentLevel())
                                                   : Size{1, 1};
}

void GameField::DrawBackdrop(Canvas& canvas) const
{
    m_painter.DrawBackdrop(canvas, CurrentScene());
}

void GameField::DrawPieces(Canvas& canvas) const
{
    m_underlay(canvas);
    m_painter.DrawPieces(canvas, CurrentScene());
    m_overlay(canvas);
    m_effects.Draw(canvas);
}
