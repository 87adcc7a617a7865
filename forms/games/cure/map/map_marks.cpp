// The words on the map: the names of outbreaks and of what is under the pointer, and the virus's traits.
#include "forms/games/cure/cure_form.h"
#include "forms/games/cure/map/cure_painter.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/wx_text.h"

namespace cure
{
void NamePlace(Canvas& canvas, const wxString& text, Point place, const wxColour& color)
{
    const double height = 13 * canvas.Dip();
    const Point half = canvas.LabelSize(text, height) * 0.5;
    const double away = half.y + height;
    const double margin = std::min(half.x, 50.0);
    canvas.Label(text,
                 {std::clamp(place.x, margin, 100 - margin), place.y + (place.y < 2 * away ? away : -away)},
                 height, color);
}

void NameOutbreaks(Canvas& canvas, const CureGame& game)
{
    constexpr std::size_t most = 6;
    const Atlas& atlas = Atlas::Of(game.CurrentLevel());
    const double height = 10 * canvas.Dip();
    const std::vector<std::size_t> marked = MarkedCountries(game);
    std::vector<std::pair<Point, Point>> taken;  // each a centre, and half a size
    taken.reserve(marked.size() + most);
    for (const std::size_t country : marked)
        taken.emplace_back(atlas.CentreOf(country), Point{height, height} * 0.7);
    for (const std::size_t country : std::span(marked).first(std::min(most, marked.size())))
    {
        const wxString name = CountryName(game, country);
        const Point half = canvas.LabelSize(name, height) * 0.5;
        const Point centre = atlas.CentreOf(country) + Point{0, half.y + 1.2 * height};
        if (std::ranges::any_of(taken, [&](const std::pair<Point, Point>& box) {
                return std::abs(box.first.x - centre.x) < box.second.x + half.x &&
                       std::abs(box.first.y - centre.y) < box.second.y + half.y;
            }))
            continue;
        canvas.Label(name, centre, height);
        taken.emplace_back(centre, half);
    }
}

void DrawTraits(Canvas& canvas, const FieldPanel& field, Virus virus, bool explains)
{
    const double dip = canvas.Dip();
    const std::vector<TraitType> traits = virus.Traits();
    Point icon{field.VisibleTopLeft().x + 22 * dip,
               field.VisibleBottomRight().y + (8 - 28 * static_cast<double>(traits.size())) * dip};
    for (const TraitType& trait : traits)
    {
        const wxString title =
            explains ? Worded(trait.title) + ". " + Worded(trait.text) : Worded(trait.title);
        canvas.Sprite("cure/trait_" + std::string(trait.id), icon, 24 * dip);
        canvas.Label(title, icon + Point{15 * dip + canvas.LabelSize(title, 13 * dip).x / 2, 0}, 13 * dip);
        icon.y += 28 * dip;
    }
}
}
