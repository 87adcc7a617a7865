#include "forms/game_form/game_field.h"

#include "forms/widgets/wx_text.h"

GameField::GameField(wxWindow* parent, const Painter& painter, const Palette& palette,
                     const Controller& controller, bool showsPauseBanner)
    : FieldPanel(parent), m_painter(painter), m_palette(palette), m_controller(controller),
      m_showsPauseBanner(showsPauseBanner)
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
            phase == Phase::Ready || phase == Phase::Countdown};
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
    if (const wxString banner = Banner(); !banner.empty())
        canvas.Label(banner, Between(VisibleTopLeft(), VisibleBottomRight(), 0.5), 40 * Dip());
}

wxString GameField::Banner() const
{
    const PlayClock& clock = m_controller.Clock();
    if (clock.GetPhase() == Phase::Countdown && clock.NeedsFrames())
        return NumberText(clock.Count());
    return clock.IsPaused() && m_showsPauseBanner && m_controller.IsPlayed() ? _("Paused") : wxString();
}
