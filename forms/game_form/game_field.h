// The field of a game's form: it shows the controller's game through the game's painter.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/field_panel.h"
#include "forms/drawing/painter.h"
#include "forms/play/controller.h"

class GameField : public FieldPanel
{
public:
    /// Draws what only the form knows of, such as a ghost or a player's name.
    using Layer = std::function<void(Canvas&)>;

    GameField(wxWindow* parent, const Painter& painter, const Palette& palette, const Controller& controller);

    void SetUnderlay(Layer layer) { m_underlay = std::move(layer); }
    void SetOverlay(Layer layer) { m_overlay = std::move(layer); }

    /// Call these when another game has been loaded, and after every change.
    void ForgetGame();
    void ShowGame();

    /// For when a click has closed a dialog over the field. If it was the first of a double click, the second
    /// is dropped.
    void IgnoreSecondClick();

    void SetVeiled(bool isVeiled);
    void SetReducesMotion(bool reduces) { m_reducesMotion = reduces; }
    Effects& GetEffects() { return m_effects; }

    /// In an interlude, that is still the level which was cleared.
    const Game& ShownGame() const;
    Scene CurrentScene() const;

private:
    bool TryBefore(wxEvent& event) override;
    Size Cells() const override;
    void DrawBackdrop(Canvas& canvas) const override;
    bool HasPlainBackdrop() const override { return m_painter.HasPlainBackdrop(ShownGame()); }
    void DrawPieces(Canvas& canvas) const override;

    const Painter& m_painter;
    const Palette& m_palette;
    const Controller& m_controller;
    Layer m_underlay = [](Canvas&) {};
    Layer m_overlay = [](Canvas&) {};
    Effects m_effects;
    wxPoint m_firstClick;  ///< On the screen.
    std::chrono::steady_clock::time_point m_secondClickUntil;
    bool m_isVeiled = false;
    bool m_reducesMotion = false;
    std::optional<int> m_backdropVersion;
};
