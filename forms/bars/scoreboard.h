// The large figures above a field while a game is being played.
#pragma once

#include "forms/drawing/sprites.h"

#include <wx/window.h>

struct Figure
{
    wxString title;
    wxString value;
    /// For a count that is shown as so many pictures, such as lives.
    std::string icon;
    int icons = 0;
    std::optional<wxColour> tint;

    friend bool operator==(const Figure&, const Figure&) = default;
};

/// For a figure that needs the player's attention.
inline wxColour WarningColor()
{
    return {255, 110, 100};
}

class Scoreboard : public wxWindow
{
public:
    explicit Scoreboard(wxWindow* parent);

    /// Repaints only those that have changed.
    void SetFigures(std::vector<Figure> figures);

    /// Such as "Baskets 3; Lives 2".
    wxString GetLabel() const override;
    bool AcceptsFocus() const override { return false; }

private:
    void OnPaint(wxPaintEvent& event);
    wxRect PlaceOf(std::size_t index) const;
    void DrawFigure(wxDC& dc, const Figure& figure, const wxRect& place);

    wxFont m_large;
    Sprites m_sprites;
    std::vector<Figure> m_figures;
};
