// The words on the map: the name under the pointer, and the virus's traits.
#include "forms/games/cure/cure_form.h"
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
