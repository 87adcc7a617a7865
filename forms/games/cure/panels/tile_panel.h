// A panel of drawn buttons. Native ones could not hold two lines each, nor come and go many times a minute.
#pragma once

#include <functional>
#include <optional>
#include <wx/window.h>

namespace cure
{
struct Tile
{
    enum class Look : std::uint8_t
    {
        Off,  ///< It cannot be pressed.
        Plain,
        Advised,
        On
    };

    wxRect place;
    wxString title;
    wxString note;     ///< Under the title: what pressing it would do, or why it cannot be pressed.
    wxString details;  ///< For while it is pointed at.
    Look look = Look::Off;
    std::function<void()> press;
};

/// A line of words, or without any a plain box.
struct Lettering
{
    wxRect place;
    wxString text;
    wxColour color;
    bool isBold = false;
    wxAlignment alignment = wxALIGN_LEFT;

    friend bool operator==(const Lettering&, const Lettering&) = default;
};

struct Board
{
    std::vector<Lettering> lettering;
    std::vector<Tile> tiles;
    wxRect detailsPlace;
};

/// A click presses a tile, and so do the arrows and Enter.
class TilePanel : public wxWindow
{
public:
    /// Lays the board out again, and repaints it if it has changed.
    void ShowGame();

    const std::vector<Tile>& Tiles() const { return m_board.tiles; }
    /// All its lettering.
    wxString GetLabel() const override;

protected:
    TilePanel(wxWindow* parent, const wxString& name, const wxString& spokenName);

    virtual Board Arrange() = 0;

    int LineHeight() const { return GetCharHeight(); }
    int TileHeight() const { return 2 * LineHeight() + FromDIP(7); }
    int Gap() const { return FromDIP(4); }
    /// Without the margins.
    wxRect Inside() const { return GetClientRect().Deflate(2 * Gap(), Gap()); }
    /// One of `count` tiles that share the row that begins at `top`.
    wxRect TileAt(int top, int index, int count) const;
    /// Breaks a text into the lines that fit that width.
    wxArrayString Wrapped(const wxString& text, int width);

private:
    void OnPaint(wxPaintEvent& event);
    void OnFocus(wxFocusEvent& event);
    void OnMouse(wxMouseEvent& event);
    void OnKeyDown(wxKeyEvent& event);

    void PointAt(std::optional<std::size_t> tile);
    void Press();
    void Speak();
    void DrawTile(wxDC& dc, const Tile& tile, bool isCurrent) const;

    Board m_board;
    bool m_isLaidOut = false;  ///< For the present size.
    std::optional<std::size_t> m_current;
};

inline wxColour InkColor()
{
    return {232, 237, 247};
}

inline wxColour FaintInkColor()
{
    return {165, 174, 194};
}
}
