// The board of the Bots window. It shows any game, through that game's painter.
#pragma once

#include "forms/drawing/field_panel.h"
#include "forms/game_form/form_type.h"
#include "forms/programs/rehearsal.h"

class BotField : public FieldPanel
{
public:
    explicit BotField(wxWindow* parent);

    /// For another game, or another start of it.
    void Begin(const FormType& form, Settings& settings, const Game& start);
    /// By seat. They are shown until the first move.
    void SetNames(std::vector<wxString> names) { m_names = std::move(names); }
    /// `fraction` and `count` are as in Scene.
    void ShowMove(std::shared_ptr<const RehearsedMove> move, double fraction, int count);

private:
    Size Cells() const override;
    void DrawBackdrop(Canvas& canvas) const override;
    void DrawPieces(Canvas& canvas) const override;
    Scene CurrentScene() const;

    const Painter* m_painter = nullptr;
    std::unique_ptr<Palette> m_palette;
    std::shared_ptr<const RehearsedMove> m_move;
    std::vector<wxString> m_names;
    double m_fraction = 1;
    int m_count = 0;
};
