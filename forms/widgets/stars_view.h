// A level's three stars, each with what it asks for.
#pragma once

#include "games/core/stars.h"

#include <wx/bmpbndl.h>
#include <wx/window.h>

struct ShownStar
{
    wxString goal;
    bool isEarned = false;
    bool isMissed = false;  ///< In this try.
    wxString note;

    friend bool operator==(const ShownStar&, const ShownStar&) = default;
};
using ShownStars = std::vector<ShownStar>;

ShownStars StarsToShow(const StarGoals& goals, Stars earned);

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

/// The next star to earn is in bold.
class StarsView : public wxWindow
{
public:
    /// In a line it takes what width there is. In a column it asks for the size that shows all.
    StarsView(wxWindow* parent, int starSize, wxOrientation orientation = wxHORIZONTAL);

    void SetStars(const ShownStars& stars);

    /// Such as "Reach the flag: earned; Finish within 20 s: 1.50 s too slow".
    wxString GetLabel() const override;
    bool AcceptsFocus() const override { return false; }

private:
    void OnPaint(wxPaintEvent& event);
    int WidthOf(const ShownStar& star) const;

    StarPictures m_pictures;
    bool m_isColumn;
    int m_lineHeight;
    ShownStars m_stars;
};
