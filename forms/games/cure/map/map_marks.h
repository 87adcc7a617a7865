// The words on the map: the name under the pointer, the virus's traits, and a first game's prompt.
#pragma once

#include "forms/drawing/field_panel.h"
#include "games/cure/response/virus.h"

namespace cure
{
/// The label stands above the place, or below if that is at the top of the map.
void NamePlace(Canvas& canvas, const wxString& text, Point place, const wxColour& color = *wxWHITE);

/// In the bottom left corner of the view.
void DrawTraits(Canvas& canvas, const FieldPanel& field, Virus virus);
}
