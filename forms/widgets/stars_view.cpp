#include "forms/widgets/stars_view.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/art.h"
#include "forms/widgets/wx_text.h"

#include <wx/dcclient.h>

namespace
{
constexpr int kAfterStar = 5;
constexpr int kAfterMark = 20;
}

std::string StarArt(bool isEarned)
{
    return isEarned ? "effects/star" : "effects/star_empty";
}

wxBitmap StarPictures::For(const wxWindow& window, bool isEarned)
{
    if (!m_bundles.contains(isEarned))
        m_bundles[isEarned] = ArtBundle(StarArt(isEarned), m_size);
    return m_bundles[isEarned].GetBitmapFor(&window);
}

StarsView::StarsView(wxWindow* parent, int starSize)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE, "stars"),
      m_pictures(starSize)
{
    SetMinSize({1, std::max(m_pictures.SizeIn(*this), GetCharHeight())});
    SetSpokenName(*this, _("Stars"), Role::Text);
    Bind(wxEVT_PAINT, &StarsView::OnPaint, this);
}

void StarsView::SetStars(const std::optional<MarkedStars>& stars)
{
    if (std::exchange(m_stars, stars) == stars)
        return;
    SetSpokenValue(*this, GetLabel());
    Refresh();
}

int StarsView::WidthOf(const Message& mark) const
{
    return m_pictures.SizeIn(*this) + GetTextExtent(Worded(mark)).x + FromDIP(kAfterStar + kAfterMark);
}

int StarsView::NeededWidth() const
{
    int width = 0;
    if (m_stars)
        for (const Message& mark : m_stars->marks)
            width += WidthOf(mark);
    return width;
}

wxString StarsView::GetLabel() const
{
    wxString label;
    for (std::size_t star = 0; m_stars && star < m_stars->marks.size(); ++star)
        label += (star == 0 ? "" : "; ") + Worded(m_stars->stars[star]
                                                      ? Message("%s: earned", m_stars->marks.at(star))
                                                      : m_stars->marks.at(star));
    return label;
}

void StarsView::OnPaint(wxPaintEvent& /*event*/)
{
    wxPaintDC dc(this);
    dc.SetFont(GetFont());
    dc.SetTextForeground(GetForegroundColour());
    const wxSize size = GetClientSize();
    const int starSize = m_pictures.SizeIn(*this);
    int x = std::max(0, (size.x - NeededWidth() + FromDIP(kAfterMark)) / 2);
    for (std::size_t star = 0; m_stars && star < m_stars->marks.size(); ++star)
    {
        const Message& mark = m_stars->marks.at(star);
        dc.DrawBitmap(m_pictures.For(*this, m_stars->stars[star]), x, (size.y - starSize) / 2);
        dc.DrawText(Worded(mark), x + starSize + FromDIP(kAfterStar), (size.y - GetCharHeight()) / 2);
        x += WidthOf(mark);
    }
}
