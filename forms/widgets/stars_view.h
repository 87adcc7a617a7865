// A level's three stars in a line, each with what it asks for.
#pragma once

#include "games/core/stars.h"

#include <wx/bmpbndl.h>
#include <wx/window.h>

struct MarkedStars
{
    StarMarks marks;
    Stars stars;

    friend bool operator==(const MarkedStars&, const MarkedStars&) = default;
};

/// The name of a star's art.
std::string StarArt(bool isEarned);

/// Stars of one size, each made when it is first drawn.
class StarPictures
{
public:
    /// In device-independent pixels.
    explicit StarPictures(int size) : m_size(size) {}

    int SizeIn(const wxWindow& window) const { return window.FromDIP(m_size); }
    wxBitmap For(const wxWindow& window, bool isEarned);

private:
    int m_size;
    std::map<bool, wxBitmapBundle> m_bundles;
};

class StarsView : public wxWindow
{
public:
    StarsView(wxWindow* parent, int starSize);

    /// With none it is blank, and keeps its height.
    void SetStars(const std::optional<MarkedStars>& stars);
    /// The width that shows all of it.
    int NeededWidth() const;

    /// Such as "Escape: earned; Within 20 s; Within 12 s".
    wxString GetLabel() const override;
    bool AcceptsFocus() const override { return false; }

private:
    void OnPaint(wxPaintEvent& event);
    int WidthOf(const Message& mark) const;

    StarPictures m_pictures;
    std::optional<MarkedStars> m_stars;
};
