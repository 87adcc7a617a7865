#include "forms/bots/bot_field.h"

#include "forms/widgets/accessibility.h"

BotField::BotField(wxWindow* parent) : FieldPanel(parent)
{
    SetSpokenName(*this, _("Playing field"), Role::Picture);
}

void BotField::Begin(const FormType& form, Settings& settings, const Game& start)
{
    m_painter = &form.painter;
    m_palette = std::make_unique<Palette>(form.game.id, form.colors, &settings);
    m_move = std::make_shared<RehearsedMove>(RehearsedMove{start.Clone()});
    m_fraction = 1;
    m_count = 0;
    RedrawAll();
}

void BotField::ShowMove(std::shared_ptr<const RehearsedMove> move, double fraction, int count)
{
    const bool keepsBackdrop =
        m_painter->BackdropVersion(*move->game) == m_painter->BackdropVersion(*m_move->game);
    m_move = std::move(move);
    m_fraction = fraction;
    m_count = count;
    if (keepsBackdrop)
        RedrawPieces();
    else
        RedrawAll();
}

Scene BotField::CurrentScene() const
{
    return {.game = *m_move->game,
            .palette = *m_palette,
            .fraction = m_fraction,
            .isWaiting = m_count > 0,
            .count = m_count,
            .sketch = m_move->sketch.get()};
}

Size BotField::Cells() const
{
    return m_move ? m_painter->CellsOf(m_move->game->CurrentLevel()) : Size{1, 1};
}

void BotField::DrawBackdrop(Canvas& canvas) const
{
    if (m_move)
        m_painter->DrawBackdrop(canvas, CurrentScene());
}

void BotField::DrawPieces(Canvas& canvas) const
{
    if (!m_move)
        return;
    Scene scene = CurrentScene();
    m_painter->DrawPieces(canvas, scene);
    if (scene.game.Ticks() > 0 && m_count == 0)
        return;
    for (std::size_t seat = 0; seat < m_names.size(); ++seat)
    {
        scene.count = seat == 0 ? 0 : m_count;  // the first seat is the program's
        m_painter->PointOut(canvas, scene, static_cast<int>(seat), m_names[seat]);
    }
}
