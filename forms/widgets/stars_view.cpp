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

ShownStars StarsToShow(const StarGoals& goals, Stars earned)
{
    ShownStars stars;
    for (const StarGoal& goal : goals)
        stars.push_back({Worded(goal.text), earned[stars.size()]});
    return stars;
}

StarsView::StarsView(wxWindow* parent, int starSize, wxOrientation orientation)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE, "stars"),
      m_pictures(starSize), m_isColumn(orientation == wxVERTICAL),
      m_lineHeight(std::max(m_pictures.SizeIn(*this), GetCharHeight()) + FromDIP(2))
{
    SetMinSize({1, m_lineHeight * (m_isColumn ? 3 : 1)});
    SetSpokenName(*this, _("Stars"), Role::Text);
    Bind(wxEVT_PAINT, &StarsView::OnPaint, this);
}

void StarsView::SetStars(const ShownStars& stars)
{
    if (std::exchange(m_stars, stars) == stars)
        return;
    for (const ShownStar& star : stars)
        if (m_isColumn)
            SetMinSize({std::max(GetMinWidth(), WidthOf(star)), GetMinHeight()});
    SetSpokenValue(*this, GetLabel());
    Refresh();
}

int StarsView::WidthOf(const ShownStar& star) const
{
    const wxFont bold = GetFont().Bold();
    int text = 0;
    GetTextExtent(star.goal, &text, nullptr, nullptr, nullptr, &bold);
    return m_pictures.SizeIn(*this) + text + GetTextExtent(star.note).x + FromDIP(kAfterStar + kAfterMark);
}

wxString StarsView::GetLabel() const
{
    wxString label;
    for (const auto& [goal, isEarned, isMissed, note] : m_stars)
        label += (label.empty() ? "" : "; ") + (isEarned ? wxString::Format(_("%s: earned"), goal) : goal) +
                 (note.empty() ? note : ": " + note);
    return label;
}

void StarsView::OnPaint(wxPaintEvent& /*event*/)
{
    wxPaintDC dc(this);
    const int starSize = m_pictures.SizeIn(*this);
    const auto spareWith = [&](const ShownStars& stars) {
        int spare = GetClientSize().x + FromDIP(kAfterMark);
        for (const ShownStar& star : stars)
            spare -= WidthOf(star);
        return spare;
    };
    ShownStars stars = m_stars;
    const auto next =
        std::ranges::find_if(stars, [](const ShownStar& star) { return !star.isEarned && !star.isMissed; });
    // In a narrow row, the goals that matter least now give way to the others.
    for (auto star = stars.begin(); star != stars.end() && !m_isColumn && spareWith(stars) < 0; ++star)
        if (star != next)
            star->goal.clear();
    wxRect line(m_isColumn ? 0 : std::max(0, spareWith(stars) / 2), 0, GetClientSize().x, m_lineHeight);
    for (auto star = stars.begin(); star != stars.end(); ++star)
    {
        dc.DrawBitmap(m_pictures.For(*this, star->isEarned), line.x, line.y + (line.height - starSize) / 2);
        dc.SetTextForeground(GetForegroundColour());
        dc.SetFont(GetFont());
        dc.DrawLabel(star->note, line, wxALIGN_RIGHT | wxALIGN_CENTRE_VERTICAL);
        if (!m_isColumn && star == next)
            dc.SetFont(GetFont().Bold());
        else if (!m_isColumn && star->isMissed && !star->isEarned)
            dc.SetTextForeground({128, 136, 156});
        dc.DrawText(star->goal, line.x + starSize + FromDIP(kAfterStar),
                    line.y + (line.height - dc.GetCharHeight()) / 2);
        line.Offset(m_isColumn ? wxPoint(0, m_lineHeight) : wxPoint(WidthOf(*star), 0));
    }
}
