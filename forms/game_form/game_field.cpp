#include "forms/game_form/game_field.h"

GameField::GameField(wxWindow* parent, const Painter& painter, const Palette& palette,
                     const Controller& controller)
    : FieldPanel(parent), m_painter(painter), m_palette(palette), m_controller(controller)
{
}

void GameField::ShowGame()
{
    const int version = m_painter.BackdropVersion(m_controller.GetGame());
    if (std::exchange(m_backdropVersion, version) == version)
        RedrawPieces();
    else
        RedrawAll();
}

Scene GameField::CurrentScene() const
{
    const Phase phase = m_controller.GetPhase();
    return {m_controller.GetGame(), m_palette, m_controller.GetDriver().TickFraction(m_controller.Clock()),
            phase == Phase::Ready || phase == Phase::Countdown,
            phase == Phase::Countdown && m_controller.Clock().NeedsFrames() ? m_controller.Clock().Count()
                                                                            : 0};
}

Size GameField::Cells() const
{
    return m_controller.IsLoaded() ? m_painter.CellsOf(m_controller.GetGame().CurrentLevel()) : Size{1, 1};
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
}
